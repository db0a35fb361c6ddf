"""Scores image crops against captions with a CLIP-family model."""

from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from transformers import AutoModel, AutoProcessor, logging

from monologue_core.errors import PartFailedError

Scores = NDArray[np.float64]

_THUMBNAIL = (12, 12)
_SAME_CROP = 2.0  # mean difference between two thumbnails, of 255
_REMEMBERED = 200


class Namer:
    """Remembers recent crops: a crop costs half a second on a CPU, and most objects stay put."""

    def __init__(self, model: str, captions: Sequence[str]) -> None:
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._processor, encoder = _load(model)
        self._model = encoder.to(self._device).eval()
        self._seen: deque[tuple[Scores, Scores]] = deque(maxlen=_REMEMBERED)
        # SigLIP was trained on padded text, and reads the last position.
        text = self._processor(text=list(captions), padding="max_length", return_tensors="pt")
        with torch.inference_mode():
            self._captions = _unit(self._model.get_text_features(**text.to(self._device)))

    def logits(self, crop: Image.Image) -> Scores:
        """Return one score for each caption."""
        thumbnail = np.asarray(crop.resize(_THUMBNAIL, Image.Resampling.BOX), float)
        for known, logits in self._seen:
            if np.abs(known - thumbnail).mean() < _SAME_CROP:
                return logits
        pixels = self._processor(images=[crop], return_tensors="pt").to(self._device)
        with torch.inference_mode():
            image = _unit(self._model.get_image_features(**pixels))[0]
            logits = np.array((self._captions @ image * self._model.logit_scale.exp()).tolist())
        self._seen.appendleft((thumbnail, logits))
        return logits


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
    return torch.nn.functional.normalize(getattr(features, "pooler_output", features), dim=-1)
