"""Writes tickarc/scenes.py from the scene file's schema. Usage: SCHEMA OUTPUT"""

import json
import sys
from pathlib import Path
from typing import Any

HEADER = '''"""Typed dicts for a scene and its pieces, with the keys of the scene file."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray

from ._vectors import Integer, Number
'''
SCALARS = {"number": "Number", "integer": "Integer", "string": "str", "null": "None"}


class Writer:
    """Defines each type after those that it uses."""

    def __init__(self, schema: dict[str, Any]) -> None:
        self.nodes: dict[str, Any] = {"scene": schema, **schema["$defs"]}
        self.defined: dict[str, str] = {}

    def name_of(self, key: str) -> str:
        name = key.capitalize()
        if name not in self.defined:
            node = self.nodes[key]
            if "properties" in node:
                self.defined[name] = self.typed_dict(name, node)
            else:
                self.defined[name] = f"{name}: TypeAlias = {self.type_of(node)}\n"
        return name

    def type_of(self, node: dict[str, Any]) -> str:
        if "$ref" in node:
            return self.name_of(node["$ref"].rpartition("/")[2])
        if "const" in node or "enum" in node:
            return f"Literal{node.get('enum') or [node['const']]}"
        if node["type"] == "array":
            item = self.type_of(node["items"])
            numeric = item == "Number" or "NDArray" in self.defined.get(item, item).split("\n")[0]
            return f"Sequence[{item}]" + (" | NDArray[np.number]" if numeric else "")
        kinds = node["type"] if isinstance(node["type"], list) else [node["type"]]
        return " | ".join(SCALARS[kind] for kind in kinds)

    def typed_dict(self, name: str, node: dict[str, Any]) -> str:
        fields = ""
        help_lines = []
        for key, value in node["properties"].items():
            kind = self.type_of(value)
            if key not in node.get("required", ()):
                kind = f"NotRequired[{kind}]"
            fields += f"    {key!r}: {kind},\n"
            help_lines.append(f"{key}: {value['description']}" if "description" in value else key)
        # The call form allows the keys "from" and "$schema".
        doc = "\n".join(help_lines)
        return f"{name} = TypedDict({name!r}, {{\n{fields}}})\n{name}.__doc__ = {doc!r}\n"


def main(schema: str, output: str) -> None:
    writer = Writer(json.loads(Path(schema).read_text(encoding="utf-8")))
    writer.name_of("scene")
    pieces = [HEADER, f"__all__ = {sorted(writer.defined)}\n", *writer.defined.values()]
    Path(output).write_text("\n".join(pieces), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
