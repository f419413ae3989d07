"""Content packs for this game (docs/five-armies/packs.md)."""
