//! Two attempts drawn in step: each as its own report draws it, and one over the other.

use std::path::PathBuf;

use super::Study;
use crate::analysis::compare::{self, Analysed, Analysis, Post, Verdict};
use crate::clip::Role;
use crate::error::Result;
use crate::media::Media;
use crate::report::film::{Duet, Film};
use crate::report::scene::{Figure, Node, Shot, Spot, Tone, spot_of_world};
use crate::report::{pilar, player, tug};
use crate::statistics::median;

/// One attempt, ready to be drawn.
pub struct View {
    /// Its index among the attempts.
    pub index: usize,
    pub film: Film,
    pub footage: Option<Media>,
    /// In metres, whether or not there is footage.
    in_world: Vec<Shot>,
    /// The sign of x towards where a pilar faces.
    forward: f64,
    /// The place and the length, in metres, that the overlay makes alike in both.
    origin: Spot,
    size_m: f64,
}

/// A pair; or a season's last failure beside its last success. `whole` is analysed again unless it
/// holds just those two.
pub fn of(study: &Study, whole: Vec<Analysed>, paths: &[PathBuf]) -> Result<[View; 2]> {
    let shown = match study.comparison.verdict {
        Verdict::Pair { reference, other, .. } => [reference, other],
        Verdict::Season(_) => {
            let last = study.attempts.len() - 1;
            let other =
                study.attempts.iter().rposition(|a| a.failed() == Some(true)).unwrap_or(last);
            let members = study.comparison.members.iter().copied();
            [(0..=last).chain(members).rfind(|&index| index != other).unwrap_or(0), other]
        }
    };
    let [reference, other] = shown.map(|index| &study.attempts[index]);
    let base =
        reference.joints.iter().map(|joint| joint.post).find(|&post| other.joint(post).is_some());
    let mut whole: Vec<Option<Analysed>> = whole.into_iter().map(Some).collect();
    let [first, second] = shown.map(|index| {
        let kept = whole.get_mut(index).and_then(Option::take);
        let analysed =
            kept.map_or_else(|| compare::analyze(&paths[index], &study.request.options), Ok);
        analysed.map(|analysed| view(study, index, analysed, base))
    });
    Ok([first?, second?])
}

/// `base` is the lowest joint that both attempts show.
fn view(study: &Study, index: usize, analysed: Analysed, base: Option<Post>) -> View {
    let attempt = &study.attempts[index];
    let clip = &attempt.clip;
    let film = |on_footage: bool| match &analysed.analysis {
        Analysis::Pilar(analysis) => pilar::film_of(clip, analysis, study.lang, on_footage),
        Analysis::Tug(analysis) => tug::film_of(clip, analysis, study.lang, on_footage),
    };
    let footage = analysed.media.filter(|_| !study.request.presentation.anonymous);
    let shown = Film { title: study.names[index].clone(), ..film(footage.is_some()) };
    let in_world = if footage.is_some() { film(false).shots } else { shown.shots.clone() };
    let heights = |from: usize| {
        clip.people[from..].iter().filter(|p| p.role == Role::Casteller).map(|p| p.height_m.value)
    };
    let (forward, origin, size_m) = match &analysed.analysis {
        Analysis::Pilar(analysis) => {
            let place =
                base.and_then(|post| attempt.joint(post)).unwrap_or(&attempt.joints[0]).place;
            let mut known = analysis.frames.iter().filter(|frame| frame.indices.is_some());
            let point =
                known.find_map(|frame| frame.people[place.person].points[place.joint as usize]);
            let origin = point.map(|point| spot_of_world(point.position));
            (analysis.facing.value.sign(), origin, heights(place.person).sum())
        }
        Analysis::Tug(_) => {
            (1.0, in_world.iter().find_map(middle_of_feet), median(heights(0)).unwrap_or(1.0))
        }
    };
    View {
        index,
        film: shown,
        footage,
        in_world,
        forward,
        origin: origin.unwrap_or_default(),
        size_m,
    }
}

