"""A camera, and smooth shapes drawn through it."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from PIL import Image, ImageDraw

Colour = tuple[int, int, int]

# Pillow draws on whole pixels. Drawing larger and shrinking gives sub-pixel motion to track.
OVERSAMPLING = 3


def shade(colour: Colour, factor: float) -> Colour:
    """Darker below 1; above 1, that much of the way to white."""
    r, g, b = (
        c * factor if factor <= 1 else c + (255 - c) * (factor - 1) for c in colour
    )
    return round(r), round(g), round(b)


def turn(degrees: float) -> complex:
    """The factor that turns a vector counter-clockwise."""
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector)


@dataclass(frozen=True)
class Camera:
    """A still camera that faces the plane of the action."""

    size: tuple[int, int]
    pixels_per_metre: float
    origin: complex
    """The pixel of the world's origin."""
    roll_deg: float = 0.0

    def pixel(self, point: complex) -> complex:
        """y is down, and the first pixel's centre is at 0."""
        return (
            self.origin
            + (point * turn(self.roll_deg)).conjugate() * self.pixels_per_metre
        )


class Canvas:
    """A transparent layer. Only the part that is drawn on is ever rasterised."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._shapes: list[tuple[list[complex], Colour]] = []

    def polygon(self, points: Sequence[complex], colour: Colour) -> None:
        self._shapes.append(([self.camera.pixel(p) for p in points], colour))

    def blob(self, points: Sequence[complex], colour: Colour) -> None:
        """A polygon with its corners rounded off, by Chaikin's cutting."""
        for _ in range(2):
            edges = pairwise([*points, points[0]])
            points = [a + (b - a) * u for a, b in edges for u in (0.25, 0.75)]
        self.polygon(points, colour)

    def box(self, corner: complex, size: complex, colour: Colour) -> None:
        self.polygon(
            [corner, corner + size.real, corner + size, corner + size.imag * 1j], colour
        )

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self.polygon([centre + radius * turn(a) for a in range(0, 360, 15)], colour)

    def line(self, start: complex, end: complex, width: float, colour: Colour) -> None:
        """A stroke with round ends."""
        side = unit(end - start) * 0.5j * width
        cap = [side * turn(a) for a in range(0, 181, 30)]
        self.polygon([start + c for c in cap] + [end - c for c in cap], colour)

    def paint(self, picture: Image.Image) -> None:
        """Lays the shapes over an RGBA picture."""
        xs = [p.real for points, _ in self._shapes for p in points]
        ys = [p.imag for points, _ in self._shapes for p in points]
        left, top = max(0, math.floor(min(xs))), max(0, math.floor(min(ys)))
        width = min(picture.width, math.ceil(max(xs)) + 1) - left
        height = min(picture.height, math.ceil(max(ys)) + 1) - top
        layer = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
        pen = ImageDraw.Draw(layer)
        corner = complex(left - 0.5, top - 0.5)
        for points, colour in self._shapes:
            large = ((p - corner) * OVERSAMPLING for p in points)
            pen.polygon([(p.real, p.imag) for p in large], fill=colour)
        picture.alpha_composite(layer.reduce(OVERSAMPLING), (left, top))
