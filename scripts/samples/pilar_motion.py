"""How a pilar de 4 sways, and how its top two topple. Everyone faces right."""

import math
import random
from dataclasses import dataclass, replace

from .canvas import turn, unit
from .figure import Pose, body_joints
from .output import FPS

G = 9.81
# Shank, thigh and trunk: share of the mass, centre along the link, and gyration radius (Winter).
SEGMENTS = [(0.122, 0.394, 0.416), (0.200, 0.567, 0.323), (0.678, 0.626, 0.496)]
# From a shoulder joint to the ankle that stands on it.
CARRIED_ANKLE = -0.015 + 0.1j
# The lean at which the acotxador's feet leave the shoulders below.
FALL_LEAN_DEG = 30.0
PINYA_HEIGHT_M = 2.05


@dataclass(frozen=True)
class Casteller:
    name: str
    mass_kg: float
    height_m: float
    sex: str
    age: int
    stance_deg: tuple[float, float, float]
    """Shank, thigh and trunk at rest, counter-clockwise from the vertical."""


BAIX = Casteller("baix", 92, 1.72, "male", 38, (-5, 5, 0))
SEGON = Casteller("segon", 76, 1.73, "male", 27, (-8, 8, -2.5))
ACOTXADOR = Casteller("acotxador", 41, 1.48, "female", 12, (-9, 7, -3))
ENXANETA = Casteller("enxaneta", 22, 1.18, "female", 7, (-8, 6, -2.5))
ABOVE_THE_BAIX = [SEGON, ACOTXADOR, ENXANETA]

Tower = list[Pose]
"""The segon, the acotxador and the enxaneta."""


class Sway:
    """Quiet standing: each link drifts by a few slow waves, the lighter people more."""

    def __init__(self, seed: int, aleta_s: float) -> None:
        rng = random.Random(seed)
        self.aleta_s = aleta_s
        self._waves = [
            [(rng.uniform(0.12, 0.5), rng.uniform(0, math.tau)) for _ in range(3)]
            for _ in range(6)
        ]

    def _wave(self, index: int, time_s: float) -> float:
        return (
            sum(
                math.sin(math.tau * hz * time_s + phase)
                for hz, phase in self._waves[index]
            )
            / 3
        )

    def tower(self, time_s: float, lean_deg: float = 0.0) -> Tower:
        """The pilar with its top two leaning forward about the acotxador's ankle."""
        ankle = body_joints(0.07j, BAIX.height_m, BAIX.stance_deg)[-1] + CARRIED_ANKLE
        bodies = []
        for level, person in enumerate(ABOVE_THE_BAIX):
            drift = (0.8 + 0.3 * level) * self._wave(level, time_s)
            crouch = 1.5 * self._wave(3 + level, time_s)
            shank, thigh, trunk = person.stance_deg
            if person is SEGON:
                # The pinya holds his legs, and the load draws his trunk a little after it.
                angles = [shank, thigh, trunk + drift - 0.12 * lean_deg]
            else:
                angles = [
                    a + drift - lean_deg
                    for a in (shank - crouch, thigh + crouch, trunk)
                ]
            bodies.append(body_joints(ankle, person.height_m, angles))
            ankle = bodies[-1][-1] + CARRIED_ANKLE * turn(angles[-1] - trunk)
        wrists = [(_grip(above), _grip(above) + 0.02) for above in bodies[1:]]
        wrists.append(self._top_wrists(bodies[-1], time_s, lean_deg))
        return [
            Pose(ankle, knee, hip, shoulder, near, far, sole=turn(-15 - 0.7 * lean_deg))
            for (ankle, knee, hip, shoulder), (near, far) in zip(
                bodies, wrists, strict=True
            )
        ]

    def _top_wrists(
        self, body: list[complex], time_s: float, lean_deg: float
    ) -> tuple[complex, complex]:
        """Arms down, but for the aleta; both reach out as the lean grows."""
        _, _, hip, shoulder = body
        arm = unit(hip - shoulder) * 0.315 * ENXANETA.height_m
        raised = _ease((0.95 - abs(time_s - self.aleta_s)) / 0.6)
        reach = 75 * _ease(lean_deg / 16)
        return shoulder + arm * turn(14 + reach), shoulder + arm * turn(
            18 + 152 * raised + 1.3 * reach
        )


