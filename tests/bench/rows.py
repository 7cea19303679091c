"""What every part of the benchmarks' report is made of."""
import json
import subprocess
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parent.parent.parent / "build"
Row = tuple[str, str, str, bool | None]  # what, measured, target, whether it holds


def json_from(*command: object, environment: dict[str, str] | None = None) -> Any:
    finished = subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, env=environment)
    return json.loads(finished.stdout)


def at_most(what: str, value: float, limit: float, unit: str = "") -> Row:
    return what, f"{value:.3g} {unit}", f"at most {limit:g} {unit}", value <= limit
