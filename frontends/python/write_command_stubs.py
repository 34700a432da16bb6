"""Writes the stubs of a group of subcommands from their declarations. Usage: OUTPUT [GROUP]"""

import sys
import textwrap
from inspect import Parameter
from pathlib import Path

from tickarc._declarations import Subcommand, subcommands

HEADER = """from collections.abc import Sequence
from os import PathLike
from typing import Literal

from ._request import Flag, Progress, Value
from ._table import Table
from ._vectors import Integer, Number
"""


def stub_of(command: Subcommand) -> str:
    doc = textwrap.indent('"""' + command.doc().replace("\\", "\\\\") + '\n"""', "    ")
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
    return f"def {command.path[-1]}(\n{listed}) -> Table:\n{doc}\n"


def main(output: str, *group: str) -> None:
    commands = [
        each for each in subcommands() if tuple(each.path[:-1]) == group and not each.is_group
    ]
    names = [each.path[-1] for each in commands]
    pieces = [HEADER, f"__all__ = {names}\n", *map(stub_of, commands)]
    Path(output).write_text("\n".join(pieces), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
