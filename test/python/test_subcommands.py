import inspect
import io
import json
import pickle
import types

import numpy as np
import pandas
import pytest

import tickarc
from tickarc import scenes


def test_weapons_agree_with_the_command(assert_as_command):
    table = tickarc.hit("heavy-splatling", distance=[18, 20], aim=3)
    assert_as_command(table, "hit", "heavy-splatling", "--distance", "18:20:2", "--aim", 3)
    table = tickarc.hit("splattershot", "jet-squelcher", distance=np.arange(8, 13, 2.0))
    assert_as_command(table, "hit", "splattershot", "jet-squelcher", "--distance", "8:12:2")
    table = tickarc.duel("splattershot", "jet-squelcher", distance=9, head_start=np.int64(2))
    assert_as_command(
        table, "duel", "splattershot", "jet-squelcher", "--distance", 9, "--head-start", 2
    )
    assert_as_command(tickarc.show("splattershot"), "show", "splattershot")
    assert_as_command(tickarc.weapons(), "weapons")


def test_a_list_may_be_spread_or_named():
    names = ["splattershot", "jet-squelcher"]
    spread = tickarc.hit(*names, distance=5, aim=0)
    assert list(spread["weapon"]) == names
    assert repr(tickarc.hit(names, distance=5, aim=0)) == repr(spread)
    assert repr(tickarc.hit(weapon=np.array(names), distance=5, aim=0)) == repr(spread)


@pytest.mark.parametrize("name", ["rifle", "bow", "mortar"])
def test_scenes_agree_with_the_command(name, root, assert_as_command):
    path = root / f"examples/scenes/{name}.json"
    for given in path, json.loads(path.read_text()):
        table = tickarc.scene(given, samples=500, seed=3)
        assert_as_command(table, "scene", path, "--samples", 500, "--seed", 3)


def test_a_typed_scene_has_the_closed_form_answer():
    # Yaw is uniform within 2 degrees, and a ray hits within asin(0.01) of the centre.
    ball = scenes.Sphere(center=np.array([0, 50, 1]), radius=np.float32(0.5))
    scene = scenes.Scene(
        tickarc_scene=1,
        shot=scenes.Shot(muzzle=(0, 0, 1), speed=100, yaw_spread=scenes.Spread(uniform=2)),
        target=scenes.Target(parts=[scenes.Part(sphere=ball)]),
    )
    table = tickarc.scene(types.MappingProxyType(scene))
    assert table["quantity"][0] == "probability"
    assert table["value"][0] == pytest.approx(np.degrees(np.arcsin(0.01)) / 2, abs=1e-4)


def test_predictions_agree_with_the_command(tmp_path, assert_as_command):
    frame = np.arange(40)
    trace = {"frame": frame, "x": 50 * (1 - 0.9**frame), "y": 6 * frame - 0.25 * frame**2}
    trace["x"][20] = trace["y"][20] = np.nan
    path = tmp_path / "軌跡.csv"
    pandas.DataFrame(trace).to_csv(path, index=False)
    indexed = pandas.DataFrame(trace).set_index("frame")
    for given in trace, pandas.DataFrame(trace), indexed, path, io.BytesIO(path.read_bytes()):
        table = tickarc.predict(given, horizon=5)
        assert_as_command(table, "predict", path, "--horizon", 5)
    assert table["x"][-1] == pytest.approx(50 * (1 - 0.9**44), abs=1e-6)


def test_a_group_holds_its_members(tmp_path, assert_as_command):
    fighter = tmp_path / "fighter.cns"
    fighter.write_text("[Velocity]\njump.neu = 0,-8.4\njump.fwd = 2.5\n[Movement]\nyaccel = .44\n")
    assert_as_command(tickarc.mugen.constants(fighter), "mugen", "constants", fighter)
    assert_as_command(tickarc.mugen.jump(fighter), "mugen", "jump", fighter)
    table = tickarc.mugen.reach(distance=60, startup=2, reach=40)
    assert_as_command(table, "mugen", "reach", "--distance=60", "--startup=2", "--reach=40")


def test_a_weapon_may_be_a_dict(root):
    path = root / "examples/WeaponExample.json"
    tables = [tickarc.hit(each, distance=9) for each in (path, json.loads(path.read_text()))]
    assert 0 < tables[0]["probability"][0] == tables[1]["probability"][0]


def test_functions_describe_themselves_and_pickle():
    assert inspect.signature(tickarc.scene).parameters["min_pitch"].default is None
    assert "min_pitch : DEG, from -90 to 90" in tickarc.scene.__doc__
    for function in tickarc.hit, tickarc.mugen.jump:
        assert pickle.loads(pickle.dumps(function)) is function


@pytest.mark.parametrize(
    ("arguments", "keywords", "kind", "message"),
    [
        (["no-such-gun"], {}, ValueError, "no-such-gun"),
        (["missing.json"], {}, ValueError, "does not exist"),
        (["\udcff.json"], {}, ValueError, "does not exist"),
        (["a\0b"], {}, ValueError, "zero byte"),
        (["-"], {}, ValueError, "sys.stdin"),
        ([], {}, ValueError, "name a weapon"),
        ([object()], {}, TypeError, "weapon takes a number or a text, not object"),
        (["splattershot"], {"distance": -1}, ValueError, "--distance"),
        (["splattershot"], {"distance": [1, np.nan]}, ValueError, "not finite"),
        (["splattershot"], {"distance": []}, ValueError, "distance is empty"),
        (["splattershot"], {"distance": np.ones((2, 2))}, TypeError, "2 dimensions"),
        (["splattershot"], {"distance": [[1, 2]]}, TypeError, "distance"),
        (["splattershot"], {"distance": True}, TypeError, "not bool"),
        (["splattershot"], {"distanse": 1}, TypeError, "did you mean 'distance'"),
        (["splattershot"], {"seed": 1.5}, ValueError, "--seed"),
        (["splattershot"], {"estimator": "guess"}, ValueError, "sobol"),
        (["splattershot"], {"progress": "yes"}, TypeError, "progress"),
        ([], {"all": "no"}, TypeError, "True or False"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, keywords, kind, message):
    with pytest.raises(kind, match=message):
        tickarc.hit(*arguments, **keywords)


def test_bad_documents_name_their_cause(rifle):
    rifle["shot"]["speed"] = -1
    with pytest.raises(ValueError, match=r"shot.*speed"):
        tickarc.scene(rifle)
    rifle["shot"]["speed"] = {1}
    with pytest.raises(TypeError, match=r"^shot\.speed: .* set"):
        tickarc.scene(rifle)
    rifle["shot"] |= {"speed": 1, "muzzle": np.array([0, np.nan, 1])}
    with pytest.raises(ValueError, match=r"^shot\.muzzle\[1\]: must be finite"):
        tickarc.scene(rifle)
    rifle["shot"] = rifle
    with pytest.raises(ValueError, match="holds itself"):
        tickarc.scene(rifle)
    with pytest.raises(ValueError, match="differ in length"):
        tickarc.predict({"frame": [0, 1], "x": [0]})
    with pytest.raises(TypeError, match="file"):
        tickarc.scene()


def test_warnings_point_at_the_caller():
    with pytest.warns(tickarc.TickarcWarning, match="(?i)total") as caught:
        tickarc.predict(io.StringIO("frame,x\n0,0\n1,1\n2,2\nTotal,3\n"))
    assert caught[0].filename == __file__
