"""The checks of `monologue doctor`. They only listen: nothing is published, and nothing moves."""
