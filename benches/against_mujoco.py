"""CPU time of a whole `castell analyze`, against MuJoCo stepping as many forecasts.

Usage: python3 benches/against_mujoco.py target/release/castell   (needs `pip install mujoco`)

MuJoCo gets the same 12-link pilar: one thread, no contacts, `implicitfast`, torque-limited
position servos, and 3 s at 10 ms for each forecast in one call, so that no Python is in the loop.
It is spared the delay, the statics, the files and the report.
"""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
import time
import tomllib
from pathlib import Path

import mujoco

CLIP = Path(__file__).resolve().parent.parent / "tests/cases/steady.toml"
# Shank, thigh and trunk: shares of mass, centre, gyration radius and length (Winter).
LINKS = [
    (0.122, 0.394, 0.416, 0.246),
    (0.2, 0.567, 0.323, 0.245),
    (0.678, 0.626, 0.496, 0.288),
]
STEPS = 300
ROUNDS = 5


def chain_xml(people: list[dict[str, float]]) -> str:
    """The roster as a hinged chain with a servo in each joint."""
    bodies, servos, below_m = "", "", 0.0
    links = [(person, link) for person in people for link in LINKS]
    for k, (person, (share, com, gyration, length_share)) in enumerate(links):
        mass, length = person["mass_kg"] * share, person["height_m"] * length_share
        inertia = mass * (gyration * length) ** 2
        bodies += (
            f'<body pos="0 0 {below_m}"><joint name="j{k}" axis="0 1 0"/>'
            f'<inertial pos="0 0 {com * length}" mass="{mass}"'
            f' diaginertia="{inertia} {inertia} {inertia}"/>'
        )
        gain = 30_000 * ((len(links) - k) / len(links)) ** 2
        servos += f'<position joint="j{k}" kp="{gain}" kv="{0.3 * gain}" forcerange="-200 200"/>'
        below_m = length
    return (
        '<mujoco><option timestep="0.01" integrator="implicitfast"><flag contact="disable"/>'
        f"</option><worldbody>{bodies}{'</body>' * len(links)}</worldbody>"
        f"<actuator>{servos}</actuator></mujoco>"
    )


def mujoco_seconds(forecasts: int) -> float:
    model = mujoco.MjModel.from_xml_string(
        chain_xml(tomllib.loads(CLIP.read_text())["person"])
    )
    data = mujoco.MjData(model)
    total = 0.0
    for _ in range(forecasts):
        mujoco.mj_resetData(model, data)
        data.qpos[:] = 0.002
        start = time.process_time()
        mujoco.mj_step(model, data, nstep=STEPS)
        total += time.process_time() - start
    if not abs(data.qpos).max() < 0.002:
        raise SystemExit("MuJoCo's pilar did not recover, so its time is no fair peer.")
    return total


def castell_seconds(binary: Path, out: Path) -> float:
    """User and system time, over all threads."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(
        [binary, "analyze", CLIP, "--out", out], check=True, capture_output=True
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binary", type=Path)
    binary = parser.parse_args().binary.resolve()
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        castell_seconds(binary, out)
        frames = len((out / "frames.csv").read_text().splitlines()) - 1
        forecasts = frames * json.loads((out / "summary.json").read_text())["samples"]
        # In turns, so that both meet the same state of the machine.
        rounds = [
            (castell_seconds(binary, out), mujoco_seconds(forecasts // ROUNDS))
            for _ in range(ROUNDS)
        ]
    ours, theirs = statistics.median(r[0] for r in rounds), sum(r[1] for r in rounds)
    step_us = 1e6 * theirs / (forecasts * STEPS)
    print(
        f"MuJoCo {mujoco.__version__}, {forecasts} forecasts: {theirs:.2f} s ({step_us:.2f} µs a step)"
    )
    print(f"castell analyze, median of {ROUNDS}: {ours:.3f} s")
    print(f"ratio: {theirs / ours:.0f}")


if __name__ == "__main__":
    main()
