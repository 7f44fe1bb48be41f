//! What a comparison found, in plain words, and no more than its counts and error bars support.

use serde_json::json;

use super::{ComparisonReport, at_least, trends, warnings};
use crate::analysis::compare::{
    Change, Channel, Clue, Conclusion, Contrast, Index, Season, Separation, Suspect, too_few,
};
use crate::clip::Kind;
use crate::report::finding::{Finding, Tile};
use crate::report::words;
use crate::statistics::median;

pub fn of(report: &ComparisonReport) -> Finding {
    let lang = report.lang;
    let mut finding = match &report.comparison.contrast {
        Contrast::Pair { reference, other, changes } => {
            of_pair(report, [*reference, *other], changes)
        }
        Contrast::Season(season) => of_season(report, season),
    };
    finding.level = Some(report.comparison.level);
    finding.reasons = warnings::reasons(report);
    finding.advice.extend(warnings::cure(report));
    let aligned = lang.text(&format!("compare-aligned-{}", report.comparison.align));
    finding.subtitle = match (report.comparison.span, &report.comparison.contrast) {
        ([from, to], _) if from >= to => lang.text("compare-photos"),
        (_, Contrast::Season(_)) => aligned,
        (_, &Contrast::Pair { other, .. }) => {
            let arguments =
                json!({ "align": report.comparison.align, "clip": report.names[other] });
            lang.with("compare-aligned-pair", arguments)
        }
    };
    let has_risk = report.indices().any(|index| index == Index::Risk);
    if has_risk {
        let planes = match report.comparison.planes {
            [true, true] => "compare-in-both-planes",
            [true, false] => "compare-in-fore-aft",
            [false, _] => "compare-in-sideways",
        };
        finding.subtitle += &format!(" · {}", lang.text(planes));
    }
    let partly_known = report.attempts.iter().filter(|attempt| attempt.unknown_share > 0.0).count();
    if partly_known > 0 {
        finding
            .sentences
            .push(lang.with("compare-partly-unknown", json!({ "count": partly_known })));
    }
    if has_risk {
        finding.caveats.push(lang.text("pilar-not-checked"));
    }
    finding
}

fn of_pair(
    report: &ComparisonReport,
    [reference, other]: [usize; 2],
    changes: &[(Index, Change)],
) -> Finding {
    let (lang, attempt) = (report.lang, &report.attempts[other]);
    let names = json!({ "reference": report.names[reference], "other": report.names[other] });
    let count = |change: Change| changes.iter().filter(|pair| pair.1 == change).count();
    let (higher, lower) = (count(Change::Higher), count(Change::Lower));
    let departure = departure(report, other);
    let is_pilar = report.kind() == Kind::Pilar;
    let conclusion =
        Conclusion::of([&report.attempts[reference], attempt], changes, departure.is_some());
    let (mut sentences, mut details) =
        (vec![lang.with(&format!("compare-{conclusion}"), names)], Vec::new());
    for change in [Change::Higher, Change::Lower, Change::Same, Change::Unknown] {
        if (1..changes.len()).contains(&count(change))
            || (!is_pilar && count(change) > 0 && higher + lower > 0)
        {
            let those = changes.iter().filter(|pair| pair.1 == change);
            let list: Vec<_> = those.map(|pair| report.index_name(pair.0).to_lowercase()).collect();
            let arguments = json!({ "other": report.names[other], "indices": list.join(", ") });
            let shown = if change == Change::Unknown { &mut sentences } else { &mut details };
            shown.push(lang.with(&format!("compare-list-{change}"), arguments));
        }
    }
    let differs = higher + lower > 0 || departure.is_some();
    sentences.extend(departure);
    if let Some(place) = attempt.critical.filter(|_| differs) {
        let id = if attempt.gives_way { "compare-gives-way" } else { "compare-suffers-most" };
        let arguments =
            json!({ "clip": report.names[other], "joint": report.joint_of(other, place) });
        sentences.push(lang.with(id, arguments));
    }
    let tile = |&(index, _): &(Index, Change)| {
        let peak = |i: usize| {
            let value = report.attempts[i].index(index).and_then(|curve| curve.peak);
            let value = value.map(|peak| peak.estimate.value);
            let shown =
                value.map(|v| report.unscaled(index, v).unwrap_or_else(|| report.scaled(index, v)));
            shown.map_or_else(|| "–".to_owned(), |shown| at_least(&report.attempts[i], shown))
        };
        let note = format!("{}: {}", report.names[reference], peak(reference));
        Tile { label: report.index_name(index), value: peak(other), note }
    };
    Finding {
        sentences,
        details,
        tiles: changes.iter().map(tile).collect(),
        caveats: vec![lang.text("compare-pair-caveat")],
        ..Finding::default()
    }
}

