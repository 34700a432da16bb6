"""First contact of many moving spheres with one shape, within one frame.

The spheres are an array of shape (n, 7). A row is x0, y0, z0, x1, y1, z1, radius: the centre as the
frame starts and as it ends. Float64 in C order is read in place; any other array is converted.
Columns that have names, as in a DataFrame, are chosen by those names.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._vectors import floats_of, number_of, triple_of

__all__ = [
    "Box",
    "Capsule",
    "Contacts",
    "Cylinder",
    "Shape",
    "Sphere",
    "TiltedCapsule",
    "TiltedCylinder",
    "contacts",
    "sweep_all",
]


@dataclass(frozen=True)
class Sphere:
    """A ball."""

    center: ArrayLike
    radius: float


@dataclass(frozen=True)
class Cylinder:
    """Upright; base is the centre of its bottom cap."""

    base: ArrayLike
    radius: float
    height: float


@dataclass(frozen=True)
class Capsule:
    """Upright; base is its lowest point, and height is from tip to tip."""

    base: ArrayLike
    radius: float
    height: float


@dataclass(frozen=True)
class TiltedCylinder:
    """Between the centres of its two caps."""

    start: ArrayLike
    end: ArrayLike
    radius: float


@dataclass(frozen=True)
class TiltedCapsule:
    """The points within radius of a segment."""

    start: ArrayLike
    end: ArrayLike
    radius: float


@dataclass(frozen=True)
class Box:
    """Full lengths along x, y and z; then turned by yaw, pitch and roll, in degrees."""

    center: ArrayLike
    size: ArrayLike
    yaw: float = 0
    pitch: float = 0
    roll: float = 0


Shape: TypeAlias = Sphere | Cylinder | Capsule | TiltedCylinder | TiltedCapsule | Box


@dataclass(frozen=True, eq=False)
class Contacts:
    """For each sphere, the fraction of the frame, the shape's unit normal, and the feature met.

    A feature is "side", "top", "bottom" or "rim". A miss has NaN, three NaNs and "".
    """

    fraction: NDArray[np.float64]
    normal: NDArray[np.float64]
    feature: NDArray[np.str_]


def _checked(shape: Shape) -> _core.Shape:
    match shape:
        case Sphere(center, radius):
            return _core.sphere(triple_of("center", center), number_of("radius", radius))
        case Box(center, size, yaw, pitch, roll):
            turn = number_of("yaw", yaw), number_of("pitch", pitch), number_of("roll", roll)
            return _core.box(triple_of("center", center), triple_of("size", size), *turn)
        case Cylinder(base, radius, height) | Capsule(base, radius, height):
            upright = _core.cylinder if isinstance(shape, Cylinder) else _core.capsule
            return upright(
                triple_of("base", base), number_of("radius", radius), number_of("height", height)
            )
        case TiltedCylinder(start, end, radius) | TiltedCapsule(start, end, radius):
            flat = isinstance(shape, TiltedCylinder)
            tilted = _core.tilted_cylinder if flat else _core.tilted_capsule
            return tilted(
                triple_of("start", start), triple_of("end", end), number_of("radius", radius)
            )
    raise TypeError(f"shape must be one of tickarc.collision's, not {type(shape).__name__}")


def _rows_of(spheres: ArrayLike) -> NDArray[np.float64]:
    columns = "x0", "y0", "z0", "x1", "y1", "z1", "radius"
    rows = np.require(
        floats_of("spheres", spheres, columns), np.float64, ["C_CONTIGUOUS", "ALIGNED"]
    )
    if rows.ndim != 2 or rows.shape[1] != 7:
        raise ValueError(f"spheres must have the shape (n, 7), not {rows.shape}")
    return rows


def sweep_all(
    spheres: ArrayLike, shape: Shape, *, out: NDArray[np.float64] | None = None
) -> NDArray[np.float64]:
    """The fraction of the frame at which each sphere first touches the shape; NaN for a miss.

    Touching counts, and starting inside gives 0. out, if given, is filled and returned.
    """
    rows = _rows_of(spheres)
    if out is None:
        out = np.empty(len(rows))
    elif not (isinstance(out, np.ndarray) and out.dtype == np.float64 and out.flags.carray):
        raise TypeError("out must be a writable, contiguous array of float64")
    elif out.shape != (len(rows),):
        raise ValueError(f"out must have the shape {(len(rows),)}, not {out.shape}")
    elif np.may_share_memory(rows, out):
        raise ValueError("out must not overlap spheres")
    _checked(shape).fractions(rows, out)
    return out


def contacts(spheres: ArrayLike, shape: Shape) -> Contacts:
    """As sweep_all(), one sphere at a time, and with the normal and the feature."""
    rows = _rows_of(spheres)
    found = np.empty((len(rows), 5))
    _checked(shape).contacts(rows, found)
    # In the order of tickarc::feature. A miss has -1.
    features = np.array(["side", "top", "bottom", "rim", ""])
    return Contacts(found[:, 0], found[:, 1:4], features[found[:, 4].astype(int)])
