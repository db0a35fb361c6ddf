"""What a robot needs when its objects lie at several places, and it sees only one at a time."""
