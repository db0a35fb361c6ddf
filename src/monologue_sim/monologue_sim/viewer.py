"""MuJoCo's own window onto the world."""

import copy

from monologue_sim.world import World


class Viewer:
    """Shows a copy of the state, so that nothing done in the window affects the physics."""

    def __init__(self, world: World) -> None:
        import mujoco.viewer  # loads GLFW

        self._world = world
        self._model, self._data = copy.copy(world.model), copy.copy(world.data)
        self._window = mujoco.viewer.launch_passive(
            self._model, self._data, show_left_ui=False, show_right_ui=False
        )
        self._window.cam.lookat, self._window.cam.distance = (0.1, 0.0, 0.15), 1.6
        self._window.cam.azimuth, self._window.cam.elevation = 35.0, -30.0

    def show(self) -> None:
        import mujoco

        if self._window.is_running():
            with self._window.lock():
                self._data.qpos[:] = self._world.data.qpos
                mujoco.mj_kinematics(self._model, self._data)
            self._window.sync()

    def close(self) -> None:
        self._window.close()