def steady(sway: Sway, seconds: float) -> list[Tower]:
    return [sway.tower(frame / FPS) for frame in range(round(seconds * FPS))]


def collapse(sway: Sway, lean_from_s: float) -> tuple[list[Tower], int]:
    """Every frame until someone reaches the pinya, and the frame of the fall.

    The top two creep forward until their weight's moment about the acotxador's ankle passes what
    it can hold. They then topple as one body, I θ'' = moment - capacity, and at last fly free.
    """
    # Both calves' strength for her size (Anderson, Madigan and Nussbaum 2007).
    capacity = 2 * ACOTXADOR.mass_kg * G * ACOTXADOR.height_m * 0.104
    creep_deg_s2, substeps = 2.6, 10
    towers = steady(sway, lean_from_s)
    lean_deg = rate_deg_s = 0.0
    while lean_deg < FALL_LEAN_DEG:
        for _ in range(substeps):
            moment, inertia = _about_ankle(sway.tower(len(towers) / FPS, lean_deg))
            rate_deg_s += max(
                creep_deg_s2, math.degrees((moment - capacity) / inertia)
            ) / (FPS * substeps)
            lean_deg += rate_deg_s / (FPS * substeps)
        towers.append(sway.tower(len(towers) / FPS, lean_deg))
    fall = len(towers) - 1
    before, last = towers[-2:]
    while (
        min(
            min(pose.ankle.imag, pose.knee.imag, pose.shoulder.imag)
            for pose in towers[-1][1:]
        )
        > PINYA_HEIGHT_M
    ):
        flight_s = (len(towers) - fall) / FPS
        flying = [_flown(before[i], last[i], flight_s) for i in (1, 2)]
        towers.append([last[0], *flying])
    return towers, fall


def _ease(u: float) -> float:
    u = min(1.0, max(0.0, u))
    return u * u * (3 - 2 * u)


def _grip(above: list[complex]) -> complex:
    """Where the wrist is when the hand is round the calf of the person above."""
    ankle, knee = above[:2]
    return ankle + (knee - ankle) * (0.54 - 0.08j)


def _links(pose: Pose) -> list[tuple[float, complex, float]]:
    """Each link's share of the mass, centre, and radius of gyration."""
    ends = [(pose.ankle, pose.knee), (pose.knee, pose.hip), (pose.hip, pose.shoulder)]
    return [
        (share, low + (high - low) * centre, abs(high - low) * gyration)
        for (share, centre, gyration), (low, high) in zip(SEGMENTS, ends, strict=True)
    ]


def _about_ankle(tower: Tower) -> tuple[float, float]:
    """The top two's forward moment (N·m) and inertia (kg·m²) about the acotxador's ankle."""
    moment = inertia = 0.0
    for person, pose in zip(ABOVE_THE_BAIX[1:], tower[1:], strict=True):
        for share, centre, gyration in _links(pose):
            arm = centre - tower[1].ankle
            moment += person.mass_kg * share * G * arm.real
            inertia += person.mass_kg * share * (abs(arm) ** 2 + gyration**2)
    return moment, inertia


def _flown(before: Pose, last: Pose, flight_s: float) -> Pose:
    """A projectile that keeps the speed and the spin of its last two frames."""
    was, centre = (
        sum(share * at for share, at, _ in _links(pose)) for pose in (before, last)
    )
    step = unit((last.shoulder - last.ankle) / (before.shoulder - before.ankle))
    spin = step ** (flight_s * FPS)
    now = centre + (centre - was) * flight_s * FPS - 0.5j * G * flight_s**2

    def moved(point: complex) -> complex:
        return now + (point - centre) * spin

    return replace(
        last,
        ankle=moved(last.ankle),
        knee=moved(last.knee),
        hip=moved(last.hip),
        shoulder=moved(last.shoulder),
        wrist=moved(last.wrist),
        far_wrist=moved(last.far_wrist),
        sole=last.sole * spin,
    )
