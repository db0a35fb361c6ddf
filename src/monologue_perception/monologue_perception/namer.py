"""Scores image crops against captions with a CLIP-family model."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from transformers import AutoModel, AutoProcessor, logging

from monologue_core.errors import PartFailedError

_BATCH = 16


class Namer:
    def __init__(self, model: str, captions: Sequence[str]) -> None:
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._processor, encoder = _load(model)
        self._model = encoder.to(self._device).eval()
        self._scale = self._model.logit_scale.exp().item()
        self._model.to(_fastest_type(self._device))
        # SigLIP was trained on padded text, and reads the last position.
        text = self._processor(text=list(captions), padding="max_length", return_tensors="pt")
        with torch.inference_mode():
            self._captions = _unit(self._model.get_text_features(**text.to(self._device)))

    def logits(self, crops: Sequence[Image.Image]) -> NDArray[np.float64]:
        """Return a row for each crop, with a score for each caption."""
        rows = []
        for start in range(0, len(crops), _BATCH):
            pixels = self._processor(images=crops[start : start + _BATCH], return_tensors="pt")
            with torch.inference_mode():
                images = self._model.get_image_features(
                    **pixels.to(self._device, self._model.dtype)
                )
                rows += (_unit(images) @ self._captions.T * self._scale).tolist()
        return np.array(rows)


def _fastest_type(device: str) -> torch.dtype:
    """bfloat16 is several times faster where the hardware has it, and far slower where not."""
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def _load(model: str) -> tuple[Any, Any]:
    logging.set_verbosity_error()

    def load(cached: bool) -> tuple[Any, Any]:
        return (
            AutoProcessor.from_pretrained(model, local_files_only=cached),
            AutoModel.from_pretrained(model, local_files_only=cached),
        )

    try:
        return load(cached=True)  # asks nothing of the network
    except (OSError, ValueError, TypeError):  # what a partly filled cache raises varies
        try:
            return load(cached=False)
        except (OSError, ValueError) as error:
            reason = str(error).strip().splitlines()[0]
            raise PartFailedError(f"could not load the model {model}: {reason}") from error


def _unit(features: Any) -> Any:
    return torch.nn.functional.normalize(
        getattr(features, "pooler_output", features).float(), dim=-1
    )
