"""The planning loop, goals and the model client, without ROS."""
