"""Times the refusal of input past the limits, and a clip ten times the usual length.

    python3 benches/limits.py target/release/castell

Each refusal should take under a second and 1 GB. The longer clip should cost about ten times the
CPU time of the usual one, which is the steady case: 600 frames of four people.
"""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path
from typing import NamedTuple

CASES = Path(__file__).resolve().parent.parent / "tests/cases"
HEADER = "frame,person,joint,x,y\n"


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    megabytes: float


def run(binary: Path, folder: Path, arguments: str, expected: int) -> Cost:
    start = time.monotonic()
    process = subprocess.Popen(
        [str(binary), *arguments.split()],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) != expected:
        sys.exit(f"castell {arguments} did not exit with {expected}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, megabytes)


def png_claiming(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return (
            struct.pack(">I", len(body) - 4)
            + body
            + struct.pack(">I", zlib.crc32(body))
        )

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    chunks = [header, b"IDAT" + zlib.compress(bytes(1000)), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def refusals(binary: Path, folder: Path) -> None:
    (folder / "far.csv").write_text(HEADER + "4000000000,a,hip,1,2\n")
    (folder / "huge.csv").write_text(HEADER + "0,a,hip,1,200\n0,a,shoulder,1,2\n")
    (folder / "huge.png").write_bytes(png_claiming(100_000))
    (folder / "huge.toml").write_text("media = 'huge.png'")
    link = "[[link]]\nlength_m = 1\nmass_kg = 1"
    (folder / "long.toml").write_text(f"duration_s = 1e9\n{link}")
    for what, arguments in [
        ("frame 4,000,000,000", "analyze far.csv"),
        ("100,000 pixels a side", "analyze huge.toml"),
        ("10^9 s", "simulate long.toml"),
    ]:
        cost = run(binary, folder, f"{arguments} --out out", 1)
        print(f"{what}: refused in {cost.wall_s:.3f} s, {cost.megabytes:.0f} MB")


def write_clip(folder: Path, times: int) -> None:
    """The steady case played forwards and backwards in turn."""
    rows = [
        row.split(",", 1) for row in (CASES / "steady.csv").read_text().splitlines()
    ]
    with (folder / "steady.csv").open("w") as file:
        file.write(HEADER)
        for turn in range(times):
            for frame, rest in rows[1:]:
                number = 599 - int(frame) if turn % 2 else int(frame)
                file.write(f"{600 * turn + number},{rest}\n")
    (folder / "steady.toml").write_text((CASES / "steady.toml").read_text())


def scaling(binary: Path, folder: Path, samples: int) -> None:
    for command, arguments in [
        ("analyze", f"steady.toml --out out --samples {samples}"),
        ("export", "steady.toml --out coco.json"),
        ("import", "coco.json --out imported.toml"),
    ]:
        costs = []
        for times in (1, 10):
            write_clip(folder, times)
            if command == "import":
                run(binary, folder, "export steady.toml --out coco.json", 0)
                for old in folder.glob("imported.*"):
                    old.unlink()
            costs.append(run(binary, folder, f"{command} {arguments}", 0))
        usual, longer = costs
        print(
            f"{command}: {usual.cpu_s:.3f} s of CPU, then {longer.cpu_s:.3f} s"
            f" ({longer.cpu_s / usual.cpu_s:.1f} times), {longer.megabytes:.0f} MB"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--samples", type=int, default=32)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        refusals(arguments.binary.resolve(), Path(folder))
        scaling(arguments.binary.resolve(), Path(folder), arguments.samples)


if __name__ == "__main__":
    main()
