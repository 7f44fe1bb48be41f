//! Many forecasts on one thread. A lane whose pilar has ended takes the next job at once.

use pulp::{Arch, Simd, WithSimd};

use super::lanes::Lanes;
use super::stepper::Stepper;
use super::{Ending, Law, Outcome, Plan};

/// One forecast to run.
#[derive(Clone)]
pub struct Job {
    pub plan: Plan,
    /// How often to note the pose, if a path is wanted.
    pub path_every_s: Option<f64>,
}

/// The outcome of each job, which does not depend on the other jobs. A job is asked for only when
/// the one before has started, so one that is made then is still in the processor's cache.
pub fn run_all(jobs: impl IntoIterator<Item = Job>, law: &Law) -> Vec<Outcome> {
    run_on(Arch::new(), &mut jobs.into_iter(), law)
}

pub(super) fn run_on(arch: Arch, jobs: &mut dyn Iterator<Item = Job>, law: &Law) -> Vec<Outcome> {
    arch.dispatch(Queue { jobs, law })
}

struct Queue<'a> {
    jobs: &'a mut dyn Iterator<Item = Job>,
    law: &'a Law,
}

impl WithSimd for Queue<'_> {
    type Output = Vec<Outcome>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Vec<Outcome> {
        let (mut groups, mut outcomes) = (Vec::<Group<S>>::new(), Vec::new());
        for job in self.jobs {
            let links = job.plan.links.len();
            let own = groups.iter().position(|group| group.links == links).unwrap_or(groups.len());
            if own == groups.len() {
                groups.push(Group::new(simd, links, self.law));
            }
            groups[own].start(&job, &mut outcomes);
        }
        for group in &mut groups {
            group.finish(&mut outcomes);
        }
        outcomes
    }
}

/// The lanes for the chains that have one number of links.
struct Group<'a, S: Simd> {
    links: usize,
    law: &'a Law,
    stepper: Stepper<'a, S>,
    /// For each lane, the index of its job's outcome and that job's `path_every_s`.
    running: Vec<Option<(usize, Option<f64>)>>,
    /// The step at which each lane needs a look even if it has not ended, and 1 if it has a job.
    due: Lanes<S>,
    busy: Lanes<S>,
}

impl<'a, S: Simd> Group<'a, S> {
    #[inline(always)]
    fn new(simd: S, links: usize, law: &'a Law) -> Self {
        let (stepper, zero) = (Stepper::new(simd, links, law), Lanes::splat(simd, 0.0));
        Group { links, law, stepper, running: vec![None; Lanes::<S>::COUNT], due: zero, busy: zero }
    }

    /// Runs the others until a lane is free, and puts the job in it.
    #[inline(always)]
    fn start(&mut self, job: &Job, outcomes: &mut Vec<Outcome>) {
        let lane = loop {
            match self.running.iter().position(Option::is_none) {
                Some(free) => break free,
                None => self.advance(outcomes),
            }
        };
        self.stepper.load(lane, &job.plan);
        self.running[lane] = Some((outcomes.len(), job.path_every_s));
        self.busy.set(lane, 1.0);
        outcomes.push(Outcome { ending: Ending::Unsettled, after_s: 0.0, path: Vec::new() });
        self.note_path(lane, outcomes);
    }

    #[inline(always)]
    fn finish(&mut self, outcomes: &mut [Outcome]) {
        let mut is_cleared = vec![false; self.running.len()];
        while self.busy.any_positive() {
            for (lane, is_cleared) in is_cleared.iter_mut().enumerate() {
                if self.running[lane].is_none() && !std::mem::replace(is_cleared, true) {
                    self.stepper.clear(lane);
                }
            }
            self.advance(outcomes);
        }
    }

    /// Steps until some lane needs a look, and frees those whose jobs are done.
    #[inline(always)]
    fn advance(&mut self, outcomes: &mut [Outcome]) {
        let (mut calling, one) = (self.busy.all(0.0), self.busy.all(1.0));
        while !calling.any_positive() {
            self.stepper.step();
            calling = self.busy * self.stepper.steps.below(self.due, self.stepper.ended, one);
        }
        for lane in (0..Lanes::<S>::COUNT).filter(|&lane| calling.get(lane) > 0.0) {
            self.note_path(lane, outcomes);
            let steps = self.stepper.steps.get(lane);
            let out_of_time = (steps >= self.law.horizon_steps as f64).then_some(Ending::Unsettled);
            let Some(ending) = self.stepper.ending(lane).or(out_of_time) else { continue };
            if let Some((job, _)) = self.running[lane].take() {
                (outcomes[job].ending, outcomes[job].after_s) = (ending, steps * self.law.step_s);
            }
            self.busy.set(lane, 0.0);
        }
    }

    /// Adds to a lane's path if its job wants one, and sets when it is next due.
    fn note_path(&mut self, lane: usize, outcomes: &mut [Outcome]) {
        let mut due = self.law.horizon_steps as f64;
        if let Some((job, Some(every_s))) = self.running[lane] {
            outcomes[job].path.push(self.stepper.moment(lane));
            due = due
                .min(self.stepper.steps.get(lane) + (every_s / self.law.step_s).round().max(1.0));
        }
        self.due.set(lane, due);
    }
}
