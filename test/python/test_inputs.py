"""NumPy's and pandas' objects are read as they are meant, or refused with the cause."""

import collections
import copy
import io

import numpy as np
import pandas
import pytest

import tickarc
from tickarc import aiming, collision, recurrence, tracking

BODY = collision.Cylinder((0, 0, 0), 1, 2)
SPHERES = pandas.DataFrame(
    [[0, -5, 1, 0, 5, 1, 0.5], [3, -5, 1, 3, 5, 1, 0.5]],
    columns=["x0", "y0", "z0", "x1", "y1", "z1", "radius"],
)
TRACE = pandas.DataFrame({"frame": range(6), "x": [3, 5, 7, np.nan, 11, 13]})
SHOT = {"speed": 2, "flight": {"gravity": 0.05}}
MASKED = np.ma.masked_greater([10.0, 12, 30], 20)
MASKED_ROWS = np.ma.masked_equal(SPHERES.to_numpy(), 0.5)
MASKED_RECORDS = np.ma.array(np.ones(2, [(name, float) for name in SPHERES]), mask=[False, True])


@pytest.mark.parametrize(
    "call",
    [
        lambda: tickarc.hit("splattershot", distance=MASKED, aim=2),
        lambda: tickarc.hit("splattershot", distance=list(MASKED), aim=2),
        lambda: tickarc.hit("splattershot", distance=10, aim=MASKED[2]),
        lambda: tickarc.hit(np.ma.array(["splattershot", "52-gal"], mask=[False, True])),
        lambda: collision.sweep_all(MASKED_ROWS, BODY),
        lambda: collision.sweep_all(list(MASKED_ROWS), BODY),
        lambda: collision.sweep_all(MASKED_RECORDS, BODY),
        lambda: collision.contacts(MASKED_ROWS, BODY),
        lambda: collision.contacts(SPHERES, collision.Sphere(MASKED, 1)),
        lambda: tracking.Tracker().observe(0, MASKED),
        lambda: tracking.Tracker().observe(0, MASKED[2]),
        lambda: aiming.solve_aim(SHOT, list(MASKED)),
        lambda: aiming.solve_aim(SHOT, (0, 9, 1), path=[MASKED, MASKED]),
        lambda: aiming.solve_aim({**SHOT, "muzzle": MASKED}, (0, 9, 1)),
        lambda: aiming.solve_aim(SHOT, (0, 9, 1), floor=MASKED[2]),
    ],
)
def test_a_masked_element_is_refused(call):
    with pytest.raises(ValueError, match="the value is masked"):
        call()


def test_spheres_are_read_by_name():
    shuffled = SPHERES[["x0", "x1", "y0", "y1", "z0", "z1", "radius"]].assign(label="a")
    plain = SPHERES.to_numpy()
    for given in shuffled, shuffled.to_records(), pandas.DataFrame(plain), np.ma.array(plain):
        np.testing.assert_allclose(collision.sweep_all(given, BODY), [0.35, np.nan])
        np.testing.assert_allclose(collision.contacts(given, BODY).fraction, [0.35, np.nan])
    for given in SPHERES.rename(columns={"radius": "r"}), SPHERES[[*SPHERES, "radius"]]:
        with pytest.raises(ValueError, match=r"by name.* radius;"):
            collision.sweep_all(given, BODY)


def test_points_and_paths_are_read_by_name():
    point = pandas.Series({"z": 1, "y": 30, "x": 2})
    path = pandas.DataFrame({"z": 0, "y": 0, "x": np.arange(99) / 10})
    muzzle = pandas.Series({"z": 1, "x": 0, "y": 0})
    found = aiming.solve_aim({**SHOT, "muzzle": muzzle}, point, path=path)
    plain = path.to_numpy()[:, ::-1]
    assert found == aiming.solve_aim({**SHOT, "muzzle": (0, 0, 1)}, (2, 30, 1), path=plain)

    body = tracking.Tracker()
    body.observe(0, point[["y", "x"]])
    assert body.predict().position == (2, 30, 0)
    with pytest.raises(ValueError, match=r"by name.* y;"):
        body.observe(1, point[["x", "z"]])


