"""The sample tug of war: its pictures, points and clip, and the forces that the tests expect."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from PIL import Image

from .canvas import Camera, Canvas, Colour, shade, turn, unit
from .figure import BLACK, HAIRS, RED, SKINS, WHITE, Figure, Look, Pose
from .match_motion import PULLERS, SITES, Instant, simulate
from .output import Joints, write_points, write_video
from .square import backdrop, plumb_line

CAMERA = Camera(
    size=(1280, 720), pixels_per_metre=136, origin=640 + 672j, roll_deg=-0.4
)
FOCAL_PX = 1800
ROPE: Colour = (206, 170, 110)
SHIRTS: dict[int, Colour] = {1: (30, 104, 170), -1: (206, 92, 30)}
LOOKS = [
    Look(
        puller.height_m,
        SHIRTS[puller.facing],
        trousers=(70, 74, 86),
        skin=SKINS[index % len(SKINS)],
        hair=HAIRS[index % len(HAIRS)],
        sash=None,
        shoes=BLACK,
        seed=index,
    )
    for index, puller in enumerate(PULLERS)
]


def make_match(root: Path) -> None:
    instants = simulate(seconds=8)
    write_video(root / "frames/match.mp4", CAMERA, _pictures(instants))
    write_points(root / "annotations/match.csv", CAMERA, map(_joints, instants), seed=3)
    (root / "annotations/match.toml").write_text(_clip(), "utf-8")
    rows = (
        f"{frame},{i.tension_n:.1f},{i.slips[0]:.4f},{i.slips[1]:.4f}\n"
        for frame, i in enumerate(instants)
    )
    (root / "tests/cases/moving-match.expected-frames.csv").write_text(
        "frame,tension_n,slip_left,slip_right\n" + "".join(rows), "utf-8"
    )


def _clip() -> str:
    lines = [
        "# A simulated tug of war, three a side. The left team heaves three times.",
        "format = 1",
        'kind = "tug"',
        "simulated = true",
        'media = "../frames/match.mp4"',
        'keypoints = "match.csv"',
        "",
        "[calibration]",
        f"pixels_per_metre = {CAMERA.pixels_per_metre}",
        f"focal_px = {FOCAL_PX}",
        f"plumb = {[plumb_line(CAMERA, -4), plumb_line(CAMERA, 3)]}",
    ]
    for puller in PULLERS:
        lines += [
            "",
            "[[person]]",
            f'id = "{puller.name}"',
            f'team = "{"left" if puller.facing == 1 else "right"}"',
            f"mass_kg = {puller.mass_kg}",
            f"height_m = {puller.height_m}",
        ]
    return "\n".join(lines) + "\n"


def _joints(instant: Instant) -> Joints:
    return {
        (puller.name, site): point
        for puller, points in zip(PULLERS, instant.joints, strict=True)
        for site, point in zip(SITES, points, strict=True)
    }


def _pictures(instants: list[Instant]) -> Iterator[Image.Image]:
    behind = backdrop(CAMERA, seed=5)
    for instant in instants:
        canvas = Canvas(CAMERA)
        canvas.polygon([-0.04 - 0.3j, 0.04 - 0.3j, 0.02 + 0.4j, -0.02 + 0.4j], WHITE)
        figures = []
        for puller, points, look in zip(PULLERS, instant.joints, LOOKS, strict=True):
            ankle, knee, hip, shoulder, wrist = points
            other_hand = wrist + 0.07 * puller.facing
            pose = Pose(
                ankle, knee, hip, shoulder, wrist, other_hand, puller.facing, turn(14)
            )
            figures.append(Figure(canvas, pose, look))
        for figure in figures:
            figure.far_arm()
            figure.body()
        _rope(canvas, [points[-1] for points in instant.joints])
        for figure in figures:
            figure.near_arm()
        picture = behind.copy()
        canvas.paint(picture)
        yield picture


def _rope(canvas: Canvas, hands: list[complex]) -> None:
    """Through the hands and down behind each anchor, with a ribbon at its middle."""
    tail = [0.3 - 0.1j, 0.48 - 0.45j, 0.6 - 0.72j]
    path = [
        *(hands[0] - step.conjugate() for step in reversed(tail)),
        *hands,
        *(hands[-1] + step for step in tail),
    ]
    for start, end in pairwise(path):
        canvas.line(start, end, 0.036, shade(ROPE, 0.55))
        canvas.line(start, end, 0.022, ROPE)
        strands = 16 if start in hands and end in hands else 5
        twist = 0.016 * unit(end - start) * turn(50)
        for strand in range(strands):
            at = start + (end - start) * (strand + 0.5) / strands
            canvas.line(at - twist, at + twist, 0.008, shade(ROPE, 0.7))
    middle = sum(hands[len(hands) // 2 - 1 :][:2]) / 2
    canvas.polygon([middle - 0.03, middle + 0.03, middle - 0.26j], RED)
