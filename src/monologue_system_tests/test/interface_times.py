"""Times the commands, the client, MCP and the console, at the usual size and at ten times it.

`python interface_times.py` prints a line of JSON for each: the median of three calls, or a first.
"""

import asyncio
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from itertools import chain, cycle, dropwhile, islice, product
from pathlib import Path
from urllib.request import Request, urlopen

from mcp import Client, StdioServerParameters

from monologue_cli.client import Robot
from monologue_description.objects import COLOURS

MONOLOGUE = str(Path(sys.executable).with_name("monologue"))
USUAL = {"blocks": 4, "skills": 2, "episodes": 200, "lessons": 20}


def note(name, seconds):
    record = {"call": name, "scale": scale, "seconds": round(statistics.median(seconds), 3)}
    print(json.dumps(record), flush=True)


def timed(name, call, times=3):
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - began)
    note(name, seconds)


def command(name, *words, times=3):
    line = [MONOLOGUE, *map(str, words)]
    timed(name, lambda: subprocess.run(line, check=True, stdout=subprocess.DEVNULL), times)


def lay_out(size):
    """The first block can go to and fro between the two corners that are left free."""
    cells = [(x * 0.08, y * 0.08) for x, y in product(range(-3, 4), repeat=2) if abs(x * y) < 9]
    colours = chain(["red"], cycle(sorted({*COLOURS} - {"red"})))
    blocks = [{"name": f"{x} block", "at": at} for x, at in zip(colours, cells, strict=False)]
    Path("scene.yaml").write_text(json.dumps({"objects": blocks[: size["blocks"]]}))
    lessons = [f"Object {number} is heavy." for number in range(size["lessons"])]
    Path("lessons.yaml").write_text(json.dumps({"version": 1, "lessons": lessons}))


@contextmanager
def graph():
    """Yield the console's address and token."""
    line = [MONOLOGUE, "up", "--console", "--scene", "scene.yaml"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as up:
        try:
            ready, console = islice(dropwhile(lambda one: "Ready" not in one, up.stdout), 2)
            os.environ["ROS_DOMAIN_ID"] = re.findall(r"\d+", ready)[0]  # to reach no other robot
            threading.Thread(target=up.stdout.read, daemon=True).start()
            yield console.split()[1].split("#token=")
        finally:
            up.terminate()


def with_a_graph(size):
    with graph() as (address, token), Robot.connect() as robot:
        timed("client: the first scene", robot.scene, times=1)
        for call in (robot.scene, robot.picture, robot.skills):
            timed(f"client: {call.__name__}", call)
        timed("client: connect", lambda: Robot.connect().close())
        steps = [{"put": "red block", "to": f"top {side} corner"} for side in ("left", "right")]
        report = robot.achieve({"repeat": steps, "times": size["skills"] // 2}).wait()
        assert report.outcome == "succeeded", report
        while not (done := list(Path("episodes").glob("*/animation.gif"))):
            time.sleep(0.1)
        command("tell --wait", "tell", "--wait", json.dumps({"steps": steps[1:]}))
        command("stop", "stop")
        command("resume", "resume")
        episode = done[0].parent
        for number in range(size["episodes"]):
            shutil.copytree(episode, f"episodes/{number}", copy_function=os.link)
        for path in ("episodes", "episode?name=0", "frame?name=0&index=1"):
            url = Request(f"{address}api/{path}", headers={"Authorization": f"Bearer {token}"})
            timed(f"console: {path}", lambda url=url: urlopen(url).read(), times=1)
        asyncio.run(as_an_agent())
    return episode


async def as_an_agent():
    words = ["mcp", "--episodes", "episodes"]
    async with Client(StdioServerParameters(command=MONOLOGUE, args=words, env=os.environ)) as mcp:
        for tool, arguments in {"look": {}, "episodes": {}, "episode": {"name": "0"}}.items():
            seconds = []
            for _ in range(3):
                began = time.perf_counter()
                result = await mcp.call_tool(tool, arguments)
                assert not result.is_error, result
                seconds.append(time.perf_counter() - began)
            note(f"mcp: {tool}", seconds)


if __name__ == "__main__":
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            lay_out(size := {name: count * scale for name, count in USUAL.items()})
            episode = with_a_graph(size)
            command("episodes", "episodes")
            command("episodes --export", "episodes", episode, "--export", "report.html", times=1)
            command("replay", "replay", episode)
            command("lessons", "lessons")
