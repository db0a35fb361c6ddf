# One object in one frame.

string[] labels                 # best first
float64[] scores                # one for each label, 0 to 1
Shape shape
uint32 pixels                   # how much of it the camera saw
uint32[4] image_box             # left, top, right, bottom
