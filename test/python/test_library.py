import dataclasses
import math
import pickle
import tracemalloc
from typing import get_args

import numpy as np
import pytest

import tickarc
from tickarc import aiming, collision, recurrence, tracking
from tickarc.recurrence import Motion, MotionLaw


def spheres(count):
    random = np.random.default_rng(1)
    return np.c_[random.uniform(-3, 3, (count, 6)), random.uniform(0, 0.5, count)]


def from_cylinder(out, along, half_length):
    return np.hypot(np.maximum(out - 1, 0), np.maximum(abs(along) - half_length, 0))


def from_box(points, half_size):
    return np.linalg.norm(np.maximum(abs(np.stack(points)).T - half_size, 0).T, axis=0)


DISTANCES = {
    collision.Sphere((0, 1, 0), 1): lambda x, y, z: np.hypot(np.hypot(x, y - 1), z) - 1,
    collision.Cylinder((0, 0, -1), 1, 3): lambda x, y, z: from_cylinder(
        np.hypot(x, y), z - 0.5, 1.5
    ),
    collision.Capsule((0, 0, -2), 1, 4): lambda x, y, z: from_box((x, y, z), (0, 0, 1)) - 1,
    collision.TiltedCylinder((-2, 0, 0), (2, 0, 0), 1): lambda x, y, z: from_cylinder(
        np.hypot(y, z), x, 2
    ),
    collision.TiltedCapsule((0, -1, 0), (0, 1, 0), 1): lambda *p: from_box(p, (0, 1, 0)) - 1,
    collision.Box((0, 0, 0), (1, 2, 3), yaw=90): lambda *p: from_box(p, (1, 0.5, 1.5)),
}


@pytest.mark.parametrize("shape", DISTANCES, ids=lambda shape: type(shape).__name__)
def test_sweeps_agree_with_small_steps(shape):
    rows = spheres(1100)
    fraction = collision.sweep_all(rows, pickle.loads(pickle.dumps(shape)))

    def gap(at):
        return DISTANCES[shape](*(rows[:, i] * (1 - at) + rows[:, i + 3] * at for i in range(3)))

    assert 100 < np.isnan(fraction).sum() < 1000
    moved = fraction > 0
    np.testing.assert_allclose(gap(fraction)[moved], rows[moved, 6], atol=1e-9)
    assert np.array_equal(fraction == 0, gap(0) <= rows[:, 6])
    steps = np.linspace(0, 1, 100)[:, None]
    assert (gap(steps) > rows[:, 6])[~(steps >= fraction)].all()
    np.testing.assert_allclose(collision.contacts(rows, shape).fraction, fraction, atol=1e-9)


def test_contacts_name_the_feature():
    rows = [[0, -5, 1, 0, 5, 1, 0], [0, 0, 4, 0, 0, 0, 0], [0, 0, -4, 0, 0, 0, 0], [9] * 6 + [0]]
    found = collision.contacts(rows, collision.Cylinder((0, 0, 0), 1, 2))
    assert list(found.feature) == ["side", "top", "bottom", ""]
    np.testing.assert_allclose(found.normal, [[0, -1, 0], [0, 0, 1], [0, 0, -1], [np.nan] * 3])


def test_sweeps_copy_nothing():
    rows, out = spheres(20_000), np.empty(20_000)
    rows.flags.writeable = False
    ball = collision.Sphere((0, 0, 0), 1)
    tracemalloc.start()
    assert collision.sweep_all(rows, ball, out=out) is out
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < out.nbytes / 10
    np.testing.assert_allclose(collision.sweep_all(rows[::100], ball), out[::100])
    assert collision.sweep_all(rows[:0], ball).shape == (0,)


