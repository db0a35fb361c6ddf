# What the robot believes. The stamp is the camera frame's; shapes are in header.frame_id.

std_msgs/Header header
string tracker                  # changes when the tracker starts afresh, which voids all ids
SceneObject[] objects
