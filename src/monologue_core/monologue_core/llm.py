"""A client for any endpoint that speaks OpenAI's chat completions."""

import ipaddress
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import openai

from monologue_core.asking import Reply, Request
from monologue_core.errors import BadInputError, PartFailedError
from monologue_core.transcript import one_line

_THINKING = 20  # times the tokens of the reply itself


def check_url(url: str) -> None:
    """Raise BadInputError unless `url` could be an endpoint's."""
    if "@" in url or "?" in url:  # first, since the other message repeats the URL
        raise BadInputError("the model URL gets logged: give the key as OPENAI_API_KEY instead")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable():
        raise BadInputError(f"the model URL must look like http://127.0.0.1:8000/v1, not {url!r}")


def _on_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Endpoint:
    """One model at one URL. The key is read from OPENAI_API_KEY, and goes nowhere else."""

    def __init__(self, url: str, model: str, timeout_s: float) -> None:
        """Connect. An empty `model` means the only one that the endpoint serves."""
        check_url(url)
        self._url = url
        self._key = os.environ.get("OPENAI_API_KEY")
        self._client = openai.OpenAI(
            base_url=url,
            api_key=self._key or "none",
            timeout=timeout_s,
            max_retries=2,
            # A proxy from the environment would carry a local model's prompts off the machine.
            http_client=openai.DefaultHttpxClient(trust_env=not _on_this_machine(url)),
        )
        self._settings: dict[str, Any] = {"temperature": 0}
        self._cap, self._thinks = "max_tokens", False
        self._constrained = True
        self._model = self._choose(model)

    @property
    def name(self) -> str:
        return self._model

    def complete(self, request: Request) -> Reply:
        """Return the model's reply, constrained to the request's schema where the endpoint can."""
        with self._explained():
            while True:
                try:
                    return self._complete(request)
                except openai.BadRequestError as error:
                    if not self._give_up_a_parameter(error.message):
                        raise

    def _complete(self, request: Request) -> Reply:
        settings = dict(self._settings)
        settings[self._cap] = request.max_tokens * (_THINKING if self._thinks else 1)
        if self._constrained and request.schema:
            shape = {"name": "reply", "strict": True, "schema": request.schema}
            settings["response_format"] = {"type": "json_schema", "json_schema": shape}
        messages: Any = request.messages
        answer = self._client.chat.completions.create(
            model=self._model, messages=messages, **settings
        )
        try:
            text = answer.choices[0].message.content or ""
        except (AttributeError, IndexError, TypeError):
            raise PartFailedError(f"{self._url} did not send a chat completion") from None
        unspoken = not text or ("<think>" in str(text) and "</think>" not in str(text))
        if unspoken and answer.choices[0].finish_reason == "length" and not self._thinks:
            self._thinks = True
            return self._complete(request)
        return Reply(self._redacted(str(text)), answer.usage.total_tokens if answer.usage else 0)

    def _give_up_a_parameter(self, complaint: str) -> bool:
        """Endpoints differ in what they accept, and name what they refuse."""
        if "max_tokens" in complaint and self._cap == "max_tokens":
            # The models that refuse it are among those that think first.
            self._cap, self._thinks = "max_completion_tokens", True
        elif "temperature" in complaint and "temperature" in self._settings:
            del self._settings["temperature"]
        elif self._constrained and ("response_format" in complaint or "json_schema" in complaint):
            self._constrained = False
        else:
            return False
        return True

    def _choose(self, model: str) -> str:
        with self._explained():
            try:
                listing = self._client.with_options(timeout=10, max_retries=1).models.list()
                served = [entry.id for entry in listing.data]
            except (openai.NotFoundError, AttributeError, TypeError):
                return model or "default"  # not every endpoint lists its models
        if not model and len(served) != 1:
            raise BadInputError(f"name one of the models at {self._url}: {', '.join(served[:9])}")
        return model or served[0]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except openai.APITimeoutError:
            raise PartFailedError(f"the model at {self._url} did not answer in time") from None
        except openai.APIConnectionError:
            raise PartFailedError(f"can't reach the model at {self._url}") from None
        except (openai.APIError, ValueError) as error:
            hint = "; set OPENAI_API_KEY" if isinstance(error, openai.AuthenticationError) else ""
            cause = one_line(self._redacted(str(error)))[:300]
            raise PartFailedError(f"the model at {self._url} failed: {cause}{hint}") from None

    def _redacted(self, text: str) -> str:
        long_enough_to_be_secret = self._key and len(self._key) >= 8
        return text.replace(str(self._key), "[key]") if long_enough_to_be_secret else text
