"""The simulated robot."""

from pathlib import Path

URDF = Path(__file__).with_name("tabletop.urdf")

TABLE_FRAME = "table"
CAMERA_FRAME = "camera_optical_frame"
CUP_FRAME = "suction_cup"

JOINTS = (
    "shoulder_pan_joint",
    "shoulder_lift_joint",
    "elbow_joint",
    "wrist_1_joint",
    "wrist_2_joint",
    "wrist_3_joint",
)

LOOK_POSE = (0.0, -1.95, 1.45, -1.0708, -1.5708, 0.0)
"""Joint angles with the cup pointing down and the arm out of the camera's way."""
