import multiprocessing
import os
import signal
import subprocess
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces
from gymnasium.utils.env_checker import check_env, data_equivalence

import vivarium

NORTH, EAST, WEST = 0, 2, 3
LEVELS = [line.split()[0] for line in subprocess.check_output(["vivarium", "levels"], text=True).splitlines()]


def make(level: str | Path, **arguments: Any) -> gymnasium.Env[Any, Any]:
    return gymnasium.make("vivarium/Level-v0", level=level, **arguments)


def child_of(env: gymnasium.Env[Any, Any]) -> subprocess.Popen[bytes]:
    return env.unwrapped._copies._branch.tree.program._child


@pytest.mark.parametrize(
    ("level", "space"),
    [
        ("cheese", spaces.Discrete),
        ("context-maze", spaces.Discrete),
        ("skinner-box", spaces.Discrete),
        ("nest", spaces.MultiDiscrete),
        ("landmarks", spaces.Box),
        ("asn-noise", spaces.Box),
    ],
)
def test_gymnasium_accepts_each_kind_of_world(level: str, space: type) -> None:
    with make(level, render_mode="rgb_array") as env:
        assert isinstance(env.observation_space, space)
        check_env(env.unwrapped)


@pytest.mark.parametrize("level", LEVELS)
def test_observations_stay_in_the_space(level: str) -> None:
    with make(level, set={"agent.count": 1} if level == "swarm" else None) as env:
        for seed in 1, 2:
            env.action_space.seed(seed)
            observation, _ = env.reset(seed=seed)
            for _ in range(150):
                assert observation in env.observation_space
                observation, _, terminated, truncated, _ = env.step(env.action_space.sample())
                if terminated or truncated:
                    assert observation in env.observation_space
                    observation, _ = env.reset()


@pytest.mark.parametrize(
    ("moves", "ending"),
    [([EAST, EAST], (1, True, False, True)), ([WEST], (0, True, False, False)), ([NORTH] * 5, (0, False, True, False))],
)
def test_a_place_terminates_and_the_clock_truncates(moves: list[int], ending: tuple[float, bool, bool, bool]) -> None:
    with make(Path("corridor.toml")) as env:
        env.reset()
        *_, (_, reward, terminated, truncated, info) = map(env.step, moves)
        assert (reward, terminated, truncated, info["is_success"]) == ending
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(EAST)


def test_a_seed_settles_the_run_and_a_reset_without_one_goes_on() -> None:
    def walk(env: gymnasium.Env[Any, Any], seed: int | None) -> list[int]:
        return [env.reset(seed=seed)[0], *(env.step(EAST)[0] for _ in range(40))]

    slippery = {"world": {"slip": np.float32(0.5), "map": "." * 45 + "S" + "." * 45, "time_limit": 99}}
    with make("corridor.toml", set=slippery) as env, make("corridor.toml", set=slippery) as other:
        assert walk(env, None) != walk(other, None)
        first, second = walk(env, 7), walk(env, None)
        assert first != second
        assert first != walk(other, 8)
        assert [walk(other, 7), walk(other, None)] == [first, second]


def test_both_forms_of_observation_decode_to_her_senses() -> None:
    for form in "index", "senses":
        with make("corridor.toml", observation=form) as env:
            env.reset()
            env.step(EAST)
            senses = dict(zip(env.unwrapped.senses, env.unwrapped.decode(env.step(EAST)[0]), strict=True))
            assert senses == {"x": 3, "y": 0, "mark": -2}


def test_a_guide_is_there_only_if_asked_for_and_is_reported() -> None:
    for arguments, taught in [
        ({}, False),
        ({"guided": True}, True),
        ({"set": {"phase.lessons.teacher": "guide"}}, True),
        ({"guided": True, "set": {"phase": []}}, False),
    ]:
        with make("context-maze", **arguments) as env:
            env.reset()
            assert (env.step(0)[4]["taught"] >= 0) == taught


def test_a_random_policy_does_not_win_with_a_seed_at_each_reset() -> None:
    with make("context-maze") as env:
        env.action_space.seed(1)
        wins = 0
        for seed in range(100):
            env.reset(seed=seed)
            while not any((step := env.step(env.action_space.sample()))[2:4]):
                pass
            wins += step[4]["is_success"]
    assert wins < 5


