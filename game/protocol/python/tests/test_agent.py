import io
import json
import random

import pytest

import vivarium


def test_an_agent_answers_as_brain_does(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> None:
    ticks = []

    def agent(tick: vivarium.Tick) -> int:
        print("thinking")
        ticks.append(tick)
        return 1

    lines = [
        '{"senses": [1, 2], "new_trial": true, "needs": [1, 0.5], "reward": null}',
        '{"freeze": true}',
        "nonsense",
        '{"senses": [3, 4], "reward": [1, 2], "override": 0}',
        '{"senses": [3, 4], "freeze": false, "timed_out": true}',
    ]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    monkeypatch.setenv("VIVARIUM_RESPONSES", "3")
    monkeypatch.setenv("VIVARIUM_SEED", "9")
    vivarium.serve(agent)

    out, err = capsys.readouterr()
    answers = [json.loads(line) for line in out.splitlines()]
    assert "error" in answers.pop(2)
    assert answers == [{"response": 1}, {}, {"response": 0}, {"response": 1}]
    assert err == "thinking\n" * 3
    assert ticks[1] == vivarium.Tick((3, 4), 3, False, False, False, 0, 0, (1, 0.5), True, 3)
    assert (ticks[0].new_trial, ticks[2].frozen, ticks[2].timed_out) == (True, False, True)
    assert random.random() == random.Random(9).random()


def test_an_agent_that_returns_no_move_is_told_what_to_return(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("sys.stdin", io.StringIO('{"senses": [1]}'))
    monkeypatch.setenv("VIVARIUM_RESPONSES", "4")
    with pytest.raises(SystemExit, match="returned None, but must return a whole number from 0 to 3"):
        vivarium.serve(lambda _: None)
