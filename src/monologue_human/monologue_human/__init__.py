"""The node through which the robot and people talk."""
