//! Runs the statics and the forecast, in both planes, on each frame and on its variations.

use std::sync::Arc;

use nalgebra::Vector2;

use super::history::{Lifts, Present};
use super::layout::Layout;
use super::spell::Stood;
use super::tower::{Condition, Motion, Tower};
use super::variations::{Offsets, Variations, condition};
use crate::analysis::verdict::Tally;
use crate::analysis::{Estimate, Place};
use crate::mechanics::forecast::{Ending, Job, Law, Outcome, Plan, run_all};
use crate::mechanics::pilar::Pilar;
use crate::mechanics::statics::Statics;
use crate::pose::{Draws, Lift, Viewpoint, Views};
use crate::settings::Settings;

/// How often a forecast's path is noted.
const PATH_EVERY_S: f64 = 0.25;

/// A frame to be run.
pub struct Subject<'a> {
    pub index: usize,
    pub tower: &'a Tower,
    pub present: &'a Present,
    /// Once the pilar is down, its people are no longer a chain to be run forward.
    pub runs_forward: bool,
}

/// All that the mechanics says of one frame. Each pair is fore and aft, then sideways.
pub struct Ensemble {
    pub pilars: [Pilar; 2],
    pub statics: [Statics; 2],
    pub varied: Vec<[Statics; 2]>,
    /// The σ of each node's place.
    pub sigmas: Vec<Vector2<f64>>,
    /// From the frame as it was measured, less the errors that its stance has shown.
    pub forecast: Option<[(Pilar, Outcome); 2]>,
    pub tally: Tally,
}

/// What all the frames of a clip are run with.
pub struct Runner<'a> {
    pub views: &'a Views,
    /// The views' own, or better ones.
    pub cameras: &'a [Viewpoint],
    pub layout: &'a Layout,
    pub variations: &'a Variations,
    pub settings: &'a Settings,
}

/// What a frame can take over from the one before.
struct Carried {
    offsets: Offsets,
    stood: Option<Arc<Stood>>,
    conditions: Vec<Vec<[f64; 2]>>,
}

