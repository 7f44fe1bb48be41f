//! Runs a scenario: a sprung chain by Newmark's scheme, or a pilar under the forecast's control.

mod chain;
mod pilar;
mod problems;
mod rig;
mod strength;

use super::Parameter;
use super::pilar::{Motion, Prognosis};
use crate::analysis::verdict::Threat;
use crate::analysis::{Level, Place, verdict};
use crate::clip::scenario::{Scenario, Subject};
use crate::error::{Error, Result};
use crate::mechanics::chain::{Link, joints, torques};
use crate::mechanics::indices::{eccentricity, folding};
use crate::mechanics::stance::Plane;
use crate::pose::Chain;
use crate::progress::Progress;
use crate::settings::Settings;
use crate::terms::World;
use problems::Problem;

/// The time between the samples of a trajectory.
const SAMPLE_S: f64 = 0.01;

/// The links at one time.
#[derive(Debug, Clone)]
pub struct Sample {
    pub time_s: f64,
    pub thetas_rad: Vec<f64>,
    /// The joints from the lowest, which is the origin, and then the top.
    pub points: Vec<World>,
    pub eccentricity_m: f64,
    pub folding_m: f64,
    /// The static Γ of each joint.
    pub torques_nm: Vec<f64>,
    /// That over what the joint holds by then; `None` for a joint that is not rated.
    pub suffering: Vec<Option<f64>>,
}

/// What only a pilar's simulation has.
#[derive(Debug, Clone)]
pub struct Trial {
    /// The joint at the foot of each link.
    pub places: Vec<Place>,
    /// The plane of the scenario's picture, then the other. Sideways, x is to the castellers' left.
    pub planes: [Plane; 2],
    /// The samples in that other plane, and whether it is pushed or falls there.
    pub other: Vec<Sample>,
    pub other_matters: bool,
    pub verdict: Prognosis,
    /// The joint that gives way, which ends the simulation.
    pub gives_way: Option<Threat>,
    /// Its people when they let go, in three dimensions.
    pub ending: Option<(Chain, Motion)>,
    /// If it stands to the end, the first joint whose strength would then run out, and when.
    pub tires: Option<(Place, f64)>,
    /// From the end of the last push, or else from the start, until it has settled for good.
    pub settles_after_s: Option<f64>,
    /// By how much the pushes can be multiplied, to within 1%, before the pilar falls.
    pub push_margin: Option<f64>,
}

/// A scenario, run.
#[derive(Debug, Clone)]
pub struct Simulation {
    /// One each 0.01 s; the first is the starting pose. A pilar's are in its picture's plane.
    pub samples: Vec<Sample>,
    pub trial: Option<Trial>,
    pub level: Level,
    pub parameters: Vec<Parameter>,
}

pub fn simulate(scenario: &Scenario, progress: &dyn Progress) -> Result<Simulation> {
    let run = || {
        let settings = Settings::new(&scenario.model)?;
        let intervals = (scenario.duration_s / SAMPLE_S).round() as usize;
        progress.start("stage-simulating", intervals as u64);
        let mut parameters = settings.listed(&scenario.model);
        let (samples, trial) = match &scenario.subject {
            Subject::Chain(links) => {
                parameters.retain(|(name, _)| *name == "gravity");
                (chain::run(links, intervals, settings.gravity, progress)?, None)
            }
            Subject::Pilar(tower) => {
                parameters.retain(|(name, _)| !Settings::ONLY_FOR_FOOTAGE.contains(name));
                let (samples, trial) = pilar::run(tower, intervals, &settings, progress)?;
                (samples, Some(trial))
            }
        };
        let level = verdict::of_scenario(trial.as_ref().map(|trial| trial.verdict));
        Ok(Simulation { samples, trial, level, parameters })
    };
    run().map_err(|error: Error| error.in_file(&scenario.path))
}

impl Simulation {
    /// A pilar's samples in each plane, the picture's first.
    pub fn planes(&self) -> impl Iterator<Item = (Plane, &[Sample])> {
        let trials = self.trial.iter();
        trials.flat_map(|trial| trial.planes.into_iter().zip([&self.samples[..], &trial.other[..]]))
    }
}

impl Sample {
    fn new(interval: usize, links: &[Link], thetas_rad: Vec<f64>, gravity: f64) -> Sample {
        Sample {
            time_s: interval as f64 * SAMPLE_S,
            thetas_rad,
            points: joints(links),
            eccentricity_m: eccentricity(links),
            folding_m: folding(links),
            torques_nm: torques(links, gravity, &[]),
            suffering: vec![None; links.len()],
        }
    }
}

/// Refuses a run whose dense steps would take minutes.
fn check_work(steps: usize, links: usize) -> Result<()> {
    if work(steps, links) > MOST_WORK {
        return Err(Problem::TooMuchWork { links }.into());
    }
    Ok(())
}

const MOST_WORK: f64 = 2e9;

/// In proportion to the time that dense steps take.
fn work(steps: usize, links: usize) -> f64 {
    steps as f64 * (links.pow(2) + 50) as f64
}
