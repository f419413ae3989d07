"""Text from users: its encoding, and what a misspelt name may have meant."""
