"""The console in headless Chromium, on a running graph with a scripted model."""

import contextlib
import re
import shutil
import socket
import socketserver
import threading
import time
from select import select
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

pytestmark = pytest.mark.slow

PATIENCE_MS = 90_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
QUIET = "gpu", "quic", "background-networking", "component-update", "sync"
MARKUP = "<img src=x onerror=alert(1)><b id=bold>&amp;" + "w" * 200


class Tunnel(socketserver.ThreadingTCPServer):
    """Forwards another port to the console, as ssh would. While not `open`, it loses everything."""

    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.open, self.port = True, urlsplit(url).port
        self.url = url.replace(f":{self.port}/", f":{self.server_address[1]}/")
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()


class _Forwarder(socketserver.BaseRequestHandler):
    def handle(self):
        console = ("127.0.0.1", self.server.port)
        with contextlib.suppress(OSError), socket.create_connection(console) as far:
            other = {far: self.request, self.request: far}
            while data := (sender := select(list(other), [], [])[0][0]).recv(65536):
                if self.server.open:
                    other[sender].sendall(data)


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    program = next(found, None)
    if not program:
        pytest.skip("Chromium is not installed; ./run test installs it")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=[f"--disable-{name}" for name in QUIET]
        )


@pytest.fixture
def visit(browser):
    """Opens a page as a new person. Any script error, or request to elsewhere, fails the test."""
    pages, faults = [], []

    def visit(url, device=DESKTOP):
        pages.append(page := browser.new_page(**device))
        page.set_default_timeout(PATIENCE_MS)
        home = (url.partition("#")[0], "blob:", "data:")
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said))
        page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent))
        page.goto(url)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def address(up):
    up.expect("Ready")
    up.expect("Console: ")
    return re.search(r"Console: (\S+)", up.out)[1]


def tell(page, text):
    page.fill("#words", text)
    page.press("#words", "Enter")


def said(page, kind):
    return page.locator(f".monologue:visible [data-kind={kind}] p")


def shows_a_picture(canvas):
    shades = "one => new Set(one.getContext('2d').getImageData(0, 0, 640, 480).data).size"
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while canvas.evaluate(shades) < 50:
        assert time.monotonic() < deadline, "the canvas stays blank"
        canvas.page.wait_for_timeout(100)


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("one => one === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the Tab key does not reach {target}")


