//! `summary.json`: what the whole clip comes to, and every number that went into it.

use serde_json::{Map, Value, json};

use super::Pilar;
use super::tables::{IN_FRAMES, appended, column};
use crate::analysis::verdict::Episode;
use crate::analysis::{Level, Reason, body_of};
use crate::clip::Person;
use crate::files::rounded;
use crate::pose::Alignment;
use crate::report::finding::Finding;
use crate::report::json::{figure, parameters, peak, strengths, summary_warnings, warning_codes};
use crate::report::{cards, changes, fall};
use crate::warning::Warning;

/// `more_warnings` are those that arose after the analysis.
pub fn json(pilar: &Pilar, finding: &Finding, more_warnings: &[Warning]) -> Value {
    let (clip, analysis, summary) = (pilar.clip, pilar.analysis, &pilar.analysis.summary);
    let peak = |own| peak(own, |frame| pilar.time_of(frame));
    let count = |level: Level| (level.to_string(), summary.level_counts[level as usize].into());
    let levels = [Level::Calm, Level::Watch, Level::Danger, Level::Unknown].map(count);
    let fatigue = summary.most_fatigued.map(|(place, used)| {
        json!({ "person": pilar.id(place.person), "joint": place.joint, "used": figure(used) })
    });
    let verdict = &summary.verdict;
    let scare = |scare: &Episode| {
        let [from, to] =
            [scare.frames.start, scare.frames.end - 1].map(|i| analysis.frames[i].frame);
        let person = scare.threat.map(|threat| pilar.id(threat.place.person));
        let joint = scare.threat.map(|threat| threat.place.joint);
        json!({ "from_frame": from, "to_frame": to, "person": person, "joint": joint })
    };
    let fall = pilar.falls.and_then(|falls| falls.fall.as_ref()).map(|(index, own)| {
        let mut summary = fall::summary(own, &clip.people);
        summary["from_frame"] = analysis.frames[*index].frame.into();
        summary
    });
    let indices = IN_FRAMES.into_iter().chain(appended());
    let peaks = indices.map(|index| (column(index, ""), json!(peak(summary.peaks.get(index)))));
    let peaks: Value = peaks.chain([("risk".into(), json!(peak(summary.peak_risk)))]).collect();
    let warnings = [&analysis.warnings, more_warnings].concat();
    let mut whole = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "kind": clip.kind,
        "clip": clip.name(),
        "castell": clip.castell,
        "outcome": clip.outcome,
        "simulated": clip.simulated,
        "level": verdict.level,
        "reasons": finding.reasons,
        "reason_codes": verdict.reasons.iter().map(Reason::code).collect::<Vec<_>>(),
        "finding": finding.in_full(),
        "critical_person": summary.critical.map(|place| pilar.id(place.person)),
        "critical_joint": summary.critical.map(|place| place.joint),
        "critical_gives_way": summary.critical.map(|_| verdict.gives_way.is_some()),
        "critical_towards": verdict.gives_way.map(|threat| threat.towards),
        "warning_s": verdict.warning_s.map(figure),
        "danger_from_frame": verdict.lost.as_ref().map(|lost| analysis.frames[lost.frames.start].frame),
        "scares": verdict.scares.iter().map(scare).collect::<Vec<_>>(),
        "fall": fall,
        "pinya_radius_m": pilar.falls.and_then(|falls| falls.pinya_radius_m).map(|m| rounded(m, 3)),
        "peaks": peaks,
        "least_margin": peak(summary.least_margin),
        "mean_risk": summary.mean_risk.map(figure),
        "mean_risk_with_plumb_lines": summary.mean_risk_with_plumb_lines.map(figure),
        "most_fatigued": fatigue,
        "frames": analysis.frames.len(),
        "frames_by_level": Map::from_iter(levels),
        "warnings": summary_warnings(pilar.lang, &warnings),
        "warning_codes": warning_codes(&warnings),
        "caveats": finding.caveats,
        "samples": analysis.samples,
        "seed": analysis.seed,
        "smoothing": analysis.smoothing,
        "view": clip.view,
        "facing": analysis.facing(),
        "azimuth_deg": analysis.azimuth_deg,
        "other_views": analysis.other_views.iter().map(view).collect::<Vec<_>>(),
        "events": clip.events,
        "calibration": clip.calibration,
        "set": changes::summary(&clip.changes),
        "parameters": parameters(&analysis.parameters),
        "people": clip.people.iter().map(person).collect::<Vec<_>>(),
    });
    whole["cards"] = cards::summary(clip, analysis).into();
    whole
}

fn view(view: &Alignment) -> Value {
    json!({ "index": view.index, "starts_at_s": view.starts_at_s, "azimuth_deg": view.azimuth_deg })
}

fn person(person: &Person) -> Value {
    let links = body_of(person).segments.map(|link| {
        let mass_kg = figure(link.mass_kg);
        json!({ "mass_kg": mass_kg, "com": link.com, "gyration": link.gyration, "strength": link.strength })
    });
    json!({
        "id": person.id,
        "mass_kg": person.mass_kg,
        "height_m": person.height_m,
        "sex": person.sex,
        "age": person.age,
        "held": person.held,
        "role": person.role,
        "links": links,
        "strengths": strengths(person),
    })
}