def test_options_choose_the_start_and_nothing_else() -> None:
    with make("corridor.toml") as env:
        assert env.reset(seed=1, options={"start": np.array([2, 0])})[1]["at"].tolist() == [2, 0]
        for options, cause in [
            ({"strat": 1}, "unknown key"),
            ({"start": 2}, "a place"),
            ({"start": (9, 0)}, "outside"),
        ]:
            with pytest.raises(ValueError, match=cause):
                env.reset(options=options)
        assert env.step(EAST)[1] == 1
        assert env.reset()[1]["at"].tolist() == [1, 0]


def test_an_environment_that_never_moves_leaves_the_earlier_run(capsys: pytest.CaptureFixture[str]) -> None:
    earlier = Path("mine.run")
    subprocess.check_output(["vivarium", "run", "cheese", "--save", earlier])
    kept = earlier.read_bytes()
    make("cheese", save=earlier).close()
    assert earlier.read_bytes() == kept
    assert "no tick was run" in capsys.readouterr().err


def test_the_last_picture_shows_where_the_episode_ended() -> None:
    def world(env: gymnasium.Env[Any, Any]) -> np.ndarray:
        status_line = 26
        return env.render()[:-status_line].astype(int)

    with make("corridor.toml", render_mode="rgb_array") as env:
        env.reset()
        env.step(EAST)
        env.step(EAST)
        end = world(env)
        env.reset()
        assert np.abs(end - world(env)).any(axis=2).mean() > 0.01


def test_closing_saves_the_run_and_reaps_the_program() -> None:
    with make("corridor.toml", save="mine.run") as env:
        env.reset(seed=3)
        env.step(EAST)
        env.step(EAST)
    env.close()
    assert child_of(env).returncode == 0
    assert "won 1 of 1" in subprocess.check_output(["vivarium", "replay", "mine.run"], text=True)
    with pytest.raises(vivarium.VivariumError, match="closed"):
        env.reset()
    with make("mine.run") as resumed:
        assert resumed.reset()[1]["at"].tolist() == [1, 0]


def test_an_environment_that_is_dropped_is_closed() -> None:
    child = child_of(make("cheese"))
    assert child.returncode == 0


def test_a_save_that_fails_is_raised() -> None:
    os.mkdir("runs")
    env = make("cheese", save="runs/mine.run")
    os.rmdir("runs")
    with pytest.raises(vivarium.VivariumError, match="cannot write"):
        env.close()


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_does_not_keep_the_program_alive() -> None:
    env = make("cheese")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        pool.apply(int)
        child_of(env).stdin.close()
        assert child_of(env).wait(30) == 0
    child_of(env).stdin = None
    env.close()


def test_errors_name_their_cause(monkeypatch: pytest.MonkeyPatch) -> None:
    for level, arguments, cause in [
        ("chese", {}, "no such level.*cheese"),
        ("--all", {}, "no such level"),
        ("cheese", {"set": {"world.slipp": 1}}, "slipp"),
        ("cheese", {"save": "corridor.toml"}, "is a level"),
    ]:
        with pytest.raises(vivarium.VivariumError, match=cause):
            make(level, **arguments)
    monkeypatch.setenv("PATH", os.getcwd())
    with pytest.raises(vivarium.VivariumError, match="PATH"):
        make("cheese")


def test_a_bad_move_changes_nothing_and_a_death_is_reported() -> None:
    with make("corridor.toml") as env:
        env.reset()
        with pytest.raises(ValueError, match="from 0 to 3"):
            env.step(4)
        assert env.step(EAST)[4]["at"].tolist() == [2, 0]
        child_of(env).send_signal(signal.SIGKILL)
        child_of(env).wait()
        with pytest.raises(vivarium.VivariumError, match="killed by signal 9"):
            env.step(EAST)


def test_an_interrupted_step_does_not_answer_the_next(monkeypatch: pytest.MonkeyPatch) -> None:
    class Interrupting:
        def readline(self) -> bytes:
            raise KeyboardInterrupt

    with make("corridor.toml") as env:
        start = env.reset(seed=1)
        with monkeypatch.context() as patch:
            patch.setattr(env.unwrapped._copies._branch.tree.program, "_answers", Interrupting())
            with pytest.raises(KeyboardInterrupt):
                env.step(EAST)
        assert data_equivalence(env.reset(seed=1), start)
