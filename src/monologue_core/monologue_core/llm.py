"""A client for any endpoint that speaks OpenAI's chat completions."""

import ipaddress
import os
import re
import time
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

import openai

from monologue_core.asking import Odds, Reply, Request
from monologue_core.errors import BadInputError, PartFailedError
from monologue_core.lookahead import in_background
from monologue_core.transcript import one_line

T = TypeVar("T")

_THINKING = 20  # times the tokens of the reply itself
_PAUSES_S = (0.5, 2.0)  # before each retry, unless the endpoint names its own
_LONGEST_PAUSE_S = 60.0
_LISTING_S = 10.0
_RIVALS = 20  # the most that OpenAI lists
_SMALLEST_CUT = 1024  # tokens; some servers count only the few that they had not cached
_TOO_LONG = re.compile(r"context[ _](length|size|window)|prompt (is )?too long", re.IGNORECASE)
_ADVICE = {
    401: "set OPENAI_API_KEY to a key that it accepts",
    403: "the key in OPENAI_API_KEY may not use this model",
    404: "check the model's name, and that the URL ends in /v1",
    429: "its rate limit or quota is used up",
}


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


def _key() -> str:
    key = os.getenv("OPENAI_API_KEY", "").strip()  # one read from a file may end in a newline
    if not (key.isascii() and key.isprintable()):
        raise BadInputError("OPENAI_API_KEY holds a character that no key has")
    return key


class Endpoint:
    """One model at one URL. The key is read from OPENAI_API_KEY, and goes nowhere else."""

    def __init__(self, url: str, model: str, timeout_s: float) -> None:
        """Connect. An empty `model` means the only one that the endpoint serves."""
        check_url(url)
        self._url = url
        self._timeout_s = timeout_s
        self._key = _key()
        self._client = openai.OpenAI(
            base_url=url,
            api_key=self._key or "none",
            timeout=timeout_s,
            max_retries=0,  # it would sit through a hang again and again
            # A proxy from the environment would carry a local model's prompts off the machine.
            http_client=openai.DefaultHttpxClient(trust_env=not _on_this_machine(url)),
        )
        self._settings: dict[str, Any] = {"temperature": 0}
        self._cap, self._thinks = "max_tokens", False
        self._constrained = self._scores = True
        self._model = self._choose(model)

    @property
    def name(self) -> str:
        return self._model

    def complete(self, request: Request) -> Reply:
        """Return the model's reply, constrained to the request's schema where the endpoint can."""
        answer = self._persist(lambda: self._post(request), self._timeout_s)
        try:
            choice = answer.choices[0]
            text = str(choice.message.content or "")
            read = int(getattr(answer.usage, "prompt_tokens", 0) or 0)
            spent = int(getattr(answer.usage, "total_tokens", 0) or 0)
            odds = _odds(choice) if request.scored else ()
        except (AttributeError, LookupError, TypeError, ValueError):
            raise PartFailedError(f"{self._url} did not send a chat completion") from None
        if _SMALLEST_CUT <= read < (least := _fewest_tokens(request)):  # Ollama, without a word
            raise PartFailedError(
                f"the prompt is too long for the model at {self._url}, which read {read} tokens "
                f"of {least} or more; give it a larger context (Ollama: OLLAMA_CONTEXT_LENGTH)"
            )
        unspoken = not text or ("<think>" in text and "</think>" not in text)
        if unspoken and choice.finish_reason == "length":
            if self._thinks:
                raise PartFailedError(f"the model at {self._url} spent all its tokens on thinking")
            self._thinks = True
            return self.complete(request)
        return Reply(self._redacted(text), spent, odds)

    def _post(self, request: Request) -> Any:
        messages = _with_picture(request)
        while True:
            settings = dict(self._settings)
            settings[self._cap] = request.max_tokens * (_THINKING if self._thinks else 1)
            if self._constrained and request.schema:
                shape = {"name": "reply", "strict": True, "schema": request.schema}
                settings["response_format"] = {"type": "json_schema", "json_schema": shape}
            if self._scores and request.scored:
                settings |= {"logprobs": True, "top_logprobs": _RIVALS}
            try:
                return self._client.chat.completions.create(
                    model=self._model, messages=messages, **settings
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not self._give_up_a_parameter(error.message):
                    raise

    def _give_up_a_parameter(self, complaint: str) -> bool:
        """Endpoints differ in what they accept, and name what they refuse."""
        if _TOO_LONG.search(complaint):  # vLLM's words for that name max_tokens too
            return False
        if "max_tokens" in complaint and self._cap == "max_tokens":
            # The models that refuse it are among those that think first.
            self._cap, self._thinks = "max_completion_tokens", True
        elif "temperature" in complaint and "temperature" in self._settings:
            del self._settings["temperature"]
        elif self._scores and "logprobs" in complaint:
            self._scores = False
        elif self._constrained and ("response_format" in complaint or "json_schema" in complaint):
            self._constrained = False
        else:
            return False
        return True

    def _choose(self, model: str) -> str:
        def listed() -> list[str] | None:
            try:
                return [str(entry.id) for entry in self._client.models.list().data]
            except (openai.NotFoundError, openai.PermissionDeniedError, AttributeError, TypeError):
                return None  # not every endpoint lists its models, or to every key

        if (served := self._persist(listed, _LISTING_S)) is None:
            return model or "default"
        if not model and len(served) != 1:
            names = one_line(", ".join(served[:9])) or "it has none yet"
            raise BadInputError(f"name one of the models at {self._url}: {names}")
        return model or served[0]

    def _persist(self, request: Callable[[], T], timeout_s: float) -> T:
        """Try again while the fault may pass, or raise PartFailedError with its cause."""
        pauses = iter(_PAUSES_S)
        while True:
            try:
                # The client's own timeout starts anew with each byte that trickles in.
                return in_background(request).result(timeout_s)
            except (TimeoutError, openai.APITimeoutError):
                late = f"the model at {self._url} did not answer within {timeout_s:g} s"
                raise PartFailedError(late) from None
            except (openai.APIError, ValueError) as error:
                usual_s, asked_s = next(pauses, None), _retry_after(error)
                if usual_s is None or asked_s > _LONGEST_PAUSE_S or not _may_pass(error):
                    raise PartFailedError(self._explain(error)) from None
                time.sleep(asked_s or usual_s)

    def _explain(self, error: Exception) -> str:
        model = f"the model at {self._url}"
        if type(error.__cause__).__name__ in {"ConnectError", "ProxyError"}:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error.__cause__)
            return f"can't reach {model}" + ": its certificate is not trusted" * untrusted
        if isinstance(error, openai.APIConnectionError):
            return f"{model} cut its reply short"
        if not isinstance(error, openai.APIStatusError):
            return f"{model} sent a reply that is cut short, or is not JSON"
        words = (
            error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
        )
        said = one_line(self._redacted(str(words or "no reason given")))[:300]
        if _TOO_LONG.search(said):
            return f"the prompt is too long for {model}: {said}"
        parts = [f"{model} failed with status {error.status_code}: {said}"]
        parts += [_ADVICE.get(error.status_code, "")]
        if asked_s := _retry_after(error):
            parts += [f"it asks for a pause of {asked_s:g} s"]
        return "; ".join(filter(None, parts))

    def _redacted(self, text: str) -> str:
        long_enough_to_be_secret = len(self._key) >= 8
        return text.replace(self._key, "[key]") if long_enough_to_be_secret else text


