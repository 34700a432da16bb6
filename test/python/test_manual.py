import re
import runpy
import sys

import pytest


def blocks_of(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def percentages(text):
    return [int(number) for number in re.findall(r"(\d+)%", text)]


def test_the_examples_in_the_manual_run_and_hold(root, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    page = (root / "docs/python.md").read_text(encoding="utf-8")
    blocks = blocks_of(page, "python")
    assert len(blocks) > 3
    exec("\n".join(blocks), {})


def test_the_tutorial_for_analysts_prints_what_it_shows(root, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(root / "examples")
    page = (root / "docs/analyst.md").read_text(encoding="utf-8")
    page = page[page.index("```python") :]
    exec("\n".join(blocks_of(page, "python")), {})
    assert (tmp_path / "patch.svg").stat().st_size > 0
    shown = "".join(blocks_of(page, "text"))
    printed = capsys.readouterr().out
    assert percentages(printed) == pytest.approx(percentages(shown), abs=1)
    assert len(percentages(shown)) == 5


def test_the_article_is_redrawn(root, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "argv", ["article.py", str(tmp_path / "article.svg"), "6"])
    runpy.run_path(root / "examples/article.py", run_name="__main__")
    assert (tmp_path / "article.svg").read_text().count('id="axes_') == 4
