"""Runs a part of leyline_bench."""
import os
import sys
from typing import Any

from rows import BUILD, json_from


def benchmarks(part: str, **variables: str) -> dict[str, Any]:
    """The results by name, without the part before it and Google Benchmark's suffixes after it."""
    results = {}
    for result in json_from(BUILD / "tests/bin/leyline_bench", f"--benchmark_filter=^{part}/",
                            "--benchmark_format=json", environment=os.environ | variables)["benchmarks"]:
        if result.get("error_occurred"):
            sys.exit(f"{result['name']}: {result['error_message']}")
        words = result["name"].split("/")[1:]
        results["/".join(words[:1] + [word for word in words if word.isdigit()])] = result
    return results
