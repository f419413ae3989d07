"""Content packs: what one may say, what it must respect, and the `Content` that it makes."""
