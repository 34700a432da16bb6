"""Hit tests, hit probability, aiming and prediction for frame-stepped games.

Each subcommand of the tickarc command is a function here, and returns a Table:

    tickarc.hit("heavy-splatling", distance=[18, 20], aim=3)["probability"]

The modules collision, recurrence, tracking and aiming call the library directly, and scenes has
typed dicts. z is up, y is downrange, time is in frames, and angles are in degrees.
"""

from . import aiming as aiming
from . import collision as collision
from . import mugen as mugen
from . import recurrence as recurrence
from . import scenes as scenes
from . import tracking as tracking
from ._commands import *  # noqa: F403
from ._core import version as _version
from ._request import TickarcWarning as TickarcWarning
from ._table import Table as Table

__version__ = _version
