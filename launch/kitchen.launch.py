"""Starts the kitchen's graph. It takes the arguments of tabletop.launch.py."""

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch_ros.substitutions import FindPackageShare


def generate_launch_description():
    graph = DeclareLaunchArgument(
        "graph", default_value="kitchen", description="The nodes to start: a name or a file"
    )
    starter = [FindPackageShare("monologue_bringup"), "/launch/tabletop.launch.py"]
    return LaunchDescription([graph, IncludeLaunchDescription(starter)])
