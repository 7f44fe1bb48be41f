"""A town square: a facade with true verticals, and texture for the tracker to find the camera by."""

import random

import numpy as np
from PIL import Image, ImageFilter

from .canvas import Camera, Canvas, Colour, shade, turn

STONE: Colour = (206, 186, 154)
PLASTER: Colour = (222, 200, 164)
IRON: Colour = (62, 60, 64)
SHUTTER: Colour = (104, 122, 112)
GLASS: Colour = (84, 96, 112)

# The facade is far behind the action, so these are its sizes as seen in the action's plane.
STREET, EAVES, BAY, STOREY = 0.75, 5.0, 1.1, 1.3
HALF_WIDTH_BAYS = 8


def plumb_line(camera: Camera, bay: int) -> list[float]:
    """x1, y1, x2, y2 along the pilaster that stands so many bays right of the origin."""
    ends = (
        camera.pixel(complex((bay + 0.5) * BAY - 0.07, y)) for y in (2.3, EAVES - 0.2)
    )
    return [round(value, 1) for end in ends for value in (end.real, end.imag)]


def backdrop(camera: Camera, seed: int) -> Image.Image:
    """The empty square, as an RGBA picture."""
    rng = random.Random(seed)
    canvas = Canvas(camera)
    left, width = -HALF_WIDTH_BAYS * BAY, 2 * HALF_WIDTH_BAYS * BAY
    for step in range(40):
        sky = shade((96, 152, 214), 1.5 - step / 70)
        canvas.box(complex(left, EAVES + step * 0.06), complex(width, 5), sky)
    canvas.box(complex(left, STREET), complex(width, EAVES - STREET), PLASTER)
    _courses(canvas, rng, STREET, STREET + STOREY, 0.3 + 0.13j, STONE)
    _courses(canvas, rng, -3, STREET, 0.42 + 0.1j, (158, 152, 144))
    for bay in range(-HALF_WIDTH_BAYS, HALF_WIDTH_BAYS):
        _door(canvas, complex(bay * BAY, STREET))
        for storey in (1, 2):
            _balcony(canvas, rng, complex(bay * BAY, STREET + storey * STOREY + 0.12))
        for course in range(round((EAVES - STREET) / 0.17)):
            corner = complex((bay + 0.5) * BAY - 0.07, STREET + course * 0.17)
            canvas.box(corner, 0.155 + 0.17j, shade(STONE, 0.72))
            canvas.box(
                corner + 0.008, 0.13 + 0.16j, shade(STONE, rng.uniform(0.92, 1.1))
            )
    canvas.box(complex(left, EAVES - 0.06), complex(width, 0.1), shade(STONE, 0.6))
    _courses(canvas, rng, EAVES + 0.03, EAVES + 0.24, 0.07 + 0.07j, (178, 108, 80))
    picture = Image.new("RGBA", camera.size)
    canvas.paint(picture)
    return _weathered(picture, seed)


def _courses(
    canvas: Canvas,
    rng: random.Random,
    bottom: float,
    top: float,
    block: complex,
    colour: Colour,
) -> None:
    """Rows of stones or tiles, each of its own tone."""
    half = HALF_WIDTH_BAYS * BAY
    canvas.box(
        complex(-half, bottom), complex(2 * half, top - bottom), shade(colour, 0.74)
    )
    for row in range(round((top - bottom) / block.imag)):
        x = -half - rng.random() * block.real
        while x < half:
            width = block.real * rng.uniform(0.7, 1.3)
            size = complex(width - 0.01, block.imag - 0.01)
            canvas.box(
                complex(x, bottom + row * block.imag),
                size,
                shade(colour, rng.uniform(0.88, 1.1)),
            )
            x += width


def _door(canvas: Canvas, sill: complex) -> None:
    for radius, colour in ((0.37, shade(STONE, 1.2)), (0.3, (92, 72, 60))):
        arch = [sill + 0.75j + radius * turn(a) for a in range(0, 181, 10)]
        canvas.polygon([sill + radius, *arch, sill - radius], colour)


def _balcony(canvas: Canvas, rng: random.Random, sill: complex) -> None:
    canvas.box(sill - 0.27, 0.54 + 0.95j, shade(STONE, 1.25))
    canvas.box(sill - 0.21, 0.42 + 0.88j, GLASS)
    canvas.box(sill - 0.012, 0.024 + 0.88j, shade(STONE, 1.3))
    for slat in range(rng.randint(5, 18)):
        tone = shade(SHUTTER, 1.15 if slat % 2 else 0.9)
        canvas.box(sill - 0.21 + (0.85 - 0.03 * slat) * 1j, 0.42 + 0.03j, tone)
    canvas.box(sill - 0.36 - 0.06j, 0.72 + 0.06j, shade(STONE, 0.7))
    for bar in range(13):
        canvas.box(sill - 0.335 + bar * 0.055, 0.011 + 0.32j, IRON)
    canvas.box(sill - 0.345 + 0.31j, 0.69 + 0.02j, IRON)
    # No banner hangs behind the pilar, where it would look like part of it.
    if rng.random() < 0.4 and sill.real != 0:
        for stripe in range(9):
            colour = (200, 84, 70) if stripe % 2 else (232, 198, 92)
            canvas.box(sill - 0.3 + (0.04 + 0.03 * stripe) * 1j, 0.6 + 0.03j, colour)


def _weathered(picture: Image.Image, seed: int) -> Image.Image:
    """Stains, haze and a little blur, which set the people off from the wall."""
    rng = np.random.default_rng(seed)
    pixels = np.asarray(
        picture.convert("RGB").filter(ImageFilter.GaussianBlur(0.7)), np.float32
    )
    for grain, depth in ((60, 2.5), (6, 1.5)):
        noise = rng.normal(0, depth, (picture.height // grain, picture.width // grain))
        stains = Image.fromarray(noise.astype(np.float32)).resize(picture.size)
        pixels = pixels + np.asarray(stains)[..., None]
    hazy = 0.86 * pixels + 0.14 * np.array([200, 208, 220])
    return Image.fromarray(hazy.clip(0, 255).astype(np.uint8)).convert("RGBA")
