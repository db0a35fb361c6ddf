# A skill with its arguments, in the order of its parameters.

string skill
SkillArgument[] arguments
string text                     # the call in words
string tracker                  # Scene.tracker of the scene that the ids come from
