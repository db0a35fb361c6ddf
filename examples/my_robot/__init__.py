"""Stands for a package of your own: it imports the interfaces, and none of our Python."""