def test_two_people_instruct_answer_and_replay(monologue, model, scripted, visit, tmp_path):
    """One has only a keyboard, and the other a phone."""
    instruction = f"Move the block {MARKUP}"
    model.script[instruction] = [{"put": "block", "to": "middle"}]
    model.script["red block"] = [{"put": "red block", "to": "green bowl"}]
    up = monologue("up", "--console", *scripted)
    url = address(up)
    desk, phone = visit(url), visit(url, PHONE)
    expect(desk.locator("#nodes .good")).to_have_count(len(up.nodes()))
    shows_a_picture(phone.locator("#camera canvas"))

    phone.get_by_role("button", name="Drop").tap()
    expect(phone.locator("#notice")).to_have_text("Drop is armed")
    desk.keyboard.press("/")
    desk.keyboard.type(f"{instruction}\n")
    expect(phone.locator("#options button")).to_have_text(["red block", "blue block"])
    expect(phone.locator("#reset")).to_be_disabled()

    phone.fill("#words", "the blue one")  # and the other is quicker
    tab_to(desk, desk.get_by_role("button", name="red block"))
    desk.keyboard.press("Enter")
    expect(phone.locator("#question")).to_be_hidden()
    phone.get_by_role("button", name="Send").tap()
    expect(phone.locator("#notice")).to_have_text("That question is no longer open")
    expect(phone.locator("#words")).to_have_value("the blue one")

    for page in (desk, phone):
        expect(said(page, "outcome")).to_have_text("succeeded")
        expect(said(page, "instruction")).to_have_text(instruction)
        expect(said(page, "answer")).to_have_text("red block")
        expect(page.locator("#facts").get_by_label("done")).to_have_count(1)
        expect(page.locator("#monologue .bad").first).to_be_attached()  # the drop
        expect(page.locator("#stop")).to_be_in_viewport(ratio=1)
        assert page.locator("#live").evaluate("view => view.scrollWidth <= view.clientWidth")

    up.expect("Episode:")
    tab_to(desk, desk.get_by_role("link", name="Episodes"))
    desk.keyboard.press("Enter")
    tab_to(desk, desk.get_by_role("link", name=instruction))
    desk.keyboard.press("Enter")
    expect(desk.locator("#episode-title")).to_have_text(instruction)
    shown = desk.locator("#prompts > li").first.locator("pre").all_text_contents()
    assert shown[-2:] == [instruction, '{"steps": [{"put": "block", "to": "middle"}]}']
    assert len(shown) > 10  # the system prompt and the examples
    desk.keyboard.press("ArrowRight")
    expect(said(desk, "action")).to_contain_text("red block")
    expect(desk.locator("#bold, main img")).to_have_count(0)

    token = url.rpartition("=")[2]
    assert token not in desk.url
    kept = [*(tmp_path / "episodes").rglob("*"), *(tmp_path / "cache" / "runs").rglob("*")]
    assert {"console.log", "console.yaml", "episode_0.mcap"} < {file.name for file in kept}
    assert not [file for file in kept if file.is_file() and token.encode() in file.read_bytes()]
    sockets = up.nodes()["console"].net_connections("tcp")
    assert {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_stop_reset_and_a_dropped_connection(monologue, model, scripted, visit):
    model.script["Red to the corner"] = [{"put": "red block", "to": "top left corner"}]
    model.script["no, leave it"] = [{"cannot": MARKUP}]
    up = monologue("up", "--console", *scripted, "--real-time", "--seed", 7)
    url = address(up)
    near = visit(url.partition("#")[0])
    expect(near.locator("#offline")).to_contain_text("token is missing or wrong")
    near.goto(url)
    expect(near.locator("#status")).to_have_text("Ready")

    tell(near, "Red to the corner")
    expect(said(near, "action")).to_be_visible()
    near.click("#stop")
    expect(said(near, "outcome")).to_contain_text("stopped")
    expect(near.locator("#facts").get_by_label("to do")).to_have_count(1)
    near.click("#reset")
    expect(near.locator("#notice")).to_have_text("Laid the table with seed 7")
    expect(near.locator("#objects li")).to_have_count(0)

    with Tunnel(url) as tunnel:
        far = visit(tunnel.url, PHONE)
        expect(far.locator("#status")).to_have_text("Stopped")
        far.get_by_role("button", name="Resume").tap()
        expect(far.locator("#status")).to_have_text("Ready")

        tunnel.open = False
        far.tap("#stop")
        model.may_reply.clear()
        tell(near, "Red to the corner")
        expect(near.locator("#status")).to_have_text("Working")
        tell(near, "no, leave it")
        expect(near.locator("#words")).to_be_empty()
        model.may_reply.set()
        expect(said(near, "outcome")).to_contain_text("declined")
        expect(far.locator("#status")).to_have_text("Disconnected")
        expect(far.locator("#stop-failed")).to_contain_text("not confirmed")

        tunnel.open = True
        expect(far.locator("#status")).to_have_text("Ready")
        expect(far.locator("#monologue p")).to_have_text(
            near.locator("#monologue p").all_text_contents()
        )
        expect(said(far, "outcome")).to_contain_text(MARKUP)
        expect(far.locator("#objects li")).to_have_count(3)  # the scene file's, after the reset
        tell(far, " Stop! ")
        expect(near.locator("#status")).to_have_text("Stopped")
        expect(far.locator("#stop-failed")).to_be_hidden()
        tunnel.shutdown()

    near.click("#resume")
    expect(near.locator("#status")).to_have_text("Ready")
    near.reload()
    near.get_by_role("link", name="Episodes").click()
    expect(near.locator("#episodes a")).to_have_count(2)
    near.fill("#filter", "declined")
    expect(near.locator("#episodes a")).to_have_count(1)
    near.keyboard.press("Escape")
    expect(near.locator("#status")).to_have_text("Stopped")


@pytest.mark.models
def test_the_detector_s_boxes_live_and_in_replay(monologue, model, scripted, visit):
    model.script["Red to the middle"] = [{"put": "red block", "to": "middle"}]
    up = monologue("up", "--console", "--llm-url", model.url, "--scene", "scene.yaml")
    page = visit(address(up))
    tell(page, "Red to the middle")
    expect(said(page, "outcome")).to_have_text("succeeded")
    expect(page.locator("#camera .boxes li")).to_have_count(3)

    page.get_by_role("link", name="Episodes").click()
    page.get_by_role("link", name="succeeded").click()
    page.get_by_role("button", name="Step 1").click()
    places = []
    for figure in (page.locator("figure", has_text=word) for word in ("Before", "After")):
        shows_a_picture(figure.locator("canvas"))
        box = figure.locator("li", has_text="red block")
        middle = "box => parseFloat(box.style.left) + parseFloat(box.style.width) / 2"
        places.append(box.evaluate(middle) / 100)
    assert places[1] == pytest.approx(0.5, abs=0.02)
    assert abs(places[0] - 0.5) > 0.05
