"""A folder for each expansion. `installed.py` lists them, and nothing in the base imports one."""
