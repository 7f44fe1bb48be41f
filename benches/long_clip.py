"""Times `castell analyze` on a two-minute 1080p clip, and measures its peak memory.

    python3 benches/long_clip.py target/release/castell

The clip is the steady sample, enlarged, with grain, played forwards and backwards in turn. Making
it needs ffmpeg. It is analysed twice: through ffmpeg, and with the built-in decoder.
"""

import argparse
import csv
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
FPS = 30
# From the sample's 960 by 1280 pixels to 1440 by 1920, of which the middle 1080 are kept.
ZOOM = 1.5
CUT = 180


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-v", "error", "-y", *arguments], check=True)


def make_clip(folder: Path, seconds: int) -> Path:
    picture = (
        "split[a][b];[b]reverse[c];[a][c]concat,"
        f"scale=1440:1920,crop=1080:1920:{CUT}:0,noise=alls=6:allf=t"
    )
    once = folder / "once.mp4"
    encoding = ["-c:v", "libx264", "-preset", "veryfast", "-b:v", "12M", "-g", "60"]
    ffmpeg(
        "-i", PROJECT / "frames/steady.mp4", "-filter_complex", picture, *encoding, once
    )
    ffmpeg(
        "-stream_loop",
        "-1",
        "-i",
        once,
        "-t",
        str(seconds),
        "-c",
        "copy",
        folder / "long.mp4",
    )

    points: dict[int, list[str]] = defaultdict(list)
    with (PROJECT / "annotations/steady.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            x, y = ZOOM * float(row["x"]) - CUT, ZOOM * float(row["y"])
            points[int(row["frame"])].append(
                f"{row['person']},{row['joint']},{x:.2f},{y:.2f}"
            )
    order = sorted(points) + sorted(points, reverse=True)
    rows = [
        f"{n},{row}\n"
        for n in range(seconds * FPS)
        for row in points[order[n % len(order)]]
    ]
    (folder / "long.csv").write_text(
        "frame,person,joint,x,y\n" + "".join(rows), encoding="utf-8"
    )

    sample = (PROJECT / "annotations/steady.toml").read_text(encoding="utf-8")
    roster = sample[sample.index("[[person]]") :]
    clip = folder / "long.toml"
    clip.write_text(
        f'media = "long.mp4"\nkeypoints = "long.csv"\n{roster}', encoding="utf-8"
    )
    return clip


def resident_mb(pid: int) -> float:
    """The memory that a process and its children hold now."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [
        [int(cell) for cell in re.findall(r"\d+", line)]
        for line in listing.splitlines()
    ]
    return sum(rss for own, parent, rss in rows if pid in (own, parent)) * 1024 / 1e6


def measure(castell: Path, clip: Path, seconds: int, decoder: str) -> bool:
    out = clip.parent / decoder
    environment = os.environ | (
        {"CASTELL_FFMPEG": "none"} if decoder == "built-in" else {}
    )
    start, peak_mb = time.perf_counter(), 0.0
    command: list[str | Path] = [castell, "analyze", clip, "--out", out]
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak_mb = max(peak_mb, resident_mb(process.pid))
        time.sleep(0.2)
    wall = time.perf_counter() - start
    _, status, usage = ended
    if status != 0:
        sys.exit("castell analyze failed")
    peak_mb = max(
        peak_mb, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
    print(
        f"{decoder}: {wall:.1f} s ({wall / seconds:.2f} of the time it plays), "
        f"{usage.ru_utime + usage.ru_stime:.1f} s of CPU, {peak_mb:.0f} MB at most; "
        f"the report has {(out / 'report.html').stat().st_size / 1e6:.1f} MB"
    )
    return wall < seconds and peak_mb < 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("castell", type=Path, help="the binary")
    parser.add_argument("--seconds", type=int, default=120, help="the clip's length")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        clip = make_clip(Path(folder), arguments.seconds)
        castell = arguments.castell.resolve()
        met = [
            measure(castell, clip, arguments.seconds, way)
            for way in ("ffmpeg", "built-in")
        ]
    sys.exit(0 if all(met) else "slower than the clip plays, or over 500 MB")


if __name__ == "__main__":
    main()
