//! One input, run again for every combination of some values.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::changes::{Assignment, Input, resolve};
use super::problems::Problem;
use super::pseudonyms::disguise_change;
use super::{GameStudy, Inputs, SimulationStudy, Study};
use crate::analysis::Options;
use crate::analysis::sweep::{combinations, run_each, spaced};
use crate::analysis::tug::GameFile;
use crate::clip::scenario::{Scenario, Subject};
use crate::clip::{Clip, Kind, Person};
use crate::error::{Refusal as _, Result};
use crate::files::Change;
use crate::limits;
use crate::progress::{Progress, Silent};

/// `count` evenly spaced values of a key.
#[derive(Debug, Clone, Deserialize)]
pub struct Span {
    pub key: String,
    pub from: f64,
    pub to: f64,
    pub count: u64,
}

/// What to run, and with which values.
pub struct SweepRequest {
    pub path: PathBuf,
    pub set: Vec<Assignment>,
    pub vary: Vec<Span>,
    /// These two are for clips.
    pub options: Options<'static>,
    pub anonymous: bool,
}

/// What was swept.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Swept {
    Pilar,
    Match,
    PushedPilar,
    Chain,
    Game,
}

/// One run, finished.
pub enum Finished {
    Clip(Box<Study>),
    Scenario(Box<SimulationStudy>),
    Game(Box<GameStudy>),
}

/// An input as the sweep found it.
pub struct Outline {
    pub name: String,
    pub swept: Swept,
    pub simulated: bool,
    pub people: Vec<Person>,
    pub inputs: Inputs,
    /// A game has `[[sweep]]`s of its own, which are not run.
    pub has_own_sweeps: bool,
    /// The share of a sweep's limit that one run takes.
    work: f64,
}

/// An input that can be swept.
pub trait Sweepable: Input {
    fn outline(self, request: &SweepRequest) -> Outline;

    fn run(self, request: &SweepRequest) -> Result<Finished>;
}

/// A key that is varied. The value of its change is the first of `values`.
pub struct Axis {
    pub change: Change,
    pub values: Vec<f64>,
}

/// A sweep, run. Only an `R` is kept of each run, since whole studies would not fit in memory.
pub struct SweepStudy<R> {
    pub outline: Outline,
    pub anonymous: bool,
    pub set: Vec<Change>,
    pub axes: Vec<Axis>,
    /// A value of each axis, and what came of them. The last axis changes fastest.
    pub runs: Vec<(Vec<f64>, Result<R>)>,
}

impl<R: Send> SweepStudy<R> {
    /// How far apart two runs are that differ only by one step of `axis`.
    pub fn stride(&self, axis: usize) -> usize {
        self.axes[axis + 1..].iter().map(|later| later.values.len()).product()
    }

    /// A run that is refused is kept as its error, unless every run is.
    pub fn of<I: Sweepable>(
        request: &SweepRequest,
        progress: &dyn Progress,
        keep: impl Fn(&Finished) -> R + Sync,
    ) -> Result<SweepStudy<R>> {
        let SweepRequest { path, vary, anonymous, .. } = request;
        let count: f64 = vary.iter().map(|span| span.count as f64).product();
        if vary.is_empty() || count == 0.0 {
            return Err(Problem::NothingVaried.into());
        } else if count > limits::RUNS as f64 || vary.len() > limits::VARIED_KEYS {
            let (runs, keys) = (limits::RUNS, limits::VARIED_KEYS);
            return Err(Problem::TooManyRuns { runs, keys }.into());
        }
        let firsts = vary.iter().map(|span| (span.key.clone(), span.from.to_string()));
        let mut set = resolve::<I>(path, &request.set, &firsts.collect::<Vec<_>>())?;
        let axis = |(change, span): (Change, &Span)| Axis {
            change,
            values: spaced(span.from, span.to, span.count as usize),
        };
        let mut axes: Vec<_> =
            set.split_off(request.set.len()).into_iter().zip(vary).map(axis).collect();
        let open = |values: &[f64]| {
            let varied = axes.iter().zip(values);
            let varied = varied
                .map(|(axis, value)| Change { value: value.to_string(), ..axis.change.clone() });
            I::open(path, &set.iter().cloned().chain(varied).collect::<Vec<_>>())
        };
        let cases = combinations(&axes.iter().map(|axis| &axis.values[..]).collect::<Vec<_>>());
        let outline = outline(path, &cases, |values| Ok(open(values)?.outline(request)))?;

        progress.start("stage-sweeping", cases.len() as u64);
        let run = |values: &Vec<f64>| Ok(keep(&open(values)?.run(request)?));
        let results: Vec<Result<R>> = run_each(&cases, progress, run);
        if results.len() < cases.len() {
            return Err(Problem::SweepStopped.into());
        } else if let (Err(first), true) = (&results[0], results.iter().all(Result::is_err)) {
            return Err(first.clone());
        }
        if *anonymous {
            let changes = set.iter_mut().chain(axes.iter_mut().map(|axis| &mut axis.change));
            changes.for_each(disguise_change);
        }
        let results = results.into_iter().map(|run| run.map_err(|error| error.seen_from(path)));
        let runs = cases.into_iter().zip(results).collect();
        Ok(SweepStudy { outline, anonymous: *anonymous, set, axes, runs })
    }
}

