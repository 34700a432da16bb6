"""Writes tickarc/_commands.pyi from the subcommands' declarations. Usage: OUTPUT"""

import sys
import textwrap
from inspect import Parameter
from pathlib import Path

from tickarc._declarations import Subcommand, subcommands

HEADER = """from collections.abc import Sequence
from os import PathLike
from typing import Literal

from ._request import Flag, Integer, Number, Progress, Value
from ._table import Table
"""


def stub_of(command: Subcommand) -> str:
    doc = textwrap.indent('"""' + command.doc().replace("\\", "\\\\") + '\n"""', "    ")
    if command.is_group:
        return f"class {command.path[-1]}:\n{doc}\n"
    words = []
    keywords_only = False
    for each in command.signature().parameters.values():
        if each.kind == Parameter.KEYWORD_ONLY and not keywords_only:
            words.append("*")
        star = "*" if each.kind == Parameter.VAR_POSITIONAL else ""
        keywords_only = each.kind != Parameter.POSITIONAL_OR_KEYWORD
        default = "" if each.default is Parameter.empty else f" = {each.default!r}"
        words.append(f"{star}{each.name}: {each.annotation}{default}")
    listed = "".join(f"    {word},\n" for word in words)
    stub = f"def {command.path[-1]}(\n{listed}) -> Table:\n{doc}\n"
    return textwrap.indent("@staticmethod\n" + stub, "    ") if command.path[1:] else stub


def main(output: str) -> None:
    commands = subcommands()
    names = [each.path[0] for each in commands if not each.path[1:]]
    pieces = [HEADER, f"__all__ = {names}\n", *map(stub_of, commands)]
    Path(output).write_text("\n".join(pieces), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
