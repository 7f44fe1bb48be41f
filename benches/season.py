"""Times `castell compare` on a simulated season, and checks what it claims.

    python3 benches/season.py target/release/castell

Twelve castellers take turns in a pilar de 4. Each has a stance of their own, every pilar sways, and
every point has 1 cm of noise. In a failure one ankle gives way. That is rare and may be anyone's,
but one casteller's gives way in most of their attempts. The season is compared twice: as it was,
and with its outcomes shuffled.
"""

import argparse
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

FPS = 30
PIXELS_PER_METRE = 200
NOISE_M = 0.01
JOINTS = ["ankle", "knee", "hip", "shoulder"]
# Shank, thigh and trunk: shares of the height, and degrees forward at rest.
LENGTHS = [0.246, 0.245, 0.288]
STANCE = [10.0, -12.0, 4.0]
# From the bottom up: mass, height and the three who take turns.
LEVELS = [
    (72, 1.70, ["Jordi", "Pere", "Oriol"]),
    (56, 1.60, ["Marta", "Laia", "Anna"]),
    (38, 1.42, ["Nil", "Júlia", "Pau"]),
    (22, 1.18, ["Ona", "Biel", "Jana"]),
]
# How often an attempt fails at the weak casteller's ankle, and otherwise at anyone's.
WEAK_RATE = 0.6
OTHER_RATE = 0.06


@dataclass(frozen=True)
class Casteller:
    name: str
    mass_kg: float
    height_m: float
    stance_deg: list[float]


@dataclass(frozen=True)
class Attempt:
    name: str
    team: list[Casteller]
    gives_way: int | None
    """The level whose ankle gives way."""
    frames: int


def plan(rng: random.Random, clips: int, seconds: int, weak: str) -> list[Attempt]:
    def casteller(name: str, mass: float, height: float) -> Casteller:
        size = rng.uniform(0.96, 1.04)
        stance = [angle + rng.gauss(0, 0.5) for angle in STANCE]
        return Casteller(name, round(mass * size**3), round(height * size, 2), stance)

    colla = [[casteller(n, mass, h) for n in names] for mass, h, names in LEVELS]
    attempts = []
    for number in range(1, clips + 1):
        team = [rng.choice(level) for level in colla]
        names = [person.name for person in team]
        gives_way = None
        if weak in names and rng.random() < WEAK_RATE:
            gives_way = names.index(weak)
        elif rng.random() < OTHER_RATE:
            gives_way = rng.randrange(len(team))
        attempts.append(Attempt(f"pd4-{number}", team, gives_way, seconds * FPS))
    return attempts


def keypoints(attempt: Attempt, rng: random.Random) -> str:
    waves = [(rng.uniform(0.15, 0.5), rng.uniform(0, math.tau)) for _ in attempt.team]
    rows = ["frame,person,joint,x,y"]
    for frame in range(attempt.frames):
        x = y = 0.0
        for level, (person, (hz, phase)) in enumerate(zip(attempt.team, waves)):
            lean = 0.4 * math.sin(math.tau * hz * frame / FPS + phase)
            if attempt.gives_way is not None and level >= attempt.gives_way:
                lean += 25 * math.exp((frame - attempt.frames + 1) / FPS / 0.7)
            for link, joint in enumerate(JOINTS):
                across, down = (
                    origin + PIXELS_PER_METRE * rng.gauss(metres, NOISE_M)
                    for origin, metres in [(540, x), (1700, -y)]
                )
                rows.append(f"{frame},{person.name},{joint},{across:.1f},{down:.1f}")
                if link < len(LENGTHS):
                    angle = math.radians(person.stance_deg[link] + lean)
                    x += LENGTHS[link] * person.height_m * math.sin(angle)
                    y += LENGTHS[link] * person.height_m * math.cos(angle)
    return "\n".join(rows) + "\n"


def write_clip(folder: Path, attempt: Attempt, failed: bool) -> None:
    text = f'format = 1\nsimulated = true\nkeypoints = "{attempt.name}.csv"\n'
    text += f'fps = {FPS}\nfacing = "right"\n'
    text += f'outcome = "{"intent" if failed else "descarregat"}"\n'
    text += f"[calibration]\npixels_per_metre = {PIXELS_PER_METRE}\n"
    if attempt.gives_way is not None:
        text += f"[events]\nfall = {attempt.frames - 1}\n"
    for person in attempt.team:
        text += f'[[person]]\nid = "{person.name}"\n'
        text += f"mass_kg = {person.mass_kg}\nheight_m = {person.height_m}\n"
    (folder / f"{attempt.name}.toml").write_text(text, encoding="utf-8")


def compare(castell: Path, clips: Path, out: Path) -> tuple[str | None, bool, bool]:
    """Who is named, whether anything is claimed, and whether it took under 3 minutes and 1 GB."""
    start = time.perf_counter()
    command: list[str | Path] = [castell, "compare", clips, "--out", out]
    process = subprocess.Popen([*command, "--lang", "en"], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if status != 0:
        sys.exit("castell compare failed")
    peak_mb = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    cpu = usage.ru_utime + usage.ru_stime
    print(f"=> {wall:.1f} s, {cpu:.1f} s of CPU, {peak_mb:.0f} MB\n", flush=True)
    season = json.loads((out / "summary.json").read_text(encoding="utf-8"))["season"]
    claims = bool(season["evidence"] or season["best_index"])
    return season["casteller"], claims, wall < 180 and peak_mb < 1000


def main() -> None:
    everyone = [name for level in LEVELS for name in level[2]]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("castell", type=Path, help="the binary")
    parser.add_argument("--clips", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60, help="each clip's length")
    parser.add_argument("--weak", choices=everyone, default="Nil")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder to leave everything in")
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    attempts = plan(rng, arguments.clips, arguments.seconds, arguments.weak)
    outcomes = [attempt.gives_way is not None for attempt in attempts]
    shuffled = rng.sample(outcomes, len(outcomes))
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.keep or Path(temporary)
        clips = folder / "season"
        clips.mkdir(parents=True, exist_ok=True)
        for attempt in attempts:
            points = keypoints(attempt, rng)
            (clips / f"{attempt.name}.csv").write_text(points, encoding="utf-8")
        results = []
        for name, failures in [("shuffled", shuffled), ("true", outcomes)]:
            print(f"With the {name} outcomes:", flush=True)
            for attempt, failed in zip(attempts, failures):
                write_clip(clips, attempt, failed)
            results.append(compare(arguments.castell.resolve(), clips, folder / name))
    (_, claims, _), (named, _, within_limits) = results
    print(f"Planted: {arguments.weak}. Found: {named}.")
    print(f"With shuffled outcomes it claims {'something' if claims else 'nothing'}.")
    sys.exit(0 if named == arguments.weak and not claims and within_limits else 1)


if __name__ == "__main__":
    main()
