"""War of the Ring for three and four (chapter XI)."""