def test_a_scene_may_hold_a_series(rifle):
    def answer(samples):
        rifle["shot"]["yaw_spread"] = {"samples": samples}
        return repr(tickarc.scene(rifle, samples=200))

    assert answer(pandas.Series([-0.1, 0, 0.2], [7, 3, 5])) == answer([-0.1, 0, 0.2])
    with pytest.raises(ValueError, match=r"samples\[1\]: must be finite"):
        answer(pandas.Series([0, np.nan]))


def test_labels_that_are_numbers_are_no_row(tmp_path, assert_as_command):
    path = tmp_path / "trace.csv"
    TRACE.to_csv(path, header=False, index=False)
    for given in (
        pandas.read_csv(path, header=None),
        pandas.read_csv(path, header=None, index_col=0),
        pandas.DataFrame(TRACE.to_numpy()),
        dict(enumerate(TRACE.to_numpy().T)),
    ):
        assert_as_command(tickarc.predict(given), "predict", path)
        assert_as_command(tickarc.predict(given, columns=["frame", "x"]), "predict", path)


@pytest.mark.parametrize(
    "given",
    [
        TRACE.set_index("frame")["x"],
        TRACE.set_index("frame", drop=False),
        TRACE.assign(p=1).set_index(["p", "frame"]),
        TRACE.set_index("frame", append=True),
        TRACE.convert_dtypes(),
        TRACE.convert_dtypes().astype(object),
        TRACE.convert_dtypes().astype("string"),
        {"frame": range(6), "x": [3, 5, 7, pandas.NA, 11, 13]},
        {"frame": range(6), "x": [3, 5, 7, None, 11, 13], "player": "one"},
    ],
)
def test_a_trace_may_have_any_usual_form(given):
    table = tickarc.predict(given)
    assert list(table["frame"]) == [0, 1, 2, 4, 5]
    assert repr(table) == repr(tickarc.predict(io.StringIO(TRACE.to_csv(index=False))))


@pytest.mark.parametrize("start", [pandas.Timedelta(0), pandas.Timestamp("2026-01-01")])
def test_times_are_seconds(start):
    times = start + pandas.to_timedelta(20 * np.arange(6), unit="ms")
    table = tickarc.predict({"time": times, "x": 2 * np.arange(6)}, frame_time=0.02)
    assert list(table["frame"]) == list(range(6))
    assert table["x"][-1] == 12


def test_labels_are_never_passed_over():
    backwards = pandas.Series([30, 20, 10, 0], index=[3, 2, 1, 0])
    with pytest.raises(ValueError, match="indexes"):
        tickarc.predict({"frame": pandas.Series([0, 1, 2, 3]), "x": backwards})

    def scene(velocity):
        return tickarc.hit("splattershot", distance=10, aim=3, velocity=velocity)["scene"][0]

    assert scene(pandas.Series({"up": 0.1, "right": 0, "forward": 0})) == scene([0, 0, 0.1])
    with pytest.raises(TypeError, match="in order"):
        scene({0, 0.1, 0.2})

    seen = tickarc.tracking.Tracker()
    seen.observe(0, pandas.Series({"frame": 0, "y": 2, "x": 1}))
    assert seen.predict(0).position == (1, 2, 0)


def test_one_value_fills_a_column():
    table = tickarc.predict({"frame": range(4), "x": range(4), "y": 7})
    assert list(table["y"]) == [7] * 4


