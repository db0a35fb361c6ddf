"""The planner node and the local model server."""

import os

# Read when OpenMP loads. Left to spin, its threads starve each other whenever a core is busy.
os.environ.setdefault("GOMP_SPINCOUNT", "2000")
