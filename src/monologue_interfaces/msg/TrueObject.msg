# Where an object really is. Simulation only.

string name
geometry_msgs/Pose pose         # of its centre, in the table frame
string location                 # a named location, "gripper", or empty
