"""The simulated robot."""

from pathlib import Path
from xml.etree import ElementTree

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
"""Joint angles with the cup pointing down and the arm out of the fixed camera's way."""

CAMERAS = ("fixed", "wrist")

# Beside the flange and tilted away from it, so that the tool is out of the picture.
_WRIST_MOUNT = {"xyz": "0 -0.06 0.02", "rpy": "0.436332313 0 0"}


def description(camera: str = "fixed") -> str:
    """Return the URDF, with the camera on its post or on the arm's wrist."""
    if camera == "fixed":
        return URDF.read_text()
    model = ElementTree.parse(URDF).getroot()
    for part in model.iterfind("joint[@name='camera_mount']/*"):
        part.attrib = {"parent": {"link": "tool0"}, "origin": _WRIST_MOUNT}.get(
            part.tag, part.attrib
        )
    return ElementTree.tostring(model, encoding="unicode")
