# The space that an object takes up: an upright box, in metres.

geometry_msgs/Point center
geometry_msgs/Vector3 size      # full extents
float64 yaw                     # radians about z
bool hollow                     # a round, open container; size.x is its diameter
geometry_msgs/Point grasp       # the middle of the surface that faces up
