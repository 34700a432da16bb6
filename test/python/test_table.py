import pickle
import resource
import shutil
from xml.etree import ElementTree

import numpy as np
import pandas
import pytest
from matplotlib.figure import Figure

import tickarc

# A miss, and a hit on the side at 3.5 of 10.
SWEEPS = {"x0": [5, 0], "y0": [-5, -5], "z0": [1, 1], "x1": [5, 0], "y1": [5, 5], "z1": [1, 1]}
SWEEPS |= {f"cyl_{name}": [0, 0] for name in ("x", "y", "base_z")}
SWEEPS |= {"sphere_radius": [0.5, 0.5], "cyl_radius": [1, 1], "cyl_height": [2, 2]}


def test_columns_have_types_and_gaps():
    table = tickarc.sweep(SWEEPS)
    assert table["hit"].dtype == np.bool_
    np.testing.assert_allclose(table["t"], [np.nan, 0.35])
    assert list(table["feature"]) == [None, "side"]
    assert repr(table).splitlines()[-1].split()[:3] == ["True", "0.350000", "side"]
    assert list(dict(table)) == list(table.columns)
    with pytest.raises(KeyError, match="feature"):
        table["features"]
    with pytest.raises(ValueError, match="no plot"):
        table.plot()

    frame = table.to_pandas()
    assert frame.isna().sum()["feature"] == 1
    assert frame.attrs["units"]["t"] == "frames"
    with pytest.raises(TypeError, match="to_pandas"):
        pandas.DataFrame(table)


def test_a_column_of_yes_or_no_is_a_mask():
    table = tickarc.sweep(SWEEPS)
    np.testing.assert_allclose(table["t"][table["hit"]], [0.35])
    assert list(table.to_pandas().query("hit")["feature"]) == ["side"]
    table = tickarc.sweep({name: [] for name in SWEEPS})
    assert len(table["t"][table["hit"]]) == 0

    table = tickarc.mugen.reach(distance=100, foe_vel_x=10, startup=3, reach=40, active=3)
    assert list(table["tick"][table["active"]]) == [3, 4, 5]
    assert list(table["tick"][table["first_hit"]]) == [4]

    table = tickarc.predict({"frame": range(2), "x": range(2)}, interval=0.9)
    assert list(table["frame"][~table["calibrated"]]) == [0, 1]
    # A count is no mask, though it be only 0 and 1.
    assert table["frame"].dtype == np.int64


def test_a_long_table_shows_its_ends():
    table = tickarc.trace("splattershot", aim=5)
    assert len(repr(table).splitlines()) > 5
    table = tickarc.predict({"frame": range(100), "x": range(100)})
    lines = repr(table).splitlines()
    assert "100 rows" in lines
    assert len(lines) < 45
    assert any(line.split()[:2] == ["99", "100.0000"] for line in lines)


def test_names_stay_text(rifle, tmp_path):
    name = r"<script>$\nosuchmacro$"
    rifle["target"]["parts"][0]["name"] = name
    table = tickarc.scene(rifle, samples=500)
    assert f"part:{name}" in table["quantity"]
    assert "<script" not in table._repr_html_()
    assert "&lt;script&gt;" in table._repr_html_()
    grid = {"by": "aim", "cells": 2, "samples": 200, "aim": 0}
    tickarc.scene(rifle, **grid, maximize=f"part:{name}", plot=tmp_path / "scene.svg")
    drawn = (tmp_path / "scene.svg").read_text()
    assert "nosuchmacro" in drawn
    assert "<script" not in drawn


def test_a_pickled_table_plots_its_own_numbers():
    table = tickarc.hit("heavy-splatling", distance="18:20:1", aim=3)
    figure = pickle.loads(pickle.dumps(table)).plot(Figure())
    x, y = figure.axes[0].lines[0].get_data()
    np.testing.assert_array_equal(x, [18, 19, 20])
    np.testing.assert_array_equal(y, table["probability"])


def test_a_plot_is_not_drawn_from_a_file_that_has_changed(tmp_path):
    path = tmp_path / "trace.csv"
    path.write_text("frame,x\n0,0\n1,1\n2,2\n")
    table = tickarc.predict(path)
    path.write_text("frame,x\n0,0\n1,2\n2,4\n")
    with pytest.raises(ValueError, match="has changed"):
        table.plot()


def test_a_heat_map_has_the_cells_where_the_table_does(rifle):
    table = tickarc.scene(rifle, by="aim", cells=4, samples=200, plot=True)
    (mesh,) = table.plot(Figure()).axes[3].collections
    corners = mesh.get_coordinates()
    centres = (corners[1:, 1:] + corners[:-1, :-1]).reshape(-1, 2) / 2
    np.testing.assert_allclose(centres, np.c_[table["yaw_deg"], table["pitch_deg"]], atol=1e-9)
    np.testing.assert_array_equal(mesh.get_array().ravel(), table["value"])


def test_one_distance_shows_in_a_plot():
    table = tickarc.hit("splattershot", "52-gal", distance=10, aim=0)
    assert {line.get_marker() for line in table.plot(Figure()).axes[0].lines} == {"o"}
    table = tickarc.hit(all=True, distance=10, aim=0, tolerance=0.1)
    (mesh,) = table.plot(Figure()).axes[0].collections
    assert np.ptp(mesh.get_coordinates()[..., 0]) > 0


def test_a_masked_position_is_a_missing_frame():
    x = np.ma.masked_equal([0, 1, 2, 3, -999, 5, 6.0], -999)
    table = tickarc.predict({"frame": np.arange(7), "x": x})
    np.testing.assert_allclose(table["x"][-2:], [6, 7])


def test_a_plot_replaces_a_file_whole_or_not_at_all(tmp_path):
    target, link = tmp_path / "old", tmp_path / "link.SVG"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Python ignores SIGXFSZ.
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            tickarc.hit("splattershot", distance=9, aim=0, plot=link)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert target.read_text() == "old"

    tickarc.hit("splattershot", distance=9, aim=0, plot=link)
    ElementTree.parse(target)
    assert target.stat().st_mode & 0o777 == 0o640
    assert link.is_symlink()
    assert set(tmp_path.iterdir()) == {target, link}


@pytest.mark.parametrize("name", ["", "noext", ".png", "a.txt", "no/a.png", "folder.png"])
def test_a_bad_name_for_a_plot_is_refused_before_the_work(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder.png").mkdir()
    with pytest.raises(ValueError, match=r"^plot: "):
        tickarc.hit("no-such-gun", plot=name)


def test_a_control_character_leaves_an_svg_well_formed(root, tmp_path):
    weapon = shutil.copy(root / "examples/WeaponExample.json", tmp_path / "\x01x.json")
    tickarc.hit(weapon, "splattershot", distance=9, aim=0, plot=tmp_path / "hit.svg")
    ElementTree.parse(tmp_path / "hit.svg")


def test_an_empty_text_is_none_unless_it_is_a_line_of_code():
    assert list(tickarc.hit("splattershot", distance=[10, 30])["remark"]) == [None, "out of range"]
    assert list(tickarc.hit("splattershot", distance=10)["remark"]) == [None]
    assert "\n\n" in "\n".join(tickarc.mugen.export()["line"])
