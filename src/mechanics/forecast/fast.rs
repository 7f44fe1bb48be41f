//! Many forecasts on one thread. A lane whose pilar has ended takes the next job at once.

use pulp::{Arch, Simd, WithSimd};

use super::lanes::Lanes;
use super::stepper::Stepper;
use super::{Ending, Law, Outcome, Plan};

/// One forecast to run.
pub struct Job {
    pub plan: Plan,
    /// How often to note the pose, if a path is wanted.
    pub path_every_s: Option<f64>,
}

/// The outcome of each job, which does not depend on the other jobs.
pub fn run_all(jobs: &[Job], law: &Law) -> Vec<Outcome> {
    run_on(Arch::new(), jobs, law)
}

pub(super) fn run_on(arch: Arch, jobs: &[Job], law: &Law) -> Vec<Outcome> {
    let unrun = Outcome { ending: Ending::Unsettled, after_s: 0.0, path: Vec::new() };
    let mut outcomes = vec![unrun; jobs.len()];
    let size = |&job: &usize| jobs[job].plan.links.len();
    let mut order: Vec<usize> = (0..jobs.len()).collect();
    order.sort_by_key(size);
    for queue in order.chunk_by(|a, b| size(a) == size(b)) {
        arch.dispatch(Batch { jobs, queue, law, outcomes: &mut outcomes });
    }
    outcomes
}

/// The jobs whose chains have one number of links.
struct Batch<'a> {
    jobs: &'a [Job],
    queue: &'a [usize],
    law: &'a Law,
    outcomes: &'a mut [Outcome],
}

impl WithSimd for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        let mut stepper = Stepper::new(simd, self.jobs[self.queue[0]].plan.links.len(), self.law);
        let mut running = vec![None; Lanes::<S>::COUNT];
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        // The step at which each lane needs a look even if it has not ended, and 1 if it has a job.
        let (mut due, mut busy, mut calling) = (zero, zero, one);
        loop {
            for (lane, job) in running.iter_mut().enumerate() {
                if calling.get(lane) > 0.0 {
                    due.set(lane, self.attend(&mut stepper, lane, job));
                    busy.set(lane, f64::from(job.is_some()));
                }
            }
            if !busy.any_positive() {
                return;
            }
            calling = zero;
            while !calling.any_positive() {
                stepper.step();
                calling = busy * stepper.steps.below(due, stepper.ended, one);
            }
        }
    }
}

impl Batch<'_> {
    /// Notes a lane's progress, refills it if its job is done, and returns when it is next due.
    fn attend<S: Simd>(
        &mut self,
        stepper: &mut Stepper<S>,
        lane: usize,
        running: &mut Option<usize>,
    ) -> f64 {
        let horizon = self.law.horizon_steps as f64;
        if let Some(job) = *running {
            let steps = stepper.steps.get(lane);
            let out_of_time = (steps >= horizon).then_some(Ending::Unsettled);
            let due = self.note_path(stepper, lane, job);
            let Some(ending) = stepper.ending(lane).or(out_of_time) else { return due };
            self.outcomes[job].ending = ending;
            self.outcomes[job].after_s = steps * self.law.step_s;
        }
        *running = self.queue.split_off_first().copied();
        let Some(job) = *running else {
            stepper.clear(lane);
            return horizon;
        };
        stepper.load(lane, &self.jobs[job].plan);
        self.note_path(stepper, lane, job)
    }

    fn note_path<S: Simd>(&mut self, stepper: &Stepper<S>, lane: usize, job: usize) -> f64 {
        let horizon = self.law.horizon_steps as f64;
        let Some(every_s) = self.jobs[job].path_every_s else { return horizon };
        self.outcomes[job].path.push(stepper.moment(lane));
        horizon.min(stepper.steps.get(lane) + (every_s / self.law.step_s).round().max(1.0))
    }
}
