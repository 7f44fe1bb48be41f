"""How far the results move with each assumed value: docs/model.md has the largest.

Usage: python3 benches/sensitivity.py target/release/castell
"""

import argparse
import csv
import json
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

CASES = Path(__file__).resolve().parent.parent / "tests/cases"
TRIALS: dict[str, tuple[float, float]] = {
    "toe_reach": (0.06, 0.1),
    "heel_reach": (0.015, 0.045),
    "grip_m": (0.045, 0.135),
    "strength_floor": (0.25, 0.75),
    "delay_s": (0.1, 0.2),
    "stiffness": (0.6, 1.1),
    "damping_s": (0.25, 0.6),
    "reflex_stiffness": (0.45, 1.3),
    "reflex_damping_s": (0.125, 0.3),
    "recovery_s": (0.5, 2),
    "stop_stiffness": (10, 250),
    "horizon_s": (3, 12),
    "step_s": (0.002, 0.02),
    "fall_deg": (15, 35),
    "settled_deg": (0.25, 2),
    "smoothing_hz": (0.75, 3),
    "point_error_m": (0.005, 0.02),
    "vertical_error_deg": (0.3, 2),
    "mass_error": (0, 0.1),
    "strength_error": (0.1, 0.3),
    "margin_ahead_s": (0.25, 0.6),
    "danger_margin": (0.2, 0.6),
    "danger_risk": (0.4, 0.8),
}


def figures(binary: Path, folder: Path, model: str, seed: int = 0) -> list[str]:
    """The steady pilar's mean risk, and the collapse's warning and critical joint."""
    for case in ("steady", "collapse"):
        shutil.copy(CASES / f"{case}.csv", folder)
        clip = folder / f"{case}.toml"
        clip.write_text(f"{(CASES / clip.name).read_text()}\n[model]\n{model}\n")
        command = [str(binary), "analyze", str(clip), "--out", str(folder / case)]
        subprocess.run([*command, "--seed", str(seed)], check=True, capture_output=True)
    rows = csv.DictReader((folder / "steady/frames.csv").read_text().splitlines())
    risk = statistics.mean(float(row["risk"]) for row in rows if row["risk"])
    collapse = json.loads((folder / "collapse/summary.json").read_text())
    warning = (
        "none" if collapse["warning_s"] is None else f"{collapse['warning_s']:.2f}"
    )
    return [
        f"{risk:.2f}",
        warning,
        f"{collapse['critical_person']} {collapse['critical_joint']}",
    ]


def print_row(name: str, values: str, results: list[list[str]]) -> None:
    cells = [" / ".join(dict.fromkeys(column)) for column in zip(*results, strict=True)]
    print(f"| {name} | {values} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binary", type=Path)
    binary = parser.parse_args().binary.resolve()
    print(
        "| Setting | Tried | Steady: mean risk | Collapse: warning (s) | Critical joint |"
    )
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print_row("defaults", "", [figures(binary, folder, "")])
        for key, values in TRIALS.items():
            results = [figures(binary, folder, f"{key} = {value}") for value in values]
            print_row(f"`{key}`", " / ".join(map(str, values)), results)
        print_row(
            "`--seed`", "1 to 5", [figures(binary, folder, "", n) for n in range(1, 6)]
        )


if __name__ == "__main__":
    main()
