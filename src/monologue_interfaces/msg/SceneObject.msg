# One object, followed from frame to frame.

uint8 VISIBLE=0
uint8 HIDDEN=1                  # something covers the place where it was last seen
uint8 MISSING=2                 # that place is in plain view, and empty

uint32 id                       # from 1, never reused by one tracker
string label                    # may be revised: "coke"
string name                     # unique in the scene: "coke 2"
uint8 state
Shape shape                     # as last seen
uint32[] rests_on               # ids; empty on the table or on a container's floor
uint32 inside                   # the container's id, or 0
