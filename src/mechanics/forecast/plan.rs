//! What a forecast works out before its first step: the gains and the balanced pose.

use crate::mechanics::chain::{Link, angle, first_moments};
use crate::mechanics::pilar::Pilar;
use crate::terms::World;

/// A free link and the joint at its lower end, ready to be run.
#[derive(Debug, Clone, Copy)]
pub struct Planned {
    pub link: Link,
    /// dθ/dt at the start.
    pub rate: f64,
    /// g Wₙ, in N·m. Summed from the top, its x parts give −Γ.
    pub weight: World,
    /// K, in N·m/rad: the stiffness at which the tower just buckles.
    pub gain: f64,
    /// The least and the most torque that the joint gives.
    pub limits: [f64; 2],
    /// How far the joint can turn either way.
    pub stops: [f64; 2],
    /// The least and the most torque that its stops add.
    pub stop_limits: [f64; 2],
    /// How far the link turns to reach the balanced pose.
    pub shift: f64,
}

/// A pilar's free links, from the bottom up.
#[derive(Debug, Clone)]
pub struct Plan {
    pub(super) links: Vec<Planned>,
}

/// No aim lies further from the starting pose than this, in radians: well past any fall.
pub const LARGEST_SHIFT: f64 = 1.2;

impl Plan {
    /// `None` when every joint is held.
    pub fn of(pilar: &Pilar, gravity: f64) -> Option<Plan> {
        let room = pilar.links.len();
        let (mut free, mut hinges) = (Vec::<Link>::with_capacity(room), Vec::with_capacity(room));
        for (link, hinge) in pilar.links.iter().zip(&pilar.hinges).skip(pilar.first_free) {
            match free.last_mut().filter(|_| hinge.is_rigid) {
                Some(below) => *below = below.joined(link),
                None => {
                    free.push(*link);
                    hinges.push(hinge);
                }
            }
        }
        if free.is_empty() {
            return None;
        }
        let planned = |(k, moment): (usize, World)| Planned {
            link: free[k],
            rate: hinges[k].rate,
            weight: moment * gravity,
            gain: 0.0,
            limits: hinges[k].capacity.range(),
            stops: hinges[k].stops,
            stop_limits: hinges[k].stop_capacity.range(),
            shift: 0.0,
        };
        let mut links: Vec<_> = first_moments(&free).into_iter().enumerate().map(planned).collect();
        set_gains(&mut links);
        let (mut end, mut carried_nm) = (links.len(), 0.0);
        for own in hinges.chunk_by(|a, b| a.who == b.who).rev() {
            carried_nm = balance(&mut links[end - own.len()..end], carried_nm);
            end -= own.len();
        }
        Some(Plan { links })
    }

    /// One pilar's plan in each of two planes; `None` when every joint is held in either.
    pub fn of_both(pilars: &[Pilar; 2], gravity: f64) -> Option<[Plan; 2]> {
        Some([Plan::of(&pilars[0], gravity)?, Plan::of(&pilars[1], gravity)?])
    }

    /// The same pilar, set turning as one body about its lowest free joint, in rad/s.
    pub fn turning(&self, rate: f64) -> Plan {
        Plan { links: self.links.iter().map(|link| Planned { rate, ..*link }).collect() }
    }
}

/// Kₖ = λ Tₖ, with wₙ the upward part of g Wₙ, Tₖ = Σₙ≥ₖ wₙ, and λ the largest eigenvalue of
/// diag(w) x = λ Bᵀ diag(T) B x, where B takes absolute angles to relative ones.
fn set_gains(links: &mut [Planned]) {
    // A link that lies flat or hangs down topples nothing, but its joint still needs a gain.
    let toppling = |link: &Planned| link.weight.y.max(0.1 * link.weight.abs().sum());
    let mut total = 0.0;
    for link in links.iter_mut().rev() {
        total += toppling(link);
        link.gain = total;
    }
    // Power iteration: bend the tower under the weights of its last shape. The next eigenvalue is
    // about a fifth of λ, so Rayleigh's quotient is good to 1e-6 after four rounds.
    let mut shape: Vec<f64> = (1..=links.len()).map(|k| k as f64).collect();
    let (mut toppled, mut stored) = (0.0, 0.0);
    for _ in 0..4 {
        (toppled, stored) = (0.0, 0.0);
        let (mut moment, mut lean) = (0.0, 0.0);
        for (link, x) in links.iter().zip(&mut shape).rev() {
            moment += toppling(link) * *x;
            *x = moment / link.gain;
            stored += moment * *x;
        }
        for (link, x) in links.iter().zip(&mut shape) {
            lean += *x;
            *x = lean;
            toppled += toppling(link) * lean * lean;
        }
    }
    links.iter_mut().for_each(|link| link.gain *= toppled / stored);
}

/// Turns one casteller rigidly until their lowest joint's torque is at the middle of its range,
/// and returns that torque. `carried_nm` is the same for the person above.
fn balance(own: &mut [Planned], carried_nm: f64) -> f64 {
    let weight: World = own.iter().map(|link| link.weight).sum();
    let (size, lean) = (weight.norm(), angle(weight));
    let middle = (own[0].limits[0] + own[0].limits[1]) / 2.0;
    let wanted = ((carried_nm - middle) / size).clamp(-1.0, 1.0).asin();
    let shift = (wanted - lean).clamp(-LARGEST_SHIFT, LARGEST_SHIFT);
    own.iter_mut().for_each(|link| link.shift = shift);
    carried_nm - size * (lean + shift).sin()
}
