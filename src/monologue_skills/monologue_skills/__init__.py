"""The arm skill server, its motion planner and the guard."""
