//! The control law's constants, in steps and radians.

use crate::settings::Settings;

/// What every forecast of a clip has in common. Gains are multiples of a joint's K.
#[derive(Debug, Clone)]
pub struct Law {
    pub step_s: f64,
    pub(super) gravity: f64,
    pub(super) delay_steps: usize,
    pub(super) recovery_steps: f64,
    pub(super) horizon_steps: usize,
    pub(super) stiffness: f64,
    pub(super) damping_s: f64,
    pub(super) reflex_stiffness: f64,
    pub(super) reflex_damping_s: f64,
    pub(super) stop_stiffness: f64,
    pub(super) fall_rad: f64,
    pub(super) settled_rad: f64,
}

impl Law {
    /// The most times that a step is solved while the set of joints at their limit still changes.
    pub(super) const MOST_PASSES: usize = 8;

    pub fn new(settings: &Settings) -> Law {
        let steps = |time_s: f64| (time_s / settings.step_s).round() as usize;
        Law {
            step_s: settings.step_s,
            gravity: settings.gravity,
            delay_steps: steps(settings.delay_s),
            recovery_steps: settings.recovery_s / settings.step_s,
            horizon_steps: steps(settings.horizon_s),
            stiffness: settings.stiffness,
            damping_s: settings.damping_s,
            reflex_stiffness: settings.reflex_stiffness,
            reflex_damping_s: settings.reflex_damping_s,
            stop_stiffness: settings.stop_stiffness,
            fall_rad: settings.fall_deg.to_radians(),
            settled_rad: settings.settled_deg.to_radians(),
        }
    }

    /// The damping, in seconds, of a step that takes the undelayed terms at its end.
    pub(super) fn implicit_damping_s(&self) -> f64 {
        self.damping_s + self.step_s * self.stiffness
    }

    /// The step at which the aim has reached the balanced pose.
    pub(super) fn recovered_step(&self) -> usize {
        self.delay_steps + self.recovery_steps.round() as usize
    }
}
