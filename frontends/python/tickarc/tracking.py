"""Predicts a body's position from those observed, one frame at a time.

For a whole trace at once, tickarc.predict() takes a file, a dict of columns or a DataFrame.
"""

import math
from array import array
from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike

from . import _core
from ._vectors import Integer, Number, Triple, count_of, number_of, triple_of
from .recurrence import Motion, MotionLaw
from .scenes import Move

__all__ = ["Forecast", "LawFit", "Prediction", "Tracker"]


@dataclass(frozen=True)
class Prediction:
    """A position, and the least simple or least certain of the axes' laws, such as "geometric"."""

    position: Triple
    law: str


@dataclass(frozen=True)
class Forecast(Prediction):
    """A prediction, with a region that holds the body with the probability asked for.

    Attributes
    ----------
    radius
        Around the position. Infinite until the tracker has checked one of its predictions.
    margin
        The same for each axis on its own.
    calibrated
        False if these are only a guess: too few predictions this far ahead have been checked.
    """

    radius: float
    margin: Triple
    calibrated: bool


@dataclass(frozen=True)
class LawFit:
    """The law on one axis, with a motion for tickarc.recurrence, and how well and long it fits."""

    kind: str
    motion: Motion
    residual: float
    samples: int


class Tracker:
    """Infers the law that moves a body. A position has one to three coordinates; the rest are 0.

    It keeps its observations, 56 bytes each, and a pickled copy replays them.

    Parameters
    ----------
    resolution
        The step to which positions were rounded.
    memory
        How many past frames to search for moves seen before.
    noise
        The standard deviation of the positions' error. Without it, it is estimated.
    """

    def __init__(
        self, *, resolution: float = 0, memory: int = 4096, noise: float | None = None
    ) -> None:
        self._tracker = _core.Tracker(
            number_of("resolution", resolution),
            count_of("memory", memory),
            None if noise is None else number_of("noise", noise),
        )
        self._options = {"resolution": resolution, "memory": memory, "noise": noise}
        self._laws: list[tuple[MotionLaw, int]] = []
        # Seven numbers each: the frame, the position, and the velocity or NaNs.
        self._observed = array("d")

    def assume(self, law: MotionLaw, axis: int = 0) -> None:
        """Names a law that the body may follow on an axis. Call it before the first frame."""
        if not isinstance(law, MotionLaw):
            raise TypeError(f"law must be a MotionLaw, not {type(law).__name__}")
        self._tracker.assume(law._values(), count_of("axis", axis))
        self._laws.append((law, axis))

    def observe(
        self, frame: Number, position: ArrayLike, velocity: ArrayLike | None = None
    ) -> None:
        """Frames may be skipped. Going back to a frame replaces it and those after it.

        velocity is the game's own. A frame need not be whole, but then it takes no velocity.
        """
        frame = number_of("frame", frame)
        place = triple_of("position", position, fewest=1)
        speed = None if velocity is None else triple_of("velocity", velocity, fewest=1)
        if speed is None:
            self._tracker.observe_at(frame, place)
        elif frame % 1 == 0:
            self._tracker.observe(int(frame), place, speed)
        else:
            raise ValueError(f"with a velocity, frame must be a whole number, not {frame}")
        self._observed.extend((frame, *place, *(speed or (math.nan,) * 3)))

    def predict(self, frames: Integer = 1) -> Prediction | None:
        """So many frames after the newest. None before the first, or if the speed overflows."""
        found = self._tracker.predict(count_of("frames", frames))
        return Prediction(*found) if found else None

    def forecast(self, frames: Integer = 1, probability: float = 0.9) -> Forecast | None:
        """The same, with a region taken from the errors of its own recent predictions."""
        found = self._tracker.forecast(
            count_of("frames", frames), number_of("probability", probability)
        )
        return Forecast(*found) if found else None

    def moves(self, frames: Integer = 30, most: Integer = 32) -> list[Move]:
        """Up to so many weighted paths that share the uncertainty, for a scene's target.

        frames is about how long the shot takes. The paths last three times as long, and at least
        60 frames. Put the target where predict(0) has it.
        """
        ahead = count_of("frames", frames)
        if ahead > 3000:
            raise ValueError(f"frames must be at most 3000, but is {ahead}")
        found = self._tracker.paths(ahead, count_of("most", most), max(3 * ahead, 60))
        return [Move(weight=weight, path=path) for weight, path in found]

    def fit(self, axis: int = 0) -> LawFit:
        """The law on an axis: 0, 1 or 2."""
        kind, motion, residual, samples = self._tracker.fit(count_of("axis", axis))
        return LawFit(kind, Motion._of(motion), residual, samples)

    def noise(self, axis: int = 0) -> float:
        """The standard deviation of the positions' error on an axis; 0 while they seem exact."""
        return self._tracker.noise(count_of("axis", axis))

    def __getstate__(self) -> Any:
        return {name: each for name, each in vars(self).items() if name != "_tracker"}

    def __setstate__(self, state: Any) -> None:
        Tracker.__init__(self, **state["_options"])
        vars(self).update({**state, **vars(self)})
        observed = state["_observed"]
        for law, axis in state["_laws"]:
            self.assume(law, axis)
        for start in range(0, len(observed), 7):
            frame, *rest = observed[start : start + 7]
            self.observe(frame, rest[:3], None if math.isnan(rest[3]) else rest[3:])
