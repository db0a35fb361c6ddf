# One argument that a skill takes.

string name
string[] kinds                  # what may fill it: "object", "place"
