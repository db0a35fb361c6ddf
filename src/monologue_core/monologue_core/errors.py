"""The ways in which things go wrong, each with a message fit to show to a person."""


class BadInputError(Exception):
    """A file, option or parameter is wrong. Commands exit with status 2."""

    exit_status = 2


class PartFailedError(Exception):
    """A node, endpoint or device is missing or broken. Commands exit with status 3."""

    exit_status = 3


class StoppedError(Exception):
    """A person or the guard ended the work in hand."""
