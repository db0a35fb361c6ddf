# What a detector found in one frame: a Detect response, as a topic for recording and display.

std_msgs/Header header          # the frame's stamp, and the frame of the shapes
geometry_msgs/Point viewpoint   # where the camera was
Detection[] detections
