//! The indices against time, each with its band, up to the fall.

use super::Pilar;
use crate::analysis::pilar::FrameResult;
use crate::analysis::{Direction, Estimate, Level};
use crate::clip::Event;
use crate::report::palette::{self, INK};
use crate::report::plot::{Drawing, Line, Plot};

type Pick<'a> = &'a dyn Fn(&FrameResult) -> Option<Estimate>;

/// Risk, room left, suffering, and the seen planes' eccentricity and folding; nothing for one frame.
pub fn plots(pilar: &Pilar) -> Vec<Drawing> {
    if pilar.is_single_frame() {
        return Vec::new();
    }
    let (lang, analysis) = (pilar.lang, pilar.analysis);
    let plain = |index: &str, unit: String, pick: Pick| {
        axes(pilar, index, &format!("cm {unit}"), pick).line(curve(pilar, pick))
    };
    let mut plots = vec![graded(pilar, "risk", &|frame| frame.risk)];
    if analysis.summary.least_margin.is_some() {
        let room = |frame: &FrameResult| Some(Estimate::exact(frame.margin?.0));
        plots.push(graded(pilar, "margin", &room).names_below());
    }
    plots.push(suffering(pilar));
    plots.extend(analysis.seen_planes().map(|plane| {
        let unit = lang.text(&format!("moment-towards-{}", Direction::along(plane, 1.0)));
        plain("eccentricity", unit, &|frame| frame.planes?[plane].eccentricity_m)
    }));
    let plane = analysis.main_plane();
    let unit = lang.text(&format!("pilar-plane-{plane}"));
    plots.push(plain("folding", unit, &|frame| frame.planes?[plane].folding_m));
    plots.iter().map(|plot| plot.draw(lang)).collect()
}

/// An index that sets the level, with its limits.
fn graded(pilar: &Pilar, index: &str, pick: Pick) -> Plot {
    let mut plot = axes(pilar, index, "%", pick).y_range([0.0, 100.0]);
    for level in [Level::Watch, Level::Danger] {
        if let Some(from) = pilar.analysis.parameter(&format!("{level}_{index}")) {
            let name = pilar.lang.text(&format!("level-{level}"));
            plot = plot.limit(100.0 * from, &name);
        }
    }
    plot.line(curve(pilar, pick))
}

/// A line for each casteller, and the band of whoever suffers most.
fn suffering(pilar: &Pilar) -> Plot {
    let pick: Pick = &|frame| frame.indices?.suffering;
    // A fall's band reaches several times the limit, which would flatten the lines.
    let peak = pilar.analysis.summary.peaks.suffering.map_or(0.0, |peak| peak.estimate.value);
    let mut plot = axes(pilar, "suffering", "%", pick)
        .y_range([0.0, 108.0 * peak.max(1.2)])
        .limit(100.0, &pilar.lang.text("pilar-limit"))
        .line(Line::new("", INK, []).band(band(pilar, pick)));
    for person in 0..pilar.clip.people.len() {
        let own = |frame: &FrameResult| frame.people[person].indices?.suffering;
        if pilar.standing().iter().any(|frame| own(frame).is_some()) {
            plot = plot.line(Line::new(
                &pilar.lang.name(pilar.id(person)),
                palette::series(person),
                values(pilar, own),
            ));
        }
    }
    plot
}

/// Axes, events and unknown stretches.
fn axes(pilar: &Pilar, index: &str, unit: &str, pick: Pick) -> Plot {
    let frames = &pilar.analysis.frames;
    let mut plot = Plot::new(&pilar.lang.text(&format!("index-{index}")), unit)
        .x_range([frames[0].time_s, frames[frames.len() - 1].time_s]);
    for (event, frame) in pilar.clip.events.marked().filter(|marked| marked.0 != Event::Start) {
        if let Some(time_s) = pilar.time_of(frame) {
            plot = plot.mark(time_s, &pilar.lang.text(&format!("pilar-event-{event}")));
        }
    }
    let is_known = |frame: &FrameResult| pick(frame).is_some() || pilar.has_fallen(frame);
    plot.unknown_among(&frames.iter().map(|f| (f.time_s, is_known(f))).collect::<Vec<_>>())
}

fn curve(pilar: &Pilar, pick: Pick) -> Line {
    Line::new("", INK, values(pilar, pick)).band(band(pilar, pick))
}

/// In hundredths: per cent, or centimetres.
fn values(
    pilar: &Pilar,
    pick: impl Fn(&FrameResult) -> Option<Estimate>,
) -> impl Iterator<Item = (f64, Option<f64>)> {
    let frames = pilar.standing().iter();
    frames.map(move |frame| (frame.time_s, pick(frame).map(|estimate| 100.0 * estimate.value)))
}

fn band(pilar: &Pilar, pick: Pick) -> impl Iterator<Item = (f64, Option<[f64; 2]>)> {
    let ends = move |frame: &FrameResult| Some(pick(frame)?.band?.map(|end| 100.0 * end));
    pilar.standing().iter().map(move |frame| (frame.time_s, ends(frame)))
}
