//! The analysis's results for the side panel and the timeline, worded for the page.

mod pilar;
mod tug;
mod wider;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::json;

use super::edits;
use super::open_clip::SavedClip;
use super::threads::LazyPool;
use super::wire::{PointKind, Row};
use crate::analysis::pilar::Checkpoints;
use crate::analysis::{Estimate, Lack, Level, Options, Place, Reason};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::media::Info;
use crate::pose::Basis;
use crate::progress::Silent;
use crate::report::words;
use crate::study::{self, Analysis};
use crate::terms::{Frame, Joint};

/// The most frames of the curve in one answer.
const LONGEST_STRETCH: Frame = 1000;

/// The curve's own threads, one short of the machine's, so that a drag never queues behind it.
static BACKGROUND: LazyPool =
    LazyPool::new(|| rayon::current_num_threads().saturating_sub(1).max(1));

/// Allocators keep freed memory for each thread, so all panels are worked out on the same two.
static PANEL: LazyPool = LazyPool::new(|| 2);

/// One frame's panel.
#[derive(Serialize)]
pub struct Figures {
    level: &'static str,
    headline: String,
    notes: Vec<String>,
    tiles: Vec<Tile>,
    columns: Vec<String>,
    rows: Vec<JointRow>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Tile {
    label: String,
    value: String,
    band: Option<String>,
}

#[derive(Serialize)]
struct JointRow {
    person: usize,
    joint: Joint,
    cells: Vec<String>,
    /// The torque over what the joint can hold.
    strain: Option<f64>,
}

/// One frame of the timeline's curve: the risk, or a match's tension.
#[derive(Clone, Copy, Serialize)]
pub struct Sample {
    level: &'static str,
    value: Option<f64>,
}

/// The figures of a frame, with `unsaved` points in place of the clip's.
pub fn of_frame(saved: &SavedClip, unsaved: &[Row], frame: Frame, lang: Lang) -> Figures {
    // The first opening of the footage can be slow, so it is kept off those threads.
    let media = saved.info();
    PANEL.run(|| panel(saved, media, unsaved, frame, lang))
}

fn panel(
    saved: &SavedClip,
    media: Option<&Info>,
    unsaved: &[Row],
    frame: Frame,
    lang: Lang,
) -> Figures {
    let mut clip = Clip::clone(&saved.clip);
    let figures = edits::mark(&mut clip, unsaved).and_then(|()| {
        let Some(options) = only(&clip, frame..=frame, &saved.checkpoints) else {
            let is_trimmed = clip.trim.is_some_and(|[from, to]| !(from..=to).contains(&frame));
            let why = if is_trimmed { "annotator-trimmed-away" } else { "annotator-no-points" };
            return Ok(Figures::unknown(lang, vec![lang.text(why)]));
        };
        Ok(match study::analyze(&clip, media, &options, &Silent)? {
            Analysis::Pilar(analysis) => pilar::figures(&clip, &analysis, lang),
            Analysis::Wider(analysis) => wider::figures(&analysis, frame, lang),
            Analysis::Tug(analysis) => tug::figures(&clip, &analysis, lang),
        })
    });
    figures.unwrap_or_else(|error| {
        Figures::unknown(lang, vec![error.seen_from(&saved.clip.path).on_page(lang)])
    })
}

/// A sample for each frame from `from` to `to`. Why one is unknown is for its figures to say.
pub fn curve(saved: &SavedClip, from: Frame, to: Frame) -> Vec<Sample> {
    let frames = from..=to.min(from.saturating_add(LONGEST_STRETCH));
    let (clip, media) = (&saved.clip, saved.info());
    let analyse = || {
        let options = only(clip, frames.clone(), &saved.checkpoints)?;
        Some(match study::analyze(clip, media, &options, &Silent).ok()? {
            Analysis::Pilar(analysis) => analysis.frames.iter().map(pilar::sample).collect(),
            Analysis::Wider(_) => Vec::new(),
            Analysis::Tug(analysis) => analysis.frames.iter().filter_map(tug::sample).collect(),
        })
    };
    let known: Vec<(Frame, Sample)> = BACKGROUND.run(analyse).unwrap_or_default();
    let unknown = Sample { level: Level::Unknown.name(), value: None };
    let sample = |frame| known.iter().find(|(at, _)| *at == frame).map_or(unknown, |found| found.1);
    frames.map(sample).collect()
}

/// The points that are interpolated, or derived from a neighbouring joint.
pub fn filled(saved: &SavedClip) -> Vec<Row> {
    let poses = study::raw_poses(&saved.clip, saved.info());
    let mut rows = Vec::new();
    for frame in poses.iter().flat_map(|poses| &poses.frames) {
        for (person, skeleton) in frame.people.iter().enumerate() {
            rows.extend(Joint::ALL.into_iter().filter_map(|joint| {
                let pose = skeleton.joint(joint)?;
                let kind = match pose.basis {
                    Basis::Marked | Basis::Suggested => return None,
                    Basis::Interpolated => PointKind::Interpolated,
                    Basis::Derived => PointKind::Derived,
                };
                Some(Row::new(frame.frame, person, joint, kind, Some(pose.pixel)))
            }));
        }
    }
    rows
}

/// The report's options, for those of these frames that it would cover. `None` if there are none.
fn only<'a>(
    clip: &Clip,
    frames: RangeInclusive<Frame>,
    checkpoints: &'a Checkpoints,
) -> Option<Options<'a>> {
    let marked = clip.points.span()?;
    let [from, to] = clip.trim.unwrap_or(marked);
    let frames = marked[0].max(from).max(*frames.start())..=marked[1].min(to).min(*frames.end());
    (!frames.is_empty()).then(|| Options {
        only: Some(frames),
        checkpoints: Some(checkpoints),
        play_outs: false,
        ..Options::default()
    })
}

