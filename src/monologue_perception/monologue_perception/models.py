"""The neural networks, from transformers, on a GPU if there is one."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from PIL import Image

from monologue_core.errors import BadInputError, PartFailedError
from monologue_perception.text_detector import Box

_BATCH = 16
_MIN_SCORE = 0.05


class ClipEncoder:
    """See `namer.Encoder`."""

    def __init__(self, name: str) -> None:
        self._processor, self._model = _load(name, transformers.AutoModel)
        if not hasattr(self._model, "logit_scale"):
            raise BadInputError(f"{name} is neither of CLIP's family nor a zero-shot detector")
        self._scale: float = self._model.logit_scale.exp().item()
        self._model.to(_fastest_type(self._model.device.type))

    def images(self, crops: Sequence[Image.Image]) -> NDArray[np.float64]:
        return self._embed(self._model.get_image_features, "images", crops)

    def texts(self, captions: Sequence[str]) -> NDArray[np.float64]:
        # SigLIP was trained on padded text, and reads the last position.
        options = {"padding": "max_length", "truncation": True}
        return self._embed(self._model.get_text_features, "text", captions, **options) * self._scale

    def _embed(
        self, features: Callable[..., Any], kind: str, things: Sequence[Any], **options: Any
    ) -> NDArray[np.float64]:
        rows = []
        for start in range(0, len(things), _BATCH):
            batch = {kind: list(things[start : start + _BATCH])}
            inputs = self._processor(**batch, **options, return_tensors="pt")
            inputs = inputs.to(self._model.device)
            with torch.inference_mode():
                output = features(**inputs)
            vectors = getattr(output, "pooler_output", output).float()
            rows += torch.nn.functional.normalize(vectors, dim=-1).tolist()
        return np.array(rows)


class ZeroShotFinder:
    """See `text_detector.Finder`."""

    def __init__(self, name: str) -> None:
        self._processor, self._model = _load(name, transformers.AutoModelForZeroShotObjectDetection)

    def __call__(self, image: Image.Image, captions: Sequence[str]) -> list[Box]:
        texts = [list(captions)]
        inputs = self._processor(images=image, text=texts, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            outputs = self._model(**inputs.to(self._model.device))
        (found,) = self._processor.post_process_grounded_object_detection(
            outputs, threshold=_MIN_SCORE, target_sizes=[image.size[::-1]], text_labels=texts
        )
        rows = zip(found["text_labels"], found["scores"], found["boxes"], strict=True)
        return [
            Box(_closest(text, captions), score.item(), tuple(box.tolist()))
            for text, score, box in rows
            if text
        ]


def finds_boxes(name: str) -> bool:
    """Return whether a model is a text-conditioned detector, and not just an encoder."""
    config = _fetch(name, transformers.AutoConfig)
    return type(config) in transformers.MODEL_FOR_ZERO_SHOT_OBJECT_DETECTION_MAPPING


def _closest(text: str, captions: Sequence[str]) -> int:
    """Grounding DINO and its kin answer with some of a caption's words."""
    return int(np.argmax([SequenceMatcher(None, text, one).ratio() for one in captions]))


def _fastest_type(device: str) -> torch.dtype:
    """bfloat16 is several times faster where the hardware has it, and far slower where not."""
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def _load(name: str, kind: Any) -> tuple[Any, Any]:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    return _fetch(name, transformers.AutoProcessor), _fetch(name, kind).to(device).eval()


def _fetch(name: str, kind: Any) -> Any:
    transformers.logging.set_verbosity_error()
    try:
        return kind.from_pretrained(name, local_files_only=True)  # asks nothing of the network
    except (OSError, ValueError, TypeError, AttributeError):  # a partly filled cache raises any
        try:
            return kind.from_pretrained(name)
        except (OSError, ValueError, ImportError) as error:
            reason = str(error).strip().splitlines()[0]
            raise PartFailedError(f"could not load the model {name}: {reason}") from error
