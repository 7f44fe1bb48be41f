"""A sample's video and keypoints."""

import csv
import random
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from .canvas import Camera

FPS = 30
# The standard deviation of a carefully placed point, along each axis.
POINT_NOISE_M = 0.005

Joints = Mapping[tuple[str, str], complex]
"""One frame's visible points, by person and joint."""


def write_video(path: Path, camera: Camera, pictures: Iterable[Image.Image]) -> None:
    """Encodes H.264, with a label on each picture that says it is simulated."""
    path.parent.mkdir(exist_ok=True)
    size = "{}x{}".format(*camera.size)
    source = f"-f rawvideo -pixel_format rgb24 -video_size {size} -framerate {FPS} -i -"
    colour = "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p"
    # One thread and no version tags, so that the same encoder gives the same bytes.
    codec = (
        "-c:v libx264 -crf 24 -g 120 -threads 1 -fflags +bitexact -movflags +faststart"
    )
    command = ["ffmpeg", *f"-v error -y {source} {colour} {codec}".split(), str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as ffmpeg:
        assert ffmpeg.stdin
        for picture in pictures:
            ffmpeg.stdin.write(_labelled(picture).tobytes())
    if ffmpeg.returncode:
        raise SystemExit(f"ffmpeg could not write {path}")


def write_points(
    path: Path, camera: Camera, frames: Iterable[Joints], seed: int
) -> None:
    """Writes the joints' pixels, with noise."""
    rng = random.Random(seed)
    path.parent.mkdir(exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["frame", "person", "joint", "x", "y", "source"])
        for frame, joints in enumerate(frames):
            for (person, joint), point in joints.items():
                error = complex(
                    rng.gauss(0, POINT_NOISE_M), rng.gauss(0, POINT_NOISE_M)
                )
                at = camera.pixel(point + error)
                table.writerow(
                    [
                        frame,
                        person,
                        joint,
                        f"{at.real:.1f}",
                        f"{at.imag:.1f}",
                        "imported",
                    ]
                )


def _labelled(picture: Image.Image) -> Image.Image:
    picture = picture.convert("RGB")
    pen = ImageDraw.Draw(picture)
    text, font = "simulated · simulat · simulado", ImageFont.load_default(20)
    left, top, right, bottom = pen.textbbox((24, 20), text, font)
    pen.rounded_rectangle(
        (left - 10, top - 8, right + 10, bottom + 8), 6, fill=(30, 34, 44)
    )
    pen.text((24, 20), text, "white", font)
    return picture