@pytest.mark.parametrize("gap", [np.nan, None, pandas.NA, " "])
def test_an_empty_row_is_refused(gap):
    cylinder = {"cyl_x": 0, "cyl_y": 0, "cyl_base_z": 0, "cyl_radius": 1, "cyl_height": 2}
    shots = SPHERES.rename(columns={"radius": "sphere_radius"}).assign(**cylinder)
    shots = shots.iloc[[0, 0, 1]].astype(object)
    assert list(tickarc.sweep(shots)["hit"]) == [1, 1, 0]
    shots.iloc[1] = gap
    with pytest.raises(ValueError, match="row 1, "):
        tickarc.sweep(shots)


@pytest.mark.parametrize(
    ("given", "kind", "message"),
    [
        (pandas.read_csv(io.StringIO("0,0\n1,2\n2,4")), ValueError, "header=None"),
        (TRACE["x"].dropna(), ValueError, "no column frame"),
        (TRACE[["frame", "x", "x"]], ValueError, "2 columns are named x"),
        (TRACE.groupby("frame").agg(["min", "max"]), ValueError, "no column x"),
        (TRACE.to_dict(), TypeError, "column 'frame' takes a list or one value, not dict"),
        ([0, 2, 4], TypeError, "file takes a path.* not list"),
    ],
)
def test_a_bad_trace_names_its_cause(given, kind, message):
    with pytest.raises(kind, match=message):
        tickarc.predict(given)


@pytest.mark.parametrize("errors", [[1], np.array([0.5]), range(2, 3), [0, 1]])
def test_a_list_has_its_column_however_short(errors):
    table = tickarc.hit("splattershot", distance=[10], aim=[2], aim_error=errors)
    assert list(table["aim_error"]) == list(errors)


MILLISECONDS = np.round(np.arange(100) * 1000 / 60).astype(int)
DATES = (MILLISECONDS + 1767225600000).astype("M8[ms]")


@pytest.mark.parametrize(
    "times",
    [
        DATES.astype("M8[ns]"),
        pandas.Series(DATES).dt.tz_localize("UTC"),
        (MILLISECONDS / 1000).astype("f4"),
    ],
)
def test_a_time_column_keeps_its_digits_in_any_type(times):
    table = tickarc.predict({"time": times, "x": np.arange(100) * 1.5})
    assert list(table["frame"]) == list(range(100))


def test_float32_positions_keep_their_exact_values():
    x = (40000 + np.arange(20) * (1 + 1 / 128)).astype("f4")
    assert tickarc.predict({"frame": range(19), "x": x[:-1]})["x"][-1] == pytest.approx(x[-1], 1e-9)


def test_a_float32_option_keeps_its_digits():
    assert tickarc.hit("splattershot", distance=np.array([10.1], "f4"))["distance"][0] == 10.1


def test_a_headless_trace_may_begin_with_a_missing_position():
    table = tickarc.predict(pandas.DataFrame([[0, np.nan, np.nan], [1, 2, 3], [2, 3, 4]]))
    assert list(table["frame"]) == [1, 2]


def test_named_rows_are_read_by_name():
    shuffled = SPHERES[sorted(SPHERES)]
    expected = collision.sweep_all(SPHERES, BODY)
    for given in (
        list(shuffled.itertuples()),
        shuffled.to_dict("records"),
        [row for _, row in shuffled.iterrows()],
        {**shuffled, "radius": 0.5},
    ):
        np.testing.assert_array_equal(collision.sweep_all(given, BODY), expected)
    with pytest.raises(ValueError, match="different indexes"):
        collision.sweep_all({**SPHERES, "x0": SPHERES.x0[::-1]}, BODY)


def test_a_path_has_a_row_for_each_frame():
    path = pandas.DataFrame({"frame": range(99), "x": np.arange(99) / 10, "y": 0, "z": 0})
    assert aiming.solve_aim(SHOT, (0, 30, 1), path=path).hits
    for wrong in path[::2], path.set_index("frame")[::-1], path[:0], (0.1, 0, 0):
        with pytest.raises(ValueError, match="a row for each frame"):
            aiming.solve_aim(SHOT, (0, 30, 1), path=wrong)


