"""The planner node and the local model server."""