/// "collapse leaves the band at 9.1 s, 2.1 s before the fall, at the acotxador's ankle".
pub fn departure(report: &ComparisonReport, index: usize) -> Option<String> {
    let (lang, attempt) = (report.lang, &report.attempts[index]);
    let departure = report.comparison.departures[index]?;
    let lead_s = departure.lead_s;
    let id = match lead_s {
        _ if attempt.times.len() == 1 => "compare-departs-photo",
        _ if departure.from_the_start => "compare-departs-from-start",
        Some(_) => "compare-departs-before-fall",
        None => "compare-departs",
    };
    let mut joint = report.joint_of(index, departure.place);
    if departure.channel == Channel::Load {
        joint = lang.with("compare-by-load", json!({ "joint": joint }));
    }
    let arguments = json!({
        "clip": report.names[index],
        "time": words::seconds(lang, departure.time_s, 1),
        "lead": words::seconds(lang, lead_s.unwrap_or_default(), 1),
        "frame": departure.frame,
        "joint": joint,
    });
    Some(lang.with(id, arguments))
}

fn of_season(report: &ComparisonReport, season: &Season) -> Finding {
    let (lang, tally) = (report.lang, season.tally);
    let counts = json!({ "count": report.attempts.len(), "failed": tally.failed, "succeeded": tally.succeeded() });
    let suspect = season.suspects.first();
    let claims = season.has_claim();
    let trends::Account { verdicts, remarks, mut caveats } =
        report.trends().map(|own| trends::account(report, own)).unwrap_or_default();
    let has_trends = !verdicts.is_empty();
    let of_outcomes = match (suspect, season.best()) {
        (Some(suspect), _) => {
            Some(lang.with("compare-failures-go-with", json!({ "who": who(report, suspect) })))
        }
        (None, Some(best)) => Some(
            lang.with("compare-index-separates", json!({ "index": report.index_name(best.index) })),
        ),
        _ if has_trends && season.separations.is_empty() => None,
        _ if has_trends && too_few(tally) => Some(lang.text("trend-failures-too-few")),
        _ if tally.count == 0 => Some(lang.with("compare-no-outcomes", counts.clone())),
        _ if season.separations.is_empty() => Some(lang.text("compare-one-outcome")),
        _ if too_few(tally) => Some(lang.text("compare-too-few")),
        _ => Some(lang.text("compare-nothing-separates")),
    };
    // What goes with the failures matters more than any trend.
    let mut sentences = verdicts;
    let at = if claims { 0 } else { sentences.len() };
    sentences.splice(at..at, of_outcomes);
    sentences.extend((tally.count > 0).then(|| lang.with("compare-counts", counts)));
    let repeats = |suspect: &Suspect| {
        let bends = |other: &Suspect| other.id == suspect.id && other.evidence == Clue::Bends;
        suspect.evidence == Clue::Critical && season.suspects.iter().any(bends)
    };
    sentences.extend(season.suspects.iter().filter(|s| !repeats(s)).map(|s| evidence(report, s)));
    let mut details =
        Vec::from_iter(season.best().and_then(|best| separation(report, season, best)));
    details.extend(departures(report).filter(|_| claims));
    if !claims && !season.separations.is_empty() {
        sentences.push(lang.text("compare-no-claim"));
    }
    sentences.extend(remarks);
    caveats.extend(claims.then(|| lang.text("compare-season-caveat")));
    let tile = |id: &str, count: usize| Tile {
        label: lang.text(id),
        value: count.to_string(),
        note: String::new(),
    };
    let mut tiles = Vec::new();
    if tally.count > 0 {
        tiles.extend([
            tile("compare-clips", report.attempts.len()),
            tile("compare-successful", tally.succeeded()),
            tile("compare-failed", tally.failed),
        ]);
    }
    tiles.extend(season.best().and_then(|best| {
        let note = format!("> {}", report.scaled(best.index, best.split?.threshold));
        Some(Tile {
            label: lang.text("compare-best-index"),
            value: report.index_name(best.index),
            note,
        })
    }));
    Finding { sentences, details, tiles, caveats, ..Finding::default() }
}

