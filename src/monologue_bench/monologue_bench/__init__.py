"""Task suites, their scoring and their reports."""
