//! Curves on the shared time axis, over the band.

use super::Study;
use crate::analysis::compare::{Channel, Index, Subject, Verdict};
use crate::report::palette::{self, Colour};
use crate::report::plot::{Drawing, Line, Plot};

/// The colours of what is measured against, and of what is measured.
pub const REFERENCE: Colour = palette::SERIES[0];
pub const OTHER: Colour = palette::SERIES[1];
/// A season's plot draws each curve from about this many moments.
const MOMENTS_AMONG_MANY: usize = 240;

/// What a scaled index is multiplied by to be shown, and with how many decimals.
pub fn scale_of(index: Index) -> (f64, usize) {
    match index {
        Index::Eccentricity | Index::Folding => (100.0, 1),
        Index::Suffering | Index::Risk | Index::Tension => (100.0, 0),
        Index::SlipLeft | Index::SlipRight => (1.0, 2),
    }
}

/// Each index that some clip has; nothing for photos.
pub fn indices(study: &Study) -> Vec<Drawing> {
    let is_known = |index: &Index| {
        study.attempts.iter().any(|a| a.index(*index).is_some_and(|c| c.peak.is_some()))
    };
    let plot = |index: Index| match &study.comparison.verdict {
        Verdict::Pair { reference, other, .. } => {
            of_pair(study, Subject::Index(index), [*reference, *other])
        }
        Verdict::Season(_) => of_season(study, index),
    };
    study
        .indices()
        .filter(is_known)
        .filter(|_| has_time(study))
        .map(|i| plot(i).draw(study.lang))
        .collect()
}

/// The joint at which an attempt leaves the band, or else its first index, against the band.
pub fn departure(study: &Study, index: usize) -> Vec<Drawing> {
    let attempt = &study.attempts[index];
    let departure = study.comparison.departures[index];
    let mut subjects = Vec::new();
    if let Some(departure) = departure {
        subjects.extend([Channel::Bend, Channel::Load].map(|c| Subject::Joint(departure.post, c)));
    }
    subjects
        .retain(|subject| subject.curve(attempt).is_some_and(|c| c.values().any(|v| v.is_some())));
    if subjects.is_empty() && matches!(study.comparison.verdict, Verdict::Season(_)) {
        let shown =
            study.indices().find(|index| matches!(index, Index::Suffering | Index::Tension));
        subjects.extend(shown.map(Subject::Index));
    }
    let plot = |subject: Subject| {
        let (label, colour) = (study.lang.text("compare-band"), REFERENCE);
        let mut plot = axes(study, subject, Some(index));
        if let Subject::Joint(_, channel) = subject {
            let margin = study.comparison.band.margin(attempt, channel) * factor(subject);
            let wider = |[low, high]: [f64; 2]| [low - margin, high + margin];
            let edges = band(study, subject).map(|(time_s, edges)| (time_s, edges.map(wider)));
            let label = study.lang.text("compare-margin");
            plot = plot.line(Line::new(&label, palette::UNKNOWN, []).band(edges));
        }
        let plot = plot.line(Line::new(&label, colour, []).band(band(study, subject)));
        let line = Line::new(&study.names[index], OTHER, curve(study, index, subject, usize::MAX));
        marked(study, plot.line(line), index).draw(study.lang)
    };
    subjects.into_iter().filter(|_| has_time(study)).map(plot).collect()
}

fn has_time(study: &Study) -> bool {
    study.comparison.span[0] < study.comparison.span[1]
}

fn of_pair(study: &Study, subject: Subject, pair: [usize; 2]) -> Plot {
    let line = |index: usize, colour| {
        Line::new(&study.names[index], colour, curve(study, index, subject, usize::MAX))
    };
    let plot = axes(study, subject, None)
        .line(line(pair[0], REFERENCE).dashed())
        .line(line(pair[1], OTHER));
    marked(study, plot, pair[1])
}

