"""The MuJoCo driver."""

from collections.abc import Callable, Sequence

from monologue_ros.node import run_node
from monologue_sim.driver import Driver, Settings
from monologue_sim.layout import Placed
from monologue_sim.mujoco_camera import MujocoCamera
from monologue_sim.simulator import Frame, Simulator
from monologue_sim.viewer import Viewer
from monologue_sim.world import World


class Mujoco:
    """See `simulator.Simulator`. A model can't gain objects, so each layout gets a new one."""

    moving_frame_s = 0.2

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._camera: MujocoCamera | None = None
        self._viewer: Viewer | None = None

    def lay(self, layout: Sequence[Placed], time_s: float) -> World:
        for view in filter(None, [self._camera, self._viewer]):
            view.close()
        world = World(layout, time_s, self._settings.camera)
        self._camera = MujocoCamera(world)
        self._viewer = Viewer(world) if self._settings.viewer else None
        return world

    def render(self, meanwhile: Callable[[], None]) -> Frame:
        assert self._camera
        return self._camera.render()

    def show(self) -> None:
        if self._viewer:
            self._viewer.show()


class MujocoNode(Driver):
    def open(self, settings: Settings) -> Simulator:
        return Mujoco(settings)


def main() -> None:
    run_node(MujocoNode)


if __name__ == "__main__":
    main()
