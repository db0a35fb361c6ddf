"""The skills of an arm on a wheeled base, in a room."""
