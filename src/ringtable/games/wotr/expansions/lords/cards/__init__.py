"""The words that the expansion adds, and its cards and characters in them."""
