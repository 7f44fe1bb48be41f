"""Three pullers a side, simulated forward in MuJoCo. It shares no equation with `castell`.

Each puller is three Winter links on a fixed foot, and an arm that turns and extends. Springs join
the hands, so the tension is whatever the bodies make it. A regulator keeps everyone up, mostly
with their knees, hips and arms. The ankles bear a little torque too, which `castell` takes as nil.
"""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

import mujoco
import numpy as np
from numpy.typing import NDArray
from scipy.linalg import solve_discrete_are
from scipy.optimize import fsolve

from .figure import LINKS, body_joints
from .output import FPS
from .pilar_motion import SEGMENTS, G

Array = NDArray[np.float64]

STEPS_A_FRAME = 20
ANKLE_HEIGHT_M = 0.07
ROPE_HEIGHT_M = 0.8
ROPE_STIFFNESS = 1e4
HAND_KG = 0.4
PRESSURE_WANDER_M = 0.015
SITES = ("ankle", "knee", "hip", "shoulder", "wrist")


@dataclass(frozen=True)
class Puller:
    name: str
    mass_kg: float
    height_m: float
    ankle_x: float
    share: float
    """Of the team's pull."""

    @property
    def facing(self) -> int:
        return 1 if self.ankle_x < 0 else -1


# From left to right. Each team counts from the middle.
PULLERS = [
    Puller("left-3", 92, 1.80, -3.2, 0.38),
    Puller("left-2", 78, 1.76, -1.95, 0.30),
    Puller("left-1", 81, 1.74, -0.7, 0.32),
    Puller("right-1", 72, 1.72, 0.7, 0.33),
    Puller("right-2", 70, 1.75, 1.95, 0.29),
    Puller("right-3", 86, 1.82, 3.2, 0.38),
]


@dataclass(frozen=True)
class Instant:
    joints: list[list[complex]]
    """Each puller's, in the order of SITES."""
    tension_n: float
    slips: tuple[float, float]
    """Friction over reaction under the left team and the right, from force sensors."""


def _ramp(time_s: float, at_s: float, width_s: float) -> float:
    return (1 + math.tanh((time_s - at_s) / width_s)) / 2


def _plan(time_s: float) -> tuple[float, float, float]:
    """The tension and the rope's shift that the teams aim at, and the left team's crouch.

    They take the strain, the left team heaves three times, and the rope comes their way.
    """
    heaves = sum(math.exp(-(((time_s - at_s) / 0.42) ** 2)) for at_s in (3.2, 4.7, 6.2))
    tension = 1250 + 330 * _ramp(time_s, 1.4, 0.5) + 130 * heaves
    return tension, 0.07 - 0.2 * _ramp(time_s, 4.7, 1.4), 9 * heaves


def _body(puller: Puller) -> str:
    opening, hinge = [], 'axis="0 -1 0"'
    place = f"{puller.ankle_x} 0 {ANKLE_HEIGHT_M}"
    opening.append(f'<body pos="{place}"><site name="{puller.name}-foot"/>')
    below = 0.0
    for site, share, (mass, com, gyration) in zip(SITES, LINKS, SEGMENTS, strict=False):
        length = share * puller.height_m
        kg = mass * puller.mass_kg - (2 * HAND_KG if site == "hip" else 0)
        inertia = kg * (gyration * length) ** 2
        opening.append(
            f'<body pos="0 0 {below}"><joint {hinge}/><site name="{puller.name}-{site}"/>'
            f'<inertial pos="0 0 {com * length}" mass="{kg}"'
            f' diaginertia="{inertia} {inertia} {inertia}"/>'
        )
        below = length
    light = f'<inertial pos="0 0 0" mass="{HAND_KG}" diaginertia="0.02 0.02 0.02"/>'
    opening += [
        f'<body pos="0 0 {below}"><joint {hinge} damping="20"/>{light}',
        f'<site name="{puller.name}-shoulder"/>',
        f'<body><joint type="slide" axis="0 0 1" damping="150"/>{light}',
        f'<site name="{puller.name}-wrist"/>',
    ]
    return "".join(opening) + "</body>" * 6


def _grip_x(puller: Puller) -> float:
    """Where the hands are on the rope when it is unstretched and centred."""
    return puller.ankle_x - 0.42 * puller.facing


def _model() -> mujoco.MjModel:
    ropes = "".join(
        f'<spatial stiffness="{ROPE_STIFFNESS}" springlength="{_grip_x(b) - _grip_x(a)}">'
        f'<site site="{a.name}-wrist"/><site site="{b.name}-wrist"/></spatial>'
        for a, b in pairwise(PULLERS)
    )
    sensors = "".join(f'<force site="{p.name}-foot"/>' for p in PULLERS)
    return mujoco.MjModel.from_xml_string(
        f'<mujoco><option timestep="{1 / FPS / STEPS_A_FRAME}" gravity="0 0 {-G}"/>'
        f'<default><joint damping="1"/></default>'
        f"<worldbody>{''.join(map(_body, PULLERS))}</worldbody>"
        f"<tendon>{ropes}</tendon><sensor>{sensors}</sensor></mujoco>"
    )


