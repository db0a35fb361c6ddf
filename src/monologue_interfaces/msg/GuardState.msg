# Whether the robot may move. Latched, and repeated as the guard's heartbeat.

bool stopped
string reason
