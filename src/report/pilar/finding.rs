//! What a clip comes to, in plain words and a few figures.

use serde_json::json;

use super::Pilar;
use crate::analysis::pilar::{FrameResult, Index, Prognosis, peak_size};
use crate::analysis::verdict::{Episode, Verdict};
use crate::analysis::{Level, Peak};
use crate::report::cards;
use crate::report::fall;
use crate::report::finding::{Finding, Tile};
use crate::report::words::dotted;

pub fn of(pilar: &Pilar) -> Finding {
    let (lang, verdict) = (pilar.lang, &pilar.analysis.summary.verdict);
    let mut sentences = match pilar.standing() {
        frames if frames.iter().all(|frame| frame.indices.is_none()) => {
            vec![lang.text("pilar-nothing-known")]
        }
        [frame] if pilar.is_single_frame() => of_photo(pilar, frame),
        frames if frames.iter().all(|frame| frame.risk.is_none()) => without_risk(pilar, frames),
        _ => of_clip(pilar, verdict),
    };
    sentences.extend(critical(pilar, verdict));
    let mut details = Vec::new();
    if let Some(fall) = pilar.fall() {
        details.extend(fall::sentences(fall, verdict.gives_way, &pilar.clip.people, lang));
    }
    // Only a fall that was foreseen explains its level without this.
    let shown = if verdict.warning_s.is_some() { &mut details } else { &mut sentences };
    shown.extend(by_margin(pilar));
    sentences.extend(scare(pilar, verdict));
    let mut caveats = vec![lang.text("pilar-not-checked")];
    caveats.extend(is_warning_hindsight(pilar).then(|| lang.text("pilar-hindsight")));
    let finding = Finding {
        subtitle: subtitle(pilar),
        level: Some(verdict.level),
        sentences,
        details,
        advice: advice(pilar, verdict),
        tiles: tiles(pilar),
        caveats,
        ..Finding::default()
    };
    finding.limited_by(&verdict.reasons, lang)
}

fn advice(pilar: &Pilar, verdict: &Verdict) -> Vec<String> {
    let (lang, frames) = (pilar.lang, &pilar.analysis.frames);
    let is_unmarked = verdict.fell && pilar.clip.events.fall.is_none();
    let moment = verdict.key_episode().map_or(pilar.key_index(), |episode| episode.frames.start);
    let go_over = |place| {
        let time = pilar.seconds(frames[moment].time_s);
        lang.with("pilar-go-over", json!({ "time": time, "joint": pilar.joint_of(place) }))
    };
    let is_troubled = matches!(verdict.level, Level::Watch | Level::Danger) && frames.len() > 1;
    let advice = [
        (is_unmarked && frames.len() > 1).then(|| lang.text("pilar-mark-the-fall")),
        cards::first_cue(pilar.clip, pilar.analysis, lang),
        pilar.analysis.summary.critical.filter(|_| is_troubled).map(go_over),
    ];
    advice.into_iter().flatten().collect()
}

fn of_photo(pilar: &Pilar, frame: &FrameResult) -> Vec<String> {
    let lang = pilar.lang;
    let forecast = frame.forecast.as_ref();
    let headline = match forecast.map(|forecast| (forecast.prognosis, &forecast.fall)) {
        Some((_, Some(fall))) => {
            lang.with("pilar-photo-falls", json!({ "after": pilar.seconds(fall.after_s) }))
        }
        Some((Prognosis::Holds, _)) => {
            let level = pilar.analysis.summary.verdict.level;
            lang.with("pilar-photo-holds", json!({ "level": level }))
        }
        Some(_) => lang.text("pilar-photo-unsettled"),
        None => lang.text("pilar-no-forecast"),
    };
    let risk = frame.risk.map(|risk| {
        let (samples, share) = (pilar.analysis.samples, pilar.percent(risk.value));
        lang.with("pilar-photo-risk", json!({ "samples": samples, "share": share }))
    });
    [headline].into_iter().chain(risk).collect()
}

fn without_risk(pilar: &Pilar, frames: &[FrameResult]) -> Vec<String> {
    let forecasts = frames.iter().flat_map(|frame| &frame.forecast);
    let count = forecasts.filter(|forecast| forecast.prognosis == Prognosis::Falls).count();
    let counts = json!({ "count": count, "total": frames.len() });
    vec![pilar.lang.text("pilar-no-forecast"), pilar.lang.with("pilar-falls-in", counts)]
}

