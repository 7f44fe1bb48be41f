//! What a match comes to, in plain words.

use serde_json::json;

use super::Match;
use crate::analysis::Peak;
use crate::analysis::tug::SIDES;
use crate::report::finding::{Finding, Tile};
use crate::report::tug::{advantage_text, failure_text, newtons, rope_text, tile};
use crate::report::words;
use crate::terms::Side;

pub fn of(contest: &Match) -> Finding {
    let (lang, analysis) = (contest.lang, contest.analysis);
    let count = |side: Side| analysis.teams.iter().filter(|&&team| team == side).count();
    let sides = json!({ "left": count(Side::Left), "right": count(Side::Right) });
    let mut advice: Vec<_> = SIDES.into_iter().filter_map(|side| advice(contest, side)).collect();
    if !advice.is_empty() && analysis.frames.len() > 1 {
        advice.push(lang.text("tug-finding-from-rest"));
    }
    let finding = Finding {
        subtitle: format!("{} · {}", lang.text("tug-title"), lang.with("tug-sides", sides)),
        level: analysis.summary.level,
        advice,
        sentences: sentences(contest),
        tiles: tiles(contest),
        caveats: lang.ids("tug-caveat-").map(|id| lang.text(id)).collect(),
        ..Finding::default()
    };
    finding.limited_by(&analysis.summary.reasons, lang)
}

fn sentences(contest: &Match) -> Vec<String> {
    let (lang, analysis, summary) = (contest.lang, contest.analysis, &contest.analysis.summary);
    let Some(peak) = summary.peak_tension_n else {
        let first = analysis.frames.iter().find_map(|frame| contest.remark(frame));
        return [lang.text("tug-finding-unknown")].into_iter().chain(first).collect();
    };
    let mut sentences = Vec::new();
    let peaks = summary.peak_slip.into_iter().flatten().chain([peak]);
    if let Some(known) = peaks.map(|peak| peak.known).min().filter(|&known| known < peak.total) {
        let counts = json!({ "known": known, "total": peak.total });
        sentences.push(lang.with("tug-finding-partly-known", counts));
    }
    let slips = summary.peak_slip.map(|peak| Some(peak?.estimate.value));
    if peak.estimate.value == 0.0 {
        sentences.push(lang.text("tug-finding-slack"));
    } else if let [Some(left), Some(right)] = slips {
        sentences.push(advantage_text(lang, [left, right], &contest.subjects));
    } else if let Some((who, Some(slip))) =
        contest.subjects.iter().zip(slips).find(|s| s.1.is_some())
    {
        let arguments = json!({ "who": who, "friction": lang.number(slip, 2) });
        sentences.push(lang.with("tug-finding-needs", arguments));
    }
    let id = match analysis.frames.len() {
        1 => "tug-finding-tension",
        _ if peak.known < peak.total => "tug-finding-peak-seen",
        _ => "tug-finding-peak",
    };
    let time = words::seconds(lang, analysis.frames[contest.analysis.key()].time_s, 1);
    sentences.push(
        lang.with(id, json!({ "tension": newtons(lang, peak.estimate.value), "time": time })),
    );
    if let Some(strength) = analysis.thresholds.rope_strength_n {
        sentences.push(rope_text(lang, peak.estimate.value, strength));
    }
    match (summary.failure, analysis.thresholds.friction) {
        (Some((_, failure)), _) => {
            let what = failure_text(lang, &failure, &contest.subjects);
            let time = words::seconds(lang, failure.time_s, 1);
            sentences
                .push(lang.with("tug-finding-expected", json!({ "what": what, "time": time })));
        }
        (None, Some(friction)) => {
            let friction = words::figure(lang, friction);
            sentences.push(lang.with("tug-finding-no-slip-seen", json!({ "friction": friction })));
        }
        (None, None) => {}
    }
    sentences
}

fn advice(contest: &Match, side: Side) -> Option<String> {
    let (lang, (run, range)) = (contest.lang, contest.analysis.advised_move(side)?);
    let [from, to] = range.map(|end| lang.number(end, 2));
    let (who, strategy) = (&contest.subjects[side as usize], contest.strategy(run).to_lowercase());
    let arguments = json!({ "who": who, "strategy": strategy, "from": from, "to": to });
    Some(lang.with("tug-finding-move", arguments))
}

fn tiles(contest: &Match) -> Vec<Tile> {
    let (lang, summary) = (contest.lang, &contest.analysis.summary);
    let peak = |label: String, peak: Option<Peak>, show: &dyn Fn(f64) -> String| {
        let band = peak.and_then(|peak| peak.estimate.band);
        let band = band.map(|[low, high]| format!(" · {}–{}", show(low), show(high)));
        let value = peak.map(|peak| show(peak.estimate.value));
        tile(label, value, lang.text("tug-peak") + &band.unwrap_or_default())
            .over_known_frames(peak, lang)
    };
    let slip = |t: usize| {
        let label = format!("{} · {}", lang.text("tug-slip"), contest.teams[t]);
        peak(label, summary.peak_slip[t], &|slip| lang.number(slip, 2))
    };
    let mismatch = summary.mean_mismatch.map(|share| words::percent(lang, share));
    let towards =
        |metres: f64| lang.text(&format!("tug-to-the-{}", SIDES[usize::from(metres > 0.0)]));
    let travel = summary.travel_m.filter(|_| contest.analysis.frames.len() > 1);
    vec![
        peak(lang.text("tug-tension"), summary.peak_tension_n, &|force| newtons(lang, force)),
        slip(0),
        slip(1),
        tile(lang.text("tug-mismatch"), mismatch, lang.text("tug-mismatch-note")),
        tile(
            lang.text("tug-travel"),
            travel.map(|metres| format!("{}\u{a0}m", lang.number(metres.abs(), 2))),
            travel.filter(|metres| metres.abs() >= 0.005).map(towards).unwrap_or_default(),
        ),
    ]
}
