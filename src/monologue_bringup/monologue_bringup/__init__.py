"""Graph files, and a runner that starts them without ros2 launch."""
