"""Lets a command that has started a graph end it in good order."""

import signal


def count_signals() -> list[int]:
    """Have signals noted, not raised: an exception could land in the middle of stopping."""
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, lambda caught, _: signals.append(caught))
    return signals
