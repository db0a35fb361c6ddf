# The skills of one server. Latched, and repeated as that server's heartbeat.

string action                   # the full name of its ExecuteSkill action
Skill[] skills
