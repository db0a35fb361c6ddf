"""The monologue command."""
