//! The share of its endurance that each joint has used. It does not feed the risk.

use super::FrameResult;
use crate::mechanics::capacity::fatigue_rate;
use crate::mechanics::pilar::Pilar;
use crate::mechanics::stance::Stance;
use crate::mechanics::statics::Statics;
use crate::settings::Settings;

/// ∫ dt / (b0 S^b1) for each person's ankle, knee and hip. Unknown frames add nothing.
pub struct Fatigue {
    used: Vec<[f64; 3]>,
    time_s: Option<f64>,
}

impl Fatigue {
    pub fn new(people: usize) -> Fatigue {
        Fatigue { used: vec![[0.0; 3]; people], time_s: None }
    }

    /// Counts the time up to the next frame, at that frame's effort.
    pub fn advance(&mut self, time_s: f64, stance: Option<&Stance>, settings: &Settings) {
        let before = self.time_s.replace(time_s);
        let (Some(stance), Some(before)) = (stance, before) else { return };
        let pilar = Pilar::new(stance, settings);
        for (hinge, suffering) in
            pilar.hinges.iter().zip(Statics::of(&pilar, settings.gravity).suffering)
        {
            let j = hinge.joint as usize;
            self.used[hinge.who][j] +=
                (time_s - before) * suffering.map_or(0.0, |s| fatigue_rate(j, s));
        }
    }

    /// Gives each rated joint of a frame the share used so far.
    pub fn show(&self, frame: &mut FrameResult) {
        for (person, used) in frame.people.iter_mut().zip(&self.used) {
            for joint in &mut person.joints {
                joint.fatigue = joint.suffering.map(|_| used[joint.joint as usize]);
            }
        }
    }
}
