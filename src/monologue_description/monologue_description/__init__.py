"""Models of the simulated robot, its table and the objects on it."""
