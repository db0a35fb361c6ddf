# What a skill server says about one of its skills.

string name
string description              # with {parameter} slots: "put the {object} on the {target}"
SkillParameter[] parameters
float64 time_limit              # seconds of wall time
string[] preconditions          # facts over the parameters: "clear(object)"
string[] effects                # the same: "on(object, target)"
