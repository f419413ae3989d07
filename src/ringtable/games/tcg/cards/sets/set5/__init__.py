"""Battle of Helm's Deep."""
