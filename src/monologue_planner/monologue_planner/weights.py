"""Fetches a SmolLM-family checkpoint and converts it to the GGUF file that llama.cpp reads."""

import json
import re
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from filelock import FileLock
from huggingface_hub import snapshot_download
from numpy.typing import NDArray

from monologue_core.cache import cache_dir
from monologue_core.errors import BadInputError, PartFailedError

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"

# Q4_0 is faster, but writes worse goals.
_QUANTISATION = gguf.GGMLQuantizationType.Q8_0


def gguf_file(model: str, report: Callable[[str], None] = lambda _: None) -> Path:
    """Return `model` if it is a GGUF file; otherwise fetch and convert it, once, by name."""
    if model.endswith(".gguf"):
        if not Path(model).is_file():
            raise BadInputError(f"the model file {model} does not exist")
        return Path(model)
    target = cache_dir("models") / f"{model.replace('/', '--')}.{_QUANTISATION.name}.gguf"
    with FileLock(target.with_suffix(".lock")):
        if not target.exists():
            source = target.with_suffix(".download")
            _download(model, source, ["config.json"])
            _check_family(model, _read_json(source / "config.json"))
            with _measured(source, lambda size: report(f"downloading {model}, once: {size}")):
                _download(model, source, ["tokenizer*.json", "model*.safetensors"])
            _convert(source, target.with_suffix(".partial"), report)
            target.with_suffix(".partial").rename(target)
            shutil.rmtree(source)
    return target


def _download(model: str, folder: Path, patterns: list[str]) -> None:
    try:
        snapshot_download(model, local_dir=folder, allow_patterns=patterns)
    except Exception as error:  # the hub's errors share no base class
        reason = str(error).strip().splitlines()[0]
        raise PartFailedError(f"could not fetch the model {model}: {reason}") from error


@contextmanager
def _measured(folder: Path, report: Callable[[str], None]) -> Iterator[None]:
    """Report a folder's size as it grows; the hub's own progress bars count whole files."""
    done = threading.Event()

    def measure() -> None:
        while not done.wait(1.0):
            with suppress(FileNotFoundError):  # a finished file was renamed meanwhile
                size = sum(file.stat().st_blocks * 512 for file in folder.rglob("*"))
                report(f"{size / 1e9:.2f} GB so far")

    threading.Thread(target=measure, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _check_family(model: str, config: dict[str, Any]) -> None:
    smollm_vocabulary = 49152
    if config.get("model_type") != "llama" or config.get("vocab_size") != smollm_vocabulary:
        raise BadInputError(
            f"{model} is not a SmolLM2 model, the one family that is converted here: "
            "give a .gguf file, or serve it and give --llm-url"
        )


def _read_json(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes()))


def _convert(source: Path, target: Path, report: Callable[[str], None]) -> None:
    from safetensors import safe_open  # with torch, slow to import and needed only here

    config = _read_json(source / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    _add_architecture(writer, config)
    _add_tokenizer(writer, source, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for shard in sorted(source.glob("model*.safetensors")):
        with safe_open(shard, framework="pt") as tensors:
            keys = tensors.keys()
            for index, key in enumerate(keys):
                report(f"converting {shard.name}, once: {index / len(keys):.0%}")
                name = names.get_name(key, try_suffixes=(".weight",))
                if name is None:
                    raise BadInputError(f"the checkpoint has a tensor that Llama lacks: {key}")
                weights = tensors.get_tensor(key).float().numpy()
                if projection := re.search("[qk]_proj", key):
                    weights = _interleave_rotary_pairs(weights, heads[projection[0]])
                if weights.ndim == 1:
                    writer.add_tensor(name, weights)
                else:
                    packed = gguf.quantize(weights, _QUANTISATION)
                    writer.add_tensor(name, packed, raw_dtype=_QUANTISATION)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _interleave_rotary_pairs(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers rotates row i of a head with row i + half; llama.cpp, with row i + 1."""
    rows = np.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1)
    return weights[rows.ravel()]


def _add_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer = _read_json(source / "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens]
    )
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read_json(source / "tokenizer_config.json")["chat_template"])
