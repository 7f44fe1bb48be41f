//! A fixed amount of stepping, for `benches/step.rs`. It is no part of the library's API.

use super::{Ending, Job, Law, Plan, Reference, run_all};
use crate::mechanics::body::Body;
use crate::mechanics::pilar::Pilar;
use crate::mechanics::stance::{Casteller, Plane, Stance};
use crate::settings::Settings;
use crate::terms::Side;

/// Nearly upright pilars that neither fall nor settle before their time is up.
pub struct Workload {
    jobs: Vec<Job>,
    law: Law,
}

impl Workload {
    /// The steps that each pilar takes.
    pub const STEPS: usize = 100;

    /// `pilars` of `people` each, so of three times as many links.
    pub fn new(pilars: usize, people: usize) -> Workload {
        let settings = Settings { horizon_s: 1.0, ..Settings::default() };
        let job = |i: usize| {
            let lean = -1e-3 * i as f64 / pilars as f64;
            let body = |who: usize| Body::new(90.0 - 8.0 * who as f64, 1.7, None, None);
            let castellers =
                (0..people).map(|who| Casteller::posed(who, body(who), [lean; 3], [0.0; 3]));
            let stance = Stance::stacked(Plane::ForeAft(Side::Right), castellers.collect());
            let plan = Plan::of(&Pilar::new(&stance, &settings), settings.gravity)?;
            Some(Job { plan, path_every_s: None })
        };
        Workload { jobs: (0..pilars).filter_map(job).collect(), law: Law::new(&settings) }
    }

    /// On the O(n) path, across SIMD lanes.
    pub fn run_fast(&self) {
        let outcomes = run_all(self.jobs.iter().cloned(), &self.law);
        assert!(outcomes.iter().all(|outcome| outcome.ending == Ending::Unsettled));
    }

    /// On the dense equations.
    pub fn run_dense(&self) {
        for job in &self.jobs {
            let mut motion = Reference::new(&job.plan, &self.law);
            assert!((0..Self::STEPS).all(|_| motion.step(&[]).is_some()));
        }
    }
}
