"""Lesson 10, every cell of it: ``python -m benchmarks.learning``. It fails on a missed target.

The lesson trains an agent, and then races it against ``random``. Both count towards the CPU time.
"""

import json
import sys
import time
from typing import Any

from lore_widgets.teaching.notebooks import folder

LESSON = folder() / "10-train-an-agent.ipynb"
TARGET = 0.75
MOST_SECONDS = 300


def main() -> bool:
    names: dict[str, Any] = {}
    start = time.process_time()
    for cell in json.loads(LESSON.read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    seconds, report = time.process_time() - start, names["report"]
    record = report.by_bot["agent"]
    low, high = record.interval
    print(
        f"The agent wins {record.rate:.1%} of {report.games} games against random "
        f"(95% interval {low:.1%} to {high:.1%}; target {TARGET:.0%}), "
        f"in {seconds:.0f} CPU seconds (at most {MOST_SECONDS})"
    )
    return bool(record.rate >= TARGET and seconds <= MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(0 if main() else "A target is missed.")
