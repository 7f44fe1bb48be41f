//! The torques and indices of a pilar that stands still.

use super::chain::torques;
use super::pilar::Pilar;

/// The indices of one casteller, or of the whole pilar. Offsets count from the lowest joint.
#[derive(Debug, Clone, Copy)]
pub struct Indices {
    /// E = Σ m a / Σ m.
    pub eccentricity_m: f64,
    /// The same over this casteller and everyone whom they carry.
    pub load_eccentricity_m: f64,
    /// Δ = Σ |offset of the joint at the top of each link|.
    pub folding_m: f64,
    /// The largest of the joints'; `None` when all are held.
    pub suffering: Option<f64>,
}

/// What gravity asks of a pilar.
#[derive(Debug, Clone)]
pub struct Statics {
    /// Γ at each joint: negative when the load is to the right.
    pub torques_nm: Vec<f64>,
    /// |Γ| over the joint's capacity in that direction; `None` for a held joint.
    pub suffering: Vec<Option<f64>>,
    /// From the bottom up.
    pub castellers: Vec<Indices>,
    pub whole: Indices,
}

impl Statics {
    pub fn of(pilar: &Pilar, gravity: f64) -> Statics {
        let Pilar { links, hinges, parts, first_free } = pilar;
        let torques_nm = torques(links, gravity, &[]);
        // A foot that is given no reach holds nothing, and its suffering must still be a number.
        let rate = |k: usize| {
            torques_nm[k].abs() / hinges[k].capacity.against(torques_nm[k]).max(LEAST_CAPACITY_NM)
        };
        let suffering: Vec<_> =
            (0..links.len()).map(|k| (k >= *first_free).then(|| rate(k))).collect();
        let indices = |own: std::ops::Range<usize>| {
            let lowest = &hinges[own.start];
            let mine = parts.iter().filter(|part| part.who == lowest.who);
            let (mass, moment) = mine.fold((0.0, 0.0), |(mass, moment), part| {
                let offset = hinges[part.link].position.x + part.centre.x;
                (mass + part.mass_kg, moment + part.mass_kg * offset)
            });
            let load_kg: f64 = links[own.start..].iter().map(|link| link.mass_kg).sum();
            Indices {
                eccentricity_m: moment / mass,
                load_eccentricity_m: lowest.position.x
                    - torques_nm[own.start] / (gravity * load_kg),
                suffering: suffering[own.clone()].iter().flatten().copied().reduce(f64::max),
                folding_m: own.map(|k| (hinges[k].position.x + links[k].next.x).abs()).sum(),
            }
        };
        let castellers: Vec<Indices> = pilar.castellers().map(indices).collect();
        let whole = Indices {
            eccentricity_m: castellers[0].load_eccentricity_m,
            load_eccentricity_m: castellers[0].load_eccentricity_m,
            folding_m: castellers.iter().map(|own| own.folding_m).sum(),
            suffering: castellers.iter().filter_map(|own| own.suffering).reduce(f64::max),
        };
        Statics { torques_nm, suffering, castellers, whole }
    }

    /// The lowest of the joints that suffer most.
    pub fn worst(&self) -> Option<usize> {
        let most = self.whole.suffering?;
        self.suffering.iter().position(|&suffering| suffering == Some(most))
    }
}

const LEAST_CAPACITY_NM: f64 = 1e-3;
