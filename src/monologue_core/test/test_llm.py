"""The model client, against a mock on loopback."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from monologue_core.asking import Reply, Request
from monologue_core.errors import BadInputError, PartFailedError
from monologue_core.llm import Endpoint, check_url

KEY = "a-made-up-key"
REQUEST = Request([{"role": "user", "content": "Hello"}], {"type": "object"})
COMPLETION = {"choices": [{"message": {"content": "{}"}}], "usage": {"total_tokens": 5}}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(*self.server.listing)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.bodies.append(body)
        self.server.authorization = self.headers["Authorization"]
        refused = [name for name in self.server.refuses if name in body]
        complaint = 400, {"error": {"message": f"unsupported: {refused[:1]}"}}
        self._send(*(complaint if refused else self.server.reply))

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if body == "page" else "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.listing, server.reply = (200, {"data": [{"id": "only"}]}), (200, COMPLETION)
        server.bodies, server.refuses = [], []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_constrained_request_to_the_only_model(mock):
    assert Endpoint(mock.url, "", 5).complete(REQUEST) == Reply("{}", 5)
    (body,) = mock.bodies
    assert (body["model"], body["temperature"]) == ("only", 0)
    assert body["response_format"]["json_schema"]["schema"] == REQUEST.schema
    assert mock.authorization == f"Bearer {KEY}"


def test_refused_parameters_are_given_up_for_good(mock):
    mock.refuses = ["max_tokens", "temperature", "response_format"]
    endpoint = Endpoint(mock.url, "", 5)
    assert [endpoint.complete(REQUEST).text for _ in range(2)] == ["{}", "{}"]
    assert len(mock.bodies) == 5


def test_one_of_several_models_must_be_named(mock):
    mock.listing = 200, {"data": [{"id": "small"}, {"id": "large"}]}
    with pytest.raises(BadInputError, match="small, large"):
        Endpoint(mock.url, "", 5)


def test_an_endpoint_need_not_list_its_models(mock):
    mock.listing = 404, {}
    Endpoint(mock.url, "mine", 5).complete(REQUEST)
    assert mock.bodies[0]["model"] == "mine"


def test_a_loopback_endpoint_is_never_reached_through_a_proxy(mock, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{unused.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert Endpoint(mock.url, "", 5).complete(REQUEST).text == "{}"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {"error": {"message": f"bad key {KEY}"}}), r"bad key \[key\].*set OPENAI_API_KEY"),
        ((400, {"error": {"message": "prompt too long"}}), "prompt too long"),
        ((500, {}), "500"),
        ((200, {"choices": []}), "did not send a chat completion"),
        ((200, "page"), "did not send a chat completion"),
    ],
)
def test_a_failure_is_explained_without_the_key(mock, reply, message):
    mock.reply = reply
    with pytest.raises(PartFailedError, match=message) as raised:
        Endpoint(mock.url, "", 5).complete(REQUEST)
    assert KEY not in str(raised.value)


def test_an_endpoint_that_is_not_there():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(PartFailedError, match="can't reach"):
            Endpoint(f"http://127.0.0.1:{unused.getsockname()[1]}/v1", "", 5)


@pytest.mark.parametrize(
    "url",
    [
        "",
        "127.0.0.1:8000",
        "ftp://127.0.0.1",
        "http://127.0.0.1:port",
        "http://127.0.0.1/v1\n",
        "http://me:secret@127.0.0.1",
        "http://me:secret@127.0.0.1:port",
        "http://127.0.0.1/v1?key=secret",
    ],
)
def test_a_bad_url_is_refused_without_its_secret(url):
    with pytest.raises(BadInputError) as raised:
        check_url(url)
    assert "secret" not in str(raised.value)


def test_a_model_that_spends_its_tokens_on_thinking_is_given_more_once(mock):
    mock.reply = 200, {"choices": [{"message": {"content": ""}, "finish_reason": "length"}]}
    assert Endpoint(mock.url, "", 5).complete(REQUEST).text == ""
    assert [body["max_tokens"] for body in mock.bodies] == [300, 6000]
