"""Keeps the gettext catalogues in step with the source. See docs/translating.md."""