def test_bad_sweeps_name_their_cause():
    rows, ball = spheres(1000), collision.Sphere((0, 0, 0), 1)
    with pytest.raises(ValueError, match="radius"):
        collision.sweep_all(rows, collision.Sphere((0, 0, 0), -1))
    with pytest.raises(ValueError, match=r"\(n, 7\)"):
        collision.sweep_all(rows.T, ball)
    with pytest.raises(TypeError, match="out"):
        collision.sweep_all(rows, ball, out=np.empty(1000, np.float32))
    with pytest.raises(ValueError, match="overlap"):
        collision.sweep_all(rows, ball, out=rows.ravel()[:1000])
    with pytest.raises(TypeError, match="shape"):
        collision.sweep_all(rows, "sphere")
    rows[700, 2] = np.nan
    for sweep in collision.sweep_all, collision.contacts:
        with pytest.raises(ValueError, match="sweep 700: "):
            sweep(rows, ball)


@pytest.mark.parametrize("order", get_args(recurrence.StepOrder))
def test_advancing_agrees_with_stepping(order):
    position, velocity = 2, 5
    for stage in order.split("_") * 30:
        position += velocity if stage == "move" else 0
        velocity = {"move": velocity, "drag": velocity * 0.9, "accelerate": velocity - 0.4}[stage]
    body = Motion(MotionLaw(0.9, -0.4, order), position=2, velocity=5, frozen_frames=3)
    later = recurrence.advance(body, 33)
    assert (later.position, later.velocity) == pytest.approx((position, velocity))
    assert later.law == body.law


def test_inverses():
    jump = Motion(MotionLaw(acceleration=-0.5), velocity=4, floor=0)
    assert recurrence.apex(jump) == (8, 18)
    assert recurrence.landing_frame(jump) == 17
    assert recurrence.first_frame_at(jump, 10) == 3
    assert recurrence.first_frame_at(jump, 19) is None
    assert recurrence.stopping_frame(Motion(MotionLaw(friction=1), velocity=3)) == 3
    slide = Motion(MotionLaw(retention=0.75), velocity=3)
    assert recurrence.stopping_distance(slide) == pytest.approx(12)
    assert recurrence.least_launch_speed(slide, 7, frames=2) == pytest.approx(4)
    assert recurrence.advance(dataclasses.replace(slide, max_position=5), 9).position == 5
    with pytest.raises(ValueError, match="overflows"):
        recurrence.advance(Motion(MotionLaw(retention=2), velocity=1), 5000)
    with pytest.raises(ValueError, match="order"):
        recurrence.apex(Motion(MotionLaw(order="backwards")))
    with pytest.raises(TypeError, match="frames must be one whole number"):
        recurrence.advance(jump, 1.5)
    with pytest.raises(ValueError, match="frames"):
        recurrence.advance(jump, 10**30)


def test_a_tracker_finds_the_law():
    body = tracking.Tracker()
    assert body.predict() is None
    for frame in np.arange(12):
        body.observe(frame, [40 * (1 - 0.8**frame), 3 * frame])
    assert body.predict(5).position == pytest.approx((40 * (1 - 0.8**16), 48, 0))
    assert body.fit().kind == "geometric"
    assert recurrence.stopping_distance(body.fit().motion) == pytest.approx(40 * 0.8**11, rel=1e-4)
    with pytest.raises(ValueError, match="position"):
        body.observe(12, math.nan)
    with pytest.raises(ValueError, match="axis"):
        body.fit(3)


def test_a_trackers_moves_lead_a_shot():
    body = tracking.Tracker()
    for frame, error in enumerate(np.random.default_rng(2).normal(0, 0.01, 200)):
        body.observe(frame, (0.2 * (frame - 199) + error, 20, 1))
    moves = body.moves(10, most=8)
    assert len(moves) == 8
    assert sum(each["weight"] for each in moves) == pytest.approx(1)
    ball = {"sphere": {"center": body.predict(0).position, "radius": 0.3}}
    shot = {"muzzle": (0, 0, 1), "speed": 2}
    scene = {"tickarc_scene": 1, "shot": shot, "target": {"parts": [ball], "moves": moves}}
    best = tickarc.scene(scene, aim="best", tolerance=0.01)
    assert best["value"][0] > 0.9
    assert best["yaw_deg"][0] == pytest.approx(math.degrees(math.asin(0.1)), abs=0.9)


