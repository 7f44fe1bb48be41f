//! What a whole clip comes to.

use super::queries::{peak, peak_size};
use super::{FrameResult, Summary};
use crate::analysis::verdict::{Judged, Verdict};
use crate::analysis::{Estimate, Evidence, Level, Peak, Place};
use crate::mechanics::indices::Indices;
use crate::statistics::mean;

/// Sums up the first `standing` frames, which are those before the fall.
pub fn summarise(
    all: &[FrameResult],
    standing: usize,
    evidence: Evidence,
    fall_s: Option<f64>,
) -> Summary {
    let frames = &all[..standing];
    let judged =
        frames.iter().map(|f| Judged { time_s: f.time_s, level: f.level, threat: f.threat });
    // The frame of the fall itself shows best what gave way.
    let last = all[..all.len().min(standing + 1)].iter().rev().find_map(|f| f.turned);
    let verdict = Verdict::of(&judged.collect::<Vec<_>>(), evidence, fall_s, last);
    let mut level_counts = [0; 4];
    frames.iter().for_each(|frame| level_counts[frame.level as usize] += 1);
    let peaks = Indices::from_fn(|index| peak_size(frames, |frame| frame.indices?.get(index)));
    let peak_risk = peak(frames, |frame| frame.risk);
    let index_of = |peak: Peak| frames.iter().position(|frame| frame.frame == peak.frame);
    let least_margin = peak(frames, |frame| Some(Estimate::exact(-frame.margin?.0)));
    let least_margin =
        least_margin.map(|peak| Peak { estimate: peak.estimate.signed(-1.0), ..peak });
    let watched = frames.iter().filter(|frame| frame.level == Level::Watch);
    let watched = Peak::of(watched.map(|f| {
        (
            f.frame,
            Some(Estimate::exact(f.risk.map_or(0.0, |r| r.value) - f.margin.map_or(1.0, |m| m.0))),
        )
    }));
    let worst = watched.or(peaks.suffering);
    let key = verdict.key_episode().map(|episode| episode.frames.start);
    let key = key.or(worst.and_then(index_of)).unwrap_or(0);
    let suffers_most = peaks.suffering.and_then(index_of).and_then(|index| frames[index].worst);
    let critical = verdict.gives_way.map(|threat| threat.place).or(suffers_most);
    Summary {
        telling_fall: telling_fall(frames, &verdict, critical, key, fall_s),
        verdict,
        critical,
        key,
        peaks,
        peak_risk,
        least_margin,
        mean_risk: mean(frames.iter().map(|frame| Some(frame.risk?.value))),
        mean_risk_with_plumb_lines: None,
        most_fatigued: most_fatigued(frames),
        level_counts,
    }
}

/// The falling forecast nearest to the key frame: if possible, one in which the critical joint
/// gives way. Of a pilar that fell, only the danger that it was lost in counts.
fn telling_fall(
    frames: &[FrameResult],
    verdict: &Verdict,
    critical: Option<Place>,
    key: usize,
    fall_s: Option<f64>,
) -> Option<usize> {
    let among = match (&verdict.lost, fall_s) {
        (Some(lost), _) => lost.frames.clone(),
        (None, None) => 0..frames.len(),
        (None, Some(_)) => return None,
    };
    let rank = |index: usize| {
        let fall = frames[index].forecast.as_ref()?.fall.as_ref()?;
        Some((Some(fall.place) != critical, index.abs_diff(key), index))
    };
    among.filter_map(rank).min().map(|rank| rank.2)
}

fn most_fatigued(frames: &[FrameResult]) -> Option<(Place, f64)> {
    let everyone = frames.iter().flat_map(|frame| frame.people.iter().enumerate());
    let used = everyone.flat_map(|(person, result)| {
        result
            .joints
            .iter()
            .filter_map(move |j| Some((Place { person, joint: j.joint }, j.fatigue?)))
    });
    used.filter(|&(_, share)| share > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))
}
