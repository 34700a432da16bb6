"""A function for each subcommand. The build writes their stubs, _commands.pyi."""

from collections.abc import Callable
from difflib import get_close_matches
from os import PathLike
from typing import Any

from ._declarations import Subcommand, subcommands
from ._request import Request
from ._table import Table

__all__: list[str] = []


def _function_of(command: Subcommand) -> Callable[..., Table]:
    signature = command.signature()
    known = {each.keyword for each in command.options} | {"progress"}

    def function(*arguments: object, **keywords: object) -> Table:
        # A list of weapons is *weapon in the signature, and may be given by that name too.
        lists = {
            name: keywords.pop(name)
            for name, each in signature.parameters.items()
            if each.kind == each.VAR_POSITIONAL and name in keywords and not arguments
        }
        try:
            given = {**signature.bind(*arguments, **keywords).arguments, **lists}
        except TypeError as error:
            unknown = [name for name in keywords if name not in known]
            hints = get_close_matches(unknown[0], known, 1) if unknown else []
            advice = f"; did you mean {hints[0]!r}?" if hints else ""
            raise TypeError(f"{'.'.join(command.path)}() {error}{advice}") from None
        progress = given.pop("progress", False)
        request = Request.of(command, given)
        plot_file = None
        if isinstance(given.get("plot"), str | PathLike):
            from ._plot import PlotFile

            plot_file = PlotFile(given["plot"])
        table = Table(request, request.run(progress))
        if plot_file:
            plot_file.save(table._drawing())
        return table

    function.__name__ = command.path[-1]
    function.__qualname__ = command.path[-1]
    function.__module__ = ".".join(["tickarc", *command.path[:-1]])
    function.__doc__ = command.doc()
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def define(names: dict[str, Any], *group: str) -> None:
    """Gives a module the functions of a group, or of no group."""
    for command in subcommands():
        if tuple(command.path[:-1]) == group and not command.is_group:
            names[command.path[-1]] = _function_of(command)
            names["__all__"].append(command.path[-1])


define(globals())