fn middle_of_feet(shot: &Shot) -> Option<Spot> {
    let people = shot.figures.iter().filter(|figure| figure.head.is_some());
    let ankles: Vec<Spot> =
        people.filter_map(|figure| Some((*figure.nodes.first()?)?.at)).collect();
    let mean = |c: usize| ankles.iter().map(|ankle| ankle[c]).sum::<f64>() / ankles.len() as f64;
    (!ankles.is_empty()).then(|| [mean(0), mean(1)])
}

/// Evenly spaced shared times over both, as close as the frames of the quicker one.
pub fn clock(study: &Study, views: &[View; 2]) -> Vec<f64> {
    let times = |view: &View| -> Vec<f64> {
        view.film.shots.iter().map(|shot| study.shared(view.index, shot.time_s)).collect()
    };
    let both = [times(&views[0]), times(&views[1])];
    let from = both[0][0].min(both[1][0]);
    let to = both.iter().flatten().copied().fold(from, f64::max);
    let steps = both.iter().filter_map(|times| median(times.windows(2).map(|t| t[1] - t[0])));
    let step =
        steps.reduce(f64::min).unwrap_or(to - from).max((to - from) / player::MOST_SHOTS as f64);
    if step <= 0.0 {
        return vec![from];
    }
    ((from / step).round() as i64..=(to / step).round() as i64)
        .map(|tick| tick as f64 * step)
        .collect()
}

/// The index among `times` at which the difference shows best.
pub fn key(study: &Study, other: &View, times: &[f64]) -> usize {
    let own_s = other.film.shots[other.film.key].time_s;
    player::nearest(times, |&time| time, study.shared(other.index, own_s))
}

/// For the video and the printed page. A clip that has ended, or not begun, stays on its nearest frame.
pub fn duet<'a>(study: &Study, views: &'a mut [View; 2]) -> Duet<'a> {
    let times = clock(study, views);
    let key = key(study, &views[1], &times);
    let parts = views.each_mut().map(|view| {
        let shots = times.iter().map(|&time| nearest_shot(study, view, time)).collect();
        (&view.film, view.footage.as_mut(), shots)
    });
    Duet::new(parts, times, key, study.lang)
}

fn nearest_shot(study: &Study, view: &View, shared_s: f64) -> usize {
    let own_s = study.comparison.warps[view.index].own(shared_s);
    player::nearest(&view.film.shots, |shot| shot.time_s, own_s)
}

/// Both in one scene: the second turned to face the same way as the first, and scaled to its size.
pub fn overlay(study: &Study, views: &[View; 2], times: &[f64]) -> Vec<Shot> {
    let placings = views.each_ref().map(|view| {
        let scale = 1.0 / view.size_m;
        let mirror = view.forward * views[0].forward;
        (view.origin, [mirror * scale, scale])
    });
    let tick_s = times.get(1).map_or(0.0, |second| second - times[0]);
    let shot = |&time_s: &f64| {
        let mut figures = Vec::new();
        for (series, (view, (origin, scale))) in views.iter().zip(placings).enumerate() {
            let shot = &view.in_world[nearest_shot(study, view, time_s)];
            let [from, to] = [0, view.in_world.len() - 1]
                .map(|i| study.shared(view.index, view.in_world[i].time_s));
            if from < to && !(from - tick_s..=to + tick_s).contains(&time_s) {
                continue;
            }
            let place = |spot: Spot| [0, 1].map(|c| (spot[c] - origin[c]) * scale[c]);
            let tone = |tone: Tone| {
                if matches!(tone, Tone::Prop | Tone::Unknown) { tone } else { Tone::Series(series) }
            };
            let node = |node: Node| Node { at: place(node.at), tone: tone(node.tone), ..node };
            let figure = |figure: &Figure| Figure {
                nodes: figure.nodes.iter().map(|at| at.map(node)).collect(),
                head: figure.head.map(|(centre, radius)| (place(centre), radius * scale[1])),
            };
            figures.extend(shot.figures.iter().map(figure));
        }
        Shot { frame: None, time_s, figures }
    };
    times.iter().map(shot).collect()
}
