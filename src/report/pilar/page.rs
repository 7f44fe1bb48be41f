//! `report.html`: the finding, the player, and what the figures rest on.

use serde::Serialize;
use serde_json::{Value, json};

use super::bearings::sign_of;
use super::moments::{self, Moment};
use super::{Cameras, Pilar, sketch, timeline};
use crate::analysis::fall::Basis;
use crate::analysis::pilar::{FrameResult, JointResult};
use crate::analysis::{Peak, Place};
use crate::mechanics::fall::Surface;
use crate::progress::Progress;
use crate::report::finding::Finding;
use crate::report::page::Page;
use crate::report::parts::{parameter_rows, roster_rows, warning_texts};
use crate::report::player::{self, Playback, Room};
use crate::report::scene::{Sketch, Window};
use crate::report::{cards, fall, palette, words};
use crate::statistics::median;
use crate::terms::{Frame, Joint};
use crate::warning::Warning;

/// See `report` in `report.js`.
#[derive(Serialize)]
struct Data {
    /// For each camera, the main one first.
    scenes: Vec<Playback>,
    bearings: Value,
    moments: Vec<Moment>,
    floor: Option<(i32, Surface)>,
    start: usize,
    /// By [`moments::code`]: a short label, and the joint as a sentence names it.
    places: Vec<[String; 2]>,
}

/// The page, and the doubts that reading its pictures raised.
pub fn render(
    pilar: &Pilar,
    finding: &Finding,
    cards: &[cards::Shown],
    cameras: Cameras,
    progress: &dyn Progress,
) -> (String, Vec<Warning>) {
    let (lang, clip, analysis) = (pilar.lang, pilar.clip, pilar.analysis);
    let highlights = highlights(pilar);
    let (data, warnings) = data(pilar, &highlights, cameras, progress);
    let button = |&(id, index): &(&str, usize)| (lang.text(id), analysis.frames[index].time_s);
    let context = json!({
        "finding": finding,
        "single": pilar.is_single_frame(),
        "highlights": highlights.iter().map(button).collect::<Vec<_>>(),
        "warnings": warning_texts(lang, &[&analysis.warnings[..], &warnings].concat()),
        "plots": timeline::plots(pilar),
        "cards": cards,
        "fall": fall(pilar),
        "joints": joint_peaks(pilar),
        "fatigue": fatigue(pilar),
        "mean_risk": analysis.summary.mean_risk,
        "calibrated_risk": analysis.summary.mean_risk_with_plumb_lines,
        "samples": analysis.samples,
        "seed": analysis.seed.to_string(),
        "smoothing": analysis.smoothing,
        "cameras": pilar.cameras(),
        "sees": analysis.sees,
        "from_behind": sign_of(analysis, 1) < 0.0,
        "has_hindsight": pilar.standing().iter().any(|frame| frame.is_hindsight),
        "has_room": analysis.summary.least_margin.is_some(),
        "roster": roster_rows(clip.people.iter().rev()),
        "parameters": parameter_rows(lang, &analysis.parameters),
    });
    let page = cards::with_cards(fall::with_card(Page::of_clip(lang, &clip.name(), clip)))
        .with_player()
        .style(include_str!("report.css"))
        .script(include_str!("bearings.js"))
        .script(include_str!("moment.js"))
        .script(include_str!("diagrams.js"))
        .script(include_str!("plan.js"))
        .script(include_str!("torques.js"))
        .script(include_str!("report.js"))
        .messages("moment-")
        .messages("fall-surface-")
        .messages("level-")
        .messages("index-")
        .messages("joint-")
        .messages("origin-")
        .data(&data);
    (page.render(include_str!("report.html"), &context), warnings)
}

/// The moments worth a button: a message's id and a frame's index.
fn highlights(pilar: &Pilar) -> Vec<(&'static str, usize)> {
    let summary = &pilar.analysis.summary;
    let frame_of = |peak: Option<Peak>| peak.map(|peak| peak.frame);
    let danger = summary.verdict.key_episode().map(|e| pilar.analysis.frames[e.frames.start].frame);
    let worth: [(_, Option<Frame>); 5] = [
        ("pilar-event-aleta", pilar.clip.events.aleta),
        ("pilar-danger-starts", danger),
        ("pilar-peak-risk", frame_of(summary.peak_risk.filter(|_| danger.is_none()))),
        ("pilar-peak-suffering", frame_of(summary.peaks.suffering)),
        ("pilar-event-fall", pilar.clip.events.fall),
    ];
    let indexed = worth.into_iter().filter_map(|(id, frame)| Some((id, pilar.index_of(frame?)?)));
    let mut highlights: Vec<_> = indexed.collect();
    highlights.sort_by_key(|highlight| highlight.1);
    highlights
}

fn data(
    pilar: &Pilar,
    highlights: &[(&str, usize)],
    cameras: Cameras,
    progress: &dyn Progress,
) -> (Data, Vec<Warning>) {
    let analysis = pilar.analysis;
    let key: Vec<usize> = highlights.iter().map(|h| h.1).chain([pilar.key_index()]).collect();
    let shown = player::thinned(analysis.frames.len(), &key);
    let frames: Vec<_> = shown.iter().map(|&index| &analysis.frames[index]).collect();
    let moments: Vec<_> = shown.iter().map(|&index| moments::moment(pilar, index)).collect();
    let (scenes, warnings) = scenes(pilar, (&frames, &moments), &key, cameras, progress);
    let people = 0..pilar.clip.people.len();
    let places = people.flat_map(|person| Joint::BODY.map(|joint| Place { person, joint }));
    let signs = [0, 1].map(|plane| sign_of(analysis, plane));
    let data = Data {
        scenes,
        bearings: json!({ "sees": analysis.sees, "signs": signs, "cameras": pilar.cameras() }),
        moments,
        floor: pilar.falls.and_then(moments::floor),
        start: shown.partition_point(|&index| index < pilar.key_index()),
        places: places.map(|place| [pilar.label_of(place), pilar.joint_of(place)]).collect(),
    };
    (data, warnings)
}