fn who(report: &ComparisonReport, suspect: &Suspect) -> String {
    suspect.joint.map_or(report.lang.name(&suspect.id), |joint| {
        words::joint_of(report.lang, &suspect.id, joint)
    })
}

fn evidence(report: &ComparisonReport, suspect: &Suspect) -> String {
    let (lang, split) = (report.lang, suspect.split);
    let least = match suspect.evidence {
        Clue::Bends => lang.number(split.lowest_above.floor(), 0),
        Clue::Critical | Clue::TakesPart => {
            words::percent(lang, (100.0 * split.lowest_above).floor() / 100.0)
        }
    };
    let arguments = json!({
        "person": lang.name(&suspect.id),
        "least": least,
        "failed": split.above.failed,
        "count": split.above.count,
        "others_failed": split.below.failed,
        "others": split.below.count,
        "p": p_value(report, suspect.p_value),
    });
    lang.with(&format!("compare-evidence-{}", suspect.evidence), arguments)
}

fn separation(report: &ComparisonReport, season: &Season, best: &Separation) -> Option<String> {
    let (lang, accuracy) = (report.lang, best.accuracy?);
    let [low, high] = accuracy.band?.map(|end| words::percent(lang, end));
    let arguments = json!({
        "index": report.index_name(best.index).to_lowercase(),
        "threshold": report.scaled(best.index, best.split?.threshold),
        "accuracy": words::percent(lang, accuracy.value),
        "low": low,
        "high": high,
        "baseline": words::percent(lang, season.baseline()),
    });
    Some(lang.with("compare-separates", arguments))
}

/// How many failures leave the band, against how many successes leave that of the others.
pub fn departures(report: &ComparisonReport) -> Option<String> {
    let with = |failed: bool| {
        let pairs = report.attempts.iter().zip(&report.comparison.departures);
        pairs.filter(move |pair| pair.0.failed() == Some(failed))
    };
    let leaving = |failed: bool| with(failed).filter(|pair| pair.1.is_some()).count();
    if with(true).count() == 0 || with(false).count() < 2 {
        return None;
    }
    let arguments = json!({
        "failures": leaving(true),
        "failed": with(true).count(),
        "successes": leaving(false),
        "succeeded": with(false).count(),
    });
    let mut text = report.lang.with("compare-departures", arguments);
    let leads = with(true).filter_map(|(_, departure)| departure.as_ref()?.lead_s);
    if let Some(lead_s) = median(leads) {
        let lead = words::seconds(report.lang, lead_s, 1);
        text =
            format!("{text} {}", report.lang.with("compare-usual-lead", json!({ "lead": lead })));
    }
    Some(text)
}

pub fn p_value(report: &ComparisonReport, p_value: f64) -> String {
    match p_value {
        ..0.001 => format!("p\u{a0}<\u{a0}{}", report.lang.number(0.001, 3)),
        _ => format!(
            "p\u{a0}=\u{a0}{}",
            report.lang.number(p_value, if p_value < 0.1 { 3 } else { 2 })
        ),
    }
}
