//! What came of a simulation, in words.

use serde_json::json;

use super::{people, starting_suffering};
use crate::analysis::simulation::Trial;
use crate::analysis::verdict::Threat;
use crate::clip::Person;
use crate::clip::scenario::Subject;
use crate::lang::Lang;
use crate::report::fall;
use crate::report::finding::Finding;
use crate::report::words::{joint_of, percent, seconds};
use crate::study::SimulationStudy;
use crate::terms::Origin;

pub fn of(study: &SimulationStudy, lang: Lang) -> Finding {
    let (simulation, start) = (&study.simulation, &study.simulation.samples[0]);
    let time = seconds(lang, simulation.samples[simulation.samples.len() - 1].time_s, 2);
    let [eccentricity, folding] =
        [start.eccentricity_m, start.folding_m].map(|m| lang.number(m, 3));
    let mut indices = lang.with("simulate-start", json!({ "e": eccentricity, "folding": folding }));
    if let Some(suffering) = starting_suffering(simulation) {
        indices += " ";
        indices += &lang.with("simulate-start-suffering", json!({ "s": percent(lang, suffering) }));
    }
    let Some(trial) = &simulation.trial else {
        let chain = json!({ "links": start.thetas_rad.len(), "time": time });
        let sentences = vec![lang.with("simulate-chain", chain), indices];
        return Finding { sentences, ..Finding::default() };
    };

    let is_assumed =
        |own: &&Person| [own.mass_kg.origin, own.height_m.origin].contains(&Origin::Assumed);
    let assumed = people(&study.scenario).iter().filter(is_assumed);
    let assumed: Vec<_> = assumed.map(|own| lang.name(&own.id)).collect();
    let has_assumed = !assumed.is_empty();
    let assumed = has_assumed.then(|| lang.with("simulate-assumed", json!({ "people": assumed })));
    let advice = match (trial.gives_way, trial.settles_after_s) {
        (Some(_), _) => "simulate-do-not-try",
        (None, None) => "simulate-run-longer",
        _ if has_assumed => "simulate-measure",
        _ => "simulate-film",
    };
    Finding {
        level: Some(simulation.level),
        sentences: sentences(study, trial, &time, lang),
        details: vec![indices],
        reasons: assumed.into_iter().chain([lang.text("simulate-one-run")]).collect(),
        advice: vec![lang.text(advice)],
        caveats: vec![lang.text("simulate-not-checked")],
        ..Finding::default()
    }
}

/// Most important first. `time` is that at which the simulation ended.
fn sentences(study: &SimulationStudy, trial: &Trial, time: &str, lang: Lang) -> Vec<String> {
    let (scenario, people) = (&study.scenario, people(&study.scenario));
    let mut sentences = vec![match (trial.gives_way, trial.settles_after_s) {
        (Some(Threat { place, towards }), _) => {
            let joint = joint_of(lang, &people[place.person].id, place.joint);
            lang.with("simulate-falls", json!({ "joint": joint, "time": time, "towards": towards }))
        }
        (None, Some(after_s)) => {
            let pushed = matches!(&scenario.subject, Subject::Pilar(t) if !t.pushes.is_empty());
            let id = if pushed { "simulate-recovers" } else { "simulate-holds" };
            lang.with(id, json!({ "time": seconds(lang, after_s, 2) }))
        }
        (None, None) => lang.with("simulate-unsettled", json!({ "time": time })),
    }];
    if let Some((fall, threat)) = study.fall.as_ref().zip(trial.gives_way) {
        sentences.extend(fall::sentences(fall, Some(threat), people, lang));
    }
    if let Some((place, at_s)) = trial.tires {
        let joint = joint_of(lang, &people[place.person].id, place.joint);
        let time = seconds(lang, at_s, 0);
        sentences.push(lang.with("simulate-tires", json!({ "joint": joint, "time": time })));
    }
    if let Some(margin) = trial.push_margin {
        sentences.push(lang.with("simulate-margin", json!({ "factor": lang.number(margin, 2) })));
    }
    sentences
}
