//! A simulation's tables, summary and page.

mod finding;
mod inputs;
mod page;
mod tables;

use std::path::Path;

use serde_json::{Value, json};

use super::json::{self, parameters, strengths};
use super::output::{Documents, Output, Request, Written};
use super::{changes, fall};
use crate::analysis::simulation::{Sample, Simulation};
use crate::clip::Person;
use crate::clip::scenario::{Scenario, Subject};
use crate::error::Result;
use crate::files::rounded;
use crate::study::SimulationStudy;

/// Writes a simulation's results into `folder`.
pub fn write_simulation(
    study: &SimulationStudy,
    folder: &Path,
    request: &Request,
) -> Result<Written> {
    let SimulationStudy { scenario, simulation, fall, inputs } = study;
    let (people, dialect, fall) = (people(scenario), request.dialect(), fall.as_ref());
    let finding = finding::of(study, request.lang);
    let mut files = vec![
        ("trajectory.csv", tables::trajectory(simulation, dialect)),
        ("joints.csv", tables::joints(people, simulation, dialect)),
        ("summary.json", json::file(&summary(study))),
        ("report.html", page::render(study, &finding, request.lang).into_bytes()),
    ];
    if simulation.trial.is_some() {
        files.push(("landings.csv", fall::table(fall.map(|fall| &fall.ensemble), people, dialect)));
    }
    Output::new(folder, inputs).finish(Documents { files, finding, warnings: Vec::new() })
}

fn people(scenario: &Scenario) -> &[Person] {
    match &scenario.subject {
        Subject::Chain(_) => &[],
        Subject::Pilar(tower) => &tower.people,
    }
}

fn starting_suffering(simulation: &Simulation) -> Option<f64> {
    simulation.samples[0].suffering.iter().flatten().copied().reduce(f64::max)
}

fn peak_eccentricity_m(samples: &[Sample]) -> f64 {
    rounded(samples.iter().map(|sample| sample.eccentricity_m.abs()).fold(0.0, f64::max), 5)
}

pub fn summary(SimulationStudy { scenario, simulation, fall, .. }: &SimulationStudy) -> Value {
    let (people, fall) = (people(scenario), fall.as_ref());
    let (start, trial) = (&simulation.samples[0], simulation.trial.as_ref());
    let end_s = simulation.samples.last().map(|sample| rounded(sample.time_s, 2));
    let gives_way = trial.and_then(|trial| trial.gives_way);
    let tires = trial.and_then(|trial| trial.tires);
    let person = |p: &Person| json!({ "id": p.id, "mass_kg": p.mass_kg, "height_m": p.height_m, "strengths": strengths(p) });
    let mut summary = json!({
        "kind": if trial.is_some() { "pilar" } else { "chain" },
        "simulated": true,
        "level": trial.map(|_| simulation.level),
        "duration_s": end_s,
        "eccentricity_m": rounded(start.eccentricity_m, 5),
        "folding_m": rounded(start.folding_m, 5),
        "suffering": starting_suffering(simulation).map(|s| rounded(s, 4)),
        "peak_eccentricity_m": peak_eccentricity_m(&simulation.samples),
        "forecast": trial.map(|trial| trial.verdict),
        "time_to_fall_s": gives_way.and(end_s),
        "critical_person": gives_way.map(|fall| &people[fall.place.person].id),
        "critical_joint": gives_way.map(|fall| fall.place.joint),
        "gives_way_towards": gives_way.map(|fall| fall.towards),
        "tires_at_s": tires.map(|(_, at_s)| rounded(at_s, 1)),
        "tires_person": tires.map(|(place, _)| &people[place.person].id),
        "tires_joint": tires.map(|(place, _)| place.joint),
        "settles_after_s": trial.and_then(|trial| trial.settles_after_s).map(|s| rounded(s, 2)),
        "push_margin": trial.and_then(|trial| trial.push_margin).map(|m| rounded(m, 3)),
        "fall": fall.map(|fall| fall::summary(fall, people)),
        "people": people.iter().map(person).collect::<Vec<_>>(),
        "links": inputs::links(scenario),
        "pushes": inputs::pushes(scenario),
        "set": changes::summary(&scenario.changes),
        "parameters": parameters(&simulation.parameters),
    });
    for (plane, samples) in simulation.planes() {
        let key = format!("peak_{}_eccentricity_m", tables::prefix(plane));
        summary[key] = peak_eccentricity_m(samples).into();
    }
    summary
}
