"""The launches that take a shot without spread through a point, which may move.

A shot is the "shot" of a scene, with z up; a fuse ends its flight.
The floor is at a height, or None for none.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from numpy.typing import ArrayLike

from . import _core
from ._documents import json_of
from ._vectors import Triple, floats_of, require_each_frame, triple_of

__all__ = [
    "FarthestShot",
    "Intercept",
    "Intercepts",
    "Obstacle",
    "max_range",
    "solve_aim",
    "solve_speed",
]

# In the order of tickarc::aim_obstacle.
Obstacle: TypeAlias = Literal["none", "floor", "pitch_limits", "frame_limit", "out_of_range"]


@dataclass(frozen=True)
class Intercept:
    """A launch, in degrees; its time of flight; where it is then; and by how far that misses."""

    pitch: float
    yaw: float
    speed: float
    time: float
    position: Triple
    miss: float


@dataclass(frozen=True)
class Intercepts:
    """Every launch that hits, or why none does. It is true if any hits.

    Attributes
    ----------
    hits
        By rising pitch or, from solve_speed(), by rising speed.
    complete
        False if there may be more, as when a whole range of launches hits.
    obstacle
        The limit that keeps every shot from hitting.
    nearest
        The allowed launch that comes nearest. If any hits, it is the first of those.
    """

    hits: tuple[Intercept, ...]
    complete: bool
    obstacle: Obstacle
    nearest: Intercept

    def __bool__(self) -> bool:
        return bool(self.hits)


@dataclass(frozen=True)
class FarthestShot:
    """A distance along the ground from the muzzle, and the pitch that gives it.

    Attributes
    ----------
    cut_short
        The shot would go farther but for the library's limit of 10,000 frames.
    """

    distance: float
    pitch: float
    cut_short: bool


def _scene_of(shot: Mapping[str, Any], floor: float | None) -> str:
    return json_of({"tickarc_scene": 1, "shot": shot, "floor": floor})


def _solve(
    scene: str,
    point: ArrayLike,
    velocity: ArrayLike | None,
    path: ArrayLike | None,
    max_speed: float | None,
) -> Intercepts:
    if velocity is not None and path is not None:
        raise ValueError("give a velocity or a path, not both")
    rows = None if path is None else floats_of("path", path, "xyz")
    if rows is not None and (rows.ndim != 2 or len(rows) == 0):
        raise ValueError(f"path must have a row for each frame, not the shape {rows.shape}")
    require_each_frame("path", path)
    hits, complete, obstacle, nearest = _core.solve_launch(
        scene,
        triple_of("point", point),
        None if velocity is None else triple_of("velocity", velocity),
        None if rows is None else [triple_of("a row of path", row) for row in rows],
        max_speed,
    )
    launches = tuple(Intercept(*each) for each in hits)
    return Intercepts(launches, complete, get_args(Obstacle)[obstacle], Intercept(*nearest))


def solve_aim(
    shot: Mapping[str, Any],
    point: ArrayLike,
    *,
    velocity: ArrayLike | None = None,
    path: ArrayLike | None = None,
    floor: float | None = 0,
) -> Intercepts:
    """Every pitch and yaw that hit. The shot's own are ignored.

    The point keeps a velocity, or moves as path does: a position for each frame from 0, of which
    only the differences count.
    """
    return _solve(_scene_of(shot, floor), point, velocity, path, None)


def solve_speed(
    shot: Mapping[str, Any],
    point: ArrayLike,
    max_speed: float,
    *,
    velocity: ArrayLike | None = None,
    path: ArrayLike | None = None,
    floor: float | None = 0,
) -> Intercepts:
    """Every speed up to max_speed, with its yaw, that hits at the shot's own pitch."""
    return _solve(_scene_of({"speed": 1, **shot}, floor), point, velocity, path, float(max_speed))


def max_range(
    shot: Mapping[str, Any], height: float, *, floor: float | None = 0
) -> FarthestShot | None:
    """The farthest that the shot, at an allowed pitch, is at a height. None if it never is."""
    found = _core.max_range(_scene_of(shot, floor), height)
    return FarthestShot(*found) if found else None
