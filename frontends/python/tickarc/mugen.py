"""The subcommands of `tickarc mugen`: a MUGEN character's motion, and code that predicts it."""

from ._commands import define as _define

__all__: list[str] = []

_define(globals(), "mugen")
