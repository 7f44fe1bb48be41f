"""Measures the pose model's suggestions against reference points on photos of pilars.

Usage: python3 benches/pose_accuracy.py CASTELL REFERENCES.json PHOTO_FOLDER

A pose model must be installed. The references are {"pilars": [...]}, and each pilar has:
  name, photo     the photo is a file in PHOTO_FOLDER
  line            [[x, y], [x, y]], as a user would draw it
  hidden_below    how many people the pinya or folre hides
  people          bottom to top: height_m, held, box as two corners, and joints as
                  ankle, knee, hip and shoulder, each [x, y] or null
Errors are shares of the reference's trunk, from hip to shoulder, which is about half a metre.
"""

import csv
import json
import math
import random
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

JOINTS = ["ankle", "knee", "hip", "shoulder"]
# A point further out than this share of the trunk is wrong, not just imprecise.
WRONG = 0.3
# A rough user misses each corner and end by up to this share of the top person's box, and each
# height by up to this share of it.
ROUGH_DRAWING = 0.1
ROUGH_HEIGHT = 0.08

Pilar = dict[str, Any]


@dataclass
class Point:
    photo: str
    joint: str
    error: float | None
    doubtful: bool


def roster(pilar: Pilar, photos: Path, slip: random.Random, rough: bool) -> str:
    hidden = [{"height_m": 1.72, "held": True}] * pilar["hidden_below"]
    text = (
        f'media = {json.dumps(str(photos / pilar["photo"]))}\nkeypoints = "clip.csv"\n'
    )
    for level, person in enumerate(hidden + pilar["people"], -len(hidden)):
        height = person["height_m"] * (
            1 + rough * slip.uniform(-ROUGH_HEIGHT, ROUGH_HEIGHT)
        )
        text += f'[[person]]\nid = "p{level}"\nheight_m = {height:.2f}\n'
        text += f"held = {json.dumps(person['held'])}\n"
    return text


def measure(
    castell: str, pilar: Pilar, photos: Path, way: str, rough: bool
) -> list[Point]:
    slip = random.Random(pilar["name"])
    (_, top), (_, bottom) = pilar["people"][-1]["box"]
    reach = rough * ROUGH_DRAWING * (bottom - top)

    def drawn(ends: list[list[float]]) -> str:
        return ",".join(
            f"{n + slip.uniform(-reach, reach):.1f}" for end in ends for n in end
        )

    requests = [[f"--line={drawn(pilar['line'])}"]]
    if way == "box":
        people = enumerate(pilar["people"])
        requests = [
            [f"--box={drawn(p['box'])}", f"--person=p{level}"] for level, p in people
        ]
    with tempfile.TemporaryDirectory() as folder:
        clip = Path(folder, "clip.toml")
        clip.write_text(roster(pilar, photos, slip, rough))
        clip.with_suffix(".csv").write_text("frame,person,joint,x,y\n")
        for request in requests:
            command = [castell, "model", "suggest", str(clip), *request]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                raise SystemExit(done.stderr)
        rows = csv.DictReader(clip.with_suffix(".csv").read_text().splitlines())
        found = {(row["person"], row["joint"]): row for row in rows}
    points = []
    for level, person in enumerate(pilar["people"]):
        trunk = math.dist(person["joints"][2], person["joints"][3])
        for joint, truth in zip(JOINTS, person["joints"], strict=True):
            row = found.pop((f"p{level}", joint), None) if truth else None
            if row:
                error = math.dist(truth, (float(row["x"]), float(row["y"]))) / trunk
                points.append(
                    Point(pilar["photo"], joint, error, float(row["confidence"]) < 0.5)
                )
            elif truth:
                points.append(Point(pilar["photo"], joint, None, True))
    for name, joint in found:
        print(f"{pilar['name']}: invented {name}'s {joint}")
    return points


def summary(label: str, points: list[Point]) -> str:
    errors = sorted(point.error for point in points if point.error is not None)
    wrong = [point for point in points if (point.error or 0) > WRONG]
    doubtful = sum(point.doubtful for point in points if point.error is not None)
    cells = [
        f"{len(errors)} of {len(points)}",
        f"{statistics.median(errors):.2f}" if errors else "",
        f"{errors[-1]:.2f}" if errors else "",
        str(doubtful),
        str(len(wrong)),
        str(sum(not point.doubtful for point in wrong)),
    ]
    return f"| {label} | {' | '.join(cells)} |"


def main() -> None:
    if len(sys.argv) != 4:
        raise SystemExit(__doc__)
    castell, references, photos = (
        sys.argv[1],
        Path(sys.argv[2]),
        Path(sys.argv[3]).resolve(),
    )
    pilars = json.loads(references.read_text())["pilars"]
    print(
        "| | Suggested | Median error | Worst | Doubtful | Wrong | Wrong, not doubtful |"
    )
    for way in ["line", "box"]:
        for rough in [False, True]:
            points = [
                p
                for pilar in pilars
                for p in measure(castell, pilar, photos, way, rough)
            ]
            print(summary(f"{way}, rough" if rough else way, points))
            if not rough:
                for joint in JOINTS:
                    print(
                        summary(f"  {joint}", [p for p in points if p.joint == joint])
                    )
                for photo in sorted({p.photo for p in points}):
                    print(
                        summary(f"  {photo}", [p for p in points if p.photo == photo])
                    )


if __name__ == "__main__":
    main()