fn of_clip(pilar: &Pilar, verdict: &Verdict) -> Vec<String> {
    let (lang, frames) = (pilar.lang, pilar.standing());
    let count = |level: Level| pilar.analysis.summary.level_counts[level as usize];
    let among =
        |id: &str, level| lang.with(id, json!({ "count": count(level), "total": frames.len() }));
    let start = |episode: &Episode| pilar.seconds(frames[episode.frames.start].time_s);
    let two = |id: &str| vec![lang.text(id), lang.text(&format!("{id}-why"))];
    let is_marked = pilar.clip.events.fall.is_some();
    let mut sentences = match (&verdict.lost, verdict.warning_s, verdict.level) {
        (Some(lost), Some(warning_s), _) => {
            let times = json!({ "time": start(lost), "warning": pilar.seconds(warning_s) });
            vec![lang.with("pilar-lost", times)]
        }
        (.., Level::Danger) if !is_marked => {
            let last = verdict.lost.as_ref().or(verdict.scares.last()).map(start);
            let last = lang.with("pilar-last-danger", json!({ "time": last }));
            vec![among("pilar-danger", Level::Danger), last]
        }
        _ if verdict.fell && verdict.is_whole => two("pilar-unforeseen"),
        _ if verdict.fell => two("pilar-fell-unseen"),
        (.., Level::Watch) => vec![among("pilar-watch", Level::Watch)],
        (.., Level::Calm) => vec![lang.text("pilar-calm")],
        _ if count(Level::Calm) == 0 => vec![lang.text("pilar-no-forecast")],
        _ => vec![lang.text("pilar-calm-where-known")],
    };
    if verdict.level == Level::Danger && !verdict.fell && pilar.clip.outcome.is_some() {
        sentences.push(lang.text("pilar-held-anyway"));
    }
    sentences
}

fn critical(pilar: &Pilar, verdict: &Verdict) -> Option<String> {
    let summary = &pilar.analysis.summary;
    Some(if let Some(threat) = verdict.gives_way {
        pilar.lang.with("pilar-gives-way", json!({ "joint": pilar.threat(threat) }))
    } else {
        let joint = pilar.joint_of(summary.critical?);
        let share = pilar.percent(summary.peaks.suffering?.estimate.value.abs());
        let seen = if pilar.analysis.sees[0] { "knees" } else { "sideways" };
        let arguments = json!({ "joint": joint, "share": share, "seen": seen });
        pilar.lang.with("pilar-suffers-most", arguments)
    })
}

/// Explains a `watch` or a `danger` whose risk, at the moment that the page opens on, is low.
fn by_margin(pilar: &Pilar) -> Option<String> {
    let (lang, frame) = (pilar.lang, &pilar.analysis.frames[pilar.key_index()]);
    let (margin, least) = frame.margin.filter(|_| pilar.analysis.is_by_margin(frame))?;
    let arguments = json!({
        "joint": pilar.joint_of(least.place),
        "room": pilar.room(margin),
        "risk": frame.risk.map_or(lang.text("level-unknown"), |risk| pilar.percent(risk.value)),
    });
    Some(lang.with("pilar-by-margin", arguments))
}

/// Whether there is a warning time, and it starts at a frame that draws on later ones.
fn is_warning_hindsight(pilar: &Pilar) -> bool {
    let verdict = &pilar.analysis.summary.verdict;
    let lost = verdict.lost.as_ref().filter(|_| verdict.warning_s.is_some());
    lost.is_some_and(|lost| pilar.analysis.frames[lost.frames.start].is_hindsight)
}

