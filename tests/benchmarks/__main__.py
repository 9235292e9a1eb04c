"""Runs the named benchmarks, or all of them, and prints a Markdown table for each."""

import sys
import traceback
from importlib import import_module
from pathlib import Path


def number(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def row(figure):
    baseline = ratio = ""
    if figure.baseline is not None:
        baseline = f"{number(figure.baseline)} {figure.unit} ({figure.against})"
        ratio = f"{figure.ours / figure.baseline:.3g}" if figure.baseline else ""
    verdict = {True: ": met", False: ": **missed**", None: ""}[figure.met]
    ours = f"{number(figure.ours)} {figure.unit}"
    return f"| {figure.what} | {ours} | {baseline} | {ratio} | {figure.target}{verdict} |"


everything = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
broken = []
for name in sys.argv[1:] or everything:
    print(f"\n### {name}\n\n| | ours | baseline | ratio | target |\n|---|---|---|---|---|")
    try:
        for figure in import_module(f"tests.benchmarks.bench_{name}").run():
            print(row(figure), flush=True)
    except Exception:  # The whole run takes an hour, so the other parts go on.
        traceback.print_exc()
        broken.append(name)
if broken:
    sys.exit(f"These did not finish: {', '.join(broken)}")
