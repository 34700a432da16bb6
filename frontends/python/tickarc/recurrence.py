"""A body on one axis under v' = k v + c, summed in closed form, and the inverse questions.

Speeds are in lengths per frame. An answer of None means never: not in 2**30 frames, beyond which
only advance() looks.
"""

import math
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from . import _core
from ._vectors import Integer, Number, count_of, number_of

__all__ = [
    "Motion",
    "MotionLaw",
    "StepOrder",
    "Waypoint",
    "advance",
    "apex",
    "first_frame_at",
    "landing_frame",
    "least_launch_speed",
    "stopping_distance",
    "stopping_frame",
]

# In the order of tickarc::step_order.
StepOrder: TypeAlias = Literal[
    "move_drag_accelerate",
    "move_accelerate_drag",
    "accelerate_move_drag",
    "drag_move_accelerate",
    "accelerate_drag_move",
    "drag_accelerate_move",
]
_ORDERS = get_args(StepOrder)
_MOST_FRAMES = 2**31 - 1


@dataclass(frozen=True)
class MotionLaw:
    """What a game does to a velocity each frame.

    Attributes
    ----------
    retention
        The share of its velocity that the body keeps.
    acceleration
        Its sign also says which way is down.
    order
        Of a frame's three steps.
    friction
        Taken off the speed right after drag. It stops at zero.
    terminal_speed
        Caps the speed right after the acceleration.
    snap_before, snap_after
        A speed under this becomes zero as the frame starts, or as it ends.
    """

    retention: float = 1
    acceleration: float = 0
    order: StepOrder = "move_drag_accelerate"
    friction: float = 0
    terminal_speed: float = math.inf
    snap_before: float = 0
    snap_after: float = 0

    def _values(self) -> Any:
        if self.order not in _ORDERS:
            raise ValueError(f"order must be one of {', '.join(_ORDERS)}, not {self.order!r}")
        values = {each.name: getattr(self, each.name) for each in fields(MotionLaw)}
        return tuple(
            _ORDERS.index(value) if name == "order" else number_of(name, value)
            for name, value in values.items()
        )


@dataclass(frozen=True)
class Motion:
    """A body: its law, its state and what is in its way.

    Attributes
    ----------
    floor
        A body that ends a frame falling, on or past the floor, is put on it and stopped.
    min_position, max_position
        Walls hold the position and leave the velocity alone.
    frozen_frames
        Hit pause: nothing changes for this many frames.
    """

    law: MotionLaw = MotionLaw()
    position: float = 0
    velocity: float = 0
    floor: float | None = None
    min_position: float = -math.inf
    max_position: float = math.inf
    frozen_frames: int = 0

    @staticmethod
    def _of(values: Any) -> "Motion":
        (retention, acceleration, order, *limits), *state = values
        return Motion(MotionLaw(retention, acceleration, _ORDERS[order], *limits), *state)


class Waypoint(NamedTuple):
    """A moment of a motion."""

    frame: int
    position: float


def _values_of(body: Motion) -> Any:
    if not (isinstance(body, Motion) and isinstance(body.law, MotionLaw)):
        raise TypeError("body must be a Motion, and its law a MotionLaw")
    return (
        body.law._values(),
        number_of("position", body.position),
        number_of("velocity", body.velocity),
        None if body.floor is None else number_of("floor", body.floor),
        number_of("min_position", body.min_position),
        number_of("max_position", body.max_position),
        count_of("frozen_frames", body.frozen_frames),
    )


def advance(body: Motion, frames: Integer) -> Motion:
    """The body so many frames later."""
    return Motion._of(_core.advance(_values_of(body), count_of("frames", frames)))


def stopping_frame(body: Motion) -> int | None:
    """The first frame after which the velocity is zero for good. Drag alone never gets there."""
    return _core.stopping_frame(_values_of(body))


def stopping_distance(body: Motion) -> float | None:
    """The signed distance to where the body stops, creeps towards, or is held by a wall."""
    return _core.stopping_distance(_values_of(body))


def apex(body: Motion) -> Waypoint | None:
    """The first frame after which the body rises no further, and its position then."""
    found = _core.apex(_values_of(body))
    return Waypoint(*found) if found else None


def landing_frame(body: Motion) -> int | None:
    """The first frame after which the body stands on its floor."""
    return _core.landing_frame(_values_of(body))


def first_frame_at(body: Motion, position: Number) -> int | None:
    """The first frame after which the body is at or past a position, seen from where it starts."""
    return _core.first_frame_at(_values_of(body), number_of("position", position))


def least_launch_speed(
    body: Motion, distance: Number, frames: Integer = _MOST_FRAMES
) -> float | None:
    """The least speed that, in place of its own, takes the body a signed distance in that time."""
    return _core.least_launch_speed(
        _values_of(body), number_of("distance", distance), count_of("frames", frames)
    )
