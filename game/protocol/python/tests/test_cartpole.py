import runpy
from pathlib import Path

import numpy as np
import pytest

import vivarium

EXAMPLE = runpy.run_path(str(Path(__file__).resolve().parents[1] / "examples" / "cartpole.py"))


def test_the_rat_learns_to_balance_the_pole() -> None:
    trained, untrained = (EXAMPLE["steps_balanced"](1, lessons) for lessons in (60, 0))
    assert trained > 2 * untrained


def test_each_number_is_shared_between_two_bands() -> None:
    bands = EXAMPLE["bands"](np.array([0, 1, -9, 0.1])).reshape(4, -1)
    assert bands.sum(axis=1) == pytest.approx(1)
    assert bands[1, 4:6] == pytest.approx([0.5, 0.5])
    assert bands[2, 0] == 1


def test_keeping_still_is_an_action_that_can_be_taught() -> None:
    env, coast = EXAMPLE["RatsCartPole"](), EXAMPLE["COAST"]
    observation, _ = env.reset(seed=1)
    with vivarium.Brain(env, "rat", graded=range(observation.size), still=coast, set={"stillness": -3}) as rat:
        assert [rat.act(observation, override=coast) for _ in range(10)] == [coast] * 10
        assert rat.act(observation) == coast
        assert "kept still" in rat.why()


def test_fractions_must_all_be_strengths_and_only_for_the_rat() -> None:
    env = EXAMPLE["RatsCartPole"]()
    with pytest.raises(ValueError, match=r"want range\(28\)"):
        vivarium.Brain(env, "rat", graded=[0])
    with pytest.raises(ValueError, match="only the rat"):
        vivarium.Brain(env, graded=range(28))
    with pytest.raises(ValueError, match="still = 7"):
        vivarium.Brain(env, "rat", graded=range(28), still=7)
