# An object or a place, given to a skill.

string name                     # as the monologue calls it
uint32 object_id                # 0 for a place
geometry_msgs/Point position    # a place's middle, in the scene's frame
float64 radius                  # how far from the middle still counts as that place
