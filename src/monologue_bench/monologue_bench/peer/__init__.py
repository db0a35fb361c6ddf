"""RAI's ReAct agent in the planner's place, as something to compare ours with."""