/// The band of the successes under every other attempt.
fn of_season(study: &Study, index: Index) -> Plot {
    let (lang, subject) = (study.lang, Subject::Index(index));
    let mut plot = axes(study, subject, None);
    let with = |failed: Option<bool>| {
        (0..study.attempts.len()).filter(move |&i| study.attempts[i].failed() == failed)
    };
    let apart = |i: usize| {
        curve(study, i, subject, MOMENTS_AMONG_MANY).chain([(study.comparison.span[1], None)])
    };
    if study.comparison.members.is_empty() && study.attempts.len() <= palette::SERIES.len() {
        let lines = study
            .names
            .iter()
            .enumerate()
            .map(|(i, name)| Line::new(name, palette::series(i), apart(i)));
        return lines.fold(plot, Plot::line);
    }
    if !study.comparison.members.is_empty() {
        plot = plot.line(
            Line::new(&lang.text("compare-successful"), REFERENCE, []).band(band(study, subject)),
        );
    }
    for (failed, id, colour) in
        [(None, "compare-unlabelled", palette::MUTED), (Some(true), "compare-failed", OTHER)]
    {
        for (count, i) in with(failed).enumerate() {
            let label = if count == 0 { lang.text(id) } else { String::new() };
            plot = plot.line(Line::new(&label, colour, apart(i)));
        }
    }
    plot
}

/// A joint's plot is titled by whoever has it in the attempt at `holder`.
fn axes(study: &Study, subject: Subject, holder: Option<usize>) -> Plot {
    let lang = study.lang;
    let plot = match subject {
        Subject::Index(index) => {
            Plot::new(&study.index_name(index), &lang.text(&format!("compare-unit-{index}")))
        }
        Subject::Joint(post, channel) => {
            let unit =
                if channel == Channel::Bend { "compare-unit-bend" } else { "compare-unit-load" };
            Plot::new(&study.label_of_post([holder.unwrap_or(0); 2], post), &lang.text(unit))
        }
    };
    let plot = plot.x_range(study.comparison.span);
    if subject == Subject::Index(Index::Risk) { plot.y_range([0.0, 100.0]) } else { plot }
}

fn marked(study: &Study, mut plot: Plot, index: usize) -> Plot {
    let attempt = &study.attempts[index];
    let departure =
        study.comparison.departures[index].filter(|departure| !departure.from_the_start);
    for (id, time_s) in [
        ("pilar-event-aleta", attempt.aleta_s),
        ("compare-leaves", departure.map(|departure| departure.time_s)),
        ("pilar-event-fall", attempt.fall_s),
    ] {
        if let Some(time_s) = time_s {
            plot = plot.mark(study.shared(index, time_s), &study.lang.text(id));
        }
    }
    plot
}

fn factor(subject: Subject) -> f64 {
    match subject {
        Subject::Index(index) => scale_of(index).0,
        Subject::Joint(_, Channel::Lean | Channel::Bend) => 1.0,
        Subject::Joint(_, Channel::Load | Channel::Torque) => 100.0,
    }
}

/// At most about `most` points: of each group of moments the largest, or none if one is unknown.
fn curve(
    study: &Study,
    index: usize,
    subject: Subject,
    most: usize,
) -> impl Iterator<Item = (f64, Option<f64>)> {
    let attempt = &study.attempts[index];
    let values = subject.curve(attempt).into_iter().flat_map(|curve| curve.values());
    let points = attempt.times.iter().zip(values);
    let points: Vec<_> =
        points.map(|(&t, v)| (study.shared(index, t), v.map(|v| v * factor(subject)))).collect();
    let size = |point: &&(f64, Option<f64>)| point.1.map_or(f64::INFINITY, f64::abs);
    let groups = points.chunks(points.len().div_ceil(most).max(1));
    let largest =
        groups.filter_map(|group| group.iter().max_by(|a, b| size(a).total_cmp(&size(b))));
    largest.copied().collect::<Vec<_>>().into_iter()
}

fn band(study: &Study, subject: Subject) -> impl Iterator<Item = (f64, Option<[f64; 2]>)> {
    let scaled = move |edges: [f64; 2]| edges.map(|edge| edge * factor(subject));
    study.comparison.band.edges(subject).map(move |(time_s, edges)| (time_s, edges.map(scaled)))
}