impl Runner<'_> {
    /// Takes many frames at once, so that their forecasts fill the SIMD lanes.
    pub fn run(&self, subjects: &[Subject]) -> Vec<Ensemble> {
        let Runner { variations, settings, .. } = *self;
        let mut lifts = Lifts::new(self.cameras, self.layout.bodies.len());
        let mut carried = None;
        let (mut ensembles, mut started) = (Vec::new(), Vec::new());
        let jobs = subjects.iter().flat_map(|subject| {
            let carried = self.carry(subject, &mut lifts, &mut carried);
            let (ensemble, nominal, jobs) = self.prepare(subject, carried);
            ensembles.push(ensemble);
            started.push(nominal);
            jobs
        });
        let mut outcomes = run_all(jobs, &Law::new(settings)).into_iter();
        let mut pair = || [(); 2].map(|()| outcomes.next().expect("each job has an outcome"));
        for (ensemble, nominal) in ensembles.iter_mut().zip(started) {
            let Some([fore_aft, sideways]) = nominal else { continue };
            let [first, second] = pair();
            ensemble.forecast = Some([(fore_aft, first), (sideways, second)]);
            (0..variations.count).for_each(|_| ensemble.count(&pair()));
        }
        ensembles
    }

    /// A frame's statics and, if it runs forward, the pilars of its own forecast and the jobs: a
    /// pair for those, and then a pair for each variation.
    fn prepare(
        &self,
        subject: &Subject,
        Carried { offsets, conditions, .. }: &Carried,
    ) -> (Ensemble, Option<[Pilar; 2]>, Vec<Job>) {
        let Runner { variations, settings, .. } = *self;
        let Subject { tower, present, .. } = *subject;
        let in_variation = |i: usize, motion: &Motion| {
            tower.pilars(motion, |who| condition(present, who, conditions[i][who]), settings)
        };
        let mut jobs = Vec::with_capacity(2 * (variations.count + 1));
        let mut start = |pilars: &[Pilar; 2], path_every_s: Option<f64>| {
            let Some(plans) = Plan::of_both(pilars, settings.gravity) else { return false };
            jobs.extend(plans.map(|plan| Job { plan, path_every_s }));
            true
        };
        let statics =
            |pilars: &[Pilar; 2]| pilars.each_ref().map(|p| Statics::of(p, settings.gravity));

        let corrected = present.corrected();
        let nominal = subject.runs_forward.then(|| in_variation(variations.count, &corrected));
        let nominal = nominal.filter(|pilars| start(pilars, Some(PATH_EVERY_S)));
        let varied = (0..variations.count).map(|i| {
            let pilars = in_variation(i, &variations.motion(i, present, offsets));
            if nominal.is_some() {
                start(&pilars, None);
            }
            statics(&pilars)
        });
        let varied = varied.collect();
        let pilars = tower.pilars(&present.measured, |_| Condition::FRESH, settings);
        let (statics, sigmas) = (statics(&pilars), offsets.sigmas.clone());
        let ensemble =
            Ensemble { pilars, statics, varied, sigmas, forecast: None, tally: Tally::default() };
        (ensemble, nominal, jobs)
    }

    /// The errors that `variations` add to one frame, for callers that draw their own.
    pub fn offsets(&self, subject: &Subject, variations: &Variations) -> Offsets {
        let (tower, bodies) = (subject.tower, &self.layout.bodies);
        let marks = tower.marks(self.views.frames(subject.index), bodies, |joint| joint.position);
        let draws = Draws { people: bodies.len(), views: self.cameras.len() };
        let errors = Lift::new(&tower.chain, &marks, self.cameras, draws).errors(draws);
        variations.offsets(&errors, &self.cameras[0])
    }

    /// A frame's errors and conditions, taken from the frame before as far as they still apply.
    fn carry<'c>(
        &self,
        subject: &Subject,
        lifts: &mut Lifts,
        carried: &'c mut Option<Carried>,
    ) -> &'c Carried {
        let Subject { index, tower, present, .. } = *subject;
        let marks =
            tower.marks(self.views.frames(index), &self.layout.bodies, |joint| joint.position);
        let (lift, is_new) = lifts.get(&tower.chain, &marks);
        let address = |stood: &Option<Arc<Stood>>| stood.as_ref().map(Arc::as_ptr);
        let offsets = match carried.take().filter(|_| !is_new) {
            Some(same) if address(&same.stood) == address(&present.stood) => {
                return carried.insert(same);
            }
            Some(older) => older.offsets,
            None => {
                let draws = Draws { people: self.layout.bodies.len(), views: self.cameras.len() };
                self.variations.offsets(&lift.errors(draws), &self.cameras[0])
            }
        };
        let conditions =
            self.variations.conditions(tower, present.stood.as_deref(), &offsets, self.settings);
        carried.insert(Carried { offsets, stood: present.stood.clone(), conditions })
    }
}

/// The plane in which a pilar falls first, and the hinge that gives way.
pub fn first_fall(pilars: [&Pilar; 2], outcomes: [&Outcome; 2]) -> Option<(usize, usize)> {
    let falls = (0..2).filter_map(|plane| match outcomes[plane].ending {
        Ending::Falls(joint) => Some((plane, pilars[plane].moving().nth(joint)?)),
        Ending::Holds | Ending::Unsettled => None,
    });
    falls.min_by(|a, b| outcomes[a.0].after_s.total_cmp(&outcomes[b.0].after_s))
}

impl Ensemble {
    fn count(&mut self, outcomes: &[Outcome; 2]) {
        self.tally.ran += 1;
        if let Some((_, hinge)) = first_fall(self.pilars.each_ref(), outcomes.each_ref()) {
            *self.tally.gave_way.entry(self.place(hinge)).or_default() += 1;
        } else if outcomes.iter().any(|outcome| outcome.ending == Ending::Unsettled) {
            self.tally.unsettled += 1;
        }
    }

    pub fn place(&self, hinge: usize) -> Place {
        Place::of(&self.pilars[0].hinges[hinge])
    }

    /// A figure of the statics, with the middle 90% of its variations, widened to hold the figure.
    pub fn estimate(&self, figure: impl Fn(&[Statics; 2]) -> Option<f64>) -> Option<Estimate> {
        Some(Estimate::among(
            figure(&self.statics)?,
            self.varied.iter().filter_map(figure).collect(),
        ))
    }
}
