"""Times a 5 s tug-of-war game against SciPy's solve_ivp at equal accuracy, in CPU time.

Usage: python3 benches/tug_scipy.py target/release/castell

Both are judged by their worst error in the tension against a tight DOP853 run. Each SciPy method
gets the loosest tolerance at which it is as accurate as castell, and the fastest of them counts.
SciPy is timed for solve_ivp alone. castell is timed for a whole one-thread process that plays the
game many times in a sweep, so its figure also has the equilibrium, the slip ratios and the files.
"""

import csv
import math
import os
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from numpy.typing import NDArray
from scipy.integrate import solve_ivp
from scipy.optimize import fsolve

Array = NDArray[np.float64]
Rates = Callable[[float, Array], list[float]]

CASES = Path(__file__).resolve().parent.parent / "tests/cases"
GAMES = 2000
TIMES = np.arange(501) / 100
METHODS = ("RK45", "DOP853", "LSODA", "Radau", "BDF")
# Table 1 of Moulton and Oliveri (2024).
G, X, LEG, TORSO, ARM, ROPE, ROPE_K = 9.81, 2.0, 0.8, 0.5, 0.5, 3.4, 5e4
STANCE_K, INERTIA, DRAG, ARM_KG, ARM_DRAG = 1000.0, 5.0, 150.0, 4.0, 50.0
PLAYER = {
    "stance_rad": 1.2,
    "arm_activation": 1.0,
    "arm_stiffness": 500.0,
    "hip_stiffness": 400.0,
}


def equations(game: Path) -> Rates:
    """Equations 22 to 26, on plain floats: NumPy would be slower at this size."""
    written = tomllib.loads(game.read_text("utf-8"))
    one, two = (PLAYER | player for player in written["player"])
    (move,) = written["move"]
    size = move["to"] - two[move["change"]]
    leans = move["change"] == "stance_rad"
    stance_size, arm_size = (size, 0.0) if leans else (0.0, size)
    keys = ("mass_kg", "stance_rad", "arm_activation", "arm_stiffness", "hip_stiffness")
    m1, s1, g1, ka1, kt1 = (one[key] for key in keys)
    m2, s2, g2, ka2, kt2 = (two[key] for key in keys)
    at_s, width_s, sin, cos = move["at_s"], move["width_s"], math.sin, math.cos

    def rates(t: float, y: Array) -> list[float]:
        th1, ph1, l1, th2, ph2, l2, w1, v1, u1, w2, v2, u2 = y.tolist()
        done = (1 + math.tanh((t - at_s) / width_s)) / 2
        ax, ay = LEG * cos(th1), LEG * sin(th1)
        bx, by = TORSO * cos(th1 + ph1), TORSO * sin(th1 + ph1)
        cx, cy = LEG * cos(th2), LEG * sin(th2)
        dx, dy = TORSO * cos(th2 + ph2), TORSO * sin(th2 + ph2)
        across, rise = 2 * X + ax + bx + cx + dx, ay + by - cy - dy
        apart = math.hypot(across, rise)
        pull = max(0.0, ROPE_K * (apart - l1 - l2 - ROPE))
        fx, lift = pull * across / apart, pull * rise / apart
        f1, f2 = m1 * G + lift, m2 * G - lift
        rest, arm = s2 + stance_size * done, (g2 + arm_size * done) * ARM
        return [
            *(w1, v1, u1, w2, v2, u2),
            (ay * fx - ax * f1 - STANCE_K * (th1 - s1) - DRAG * w1) / INERTIA,
            (by * fx - bx * f1 - kt1 * ph1 - DRAG * v1) / INERTIA,
            (pull - ka1 * (l1 / (g1 * ARM) - 1) - ARM_DRAG * u1) / ARM_KG,
            (cy * fx - cx * f2 - STANCE_K * (th2 - rest) - DRAG * w2) / INERTIA,
            (dy * fx - dx * f2 - kt2 * ph2 - DRAG * v2) / INERTIA,
            (pull - ka2 * (l2 / arm - 1) - ARM_DRAG * u2) / ARM_KG,
        ]

    return rates


def tensions(y: Array) -> Array:
    legs, torsos = y[[0, 3]], y[[0, 3]] + y[[1, 4]]
    xs = X + LEG * np.cos(legs) + TORSO * np.cos(torsos)
    ys = LEG * np.sin(legs) + TORSO * np.sin(torsos)
    stretch = np.hypot(xs[0] + xs[1], ys[0] - ys[1]) - y[2] - y[5] - ROPE
    return np.array(ROPE_K * stretch.clip(0))


def solve(rates: Rates, start: Array, method: str, tol: float) -> tuple[Array, float]:
    """The tensions, and the seconds that solve_ivp took."""
    began = time.process_time()
    run = solve_ivp(rates, (0, 5), start, method, TIMES, rtol=tol, atol=tol)
    seconds = time.process_time() - began
    return tensions(run.y), seconds


def run_castell(
    binary: str, game: Path, out: Path
) -> tuple[list[dict[str, str]], float]:
    """The rows of game.csv, and the seconds for each game."""
    sweep = f'\n[[sweep]]\nplayer = 1\nchange = "mass_kg"\nfrom = 41\nto = 41.001\nsteps = {GAMES - 2}\n'
    (out / "game.toml").write_text(game.read_text("utf-8") + sweep, "utf-8")
    command = [binary, "tug", str(out / "game.toml"), "--out", str(out)]
    one_thread = os.environ | {"RAYON_NUM_THREADS": "1"}
    before = os.times()
    subprocess.run(command, check=True, capture_output=True, env=one_thread)
    after = os.times()
    seconds = sum(after[2:4]) - sum(before[2:4])
    with (out / "game.csv").open(encoding="utf-8") as table:
        return list(csv.DictReader(table)), seconds / GAMES


def compare(binary: str, game: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        runs = [run_castell(binary, game, Path(folder)) for _ in range(3)]
    rows, ours = runs[0][0], min(seconds for _, seconds in runs)
    rates = equations(game)
    names = [f"{key}_{i}" for i in (1, 2) for key in ("stance_rad", "hip_rad", "arm_m")]
    guess = [float(rows[0][name]) for name in names]
    rest = fsolve(lambda q: rates(0, np.r_[q, np.zeros(6)])[6:], guess, xtol=1e-12)
    start = np.r_[rest, np.zeros(6)]
    exact, _ = solve(rates, start, "DOP853", 1e-12)
    error = np.abs(np.array([float(row["tension_n"]) for row in rows]) - exact).max()
    print(f"{game.stem}: castell {1e3 * ours:.3f} ms, worst error {error:.4f} N")
    fastest = math.inf
    for method in METHODS:
        for tol in np.logspace(-5, -11, 25):
            theirs = np.abs(solve(rates, start, method, tol)[0] - exact).max()
            if theirs <= error:
                seconds = min(solve(rates, start, method, tol)[1] for _ in range(3))
                fastest = min(fastest, seconds)
                print(
                    f"  {method:6} {1e3 * seconds:7.1f} ms, {theirs:.4f} N"
                    f" at {tol:.0e}: {seconds / ours:.0f} times as long"
                )
                break
    return fastest / ours


def main(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        raise SystemExit(__doc__)
    games = ("let-up", "quick-pull", "arm-pull")
    ratios = [compare(arguments[0], CASES / f"game-{name}.toml") for name in games]
    print(
        f"castell is {min(ratios):.0f} to {max(ratios):.0f} times faster than"
        " SciPy's fastest method (target: 50)"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
