//! The torques and indices of a pilar that stands still.

use std::ops::Range;

use super::chain::torques;
use super::indices::{Indices, Section, suffering};
use super::pilar::Pilar;

/// What gravity asks of a pilar.
#[derive(Debug, Clone)]
pub struct Statics {
    /// Γ at each joint: negative when the load is to the right.
    pub torques_nm: Vec<f64>,
    /// |Γ| over the joint's capacity in that direction; `None` for a held joint.
    pub suffering: Vec<Option<f64>>,
    /// From the bottom up.
    pub castellers: Vec<Indices<f64>>,
    pub whole: Indices<f64>,
}

impl Statics {
    pub fn of(pilar: &Pilar, gravity: f64) -> Statics {
        let torques_nm = torques(&pilar.links, gravity, &[]);
        let suffering = suffering(pilar, &torques_nm);
        let indices =
            |links, who| Indices::of(&Section { pilar, suffering: &suffering, links, who });
        let of_casteller =
            |own: Range<usize>| indices(own.clone(), Some(pilar.hinges[own.start].who));
        let castellers = pilar.castellers().map(of_casteller).collect();
        let whole = indices(0..pilar.links.len(), None);
        Statics { torques_nm, suffering, castellers, whole }
    }
}
