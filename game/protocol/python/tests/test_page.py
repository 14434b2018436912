"""Follows docs/python.md from the point at which the package is installed."""

import csv
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image

PAGE = Path(__file__).resolve().parents[4] / "docs" / "python.md"
BLOCK = re.compile(r"(?:ave this as `(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)


def test_the_page_leads_to_a_plot_and_a_gif() -> None:
    install, *blocks = BLOCK.findall(PAGE.read_text(encoding="utf-8"))
    assert "pip install ./game/protocol/python" in install[2]
    printed = ""
    for name, language, text in blocks:
        if name:
            Path(name).write_text(text)
        else:
            command = {"sh": ["sh", "-ec"], "python": [sys.executable, "-c"]}[language]
            printed += subprocess.check_output([*command, text], text=True)

    assert len(Path("agent.py").read_text().splitlines()) == 30
    with Image.open("duel.gif") as film, Image.open("duel.png") as plot:
        assert film.n_frames > 20
        assert plot.format == "PNG"
    with open("duel.csv", newline="") as file:
        rows = list(csv.DictReader(file))

    def cheese(creature: str, tick: str) -> float:
        return sum(float(row["reward"]) for row in rows if (row["creature"], row["tick"]) == (creature, tick))

    assert cheese("Mona", "600") > cheese("agent.py", "600")
    assert cheese("agent.py", "3000") > 0.5 * cheese("Mona", "3000") > 0
    assert Path("mine.run").exists()
    assert float(re.findall(r"(\S+) of the last 10", printed)[0]) >= 7
