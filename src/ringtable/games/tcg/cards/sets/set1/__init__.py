"""The Fellowship of the Ring."""
