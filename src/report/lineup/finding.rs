//! What a ranking comes to, in words.

use serde_json::json;

use super::{name_at, people};
use crate::analysis::Estimate;
use crate::analysis::lineup::{Footing, LineUp, VARIATIONS};
use crate::lang::Lang;
use crate::report::finding::{Finding, Tile};
use crate::report::words::joint_of;
use crate::study::LineupStudy;
use crate::terms::Origin;

pub fn speed(lang: Lang, speed_m_s: f64) -> String {
    format!("{}\u{a0}cm/s", lang.number(100.0 * speed_m_s, 1))
}

pub fn band(lang: Lang, estimate: Estimate) -> String {
    let [low, high] = estimate.ends();
    let [low, high] = [(100.0 * low).floor(), (100.0 * high).ceil()].map(|end| lang.number(end, 0));
    lang.with("lineup-band", json!({ "low": low, "high": high }))
}

/// Why a line-up does not stand, or else what gives way in it first.
pub fn weakness(study: &LineupStudy, own: &LineUp, lang: Lang) -> Option<String> {
    if own.footing == Footing::Overloaded {
        let (_, entrant, member) = people(study, own).find(|(.., member)| member.is_overloaded)?;
        let details = json!({ "person": entrant.person.id, "kg": member.carries_kg.round() });
        return Some(lang.with("lineup-why-overloaded", details));
    }
    let place = own.weakest?;
    let joint = joint_of(lang, name_at(study, own, place.person), place.joint);
    Some(match own.worst_side {
        Some(way) => lang.with("lineup-weakest", json!({ "joint": joint, "way": way })),
        None => lang.with("lineup-why-falls", json!({ "joint": joint })),
    })
}

pub fn of(study: &LineupStudy, lang: Lang) -> Finding {
    let (all, best) = (&study.ranking.line_ups, &study.ranking.line_ups[0]);
    let counted = |id: &str, count: usize| lang.with(id, json!({ "count": count }));
    let mut finding = Finding {
        subtitle: counted("lineup-subtitle", all.len()),
        caveats: ["lineup-no-skill", "lineup-left-out"].map(|id| lang.text(id)).into(),
        ..Finding::default()
    };
    let Some(withstands) = best.withstands_m_s.filter(|_| best.footing == Footing::Stands) else {
        finding.sentences.push(counted("lineup-none", all.len()));
        finding.sentences.extend(weakness(study, best, lang));
        return finding;
    };

    let placed = |&level: &usize| {
        let (name, level) = (name_at(study, best, level), &study.levels[level]);
        (name != level).then(|| format!("{name} ({level})"))
    };
    let names: Vec<_> = study.ranking.contested.iter().filter_map(placed).collect();
    let tied = all.iter().filter(|own| own.is_tied_with_best).count();
    let (value, band) = (speed(lang, withstands.value), band(lang, withstands));
    match (all.len(), tied) {
        (1, _) => finding.sentences.push(lang.text("lineup-only")),
        (_, 1) => {
            let id =
                if study.ranking.is_lead_sure { "lineup-ahead" } else { "lineup-ahead-unsure" };
            finding.sentences.push(lang.with(id, json!({ "names": names })));
        }
        _ => {
            let details = json!({ "count": tied, "total": all.len(), "names": names });
            let ids = ["lineup-too-close", "lineup-listed-first"];
            finding.sentences.extend(ids.map(|id| lang.with(id, details.clone())));
        }
    }
    finding.sentences.push(lang.with("lineup-withstands", json!({ "speed": value, "band": band })));
    finding.sentences.extend(weakness(study, best, lang));
    finding.reasons = reasons(study, lang);
    let tile = |id: &str, value, note| Tile { label: lang.text(id), value, note };
    finding.tiles = vec![
        tile("lineup-tile-first", value, band),
        tile(
            "lineup-tile-usual",
            speed(lang, study.ranking.usual_m_s),
            lang.text("origin-assumed"),
        ),
    ];
    finding
}

/// The doubts about a ranking whose best line-up stands.
fn reasons(study: &LineupStudy, lang: Lang) -> Vec<String> {
    let (ranking, best) = (&study.ranking, &study.ranking.line_ups[0]);
    let count = |footing| ranking.line_ups.iter().filter(|own| own.footing == footing).count();
    let rivals = ranking.line_ups.iter().filter(|own| own.is_rival() && !own.is_tied_with_best);
    let counts = [
        ("lineup-first-falls", best.falls_unpushed),
        ("lineup-some-rivals", rivals.count()),
        ("lineup-some-fall", count(Footing::Falls)),
        ("lineup-some-overloaded", count(Footing::Overloaded)),
    ];
    let counted = |(id, count)| lang.with(id, json!({ "count": count, "total": VARIATIONS }));
    let listed = |id: &str, key: &str, names: Vec<&String>| {
        (!names.is_empty()).then(|| lang.with(id, json!({ key: names })))
    };
    let first = people(study, best).map(|(_, entrant, _)| &entrant.person);
    let assumed = first.filter(|own| own.mass_kg.origin == Origin::Assumed).map(|own| &own.id);
    let levels = study.levels.iter().zip(&study.entrants).take(ranking.lowest_free);
    let unrated = levels.filter(|own| own.1.len() > 1).map(|own| own.0);

    let mut reasons =
        Vec::from_iter(ranking.is_best_weak().then(|| lang.text("lineup-first-weak")));
    reasons.extend(listed("lineup-first-assumed", "people", assumed.collect()));
    reasons.extend(counts.into_iter().filter(|own| own.1 > 0).map(counted));
    reasons.extend(listed("lineup-unrated", "levels", unrated.collect()));
    let half_held = study.levels.iter().zip(&study.entrants).skip(ranking.lowest_free);
    let half_held = half_held.filter(|own| own.1.len() > 1 && own.1[0].person.held);
    reasons.extend(listed("lineup-legs-unrated", "levels", half_held.map(|own| own.0).collect()));
    reasons
}
