"""The object detector, scene tracker and success detector."""

import os

# Read when OpenMP loads. Left to spin, its threads starve each other whenever a core is busy.
os.environ.setdefault("GOMP_SPINCOUNT", "2000")
