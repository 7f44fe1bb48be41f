//! The indices of a pilar that stands still, in one plane. Offsets count from its lowest joint.
//!
//! A new index is a last line of `indices!` and its function. It then has a value and a band for each
//! casteller and for the whole pilar in the tables, and a peak in the summary.

use std::ops::Range;

use super::chain::Link;
use super::pilar::Pilar;
use super::stance::Plane;
use crate::terms::Joint;

/// Which of the two planes an index is reported in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reported {
    /// The plane that is shown, with the sign of its x.
    Signed,
    /// The plane that is shown.
    Unsigned,
    /// The plane in which it is larger, among those that are seen.
    Worst,
}

/// Declares each index: its name in files, the unit that ends that name, the plane that it is
/// reported in, and the function that works it out from a [`Section`].
macro_rules! indices {
    ($($(#[$doc:meta])* $index:ident: $name:ident, $unit:literal, $reported:ident, $of:ident;)+) => {
        /// A field of [`Indices`].
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum Index {
            $($index,)+
        }

        impl Index {
            pub const ALL: &[Index] = &[$(Index::$index),+];

            /// Its name in files, in two parts: the second is the unit, with its `_`.
            pub fn name(self) -> (&'static str, &'static str) {
                let (name, unit) = match self {
                    $(Index::$index => (stringify!($name), $unit),)+
                };
                name.split_at(name.len() - unit.len())
            }

            pub fn reported(self) -> Reported {
                match self {
                    $(Index::$index => Reported::$reported,)+
                }
            }
        }

        /// A figure for each index, where it has one.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Indices<T> {
            $($(#[$doc])* pub $name: Option<T>,)+
        }

        impl<T: Copy> Indices<T> {
            pub fn from_fn(figure: impl Fn(Index) -> Option<T>) -> Self {
                Indices { $($name: figure(Index::$index),)+ }
            }

            pub fn get(&self, index: Index) -> Option<T> {
                match index {
                    $(Index::$index => self.$name,)+
                }
            }
        }

        impl Indices<f64> {
            pub fn of(section: &Section) -> Self {
                Indices { $($name: $of(section).into(),)+ }
            }
        }
    };
}

indices! {
    /// E. A casteller's leaves out the climbers who hang on them.
    Eccentricity: eccentricity_m, "_m", Signed, own_eccentricity;
    /// The same with everyone who is carried. For the whole pilar it equals the eccentricity.
    LoadEccentricity: load_eccentricity_m, "_m", Signed, load_eccentricity;
    /// Δ. Sideways, each casteller is one link, to the shoulder.
    Folding: folding_m, "_m", Unsigned, own_folding;
    /// S of the joint that suffers most; `None` when all are held.
    Suffering: suffering, "", Worst, worst_suffering;
}

/// One casteller of a pilar, or all of it.
pub struct Section<'a> {
    pub pilar: &'a Pilar,
    /// For each of the pilar's joints, as [`suffering`] gives it.
    pub suffering: &'a [Option<f64>],
    /// Its links, each with the joint below.
    pub links: Range<usize>,
    /// `None` for the whole pilar.
    pub who: Option<usize>,
}

fn own_eccentricity(&Section { pilar, who, .. }: &Section) -> f64 {
    let own = pilar.parts.iter().filter(|part| who.is_none_or(|who| part.who == who));
    let (mass, moment) = own.fold((0.0, 0.0), |(mass, moment), part| {
        let offset = pilar.hinges[part.link].position.x + part.centre.x;
        (mass + part.mass_kg, moment + part.mass_kg * offset)
    });
    moment / mass
}

fn load_eccentricity(Section { pilar, links, .. }: &Section) -> f64 {
    pilar.hinges[links.start].position.x + eccentricity(&pilar.links[links.start..])
}

fn own_folding(Section { pilar, links, .. }: &Section) -> f64 {
    let counts = |&k: &usize| pilar.plane != Plane::Sideways || pilar.hinges[k].joint == Joint::Hip;
    let top = |k: usize| pilar.hinges[k].position.x + pilar.links[k].next.x;
    links.clone().filter(counts).map(|k| top(k).abs()).sum()
}

fn worst_suffering(section: &Section) -> Option<f64> {
    section.suffering[section.links.clone()].iter().flatten().copied().reduce(f64::max)
}

/// The mass centre eccentricity (Antunes et al., 4.3): E = Σ m a / Σ m, with a each centre's offset
/// from the lowest joint. In metres, positive to the right.
pub fn eccentricity(links: &[Link]) -> f64 {
    let (mass_kg, moment) = links.iter().rev().fold((0.0, 0.0), |(above_kg, moment), link| {
        (above_kg + link.mass_kg, moment + link.mass_kg * link.centre.x + above_kg * link.next.x)
    });
    moment / mass_kg
}

/// The folding index (Antunes et al., 4.4): Δ = Σ |d|, with d the offset of the top of each link
/// from the lowest joint. In metres, and 0 only for an upright chain.
pub fn folding(links: &[Link]) -> f64 {
    let offsets = links.iter().scan(0.0, |offset, link| {
        *offset += link.next.x;
        Some(f64::abs(*offset))
    });
    offsets.sum()
}

/// The suffering index (Antunes et al., section 4): S = |Γ| over each joint's capacity in that
/// direction. It has no unit, and is 1 at the limit. `None` for a held or rigid joint.
pub fn suffering(pilar: &Pilar, torques_nm: &[f64]) -> Vec<Option<f64>> {
    // A foot that is given no reach holds nothing, and its suffering must still be a number.
    const LEAST_CAPACITY_NM: f64 = 1e-3;
    let rate = |(k, &torque): (usize, &f64)| {
        let capacity = pilar.hinges[k].capacity.against(torque).max(LEAST_CAPACITY_NM);
        (k >= pilar.first_free && !pilar.hinges[k].is_rigid).then(|| torque.abs() / capacity)
    };
    torques_nm.iter().enumerate().map(rate).collect()
}
