"""A clothed person, from the side or from behind. Sizes are shares of the person's height."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from .canvas import Canvas, Colour, shade, turn, unit

WHITE: Colour = (240, 238, 232)
BLACK: Colour = (34, 32, 38)
RED: Colour = (196, 36, 44)
SKINS: list[Colour] = [(232, 184, 152), (216, 162, 126), (186, 130, 94), (136, 92, 66)]
HAIRS: list[Colour] = [
    (46, 34, 28),
    (84, 56, 36),
    (28, 26, 28),
    (140, 100, 56),
    (150, 146, 142),
]

# Shank, thigh and trunk (Winter), then the upper arm and the forearm.
LINKS = (0.246, 0.245, 0.288)
UPPER_ARM, FOREARM = 0.172, 0.157

# A limb's outline: the share of the way along it, and its reach behind and in front there.
Profile = Sequence[tuple[float, float, float]]
SHANK: Profile = [
    (-0.08, 0.018, 0.018),
    (0.15, 0.018, 0.017),
    (0.68, 0.040, 0.026),
    (1.1, 0.03, 0.03),
]
ROLLED_LEG: Profile = [
    (0.42, 0.038, 0.03),
    (0.46, 0.04, 0.03),
    (0.8, 0.04, 0.033),
    (1.14, 0.034, 0.036),
]
LONG_LEG: Profile = [(0.03, 0.028, 0.028), (0.07, 0.028, 0.028), *ROLLED_LEG[2:]]
THIGH: Profile = [
    (-0.12, 0.03, 0.034),
    (0.2, 0.04, 0.042),
    (0.7, 0.054, 0.054),
    (1.15, 0.06, 0.056),
]
SEAT: Profile = [
    (-0.26, 0.045, 0.045),
    (-0.05, 0.082, 0.058),
    (0.2, 0.064, 0.06),
    (0.3, 0.058, 0.06),
]
TRUNK: Profile = [
    (0.2, 0.058, 0.06),
    (0.4, 0.058, 0.064),
    (0.75, 0.072, 0.078),
    (1.0, 0.058, 0.052),
    (1.13, 0.035, 0.02),
]
SASH: Profile = [
    (0.16, 0.068, 0.066),
    (0.19, 0.068, 0.068),
    (0.43, 0.064, 0.07),
    (0.46, 0.064, 0.07),
]
SLEEVE: Profile = [
    (-0.2, 0.03, 0.03),
    (0.2, 0.036, 0.036),
    (0.8, 0.028, 0.028),
    (1.16, 0.027, 0.027),
]
BARE_ARM: Profile = [
    (-0.1, 0.021, 0.021),
    (0.3, 0.024, 0.024),
    (0.9, 0.014, 0.014),
    (1.05, 0.014, 0.014),
]
BACK: Profile = [
    (0.2, 0.09, 0.09),
    (0.45, 0.09, 0.09),
    (0.98, 0.125, 0.125),
    (1.12, 0.07, 0.07),
]


@dataclass(frozen=True)
class Look:
    """What does not change from frame to frame."""

    height_m: float
    shirt: Colour
    trousers: Colour = WHITE
    skin: Colour = SKINS[0]
    hair: Colour = HAIRS[0]
    sash: Colour | None = BLACK
    """The faixa."""
    scarf: Colour | None = None
    """The mocador, tied over the faixa."""
    helmet: Colour | None = None
    shoes: Colour | None = None
    """Without shoes, the trousers are rolled up."""
    seed: int = 0
    """Places the creases, which move with the cloth and give a tracker something to follow."""


@dataclass(frozen=True)
class Pose:
    """The joints, in metres."""

    ankle: complex
    knee: complex
    hip: complex
    shoulder: complex
    wrist: complex
    far_wrist: complex
    facing: int = 1
    """1 for right, -1 for left."""
    sole: complex = 1
    """The direction from heel to toe, for someone who faces right."""


def body_joints(
    ankle: complex, height_m: float, angles_deg: Sequence[float]
) -> list[complex]:
    """Ankle, knee, hip and shoulder, from each link's angle counter-clockwise from the vertical."""
    joints = [ankle]
    for share, angle in zip(LINKS, angles_deg, strict=True):
        joints.append(joints[-1] + 1j * share * height_m * turn(angle))
    return joints


def draw_person(canvas: Canvas, pose: Pose, look: Look) -> None:
    figure = Figure(canvas, pose, look)
    figure.far_arm()
    figure.body()
    figure.near_arm()