/// Judges the work from a few of the cases, so that too long a sweep is refused at once.
fn outline(
    path: &Path,
    cases: &[Vec<f64>],
    open: impl Fn(&[f64]) -> Result<Outline>,
) -> Result<Outline> {
    const TRIED: usize = 5;
    let tried = spaced(0.0, (cases.len() - 1) as f64, TRIED.min(cases.len())).into_iter();
    let mut outlines: Vec<_> = tried.filter_map(|at| open(&cases[at as usize]).ok()).collect();
    if outlines.is_empty() {
        let any = cases.iter().find_map(|values| open(values).ok());
        outlines.push(any.map_or_else(|| open(&cases[0]), Ok)?);
    }
    let work = outlines.iter().map(|outline| outline.work).sum::<f64>() / outlines.len() as f64;
    if work * cases.len() as f64 > 1.0 {
        let most = work.recip() as usize;
        return Err(Problem::RunsTooLong { count: cases.len(), most }.in_file(path));
    }
    Ok(outlines.swap_remove(0))
}

impl Sweepable for Clip {
    fn outline(mut self, request: &SweepRequest) -> Outline {
        let [first, last] = self.points.span().unwrap_or_default();
        let [from, to] = self.trim.unwrap_or([first, last]);
        let frames = f64::from(last.min(to).saturating_sub(first.max(from)) + 1);
        let samples = (request.options.samples as f64 / Options::default().samples as f64).max(1.0);
        let inputs = Inputs(self.inputs());
        if request.anonymous {
            super::single::disguise(&mut self, &mut []);
        }
        Outline {
            name: self.name(),
            swept: if self.kind == Kind::Tug { Swept::Match } else { Swept::Pilar },
            simulated: self.simulated,
            people: self.people,
            inputs,
            has_own_sweeps: false,
            work: frames * samples / limits::SWEPT_FRAMES,
        }
    }

    fn run(self, request: &SweepRequest) -> Result<Finished> {
        self.check_is_not_wider()?;
        // Nothing in a match's summary comes from its play-outs.
        let options = Options { play_outs: self.kind == Kind::Pilar, ..request.options.clone() };
        let mut study = Study::of(self, &options, &Silent)?;
        if request.anonymous {
            study.anonymise();
        }
        Ok(Finished::Clip(Box::new(study)))
    }
}

impl Sweepable for Scenario {
    fn outline(self, _: &SweepRequest) -> Outline {
        let name = self.name();
        let (swept, links, people) = match self.subject {
            Subject::Chain(links) => (Swept::Chain, links.len(), Vec::new()),
            Subject::Pilar(tower) => (Swept::PushedPilar, 3 * tower.people.len(), tower.people),
        };
        Outline {
            name,
            swept,
            simulated: true,
            people,
            inputs: Inputs(self.inputs),
            has_own_sweeps: false,
            work: self.duration_s * links as f64 / limits::SWEPT_LINK_SECONDS,
        }
    }

    fn run(self, _: &SweepRequest) -> Result<Finished> {
        Ok(Finished::Scenario(Box::new(SimulationStudy::of(self, &Silent)?)))
    }
}

impl Sweepable for GameFile {
    fn outline(self, request: &SweepRequest) -> Outline {
        Outline {
            work: self.setup.steps() / limits::SWEEP_STEPS,
            name: self.name,
            swept: Swept::Game,
            simulated: true,
            people: Vec::new(),
            inputs: Inputs(vec![request.path.clone()]),
            has_own_sweeps: !self.sweeps.is_empty(),
        }
    }

    fn run(self, request: &SweepRequest) -> Result<Finished> {
        let game = GameFile { sweeps: Vec::new(), ..self };
        Ok(Finished::Game(Box::new(GameStudy::of(game, &request.path, &Silent))))
    }
}
