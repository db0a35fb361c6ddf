"""The object detector, scene tracker and success detector."""
