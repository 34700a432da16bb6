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
    function.__qualname__ = ".".join(command.path)
    function.__module__ = "tickarc"
    function.__doc__ = command.doc()
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _define(names: dict[str, Any]) -> None:
    for command in subcommands():
        first, *rest = command.path
        if rest:
            setattr(names[first], rest[0], staticmethod(_function_of(command)))
            continue
        if command.is_group:
            names[first] = type(first, (), {"__doc__": command.doc(), "__module__": "tickarc"})
        else:
            names[first] = _function_of(command)
        __all__.append(first)


_define(globals())