impl Figures {
    fn unknown(lang: Lang, notes: Vec<String>) -> Figures {
        Figures {
            level: Level::Unknown.name(),
            headline: lang.text("level-unknown"),
            notes,
            tiles: Vec::new(),
            columns: ["angle", "torque", "suffering"]
                .map(|name| lang.text(&format!("annotator-column-{name}")))
                .into(),
            rows: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

/// What the user should know of the points that a frame rests on.
fn notes(clip: &Clip, missing: Option<Place>, interpolated: bool, lang: Lang) -> Vec<String> {
    let missing = missing.map(|place| about(lang, "annotator-missing", clip, place));
    missing.into_iter().chain(interpolated.then(|| lang.text("annotator-filled-in"))).collect()
}

/// Why one frame's verdict is less sure than it could be. [`notes`] names a missing point.
fn reasons(reasons: &[Reason], lang: Lang) -> impl Iterator<Item = String> {
    reasons.iter().filter_map(move |reason| match reason {
        Reason::Lacks { lack: Lack::Point, .. } => None,
        Reason::Lacks { lack, .. } => Some(lang.text(&format!("moment-lacks-{lack}"))),
        reason => Some(reason.text(lang)),
    })
}

/// A message whose `name` is a joint of someone.
fn about(lang: Lang, id: &str, clip: &Clip, place: Place) -> String {
    let name = words::joint_of(lang, &clip.people[place.person].id, place.joint);
    lang.with(id, json!({ "name": name }))
}

impl Tile {
    /// The figure that the message `annotator-figure-<name>` labels.
    fn new(lang: Lang, name: &str, estimate: Estimate, scale: f64, decimals: usize) -> Tile {
        let number = |value: f64| lang.number(scale * value, decimals);
        Tile {
            label: lang.text(&format!("annotator-figure-{name}")),
            value: number(estimate.value),
            band: estimate.band.map(|[low, high]| format!("({} … {})", number(low), number(high))),
        }
    }
}

impl JointRow {
    fn new(
        lang: Lang,
        Place { person, joint }: Place,
        theta_rad: f64,
        torque_nm: Option<f64>,
        strain: Option<f64>,
    ) -> JointRow {
        let cell = |value: Option<f64>, decimals| {
            value.map_or_else(|| "–".to_owned(), |value| lang.number(value, decimals))
        };
        let cells =
            vec![cell(Some(theta_rad.to_degrees()), 1), cell(torque_nm, 0), cell(strain, 2)];
        JointRow { person, joint, cells, strain }
    }
}
