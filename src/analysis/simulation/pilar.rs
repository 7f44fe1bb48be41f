//! A casteller or a pilar that keeps its balance while it is pushed.

use super::problems::Problem;
use super::rig::{Rig, State};
use super::{MOST_WORK, SAMPLE_S, Sample, Trial, check_work, work};
use crate::analysis::pilar::{Prognosis, check_damping, is_past_holding};
use crate::analysis::verdict::Threat;
use crate::analysis::{Direction, Place};
use crate::clip::scenario::Tower;
use crate::error::Result;
use crate::mechanics::dense::relative;
use crate::mechanics::indices::suffering;
use crate::mechanics::pilar::Pilar;
use crate::mechanics::stance::Plane;
use crate::progress::Progress;
use crate::settings::Settings;

pub fn run(
    tower: &Tower,
    intervals: usize,
    settings: &Settings,
    progress: &dyn Progress,
) -> Result<(Vec<Sample>, Trial)> {
    check_damping(settings)?;
    let rig = Rig::new(tower, intervals, settings)?;
    let hinges = &rig.pilars[0].hinges;
    check_work(rig.steps(), hinges.len())?;

    let (mut samples, mut unsettled_s) = ([Vec::new(), Vec::new()], 0.0);
    let mut let_go = None;
    let end = rig.run(1.0, |state| {
        let moments = state.motions.each_ref().map(|motion| &motion.now);
        if !is_past_holding(rig.pilars.each_ref(), moments, settings) {
            let_go = None;
        } else if let_go.is_none() {
            let_go = Some(rig.in_space(state));
        }
        for (plane, own) in samples.iter_mut().enumerate() {
            let (pilar, turns) = (&state.strength.pilars[plane], &state.motions[plane].now.turns);
            own.push(sample(own.len(), pilar, turns, settings.gravity));
        }
        if !state.has_settled() {
            unsettled_s = state.motions[0].now.time_s + SAMPLE_S;
        }
        progress.advance(1);
    });
    let end = end.ok_or(Problem::NoSolution)?;

    let places: Vec<_> = hinges.iter().map(Place::of).collect();
    let pushed_s = tower.pushes.iter().map(|push| push.at_s + push.duration_s).fold(0.0, f64::max);
    let gives_way = gives_way(&end, &places);
    let verdict = match gives_way {
        Some(_) => Prognosis::Falls,
        None if end.has_settled() => Prognosis::Holds,
        None => Prognosis::Unsettled,
    };
    let tires = gives_way.is_none().then(|| end.strength.runs_out(&end.motions)).flatten();
    let affordable = work(rig.steps(), hinges.len()) < MOST_WORK / 1000.0;
    let [pictured, other] = samples;
    let trial = Trial {
        planes: rig.pilars.each_ref().map(|pilar| pilar.plane),
        other,
        other_matters: rig.is_pushed(1) || end.fall().is_some_and(|(plane, _)| plane == 1),
        verdict,
        gives_way,
        ending: gives_way.map(|_| let_go.unwrap_or_else(|| rig.in_space(&end))),
        tires: tires.map(|(k, after_s)| (places[k], end.motions[0].now.time_s + after_s)),
        settles_after_s: (verdict == Prognosis::Holds).then(|| (unsettled_s - pushed_s).max(0.0)),
        push_margin: affordable.then(|| rig.push_margin()).flatten(),
        places,
    };
    Ok((pictured, trial))
}

fn sample(interval: usize, pilar: &Pilar, turns: &[f64], gravity: f64) -> Sample {
    let thetas = pilar.hinges.iter().enumerate().map(|(k, h)| h.theta + pilar.of_link(turns, k));
    let mut sample = Sample::new(interval, &pilar.turned(turns), thetas.collect(), gravity);
    sample.suffering = suffering(pilar, &sample.torques_nm);
    if pilar.plane == Plane::Sideways {
        // As in a filmed pilar, only the shoulders count.
        sample.folding_m = pilar.castellers().map(|own| sample.points[own.end].x.abs()).sum();
    }
    sample
}

fn gives_way(end: &State, places: &[Place]) -> Option<Threat> {
    let (plane, joint) = end.fall()?;
    let pilar = &end.strength.pilars[plane];
    // Counter-clockwise is towards negative x.
    let step = -relative(&end.motions[plane].now.turns, joint);
    let towards = match pilar.plane {
        Plane::ForeAft(facing) => Direction::along(0, facing.sign() * step),
        Plane::Sideways => Direction::along(1, step),
    };
    Some(Threat { place: places[pilar.moving().nth(joint)?], towards })
}