def test_a_plot_is_not_drawn_from_another_file_with_the_same_summary(tmp_path):
    file = tmp_path / "trace.csv"
    pandas.DataFrame({"frame": range(30), "x": range(30)}).to_csv(file, index=False)
    table = tickarc.predict(file, summary=True)
    pandas.DataFrame({"frame": range(30), "x": range(900, 930)}).to_csv(file, index=False)
    with pytest.raises(ValueError, match="has changed"):
        table.plot()


def test_a_copy_of_a_tracker_keeps_what_was_added_to_it():
    seen = tracking.Tracker()
    seen.name = "ball"
    assert copy.deepcopy(seen).name == "ball"


def test_names_count_in_any_case_and_any_sequence():
    row = collections.namedtuple("row", "X Z Y")
    plain = aiming.solve_aim(SHOT, (0, 30, 1), path=[(0, 0, 0), (0, 5, 0)])
    for path in collections.deque([row(0, 0, 0), row(0, 0, 5)]), [(0, 0, 0), row(0, 0, 5)]:
        assert aiming.solve_aim({**SHOT, "muzzle": row(0, 0, 0)}, row(0, 1, 30), path=path) == plain
    sides = collections.namedtuple("sides", "right up forward")
    with pytest.raises(ValueError, match=r"shot\.muzzle is read by name"):
        aiming.solve_aim({**SHOT, "muzzle": sides(0, 1, 0)}, (0, 30, 1))
    skipping = pandas.DataFrame({"Frame": [0, 2], "x": [0, 1], "y": 0, "z": 0})
    for path in skipping, skipping.set_index("Frame"):
        with pytest.raises(ValueError, match="a row for each frame"):
            aiming.solve_aim(SHOT, (0, 30, 1), path=path)


def test_lists_that_are_no_points_have_their_own_names():
    parts = collections.namedtuple("parts", "body")

    def answer(**shot):
        ball = {"sphere": {"center": (0, 10, 1), "radius": 1}}
        shot = {"muzzle": (0, 0, 1), "speed": 2, "damage": 100, **shot}
        scene = {"tickarc_scene": 1, "shot": shot, "target": {"parts": parts(ball)}}
        table = tickarc.scene(scene, tolerance=0.01)
        return dict(zip(table["quantity"], table["value"], strict=True))

    falloff = pandas.DataFrame({"distance": [0, 50], "factor": 0.7})
    mixed = falloff.astype({"factor": "f4"})
    for given in falloff, mixed, mixed.to_records(index=False), falloff.to_numpy("f4"):
        assert answer(falloff=given)["mean_damage"] == 70
    pattern = pandas.DataFrame({"up": [0, 0], "right": [0, 20]})
    assert answer(cones=[{"pattern": pattern}]) == answer(cones=[{"pattern": [(0, 0), (20, 0)]}])
    with pytest.raises(ValueError, match="right, up"):
        answer(cones=[{"pattern": pattern.add_prefix("a")}])


def test_a_trace_may_be_an_array():
    expected = repr(tickarc.predict(TRACE))
    assert repr(tickarc.predict(TRACE.to_records(index=False))) == expected
    assert list(tickarc.predict(TRACE.to_numpy())["x"]) == list(tickarc.predict(TRACE)["x"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: recurrence.advance(recurrence.Motion(frozen_frames=2.0), 3), "frozen_frames"),
        (lambda: recurrence.apex(recurrence.Motion(recurrence.MotionLaw("a"))), "retention"),
        (lambda: tracking.Tracker(memory=1e4), "memory"),
        (lambda: tracking.Tracker().fit("x"), "axis"),
        (lambda: collision.sweep_all(SPHERES, collision.Sphere((0, 0, 0), [1])), "radius"),
        (lambda: tickarc.mugen.constants({"Movement": {}}), "not a dict"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()
