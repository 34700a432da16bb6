import csv
import io
import json
import math
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
os.environ["MPLBACKEND"] = "agg"


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def rifle():
    return json.loads((ROOT / "examples/scenes/rifle.json").read_text())


@pytest.fixture
def assert_as_command():
    """Holds a table to the CSV that the command prints for some arguments, cell by cell."""
    program = os.environ.get("TICKARC_COMMAND", ROOT / "build/release/tickarc")

    def check(table, *arguments):
        line = [program, *map(str, arguments), "--format", "csv"]
        printed = subprocess.run(line, check=True, capture_output=True, encoding="utf-8").stdout
        names, *rows = csv.reader(io.StringIO(printed))
        assert list(table.columns) == names
        assert len(table) == len(rows) > 0
        for name, texts in zip(names, zip(*rows, strict=True), strict=True):
            for cell, text in zip(table[name], texts, strict=True):
                if isinstance(cell, str):
                    assert text in (cell, "'" + cell), name
                elif isinstance(cell, np.bool_):
                    assert text == str(int(cell)), name
                elif text == "":
                    assert cell is None or math.isnan(cell), name
                else:
                    assert cell == pytest.approx(float(text), rel=1e-9, abs=1e-9), name

    return check
