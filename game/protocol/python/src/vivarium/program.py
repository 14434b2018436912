"""The `vivarium` program as a child that answers one JSON object a line."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Mapping
from typing import IO, Any, cast

import numpy as np

Path = str | os.PathLike[str]
Settings = Mapping[str, object]


class VivariumError(RuntimeError):
    """The program is missing, could not start, or has stopped."""


class RefusalError(VivariumError, ValueError):
    """The program refused a request, which changed nothing."""


def set_flags(settings: Settings | None, prefix: str = "") -> list[str]:
    """Write settings as `--set` flags. A nested mapping gives dotted keys."""
    if settings is not None and not isinstance(settings, Mapping):
        raise TypeError(f"set = {settings!r}: want a dict, such as {{'world.slip': 0.1}}")
    flags = []
    for key, value in (settings or {}).items():
        if isinstance(value, Mapping):
            flags += set_flags(value, f"{prefix}{key}.")
        else:
            flags.append(f"--set={prefix}{key}={_toml(value)}")
    return flags


def _toml(value: object) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_toml(key)} = {_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_toml, value)) + "]"
    if isinstance(value, str | int | float):
        return json.dumps(value, ensure_ascii=False)
    raise TypeError(f"set: a level has no value like {value!r}")


class Program:
    """A running command. It ends when it is closed or collected, or when Python does."""

    def __init__(self, command: str, *arguments: str) -> None:
        path = shutil.which("vivarium")
        if path is None:
            raise VivariumError(
                "there is no program named vivarium on PATH: add the folder that holds it,"
                " which after `go install .` is the bin folder of `go env GOPATH`"
            )
        self._name = f"vivarium {command}"
        # A file cannot fill up and block the child, as a pipe that no one reads would.
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        # In a group of its own, the child outlives a Ctrl+C that Python catches, as a notebook does.
        self._child = subprocess.Popen(
            [path, command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._complaints,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._child.stdin)
        self._answers = cast(IO[bytes], self._child.stdout)
        self._owes_answer = False
        self._end = weakref.finalize(self, _end, self._name, self._child, self._complaints)
        # Threads take turns, so that each reads its own answer.
        self.turn = threading.RLock()
        _running.add(self)

    @property
    def running(self) -> bool:
        """Whether it has yet to be closed."""
        return self._end.alive

    def ask(self, **request: object) -> dict[str, Any]:
        """Send one line, and return its answer."""
        with self.turn:
            return self._exchange(request)

    def _exchange(self, request: dict[str, object]) -> dict[str, Any]:
        if not self.running:
            raise VivariumError(f"{self._name} is closed")
        line = json.dumps(request, separators=(",", ":"), allow_nan=False).encode() + b"\n"
        if self._owes_answer:
            # The last request was interrupted, and its answer must not pass for this one's.
            self._answers.readline()
        # If the child has gone, that shows in the answer.
        with contextlib.suppress(OSError):
            self._requests.write(line)
            self._owes_answer = True
            self._requests.flush()
        line = self._answers.readline()
        self._owes_answer = False
        if not line.endswith(b"\n"):
            self.close()
            raise VivariumError(f"{self._name} ended without an answer")
        answer: dict[str, Any] = json.loads(line)
        if "error" in answer:
            raise RefusalError(answer["error"])
        return answer

    def close(self) -> None:
        """Wait for the child to end, and raise what it complained of if it failed."""
        self._end()

    def _disown(self) -> None:
        self.turn = threading.RLock()
        if self._end.detach():
            self._child.returncode = 0
            for file in self._requests, self._answers, self._complaints:
                file.close()


def _end(name: str, child: subprocess.Popen[bytes], complaints: IO[bytes]) -> None:
    with complaints:
        child.communicate()
        complaints.seek(0)
        said = complaints.read().decode(errors="replace").strip()
    if child.returncode < 0:
        raise VivariumError(f"{name} was killed by signal {-child.returncode}")
    if child.returncode > 0:
        raise VivariumError(f"{name}: {said or f'it ended with status {child.returncode}'}")
    if said:
        print(f"{name}: {said}", file=sys.stderr)


_running: weakref.WeakSet[Program] = weakref.WeakSet()


def _disown_all() -> None:
    """Let go of the pipes in a forked process. While it held them, no child would see its input end."""
    for program in _running:
        program._disown()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
