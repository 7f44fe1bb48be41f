//! The largest lurch from which a pilar recovers.
//!
//! In a lurch, all that is free turns as one about the lowest free joint. Its size is the speed of
//! that part's centre of mass, which is an impulse for each kilo: a force would flatter heavy people.

use crate::analysis::Place;
use crate::analysis::pilar::{Condition, Motion, Tower};
use crate::mechanics::forecast::{Ending, Job, Law, Plan, run_all};
use crate::mechanics::pilar::Pilar;
use crate::mechanics::statics::Statics;
use crate::settings::Settings;
use crate::terms::words;

/// Where a search starts, and where it gives up: nobody recovers from a run on the spot.
const FIRST_M_S: f64 = 0.16;
const MOST_M_S: f64 = 5.0;

words! {
    /// Which way a lurch goes, for the castellers.
    Way {
        Forward = "forward",
        Back = "back",
        Sideways = "sideways",
    }
}

/// Each side's plane and sign. The planes move independently, so no diagonal is worse.
const SIDES: [(Way, usize, f64); 4] = [
    (Way::Forward, 0, 1.0),
    (Way::Back, 0, -1.0),
    (Way::Sideways, 1, 1.0),
    (Way::Sideways, 1, -1.0),
];

/// One pilar in one stance, at rest.
pub struct Standing {
    pilars: [Pilar; 2],
    plans: [Plan; 2],
    /// From the lowest free joint up to the centre of all that it carries.
    centre_m: f64,
    /// Each joint that is rated, and the larger of its sufferings in the two planes.
    pub sufferings: Vec<(Place, f64)>,
}

/// What a pilar withstands from its worst side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Limit {
    /// 0 if it does not stand.
    pub speed_m_s: f64,
    /// The side from which a little more brings it down, and the joint that then gives way.
    pub way: Option<Way>,
    pub gives_way: Option<Place>,
}

impl Standing {
    /// `tower` starts at its lowest free joint.
    pub fn new(
        tower: &Tower,
        pose: &Motion,
        condition: impl Fn(usize) -> Condition,
        settings: &Settings,
    ) -> Standing {
        let pilars = tower.pilars(pose, condition, settings);
        let statics = pilars.each_ref().map(|pilar| Statics::of(pilar, settings.gravity));
        let sufferings = pilars[0].hinges.iter().enumerate().filter_map(|(k, hinge)| {
            let worst = statics.iter().filter_map(|own| own.suffering[k]).reduce(f64::max)?;
            Some((Place::of(hinge), worst))
        });
        Standing {
            sufferings: sufferings.collect(),
            plans: Plan::of_both(&pilars, settings.gravity).expect("a hip is never held"),
            centre_m: tower.chain.carried(0, |node| pose.points[node].z),
            pilars,
        }
    }

    /// The joint that suffers most, if that is more than it can hold.
    fn overcome(&self) -> Option<Place> {
        let worst = self.sufferings.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        (worst.1 >= 1.0).then_some(worst.0)
    }

    fn job(&self, side: usize, speed_m_s: f64) -> Job {
        let (_, plane, sign) = SIDES[side];
        // Counter-clockwise is towards negative x.
        let plan = self.plans[plane].turning(-sign * speed_m_s / self.centre_m);
        Job { plan, path_every_s: None }
    }

    fn place(&self, side: usize, ending: Ending) -> Option<Place> {
        let Ending::Falls(joint) = ending else { return None };
        let pilar = &self.pilars[SIDES[side].1];
        Some(Place::of(&pilar.hinges[pilar.moving().nth(joint)?]))
    }
}

/// Whether each pilar recovers from its lurch, whichever way that goes.
pub fn withstand(trials: &[(Standing, f64)], law: &Law) -> Vec<bool> {
    let jobs = trials.iter().flat_map(|(own, speed_m_s)| {
        std::array::from_fn::<_, 4, _>(|side| own.job(side, *speed_m_s))
    });
    let outcomes = run_all(jobs, law);
    let each = trials.iter().zip(outcomes.as_chunks::<4>().0);
    each.map(|((own, _), sides)| {
        own.overcome().is_none() && sides.iter().all(|side| side.ending == Ending::Holds)
    })
    .collect()
}

/// A bisection between a lurch that is withstood and one that is not.
struct Search {
    limit: Limit,
    too_much_m_s: Option<f64>,
    /// A side that withstands what another does not is not the worst, and is not run again.
    sides: Vec<usize>,
}

impl Search {
    fn of(pilar: &Standing) -> Search {
        let gives_way = pilar.overcome();
        Search {
            limit: Limit { speed_m_s: 0.0, way: None, gives_way },
            too_much_m_s: gives_way.map(|_| 0.0),
            sides: (0..SIDES.len()).collect(),
        }
    }

    fn next_m_s(&self, within_m_s: f64) -> Option<f64> {
        let enough = self.limit.speed_m_s;
        match self.too_much_m_s {
            None => (enough < MOST_M_S).then_some(FIRST_M_S.max(2.0 * enough)),
            Some(too_much) => (too_much - enough > within_m_s).then_some(enough.midpoint(too_much)),
        }
    }
}

/// The limit of each pilar, at most its tolerance under the true one. They go together so as to
/// fill the lanes.
pub fn limits(pilars: &[(&Standing, f64)], law: &Law) -> Vec<Limit> {
    let mut searches: Vec<_> = pilars.iter().map(|(own, _)| Search::of(own)).collect();
    loop {
        let (mut open, mut jobs) = (Vec::new(), Vec::new());
        for (search, &(pilar, within_m_s)) in searches.iter_mut().zip(pilars) {
            let Some(speed_m_s) = search.next_m_s(within_m_s) else { continue };
            jobs.extend(search.sides.iter().map(|&side| pilar.job(side, speed_m_s)));
            open.push((search, pilar, speed_m_s));
        }
        if open.is_empty() {
            return searches.into_iter().map(|search| search.limit).collect();
        }
        let mut outcomes = run_all(jobs, law).into_iter();
        for (search, pilar, speed_m_s) in open {
            let ran = search.sides.iter().copied().zip(outcomes.by_ref());
            let mut lost: Vec<_> = ran.filter(|(_, own)| own.ending != Ending::Holds).collect();
            lost.sort_by(|a, b| a.1.after_s.total_cmp(&b.1.after_s));
            let Some((side, first)) = lost.first() else {
                search.limit.speed_m_s = speed_m_s;
                continue;
            };
            search.limit.way = Some(SIDES[*side].0);
            search.limit.gives_way = pilar.place(*side, first.ending).or(search.limit.gives_way);
            search.too_much_m_s = Some(speed_m_s);
            search.sides = lost.iter().map(|(side, _)| *side).collect();
        }
    }
}
