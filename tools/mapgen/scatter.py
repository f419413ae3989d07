"""Evenly but irregularly spaced points."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .atlas import Points


def scatter(shape: BaseGeometry, spacing: float, rng: np.random.Generator) -> Points:
    """A jittered hexagonal grid inside the shape, from north to south."""
    if shape.is_empty:
        return np.array([], complex)
    west, north, east, south = shape.bounds
    x, y = np.meshgrid(np.arange(west, east, spacing), np.arange(north, south, spacing * 0.8))
    x[::2] += spacing / 2
    points: Points = (x + 1j * y).ravel()
    points += spacing * 0.3 * rng.uniform(-1, 1, 2 * len(points)).view(complex)
    points = points[shapely.contains_xy(shape, points.real, points.imag)]
    return np.asarray(points[points.imag.argsort(kind="stable")])
