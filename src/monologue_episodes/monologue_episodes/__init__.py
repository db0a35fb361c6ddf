"""The episode format, and the node that records it."""
