"""Takes the model and the domain from the tabletop graph, and starts nothing else of it."""

import functools
import hashlib
import random
from argparse import Namespace
from pathlib import Path

from monologue_bench import graphs, provenance
from monologue_bench.campaign import Campaign
from monologue_bench.store import Case
from monologue_bench.suites.instructions import suite
from monologue_bench.suites.instructions.trial import attempt
from monologue_bringup.graph import Node
from monologue_core import files
from monologue_core.asking import Model, Reply, Request
from monologue_core.domain import Domain
from monologue_core.llm import Endpoint
from monologue_core.modes import DEFAULT
from monologue_core.policy import prefixes

_REPLY_S = 300.0


def run(options: Namespace, campaign: Campaign) -> None:
    nodes = graphs.assemble(options)
    planner = nodes["planner"].parameters
    domain = files.load(Path(planner["domain"]), Domain)
    data = options.data or suite.BUILT_IN
    items: dict[Case, suite.Item] = {}
    for kind, all_of_kind in suite.load(data, domain).items():
        numbered = list(enumerate(all_of_kind, start=1))
        drawn = random.Random(options.seed).sample(numbered, min(options.episodes, len(numbered)))
        items |= {Case(DEFAULT.name, kind, number): item for number, item in drawn}
    settings = {
        "data": provenance.fingerprint(data),
        "domain": hashlib.sha256(domain.model_dump_json().encode()).hexdigest()[:8],
        "model": graphs.settings(options)["model"],
    }
    timeout_s = planner.get("llm_timeout", _REPLY_S)
    model: Model = (
        _LocalModel(nodes["model"], domain, timeout_s, campaign)
        if "model" in nodes
        else Endpoint(planner["llm_url"], planner.get("model", ""), timeout_s)
    )
    in_turn = sorted(items, key=lambda case: case.seed)  # a run that is cut short has every kind
    campaign.run(settings, in_turn, lambda case: attempt(items[case], model, domain))


class _LocalModel:
    """The model node's server, with its saved prompts, in this process. It starts when needed."""

    def __init__(self, node: Node, domain: Domain, timeout_s: float, campaign: Campaign) -> None:
        self._parameters = node.parameters
        self._domain = domain
        self._timeout_s = timeout_s
        self._campaign = campaign

    def complete(self, request: Request) -> Reply:
        return self._endpoint.complete(request)

    @functools.cached_property
    def _endpoint(self) -> Endpoint:
        from monologue_planner.local_server import LocalServer
        from monologue_planner.weights import DEFAULT_MODEL, gguf_file

        weights = gguf_file(self._parameters.get("model", DEFAULT_MODEL), self._report)
        threads = self._parameters.get("threads", 0)
        self._server = LocalServer(weights, prefixes(self._domain), threads)
        self._server.warm(self._report)
        return Endpoint(self._server.url, "", self._timeout_s)

    def _report(self, doing: str) -> None:
        self._campaign.check()
        self._campaign.show(doing)
