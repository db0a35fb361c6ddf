"""The simulated robot and its disturbances."""
