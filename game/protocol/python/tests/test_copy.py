import copy
import multiprocessing
import os
import pickle
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence
from test_env import EAST, LEVELS, make

import vivarium

Env = gymnasium.Env[Any, Any]


def pickled(thing: Any) -> Any:
    return pickle.loads(pickle.dumps(thing))


def wander(env: Env, steps: int = 60) -> list[object]:
    story: list[object] = []
    for _ in range(steps):
        story.append(step := env.step(env.action_space.sample()))
        if step[2] or step[3]:
            story.append(env.reset())
    return story


def begun(level: str, **arguments: Any) -> Env:
    env = make(level, **arguments)
    env.action_space.seed(1)
    env.reset(seed=1)
    wander(env)
    return env


@pytest.mark.parametrize("level", LEVELS)
def test_a_copy_goes_on_with_the_same_bits(level: str) -> None:
    with begun(level, set={"agent.count": 2} if level == "swarm" else None) as env:
        twins = copy.deepcopy(env), pickled(env)
        story = wander(env), env.reset(seed=2), wander(env, 5)
    for twin in twins:
        with twin:
            assert data_equivalence((wander(twin), twin.reset(seed=2), wander(twin, 5)), story, exact=True)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])
def test_only_the_original_is_saved_and_a_copy_outlives_it(twin_of: Callable[[Env], Env]) -> None:
    with make("corridor.toml", save="mine.run", render_mode="rgb_array") as env:
        env.reset(seed=1)
        env.step(EAST)
        os.remove("corridor.toml")
        twin, spare = twin_of(env), twin_of(env)
        assert data_equivalence(twin.render(), env.render(), exact=True)
        spare.close()
        with pytest.raises(vivarium.VivariumError, match="closed"):
            spare.step(EAST)
    assert "1 ticks" in subprocess.check_output(["vivarium", "replay", "mine.run"], text=True)
    os.remove("mine.run")
    with twin:
        assert twin.step(EAST)[1] == 1
    assert os.listdir() == []


@pytest.mark.parametrize("twin_of", [copy.deepcopy, pickled])
def test_a_vector_environment_is_copied(twin_of: Callable[[Any], Any]) -> None:
    with closing(vivarium.LevelVectorEnv(3, "corridor.toml", set={"world.slip": 0.5})) as envs:
        envs.reset(seed=1)
        envs.step([EAST] * 3)
        with closing(twin_of(envs)) as twin:
            for _ in range(30):
                assert data_equivalence(twin.step([EAST] * 3), envs.step([EAST] * 3), exact=True)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_copies_can_be_searched_in_threads_and_in_other_processes() -> None:
    with begun("corridor.toml", set={"world.slip": 0.5}) as env, pickled(env) as twin:
        with multiprocessing.get_context("fork").Pool(2) as pool:
            stories = pool.map(wander, [env, twin])
        with ThreadPoolExecutor(4) as threads:
            stories += threads.map(lambda _: wander(copy.deepcopy(env)), range(8))
        assert data_equivalence(tuple(stories), (wander(env),) * 10, exact=True)


def test_a_copy_that_is_forgotten_takes_no_room() -> None:
    # The program holds at most 100,000 copies.
    with closing(vivarium.LevelVectorEnv(4000, "corridor.toml")) as envs:
        twins = (copy.deepcopy(envs._copies) for _ in range(26))
        assert all(twin.moves == envs.moves for twin in twins)