/// The longest danger that came before the one that the finding is about.
fn scare(pilar: &Pilar, verdict: &Verdict) -> Option<String> {
    if verdict.lost.is_none() && pilar.clip.events.fall.is_none() {
        return None;
    }
    let frames = &pilar.analysis.frames;
    // With no calm or unknown frame in between, it is the start of the same trouble.
    let is_apart = |scare: &&Episode| {
        let between = |lost: &Episode| &frames[scare.frames.end..lost.frames.start];
        verdict.lost.as_ref().is_none_or(|lost| {
            between(lost).iter().any(|f| matches!(f.level, Level::Calm | Level::Unknown))
        })
    };
    let scare = verdict.scares.iter().filter(is_apart).max_by_key(|scare| scare.frames.len())?;
    let passed = frames[scare.frames.end..].iter().any(|frame| frame.level == Level::Calm);
    let id = if passed { "pilar-scare" } else { "pilar-earlier-danger" };
    let (time, joint) = (frames[scare.frames.start].time_s, pilar.threat(scare.threat?));
    Some(pilar.lang.with(id, json!({ "time": pilar.seconds(time), "joint": joint })))
}

fn tiles(pilar: &Pilar) -> Vec<Tile> {
    let (lang, summary) = (pilar.lang, &pilar.analysis.summary);
    let tile = |index: &str, peak: Option<Peak>, worded: &dyn Fn(f64) -> String| {
        let prefix = if pilar.is_single_frame() { "index" } else { "pilar-peak" };
        let band = peak.and_then(|peak| peak.estimate.band).map(|[low, high]| {
            let low = worded(low).trim_end_matches(|c: char| !c.is_ascii_digit()).to_owned();
            lang.with("pilar-band", json!({ "low": low, "high": worded(high) }))
        });
        Tile {
            label: lang.text(&format!("{prefix}-{index}")),
            value: peak.map_or(lang.text("level-unknown"), |peak| worded(peak.estimate.value)),
            note: band.unwrap_or_default(),
        }
        .over_known_frames(peak, lang)
    };
    let warning = summary.verdict.warning_s.map(|warning_s| Tile {
        label: lang.text("index-warning"),
        value: pilar.seconds(warning_s),
        note: lang.text(if is_warning_hindsight(pilar) {
            "pilar-in-hindsight"
        } else {
            "pilar-as-seen"
        }),
    });
    let room = summary.least_margin.map(|least| {
        let frame = &pilar.analysis.frames[pilar.index_of(least.frame).unwrap_or(0)];
        let note = frame.margin.map(|margin| pilar.label_of(margin.1.place)).unwrap_or_default();
        let value = pilar.room(least.estimate.value);
        let tile = Tile { label: lang.text("pilar-least-margin"), value, note };
        // In the frames that are not known it may have been less, not more.
        let tile = tile.over_known_frames(Some(least), lang);
        Tile { value: tile.value.replace('≥', "≤"), ..tile }
    });
    let length = |index: Index| {
        let peak = |plane: usize| peak_size(pilar.standing(), |f| f.planes?[plane].get(index));
        let peaks = pilar.analysis.seen_planes().filter_map(|plane| Some((plane, peak(plane)?)));
        let largest = peaks.max_by(|a, b| a.1.estimate.value.total_cmp(&b.1.estimate.value));
        let (plane, peak) = largest.unzip();
        let tile = tile(index.name().0, peak, &|metres| pilar.centimetres(metres));
        let plane = (plane == Some(1)).then(|| lang.text("pilar-plane-1"));
        Tile { note: dotted([plane, Some(tile.note).filter(|note| !note.is_empty())]), ..tile }
    };
    let tiles = [
        warning,
        Some(tile("risk", summary.peak_risk, &|share| pilar.percent(share))),
        room,
        Some(tile("suffering", summary.peaks.suffering, &|share| pilar.percent(share))),
        Some(length(Index::Eccentricity)),
        Some(length(Index::Folding)),
    ];
    tiles.into_iter().flatten().collect()
}

fn subtitle(pilar: &Pilar) -> String {
    let (lang, clip, frames) = (pilar.lang, pilar.clip, &pilar.analysis.frames);
    let length = pilar.seconds(frames[frames.len() - 1].time_s - frames[0].time_s);
    let others = pilar.analysis.other_views.iter().map(|view| view.azimuth_deg);
    let cameras = std::iter::once(pilar.analysis.azimuth_deg).chain(others);
    let parts = [
        clip.castell.clone(),
        clip.outcome.map(|outcome| lang.text(&format!("pilar-outcome-{outcome}"))),
        Some(cameras.map(|at| pilar.standpoint(at)).collect::<Vec<_>>().join(" + ")),
        Some(lang.with("pilar-length", json!({ "count": frames.len(), "length": length }))),
    ];
    dotted(parts)
}
