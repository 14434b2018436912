from contextlib import closing
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import vivarium


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("level", "arguments"),
    [
        ("corridor.toml", {"set": {"world.slip": 0.3}}),
        ("corridor.toml", {"observation": "senses", "max_episode_steps": 3}),
        ("context-maze", {}),
        ("asn-noise", {"max_episode_steps": 40}),
    ],
)
def test_copies_give_what_separate_environments_do(level: str, arguments: dict[str, Any], mode: AutoresetMode) -> None:
    together = gymnasium.make_vec("vivarium/Level-v0", 3, level=level, autoreset_mode=mode, **arguments)
    apart = gymnasium.make_vec("vivarium/Level-v0", 3, "sync", {"autoreset_mode": mode}, level=level, **arguments)
    with closing(together), closing(apart):
        assert isinstance(together, vivarium.LevelVectorEnv)
        assert (together.observation_space, together.action_space) == (apart.observation_space, apart.action_space)
        assert data_equivalence(together.reset(seed=5), apart.reset(seed=5), exact=True)
        together.action_space.seed(1)
        episodes = 0
        for _ in range(200):
            actions = together.action_space.sample()
            step = together.step(actions)
            assert data_equivalence(step, apart.step(actions), exact=True)
            over = step[2] | step[3]
            episodes += over.sum()
            if mode is AutoresetMode.DISABLED and over.any():
                ours, theirs = (envs.reset(options={"reset_mask": over})[0] for envs in (together, apart))
                assert data_equivalence(ours, theirs, exact=True)
        assert episodes > 3


def test_each_copy_is_drawn_and_bad_actions_change_nothing() -> None:
    with closing(vivarium.LevelVectorEnv(2, "corridor.toml", render_mode="rgb_array")) as envs:
        envs.reset(seed=[4, 4])
        assert np.array_equal(*envs.render())
        for actions in [2], [2, 4], [2.5, 2]:
            with pytest.raises(ValueError, match="whole number"):
                envs.step(actions)
        assert envs.step([2, 0])[4]["at"].tolist() == [[2, 0], [1, 0]]
        assert not np.array_equal(*envs.render())


def test_a_start_is_for_the_copies_that_are_reset() -> None:
    with closing(vivarium.LevelVectorEnv(2, "corridor.toml")) as envs:
        envs.reset(seed=1)
        assert envs.reset(options={"start": (2, 0), "reset_mask": [False, True]})[1]["at"].tolist() == [[1, 0], [2, 0]]
        with pytest.raises(ValueError, match="unknown key 'mask'"):
            envs.reset(options={"mask": [False, True]})