def test_a_pickled_tracker_carries_on():
    told = tracking.Tracker()
    told.assume(MotionLaw(retention=0.5))
    told.observe(0, 0, velocity=8)
    assert pickle.loads(pickle.dumps(told)).predict(2).position == pytest.approx((12, 0, 0))

    noisy = tracking.Tracker(noise=0.1)
    for frame, error in enumerate(np.random.default_rng(1).normal(0, 0.1, 40)):
        noisy.observe(frame, frame + error)
    copy = pickle.loads(pickle.dumps(noisy))
    for each in noisy, copy:
        each.observe(40, 40)
    assert copy.forecast(3) == noisy.forecast(3)
    assert 0 < copy.forecast(3).radius < 2
    assert copy.noise() == pytest.approx(0.1)


def test_both_arcs_pass_through_a_moving_point():
    shot = {"muzzle": (0, 0, 1), "speed": 2, "flight": {"gravity": 0.05}}
    found = aiming.solve_aim(shot, (0, 30, 1), velocity=(0.1, 0, 0))
    assert len(found.hits) == 2
    for hit in found.hits:
        pitch, yaw = math.radians(hit.pitch), math.radians(hit.yaw)
        ground = 2 * math.cos(pitch) * hit.time
        whole, part = divmod(hit.time, 1)
        rise = 2 * math.sin(pitch) * hit.time - 0.05 * whole * ((whole - 1) / 2 + part)
        place = ground * math.sin(yaw), ground * math.cos(yaw), rise
        assert place == pytest.approx((0.1 * hit.time, 30, 0), abs=1e-6)
    listed = aiming.solve_aim(shot, (0, 30, 1), path=np.outer(range(200), (0.1, 0, 0)))
    assert listed.nearest.yaw == pytest.approx(found.nearest.yaw)
    assert pickle.loads(pickle.dumps(found)) == found

    low = aiming.solve_aim(shot, (0, 30, 1)).nearest
    speeds = aiming.solve_speed({**shot, "pitch": low.pitch}, (0, 30, 1), max_speed=9)
    assert speeds.nearest.speed == pytest.approx(2)


def test_a_fuse_ends_the_flight_and_a_range_says_when_it_was_cut_short():
    shot = {"speed": 2, "flight": {"gravity": 0.05}}
    fused = {**shot, "blast": {"damage": [[1, 1]], "fuse": 20}}
    assert len(aiming.solve_aim(shot, (0, 30, 1)).hits) == 2
    assert [hit.time < 20 for hit in aiming.solve_aim(fused, (0, 30, 1)).hits] == [True]
    assert aiming.max_range(fused, 0).distance < 2 * 20
    assert not aiming.max_range(shot, 0).cut_short
    assert aiming.max_range({"speed": 2, "flight": {"gravity": 1e-4}}, 0).cut_short


def test_a_miss_is_a_value_and_a_bad_shot_an_error():
    shot = {"speed": 2, "flight": {"gravity": 0.05}}
    farthest = aiming.max_range(shot, 0)
    assert farthest.distance == pytest.approx(2**2 / 0.05, rel=0.03)
    missed = aiming.solve_aim(shot, (0, 2 * farthest.distance, 0))
    assert not missed
    assert missed.obstacle == "out_of_range"
    assert aiming.solve_aim({**shot, "max_pitch": 1}, (0, 50, 5)).obstacle == "pitch_limits"
    with pytest.raises(ValueError, match="sped"):
        aiming.solve_aim({"sped": 2}, (0, 1, 0))
    with pytest.raises(ValueError, match="3 coordinates"):
        aiming.solve_aim(shot, (0, 1))
