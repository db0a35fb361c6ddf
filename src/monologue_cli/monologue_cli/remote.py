"""The commands that speak to a graph which another command, or ros2 launch, started."""

import contextlib
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from std_srvs.srv import Trigger

from monologue_bringup import network, runs
from monologue_bringup.link import link
from monologue_core.errors import BadInputError, PartFailedError
from monologue_interfaces.srv import Tell
from monologue_ros.calls import Service


@dataclass(frozen=True)
class _Graph:
    network: network.Settings
    namespace: str
    stop_request: Path | None = None
    """None for a graph on another computer."""

    @property
    def domain(self) -> str:
        return self.network[network.DOMAIN] or "0"

    def __str__(self) -> str:
        return f"domain {self.domain}" + (f" at {self.namespace}" if self.namespace != "/" else "")


def tell(text: str, namespace: str | None) -> None:
    print(_call(only_graph(namespace), Tell, "tell", text=text))


def resume(namespace: str | None, *, task: bool) -> None:
    _call(graph := only_graph(namespace), Trigger, "guard/resume")
    print("the robot may move again", flush=True)
    if task:
        print(_call(graph, Trigger, "resume_task"))


def stop(namespace: str | None) -> None:
    """Where it isn't clear which robot is meant, stop them all, and none after another."""
    meant = _graphs(namespace)
    if len(meant) == 1:
        _stop(meant[0])
        return
    with ProcessPoolExecutor(len(meant), get_context("fork")) as pool:
        for stopping in [pool.submit(_stop, graph) for graph in meant]:
            stopping.result()


def _stop(graph: _Graph) -> None:
    # Discovery can take a newcomer seconds, and whoever started the graph is connected already.
    if graph.stop_request:
        with contextlib.suppress(OSError):
            graph.stop_request.touch()
    try:
        _call(graph, Trigger, "guard/stop")
    except PartFailedError as error:
        raise PartFailedError(f"the stop in {graph} is NOT confirmed: {error}") from None
    print(f"the robot in {graph} is stopped, until: monologue resume", flush=True)


def _graphs(namespace: str | None) -> list[_Graph]:
    """Those of this computer; without any, the one in the domain that the user has named."""
    domain = os.getenv(network.DOMAIN)
    here = [
        _Graph(run.network, run.namespace, run.stop_request)
        for run in runs.going()
        if namespace in {None, run.namespace}
    ]
    if here:
        return [graph for graph in here if graph.domain == domain] or here
    if domain:  # never the default one: words meant for a simulation could move a stranger's robot
        return [_Graph(network.inherited(), namespace or "/")]
    raise PartFailedError(
        f"no graph is running {f'at {namespace}' if namespace else 'here'}; start one with "
        f"monologue up or ros2 launch, or set {network.DOMAIN} to reach another computer's"
    )


def only_graph(namespace: str | None) -> _Graph:
    meant = _graphs(namespace)
    places = sorted(set(map(str, meant)))
    if len(places) > 1:
        raise BadInputError(
            f"graphs are running in {' and '.join(places)}: "
            f"choose with {network.DOMAIN} or --namespace"
        )
    return meant[0]


def _call(graph: _Graph, kind: Any, name: str, **request: str) -> str:
    network.adopt(graph.network)
    with link(graph.namespace) as node:
        response = Service(node, kind, name).call(kind.Request(**request))
    if not response.success:
        raise PartFailedError(response.message)
    return str(response.message)
