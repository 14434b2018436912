import subprocess
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.utils.env_checker import data_equivalence

import vivarium

EAST, WEST = 2, 3


class Echo(gymnasium.Env[Any, Any]):
    """Shows one of two values, and pays for the action that is the same."""

    def __init__(self, space: spaces.Space[Any], *shown: Any) -> None:
        self.observation_space = self.action_space = space
        self.shown, self.turn = shown, 0

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        self.turn = 1 - self.turn
        return self.shown[self.turn], {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        assert action in self.action_space
        right = data_equivalence(action, self.shown[self.turn])
        return self.shown[2 if right else 3], float(right), True, False, {}


@pytest.mark.parametrize(
    "env",
    [
        Echo(spaces.Discrete(4, start=-2), -2, 1, 0, -1),
        Echo(spaces.MultiDiscrete([[2, 2]], start=[[5, -1]]), *np.array([[[6, -1]], [[5, 0]], [[5, -1]], [[6, 0]]])),
        Echo(spaces.MultiBinary(2), *np.array([[0, 1], [1, 0], [0, 0], [1, 1]], np.int8)),
        Echo(spaces.Tuple([spaces.Discrete(2, start=3), spaces.Discrete(2)]), (4, 0), (3, 1), (3, 0), (4, 1)),
        Echo(spaces.Dict(a=spaces.Discrete(4, start=1)), *({"a": a} for a in (4, 2, 1, 3))),
    ],
)
def test_she_learns_in_any_discrete_space(env: Echo) -> None:
    with vivarium.Brain(env) as mona:
        for _ in range(60):
            mona.play(env)
        mona.freeze()
        assert [mona.play(env) for _ in range(4)] == [1] * 4


def test_what_she_cannot_play_is_refused() -> None:
    with pytest.raises(TypeError, match="not discrete"):
        vivarium.Brain(gymnasium.make("CartPole-v1"))
    with pytest.raises(ValueError, match="1024"):
        vivarium.Brain(Echo(spaces.MultiBinary(64)))
    with pytest.raises(vivarium.VivariumError, match="unknown learner"):
        vivarium.Brain(Echo(spaces.Discrete(2)), "moan")


def test_a_lesson_passes_to_another_brain_and_to_the_level() -> None:
    with gymnasium.make("vivarium/Level-v0", level="corridor.toml") as env:
        with vivarium.Brain(env, set={"max_mediators": 50}) as mona:
            (observation, _), reward = env.reset(), 0.0
            for _ in range(2):
                observation, reward, *_ = env.step(mona.act(observation, reward, override=EAST))
            mona.finish(observation, reward, terminated=True)
            mona.save(Path("her.brain"))
        with vivarium.Brain(env) as twin:
            with pytest.raises(vivarium.RefusalError, match="not a vivarium brain"):
                twin.load("corridor.toml")
            twin.load("her.brain")
            twin.freeze()
            assert [twin.play(env) for _ in range(5)] == [1] * 5
            assert "east" in twin.why().lower()
    command = ["vivarium", "run", "corridor.toml", "--brain", "her.brain", "--trials", "1"]
    assert "won 1 of 1" in subprocess.check_output(command, text=True)


def test_a_brain_with_needs_passes_both_ways() -> None:
    Path("needs.toml").write_text("[world]\nmap = 'W.S.G'\nhunger = 0.1\nthirst = 0.1\nlegend.W.kind = 'water'\n")
    run = ["vivarium", "run", "needs.toml"]
    subprocess.check_output([*run, "--set=phase=[{trials = 10, teacher = 'guide'}]", "--export=level.brain"])
    with gymnasium.make("vivarium/Level-v0", level="needs.toml") as env:

        def serves_her_need(mona: vivarium.Brain, taught: bool) -> bool:
            (observation, info), reward = env.reset(), 0.0
            thirsty = env.unwrapped.decode(observation)[-1]
            for _ in range(2):
                move = mona.act(observation, reward, override=(WEST if thirsty else EAST) if taught else None)
                observation, reward, terminated, _, info = env.step(move)
            mona.finish(observation, reward, terminated=terminated)
            return bool(info["paid"] == thirsty)

        env.reset(seed=1)
        with vivarium.Brain(env) as mona:
            mona.load("level.brain")
            mona.freeze()
            assert all(serves_her_need(mona, taught=False) for _ in range(10))
        with vivarium.Brain(env) as pupil:
            assert all(serves_her_need(pupil, taught=True) for _ in range(10))
            pupil.save("python.brain")
    test = ["--brain=python.brain", "--set=phase=[{trials = 10, freeze = true}]", "--set=world.time_limit=3"]
    assert "won 10 of 10" in subprocess.check_output([*run, *test], text=True)


def test_she_senses_any_item_that_a_nest_wants() -> None:
    legend = {"o": {"kind": "item", "name": "twig"}, "N": {"kind": "nest", "wants": ["twig"]}}
    with vivarium.LevelEnv("corridor.toml", set={"world": {"map": "SoN", "legend": legend}}) as env:
        observation, _ = env.reset(options={"start": (2, 0)})
        assert max(env.decode(observation)) > 1e15
        with vivarium.Brain(env) as mona:
            assert mona.act(observation) in env.action_space


def test_she_keeps_a_map_for_each_place() -> None:
    env = Echo(spaces.Discrete(4), 0, 1, 2, 3)
    with vivarium.Brain(env) as mona:
        for place, action in [("hall", 1), (7, 2)]:
            mona.act(0, override=action, place=place)
            mona.finish(2, 1, terminated=True)
        mona.freeze()
        for place, action in [("hall", 1), (7, 2)]:
            assert mona.act(0, place=place) == action
            mona.finish(2, 1, terminated=True)
