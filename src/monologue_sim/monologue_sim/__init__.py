"""The simulated robot and its disturbances."""

import os

os.environ.setdefault("MUJOCO_GL", "egl")  # read when mujoco is imported; EGL needs no display
