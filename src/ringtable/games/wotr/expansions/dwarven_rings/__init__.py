"""Dwarven Rings, a tournament's compensation: each re-rolls one Action die."""
