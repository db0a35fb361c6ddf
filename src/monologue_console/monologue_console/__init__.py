"""A web page from which to watch and steer the robot, and to look back on its episodes."""
