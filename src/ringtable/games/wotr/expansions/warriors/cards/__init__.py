"""The expansion's words of the card vocabulary, and its cards."""
