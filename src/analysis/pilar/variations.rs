//! Seeded variations of a frame, within what is not known about it.
//!
//! Every frame gets the same draws, so that the risk does not flicker. Each quantity takes evenly
//! spaced quantiles of the normal distribution in a shuffled order (a Latin hypercube), which
//! covers its range better than as many free draws.

use nalgebra::Rotation2;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::mechanics::stance::Stance;
use crate::terms::{Side, World};

/// The σ of each thing that is varied.
#[derive(Debug, Clone, Copy)]
pub struct Errors {
    pub point_m: f64,
    pub vertical_rad: f64,
    /// As shares.
    pub mass: f64,
    pub strength: f64,
}

#[derive(Clone)]
struct Personal {
    mass: f64,
    strength: f64,
    nudges: [World; 4],
}

/// One way that the truth may differ from what was measured and assumed.
pub struct Variation {
    tilt: Rotation2<f64>,
    /// In the roster's order.
    people: Vec<Personal>,
}

/// No variation takes a mass or a strength below this share of its value.
const LEAST_FACTOR: f64 = 0.1;

/// Sideways errors count forward from `facing`, so that a mirrored clip gets the same risk.
pub fn draw(
    count: usize,
    seed: u64,
    people: usize,
    errors: Errors,
    facing: Side,
) -> Vec<Variation> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let quantiles: Vec<_> = (0..count).map(|i| normal((i as f64 + 0.5) / count as f64)).collect();
    let mut column = || {
        let mut column = quantiles.clone();
        column.shuffle(&mut rng);
        column
    };
    let tilts = column();
    let people: Vec<[Vec<f64>; 10]> = (0..people).map(|_| [(); 10].map(|()| column())).collect();
    let variation = |i: usize| {
        let personal = |z: &[Vec<f64>; 10]| Personal {
            mass: (1.0 + errors.mass * z[8][i]).max(LEAST_FACTOR),
            strength: (1.0 + errors.strength * z[9][i]).max(LEAST_FACTOR),
            nudges: std::array::from_fn(|j| {
                World::new(facing.sign() * z[j][i], z[j + 4][i]) * errors.point_m
            }),
        };
        let tilt = Rotation2::new(facing.sign() * errors.vertical_rad * tilts[i]);
        Variation { tilt, people: people.iter().map(personal).collect() }
    };
    (0..count).map(variation).collect()
}

/// The standard normal quantile, by Tukey's lambda: within 0.01 for p from 0.01 to 0.99.
fn normal(p: f64) -> f64 {
    4.91 * (p.powf(0.14) - (1.0 - p).powf(0.14))
}

impl Variation {
    pub fn of(&self, stance: &Stance) -> Stance {
        let mut varied = stance.clone();
        for casteller in &mut varied.castellers {
            let own = &self.people[casteller.who];
            for j in 0..4 {
                casteller.points[j] = self.tilt * casteller.points[j] + own.nudges[j];
                casteller.velocities[j] = self.tilt * casteller.velocities[j];
            }
            casteller.body.segments.iter_mut().for_each(|segment| segment.mass_kg *= own.mass);
            casteller.capacity_factor *= own.strength;
        }
        for climber in &mut varied.climbers {
            let own = &self.people[climber.who];
            climber.centre = self.tilt * climber.centre + own.nudges[2];
            climber.mass_kg *= own.mass;
        }
        varied
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quantiles_are_as_good_as_they_say() {
        for (p, z) in [(0.01, -2.3263), (0.1587, -1.0), (0.5, 0.0), (0.7, 0.5244), (0.95, 1.6449)] {
            assert!((normal(p) - z).abs() < 0.01, "{p}");
        }
    }

    #[test]
    fn draws_have_the_stated_spread_and_follow_the_seed() {
        let errors = Errors { point_m: 0.01, vertical_rad: 0.02, mass: 0.05, strength: 0.2 };
        let strengths = |seed| -> Vec<f64> {
            draw(32, seed, 2, errors, Side::Right).iter().map(|v| v.people[1].strength).collect()
        };
        let variance = strengths(0).iter().map(|s| (s - 1.0).powi(2)).sum::<f64>() / 32.0;
        assert!((variance.sqrt() - 0.2).abs() < 0.01);
        assert_eq!(strengths(0), strengths(0));
        assert_ne!(strengths(0), strengths(1));
    }
}