def _pose(leans_deg: Array, time_s: float) -> Array:
    """Every joint's coordinate, with the hands where the plan wants them."""
    tension, shift, crouch = _plan(time_s)
    pulls = [-p.facing * p.share * tension for p in PULLERS]
    stretches = -np.cumsum([0.0, *np.cumsum(pulls)[:-1]]) / ROPE_STIFFNESS
    stretches += shift - stretches.mean()
    pose: list[float] = []
    for puller, lean, moved in zip(PULLERS, leans_deg, stretches, strict=True):
        bend = 9 + (crouch if puller.facing == 1 else 0)
        angles = [puller.facing * (lean + a) for a in (-bend, bend, -8 + bend / 3)]
        ankle = complex(puller.ankle_x, ANKLE_HEIGHT_M)
        shoulder = body_joints(ankle, puller.height_m, angles)[3]
        arm = complex(_grip_x(puller) + moved, ROPE_HEIGHT_M) - shoulder
        turns = [*np.radians(angles), cmath.phase(arm * 1j) + math.pi]
        pose += [*np.diff(turns, prepend=0), abs(arm)]
    return np.array(pose)


def _balanced(model: mujoco.MjModel, time_s: float) -> tuple[Array, Array]:
    """The planned pose that needs no ankle torque at rest, and the efforts that hold it."""
    data = mujoco.MjData(model)

    def efforts(leans_deg: Array) -> Array:
        data.qpos[:] = _pose(leans_deg, time_s)
        mujoco.mj_inverse(model, data)
        return np.array(data.qfrc_inverse)

    leans = fsolve(lambda leans: efforts(leans)[::5], np.full(len(PULLERS), 35.0))
    return _pose(leans, time_s), efforts(leans)


def _gains(model: mujoco.MjModel, pose: Array, efforts: Array) -> Array:
    """A linear-quadratic regulator about one balance, which spares the ankles."""
    data, count = mujoco.MjData(model), model.nv

    def stepped(change: Array) -> Array:
        data.qpos[:] = pose + change[:count]
        data.qvel[:] = change[count : 2 * count]
        data.qfrc_applied[:] = efforts + change[2 * count :]
        mujoco.mj_step(model, data)
        return np.concatenate([data.qpos, data.qvel])

    nudges = 1e-6 * np.eye(3 * count)
    slopes = np.array([stepped(n) - stepped(-n) for n in nudges]).T / 2e-6
    a, b = slopes[:, : 2 * count], slopes[:, 2 * count :]
    q = np.diag([1.0, 1.0, 1.0, 3.0, 12.0] * len(PULLERS) + [0.02] * count)
    r = np.diag(np.tile([4e-5, 2e-6, 2e-6, 2e-6, 2e-6], len(PULLERS)))
    cost = solve_discrete_are(a, b, q, r)
    return np.array(np.linalg.solve(r + b.T @ cost @ b, b.T @ cost @ a))


def simulate(seconds: float) -> list[Instant]:
    """One instant for each frame."""
    model = _model()
    data = mujoco.MjData(model)
    frames = round(seconds * FPS)
    plans = [_balanced(model, frame / FPS) for frame in range(frames + 1)]
    gains = _gains(model, *plans[frames // 3])
    weights = np.array([G * puller.mass_kg for puller in PULLERS])
    wander_hz = np.random.default_rng(3).uniform(-0.4, 0.4, len(PULLERS))
    data.qpos[:] = plans[0][0]
    instants = []
    for (pose, efforts), (next_pose, next_efforts) in pairwise(plans):
        for step in range(STEPS_A_FRAME):
            u = step / STEPS_A_FRAME
            aim = pose + u * (next_pose - pose)
            error = np.concatenate(
                [data.qpos - aim, data.qvel - (next_pose - pose) * FPS]
            )
            data.qfrc_applied[:] = (
                efforts + u * (next_efforts - efforts) - gains @ error
            )
            wander = PRESSURE_WANDER_M * np.sin(math.tau * wander_hz * data.time)
            data.qfrc_applied[::5] += weights * wander
            mujoco.mj_step(model, data)
            if step == 0:
                instants.append(_instant(model, data))
    return instants


def _instant(model: mujoco.MjModel, data: mujoco.MjData) -> Instant:
    def place(name: str) -> complex:
        x, _, z = data.site(name).xpos
        return complex(x, z)

    middle = len(PULLERS) // 2 - 1
    stretch = data.ten_length[middle] - model.tendon_lengthspring[middle, 0]
    left, right = data.sensordata.reshape(2, -1, 3).sum(axis=1)
    return Instant(
        [[place(f"{puller.name}-{site}") for site in SITES] for puller in PULLERS],
        ROPE_STIFFNESS * stretch,
        (-left[0] / left[2], right[0] / right[2]),
    )