/// What each camera shows of `frames`. Those with footage share the page's pictures equally.
fn scenes(
    pilar: &Pilar,
    (frames, moments): (&[&FrameResult], &[Moment]),
    key: &[usize],
    (footage, others): Cameras,
    progress: &dyn Progress,
) -> (Vec<Playback>, Vec<Warning>) {
    let analysis = pilar.analysis;
    let sketches = frames.iter().map(|frame| sketch::of(analysis, frame, footage.is_some()));
    let sketches: Vec<Sketch> = sketches.collect();
    let mut cameras = vec![(sketches, footage.zip(Some(analysis.pixel_aspect)))];
    for camera in others {
        let mut sketches: Vec<_> = frames.iter().map(|f| sketch::by_other(camera, f)).collect();
        // A slower camera shows one frame for several moments, and none while it is not filming.
        sketches.dedup_by_key(|sketch| sketch.frame);
        if sketches.len() > 1 {
            sketches.retain(|sketch| sketch.frame.is_some());
        }
        cameras.push((sketches, camera.footage.as_mut().zip(Some(camera.poses.pixel_aspect))));
    }
    let filmed = cameras.iter().filter(|camera| camera.1.is_some()).count();
    // With no footage there is nothing to make room for.
    let room = Room::beside(&(filmed > 0).then_some(moments), filmed);
    // What flies off after the fall would make everything before it small.
    let until_s = pilar.standing().last().map_or(0.0, |frame| frame.time_s);
    let (mut scenes, mut warnings) = (Vec::new(), Vec::new());
    for (sketches, footage) in cameras {
        let standing = sketches.partition_point(|sketch| sketch.time_s <= until_s);
        let window = Window::around(&sketches[..standing.max(1)]);
        let nearest = |&index: &usize| {
            player::nearest(&sketches, |s| s.time_s, analysis.frames[index].time_s)
        };
        let key: Vec<usize> = key.iter().map(nearest).collect();
        let (scene, warning) = Playback::over(footage, &sketches, &key, window, room, progress);
        scenes.push(scene);
        warnings.extend(warning);
    }
    (scenes, warnings)
}

/// The card of the fall, and what its falls start from.
fn fall(pilar: &Pilar) -> Option<Value> {
    let (lang, falls, analysis) = (pilar.lang, pilar.falls?, pilar.analysis);
    let (index, own) = falls.fall.as_ref()?;
    let (count, time) =
        (own.ensemble.collapses.len(), pilar.seconds(analysis.frames[*index].time_s));
    let from = lang.with("fall-from", json!({ "basis": own.basis, "count": count, "time": time }));
    let radius = json!({ "radius": words::least_metres(lang, falls.pinya_radius_m?) });
    let is_unseen = own.basis == Basis::Seen && analysis.other_views.is_empty();
    let signs = [0, 1].map(|plane| sign_of(analysis, plane));
    Some(json!({
        "card": fall::card(own, &pilar.clip.people, signs, lang),
        "about": format!("{from} {}", lang.with("fall-radius", radius)),
        "doubt": if is_unseen { lang.text("fall-unseen") } else { String::new() },
    }))
}

/// A joint's time and result in each frame before the fall that has it.
fn results_of<'a>(pilar: &'a Pilar, place: Place) -> impl Iterator<Item = (f64, &'a JointResult)> {
    pilar.standing().iter().filter_map(move |frame| {
        let mut joints = frame.people[place.person].joints.iter();
        Some((frame.time_s, joints.find(|result| result.joint == place.joint)?))
    })
}

/// The most tired joint, its endurance used and its strength left.
fn fatigue(pilar: &Pilar) -> Option<Value> {
    let (place, used) = pilar.analysis.summary.most_fatigued?;
    let left = results_of(pilar, place).filter_map(|(_, joint)| joint.strength_left).last();
    Some(json!({ "joint": pilar.joint_of(place), "used": used, "left": left }))
}

/// Each rated joint's median, peak, least margin and fatigue before the fall, from the top down.
fn joint_peaks(pilar: &Pilar) -> Vec<Value> {
    let row = |place: Place| {
        let rated = results_of(pilar, place).filter_map(|(at, j)| Some((at, j.suffering?, j)));
        let rated: Vec<_> = rated.collect();
        let last = rated.last()?.2;
        let (time_s, peak, _) =
            *rated.iter().rev().max_by(|a, b| a.1.value.total_cmp(&b.1.value))?;
        let room = rated.iter().filter_map(|result| result.2.margin).reduce(f64::min);
        Some(json!({
            "label": pilar.label_of(place),
            "critical": pilar.analysis.summary.critical == Some(place),
            "assumed": last.is_assumed,
            "peak": peak,
            "colour": if last.is_assumed { palette::ASSUMED } else { palette::load(peak.value) },
            "time_s": time_s,
            "usual": median(rated.iter().map(|result| result.1.value)),
            "room": room.map(|room| room.max(0.0)),
            "fatigue": last.fatigue,
        }))
    };
    pilar.places().into_iter().rev().filter_map(row).collect()
}