class Figure:
    """One person in three layers, so that people who hold each other can be interleaved."""

    def __init__(self, canvas: Canvas, pose: Pose, look: Look) -> None:
        self.canvas, self.pose, self.look = canvas, pose, look

    def far_arm(self) -> None:
        self._arm(self.pose.shoulder, self.pose.far_wrist, self.pose.facing, light=0.8)

    def near_arm(self) -> None:
        self._arm(self.pose.shoulder, self.pose.wrist, self.pose.facing, light=1.0)

    def body(self) -> None:
        pose, look = self.pose, self.look
        self._leg(shift=0.018 * look.height_m * pose.facing, light=0.8)
        self._head()
        self._leg(shift=0, light=1.0)
        self._limb(pose.hip, pose.shoulder, SEAT, look.trousers, creases=3)
        self._limb(pose.hip, pose.shoulder, TRUNK, look.shirt, creases=9)
        self._waist(SASH)
        badge = self._on_trunk(0.05 + 0.2j)
        self.canvas.disc(badge, 0.014 * look.height_m, WHITE)
        self.canvas.disc(badge, 0.009 * look.height_m, RED)

    def from_behind(self) -> None:
        """The same person with their back to the camera, and an arm out to each wrist."""
        pose, look, height = self.pose, self.look, self.look.height_m
        for side, wrist in ((-1, pose.far_wrist), (1, pose.wrist)):
            apart = 0.046 * height * side
            self._limb(
                pose.ankle + apart,
                pose.knee + apart,
                LONG_LEG,
                look.trousers,
                creases=3,
            )
            self._limb(
                pose.knee + apart, pose.hip + apart, THIGH, look.trousers, creases=3
            )
            self.canvas.disc(pose.ankle + apart - 0.012j * height, 0.03 * height, BLACK)
            self._arm(pose.shoulder + 2 * apart, wrist, side, light=0.95)
        seat = [(u, 0.1, 0.1) for u, _, _ in SEAT]
        self._limb(pose.hip, pose.shoulder, seat, look.trousers, creases=3)
        self.canvas.disc(self._on_trunk(0.335j), 0.032 * height, shade(look.skin, 0.85))
        self.canvas.disc(self._on_trunk(0.385j), 0.056 * height, look.hair)
        self._limb(pose.hip, pose.shoulder, BACK, look.shirt, creases=10)
        self._waist([(u, 0.098, 0.098) for u, _, _ in SASH])

    def _on_trunk(self, place: complex) -> complex:
        """From the hip: forward along the real axis, towards the shoulder along the imaginary."""
        up = unit(self.pose.shoulder - self.pose.hip) * self.look.height_m
        return self.pose.hip + up * complex(place.imag, -place.real * self.pose.facing)

    def _limb(
        self,
        start: complex,
        end: complex,
        profile: Profile,
        colour: Colour,
        creases: int = 0,
    ) -> None:
        front = -1j * unit(end - start) * self.pose.facing * self.look.height_m

        def band(back: float, forth: float) -> list[complex]:
            """The strip between two shares of the width, counted from behind."""
            rows = [
                (start + (end - start) * u - front * b, front * (b + f))
                for u, b, f in profile
            ]
            return [p + w * back for p, w in rows] + [
                p + w * forth for p, w in reversed(rows)
            ]

        self.canvas.blob(band(-0.03, 1.03), shade(colour, 0.62))
        self.canvas.blob(band(0.02, 0.98), shade(colour, 0.86))
        self.canvas.blob(band(0.24, 0.97), colour)
        self.canvas.blob(band(0.58, 0.84), shade(colour, 1.09))
        rng = random.Random(f"{self.look.seed} {profile}")
        reach = 0.75 * min(min(b, f) for _, b, f in profile[1:-1])
        for _ in range(creases):
            u = rng.uniform(profile[0][0] + 0.12, profile[-1][0] - 0.15)
            a = start + (end - start) * u - front * reach * rng.uniform(0.1, 1)
            b = (
                start
                + (end - start) * (u + rng.uniform(-0.1, 0.1))
                + front * reach * rng.random()
            )
            bow = (b - a) * 0.13j
            self.canvas.blob([a, (a + b) / 2 + bow, b, (a + b) / 2], shade(colour, 0.7))

    def _leg(self, shift: float, light: float) -> None:
        pose, look = self.pose, self.look
        ankle, knee = pose.ankle + shift, pose.knee + shift
        outline = [
            -0.02 + 0.02j,
            -0.034 - 0.036j,
            0.03 - 0.036j,
            0.115 - 0.038j,
            0.09 - 0.016j,
            0.018 + 0.012j,
        ]
        foot = [p * pose.sole * look.height_m for p in outline]
        foot = [ankle + complex(p.real * pose.facing, p.imag) for p in foot]
        self._limb(ankle, knee, SHANK, shade(look.skin, light))
        self.canvas.blob(foot, shade(look.shoes or look.skin, 0.92 * light))
        cloth = shade(look.trousers, light)
        self._limb(
            ankle, knee, LONG_LEG if look.shoes else ROLLED_LEG, cloth, creases=4
        )
        self._limb(knee, pose.hip, THIGH, cloth, creases=6)

    def _waist(self, profile: Profile) -> None:
        pose, look = self.pose, self.look
        if look.sash:
            self._limb(pose.hip, pose.shoulder, profile, look.sash, creases=4)
        if look.scarf:
            reach = profile[1][1]
            corners = [
                -reach + 0.105j,
                reach + 0.1j,
                reach + 0.082j,
                -0.3 * reach + 0.05j,
                -reach + 0.075j,
            ]
            self.canvas.polygon([self._on_trunk(p) for p in corners], look.scarf)
            for i in range(-3, 4):
                dot = complex(i * reach / 4, 0.088 + 0.006 * (-1) ** i)
                self.canvas.disc(self._on_trunk(dot), 0.0035 * look.height_m, WHITE)

    def _head(self) -> None:
        look, canvas = self.look, self.canvas
        # A child's head is nearly as large as an adult's.
        radius = 0.036 + 0.04 / look.height_m
        centre = complex(0.036, 0.335 + radius)

        def on_head(*places: complex) -> list[complex]:
            return [self._on_trunk(centre + radius * p) for p in places]

        size = radius * look.height_m
        canvas.line(
            self._on_trunk(0.29j), on_head(-0.2)[0], 0.85 * size, shade(look.skin, 0.85)
        )
        canvas.blob(
            on_head(
                -0.9 + 0.9j, 0.85 + 1j, 0.95 - 0.1j, 0.8 - 1.2j, -0.1 - 0.9j, -1 - 0.3j
            ),
            look.skin,
        )
        canvas.blob(on_head(0.7 + 0.25j, 1.2 - 0.38j, 0.7 - 0.45j), look.skin)
        canvas.blob(
            on_head(
                0.95 + 0.5j,
                0.6 + 1.2j,
                -0.9 + 1.15j,
                -1.2,
                -0.65 - 0.8j,
                -0.25 - 0.1j,
                0.2 + 0.45j,
            ),
            look.hair,
        )
        canvas.disc(on_head(-0.12 - 0.12j)[0], 0.18 * size, shade(look.skin, 0.84))
        canvas.disc(on_head(0.6 + 0.08j)[0], 0.085 * size, BLACK)
        canvas.line(
            on_head(0.55 - 0.62j)[0],
            on_head(0.8 - 0.6j)[0],
            0.07 * size,
            shade(look.skin, 0.6),
        )
        if look.helmet:
            canvas.line(on_head(-0.1)[0], on_head(0.45 - 1j)[0], 0.11 * size, BLACK)
            shell = on_head(
                1.2 + 0.3j,
                0.85 + 1.35j,
                -0.95 + 1.4j,
                -1.4 + 0.1j,
                -0.95 - 0.7j,
                -0.1 - 0.4j,
                0.15 + 0.35j,
            )
            canvas.blob(shell, look.helmet)
            canvas.blob(
                on_head(0.7 + 0.8j, 0.2 + 1.2j, -0.5 + 1.05j), shade(look.helmet, 1.3)
            )

    def _arm(self, shoulder: complex, wrist: complex, bend: int, light: float) -> None:
        look = self.look
        elbow = _elbow(shoulder, wrist, look.height_m, bend)
        skin = shade(look.skin, light)
        self._limb(elbow, wrist, BARE_ARM, skin)
        self._limb(shoulder, elbow, SLEEVE, shade(look.shirt, light), creases=5)
        along = unit(wrist - elbow) * look.height_m
        self.canvas.line(wrist, wrist + 0.03 * along, 0.036 * look.height_m, skin)
        for spread in (-24, -8, 8, 24):
            tip = wrist + 0.072 * along * turn(spread / 1.5)
            self.canvas.line(
                wrist + 0.025 * along * turn(spread), tip, 0.01 * look.height_m, skin
            )


def _elbow(shoulder: complex, wrist: complex, height_m: float, bend: int) -> complex:
    """By the law of cosines; a wrist that is out of reach straightens the arm."""
    upper, fore, span = UPPER_ARM * height_m, FOREARM * height_m, abs(wrist - shoulder)
    cosine = min(1.0, (upper**2 + span**2 - fore**2) / (2 * upper * span))
    return shoulder + upper * unit(wrist - shoulder) * turn(
        -bend * math.degrees(math.acos(cosine))
    )
