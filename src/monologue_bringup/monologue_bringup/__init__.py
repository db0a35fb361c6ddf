"""Graph files, what the launch file needs of them, and a runner that needs no ros2 launch."""