def _with_picture(request: Request) -> Any:
    messages: list[dict[str, Any]] = [dict(one) for one in request.messages]
    if request.picture:
        first = next(one for one in messages if one["role"] == "user")
        shown = {"type": "image_url", "image_url": {"url": request.picture}}
        first["content"] = [shown, {"type": "text", "text": first["content"]}]
    return messages


def _odds(choice: Any) -> Odds:
    written = getattr(choice.logprobs, "content", None) or ()
    return [
        (str(one.token), {str(it.token): float(it.logprob) for it in (one, *one.top_logprobs)})
        for one in written
    ]


def _may_pass(error: Exception) -> bool:
    if isinstance(error, openai.APIStatusError):
        return error.status_code in {408, 429} or error.status_code >= 500
    return True  # a connection that failed, or broke off


def _retry_after(error: Exception) -> float:
    """Return the seconds that the endpoint asks us to wait, or 0."""
    if not isinstance(error, openai.APIStatusError):
        return 0.0
    given = error.response.headers.get("Retry-After", "")
    return float(given) if re.fullmatch(r"\d+(\.\d+)?", given) else 0.0


def _fewest_tokens(request: Request) -> int:
    """No tokenizer in use joins two English words. A fifth is left for those that do at times."""
    text = " ".join(message["content"] for message in request.messages)
    return len(re.findall(r"[^\w\s]*\w+|[^\w\s]+", text, re.ASCII)) * 4 // 5
