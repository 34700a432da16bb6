"""What the stubs must accept and refuse. mypy checks this, and fails on an unused ignore."""

from pathlib import Path

import numpy as np

import tickarc
from tickarc.scenes import Scene


def use(scene: Scene) -> None:
    tickarc.hit("splattershot", "jet-squelcher", distance=np.arange(9.0), estimator="sobol")
    tickarc.scene(scene, tolerance=1e-3).plot()
    tickarc.predict(tickarc.mugen.jump(Path("kfm.cns")), horizon=2)["x"].mean()
    tickarc.predict("trace.csv", horizon=np.int64(2), noise=np.float32(1), columns=["frame", "x"])
    tickarc.hit("splattershot", aim=np.float32(2), distance=[np.int64(9)], direct_only=np.True_)
    tracker = tickarc.tracking.Tracker()
    tracker.observe(np.int64(0), 1)
    scene["target"]["moves"] = tracker.moves(np.int64(20))
    scene["shot"]["speed"] = np.float32(2)
    scene["target"]["health"] = np.int64(100)

    tickarc.predict("trace.csv", horizon=np.float32(2))  # type: ignore[arg-type]
    tickarc.hit("splattershot", estimator="guess")  # type: ignore[arg-type]
    tickarc.hit("splattershot", distanse=1)  # type: ignore[call-arg]
    scene["shot"]["speed"] = "fast"  # type: ignore[typeddict-item]
