"""WPN, the position on one line that War of the Ring programs share (docs/wotr/notation.md)."""
