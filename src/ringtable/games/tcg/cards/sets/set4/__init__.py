"""The Two Towers."""
