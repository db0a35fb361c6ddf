"""Serves a GGUF model on loopback with llama.cpp, with the prompts' fixed beginnings cached."""

import hashlib
import json
import os
import urllib.request
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import psutil
import xllamacpp
from filelock import FileLock

from monologue_core.asking import Message
from monologue_core.cache import cache_dir
from monologue_core.errors import PartFailedError

_REQUEST_TOKENS = 4096
_CHARACTERS_A_TOKEN = 4
_KEPT_PREFIXES = 10  # each takes up to 600 MB


class LocalServer:
    """Keeps one slot for each prefix. On a CPU, reading a prompt costs more than answering it."""

    def __init__(
        self,
        weights: Path,
        prefixes: Sequence[list[Message]],
        threads: int,
        *,
        scores: bool = False,
    ) -> None:
        """Load the model. 0 threads means one for each core. `scores`: each token has its odds."""
        self._prefixes = prefixes
        self._saved = cache_dir("prompts")
        # One request runs at a time, so the slots share their room: a token takes up to 200 kB.
        tokens = _REQUEST_TOKENS + len(json.dumps(prefixes)) // _CHARACTERS_A_TOKEN
        self._identity = [weights.name, weights.stat().st_size, xllamacpp.__version__, tokens]
        if weights.resolve().parent != cache_dir("models").resolve():
            # Other people's files share names and sizes, such as two tunings' `model.gguf`.
            self._identity += [str(weights.resolve()), weights.stat().st_mtime_ns]
        options = xllamacpp.CommonParams()
        options.model.path = str(weights)
        options.model_alias = {weights.stem}
        options.hostnames = ["127.0.0.1"]
        options.port = 0
        options.ui = options.warmup = False
        # No web page has any business here, and none has this origin.
        options.cors_origins = "http://nowhere.invalid"
        options.cors_origins_explicit = True
        options.cors_credentials = False
        options.n_parallel = len(prefixes)
        options.n_ctx, options.kv_unified = tokens, True
        options.slot_prompt_similarity = 0.001  # however long a prompt has grown past its prefix
        options.cache_ram_mib = 0
        options.cache_idle_slots = False
        options.slot_save_path = f"{self._saved}/"
        options.cpuparams.n_threads = options.cpuparams_batch.n_threads = threads or _cores()
        # Flash attention is slower on a CPU.
        options.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
        # Replies mostly copy from the prompt, and checking a guess is quicker than writing it.
        guess = options.speculative
        if not scores:  # a guess that is accepted comes without its rivals
            guess.types = [xllamacpp.common_speculative_type.COMMON_SPECULATIVE_TYPE_NGRAM_SIMPLE]
        guess.ngram_simple.size_n, guess.ngram_simple.size_m = 3, 5
        options.verbosity = 2
        try:
            self._server = xllamacpp.Server(options)
        except RuntimeError as error:
            raise PartFailedError(f"llama.cpp can't serve {weights}: {error}") from error
        self._address: str = self._server.listening_address

    @property
    def url(self) -> str:
        return f"{self._address}/v1"

    def warm(self, report: Callable[[str], None]) -> None:
        """Restore each prefix from disk, or read it and save it there."""
        report("restoring the prompts, or waiting for another run to read them")
        with FileLock(self._saved / "lock"):
            for slot, prefix in enumerate(self._prefixes):
                # What is saved fits only a server with as many slots.
                key = json.dumps([*self._identity, len(self._prefixes), prefix])
                file = self._saved / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}.kv"
                if not self._restore(slot, file):
                    self._read(slot, prefix, report)
                    self._post(f"/slots/{slot}?action=save", {"filename": "partial"})
                    (self._saved / "partial").rename(file)
                file.touch()
            by_age = sorted(self._saved.glob("*.kv"), key=lambda file: file.stat().st_mtime)
            for stale in by_age[:-_KEPT_PREFIXES]:
                stale.unlink()

    def _restore(self, slot: int, file: Path) -> bool:
        if not file.exists():
            return False
        try:
            restored = self._post(f"/slots/{slot}?action=restore", {"filename": file.name})
        except PartFailedError:
            return False  # damaged; it is made again
        return bool(restored["n_restored"])

    def _read(self, slot: int, prefix: list[Message], report: Callable[[str], None]) -> None:
        # The prefix is a system message and then pairs; a few pairs at a time show progress.
        for end in [*range(1, len(prefix), 14), len(prefix)]:
            report(
                f"reading prompt {slot + 1} of {len(self._prefixes)}, once: {end / len(prefix):.0%}"
            )
            messages = [*prefix[:end], {"role": "user", "content": ""}]
            request = {"messages": messages, "max_tokens": 1, "id_slot": slot}
            self._post("/v1/chat/completions", request)

    def _post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self._address + path, json.dumps(body).encode(), headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(request, timeout=900) as response:
                return dict(json.load(response))
        except OSError as error:
            raise PartFailedError(f"llama.cpp refused {path}: {error}") from error


def _cores() -> int:
    """Hyper-threads slow llama.cpp down, except where they are all that there is."""
    allowed = len(os.sched_getaffinity(0))
    return min(allowed, max(psutil.cpu_count(logical=False) or allowed, 2))
