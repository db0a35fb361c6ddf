"""Decides whom a graph can hear: a simulation gets a ROS domain of its own, on this machine."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from monologue_core.errors import PartFailedError
from monologue_ros import shared_memory

Settings = dict[str, str | None]
"""Environment variables; None for one that must not be set."""

DOMAIN = "ROS_DOMAIN_ID"

_PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE"
_VARIABLES = (
    DOMAIN,
    _PROFILE,
    "FASTDDS_DEFAULT_PROFILES_FILE",
    "CYCLONEDDS_URI",
    "RMW_IMPLEMENTATION",
    "ROS_AUTOMATIC_DISCOVERY_RANGE",
    "ROS_DISCOVERY_SERVER",
    "ROS_LOCALHOST_ONLY",
    "ROS_STATIC_PEERS",
)
_LARGE_SEGMENT = str(Path(__file__).with_name("fastdds.xml"))
_DOMAINS = range(89, 19, -1)  # people pick low numbers, and ports above 101's are the kernel's


@contextmanager
def isolated() -> Iterator[Settings]:
    """Hold a domain that nothing else on this machine uses."""
    for domain in _DOMAINS:
        with socket.socket(socket.AF_UNIX) as claim:
            try:
                # An abstract address: one holder among all users, and gone with its process.
                claim.bind(f"\0inner-monologue/domain/{domain}")
            except OSError:
                continue
            if str(domain) == os.getenv(DOMAIN) or _in_use(domain):
                continue
            try:
                yield dict.fromkeys(_VARIABLES) | {
                    DOMAIN: str(domain),
                    _PROFILE: _LARGE_SEGMENT,
                    "RMW_IMPLEMENTATION": "rmw_fastrtps_cpp",
                    "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
                }
            finally:
                shared_memory.remove_ports(_ports(domain))
                shared_memory.remove_common_ports()
            return
    raise PartFailedError(f"all ROS domains from {_DOMAINS[-1]} to {_DOMAINS[0]} are in use")


def inherited() -> Settings:
    """Return the user's own settings, under which their drivers run."""
    settings = {name: os.getenv(name) for name in _VARIABLES}
    if not settings[_PROFILE] and not settings["FASTDDS_DEFAULT_PROFILES_FILE"]:
        settings[_PROFILE] = _LARGE_SEGMENT
    return settings


def adopt(settings: Settings) -> None:
    """Put the settings in force for this process and those that it starts."""
    for name, value in settings.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


def _ports(domain: int) -> range:
    """As the DDS standard allots them."""
    return range(7400 + 250 * domain, 7400 + 250 * (domain + 1))


def _in_use(domain: int) -> bool:
    sockets = Path("/proc/net/udp").read_text().splitlines()[1:]
    ports = (int(line.split()[1].rpartition(":")[2], 16) for line in sockets)
    return any(port in _ports(domain) for port in ports)
