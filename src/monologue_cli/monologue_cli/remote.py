"""The commands that speak to a graph which another command started."""

import contextlib
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from std_srvs.srv import Trigger

from monologue_bringup import network, runs
from monologue_bringup.runs import Run
from monologue_cli.link import link
from monologue_core.errors import BadInputError, PartFailedError
from monologue_interfaces.srv import Tell
from monologue_ros.calls import Service


def tell(text: str) -> None:
    print(_call(_only_run(), Tell, "tell", text=text))


def resume() -> None:
    _call(_only_run(), Trigger, "guard/resume")
    print("the robot may move again")


def stop() -> None:
    """Where it isn't clear which robot is meant, stop them all, and none after another."""
    meant = _runs()
    if len(meant) == 1:
        _stop(meant[0])
        return
    with ProcessPoolExecutor(len(meant), get_context("fork")) as pool:
        for stopping in [pool.submit(_stop, run) for run in meant]:
            stopping.result()


def _stop(run: Run) -> None:
    # Discovery can take a newcomer seconds, and the run's own command is connected already.
    with contextlib.suppress(OSError):
        run.stop_request.touch()
    try:
        _call(run, Trigger, "guard/stop")
    except PartFailedError as error:
        raise PartFailedError(
            f"the stop in domain {run.domain} is NOT confirmed: {error}"
        ) from None
    print(f"the robot in domain {run.domain} is stopped, until: monologue resume", flush=True)


def _runs() -> list[Run]:
    going = runs.going()
    if not going:
        raise PartFailedError("no graph is running; start one with monologue up")
    return [run for run in going if run.domain == os.getenv(network.DOMAIN)] or going


def _only_run() -> Run:
    first, *others = meant = _runs()
    if others:
        domains = " or ".join(run.domain for run in meant)
        raise BadInputError(f"several graphs are running: set {network.DOMAIN} to {domains}")
    return first


def _call(run: Run, kind: Any, name: str, **request: str) -> str:
    network.adopt(run.network)
    with link() as node:
        response = Service(node, kind, name).call(kind.Request(**request))
    if not response.success:
        raise PartFailedError(response.message)
    return str(response.message)
