//! A pilar as the still picture, the video and the printed page show it.

use serde_json::json;

use super::bearings::sign_of;
use super::{Pilar, sketch, timeline};
use crate::analysis::pilar::{Analysis, FrameResult, JointResult, Prognosis, Snapshot};
use crate::analysis::verdict::Threat;
use crate::analysis::{Direction, Level, Place};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::report::animation::{Animation, Bar, Panel};
use crate::report::scene::{Node, StickFigure, Tone};
use crate::report::words::dotted;
use crate::study::OtherCamera;

pub fn animation_of(clip: &Clip, analysis: &Analysis, lang: Lang, on_footage: bool) -> Animation {
    let (pilar, frames) = (&Pilar { clip, analysis, falls: None, lang }, &analysis.frames);
    Animation {
        title: pilar.clip.name(),
        simulated: pilar.clip.simulated,
        has_no_loads: false,
        pixel_aspect: pilar.analysis.pixel_aspect,
        sketches: frames.iter().map(|frame| sketch::of(analysis, frame, on_footage)).collect(),
        panels: frames.iter().map(|frame| panel(pilar, frame)).collect(),
        key: pilar.key_index(),
        plots: timeline::plots(pilar),
    }
}

/// The same moments and panels, on another camera's picture.
pub fn seen_by(camera: &OtherCamera, analysis: &Analysis, mut animation: Animation) -> Animation {
    for (panel, frame) in animation.panels.iter_mut().zip(&analysis.frames) {
        panel.frame = Some(frame.frame);
    }
    let sketches = analysis.frames.iter().map(|frame| sketch::by_other(camera, frame)).collect();
    Animation { sketches, pixel_aspect: camera.poses.pixel_aspect, ..animation }
}

fn panel(pilar: &Pilar, frame: &FrameResult) -> Panel {
    let (lang, analysis) = (pilar.lang, pilar.analysis);
    if pilar.has_fallen(frame) {
        return Panel { headline: lang.text("moment-fallen"), ..Panel::default() };
    }
    let figure = |name: &str, value: String| format!("{} {value}", lang.text(name));
    let risk = frame.risk.map(|risk| figure("index-risk", pilar.percent(risk.value)));
    let room = frame.margin.map(|margin| figure("index-margin", pilar.room(margin.0)));
    // The headline has the figure that sets the level.
    let (first, second) = if analysis.is_by_margin(frame) { (room, risk) } else { (risk, room) };
    let level = lang.text(&format!("level-{}", frame.level)).to_uppercase();
    let headline = dotted([Some(level), first]);
    let mut panel = Panel { level: Some(frame.level), headline, ..Panel::default() };
    let Some(eccentricity) = frame.eccentricity_m() else {
        panel.lines.push(lang.text("moment-unknown"));
        let missing = |place| format!("{} {}", lang.text("moment-missing"), pilar.joint_of(place));
        panel.lines.extend(frame.missing.map(missing));
        return panel;
    };
    let leans = analysis.seen_planes().map(|plane| (plane, eccentricity[plane].value));
    let lean = leans.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).map(|(plane, metres)| {
        let way = pilar.way(Direction::along(plane, metres));
        figure("index-eccentricity", format!("{} {way}", pilar.centimetres(metres.abs())))
    });
    panel.lines.push(dotted([second, lean]));
    let least = frame.margin.filter(|_| analysis.is_by_margin(frame));
    let least = least.map(|least| figure("moment-least-room", pilar.threat(least.1)) + ".");
    panel.lines.extend(least.into_iter().chain(forecast(pilar, frame)));

    let fall = frame.forecast.as_ref().and_then(|forecast| forecast.fall.as_ref());
    let plane = fall.map_or(analysis.main_plane(), |fall| fall.towards.plane());
    let path = frame.forecast.iter().flat_map(|forecast| &forecast.path);
    let sees_both = analysis.sees == [true; 2];
    Panel {
        bars_title: lang.text(if sees_both { "index-suffering" } else { "pilar-torques" }),
        bars: bars(pilar, frame),
        bars_ends: if sees_both { Default::default() } else { pilar.ends(analysis.main_plane()) },
        diagram_title: lang.text("pilar-forecast"),
        diagram: path
            .map(|snapshot| ghost(snapshot, plane, sign_of(analysis, plane)))
            .chain(sketch::in_plane(analysis, frame, plane).figures)
            .collect(),
        diagram_ends: pilar.ends(plane),
        ..panel
    }
}

fn forecast(pilar: &Pilar, frame: &FrameResult) -> Option<String> {
    let (lang, forecast) = (pilar.lang, frame.forecast.as_ref()?);
    let is_worrying = matches!(frame.level, Level::Watch | Level::Danger);
    Some(match &forecast.fall {
        Some(fall) => {
            let joint = pilar.threat(Threat { place: fall.place, towards: fall.towards });
            let after = pilar.seconds(fall.after_s);
            lang.with("pilar-forecast-falls", json!({ "after": after, "joint": joint }))
        }
        None if forecast.prognosis == Prognosis::Holds && is_worrying => {
            let is_by_margin = pilar.analysis.is_by_margin(frame);
            lang.text(if is_by_margin { "moment-holds-still" } else { "moment-holds-narrowly" })
        }
        None => lang.text(&format!("moment-{}", forecast.prognosis)),
    })
}

/// From the top down.
fn bars(pilar: &Pilar, frame: &FrameResult) -> Vec<Bar> {
    let people = frame.people.iter().enumerate();
    let joints = people.flat_map(|(person, result)| result.joints.iter().map(move |j| (person, j)));
    joints.rev().map(|(person, joint)| bar(pilar, person, joint)).collect()
}

/// It points to the side that its load is on. Where both planes are seen, a word says which.
fn bar(pilar: &Pilar, person: usize, joint: &JointResult) -> Bar {
    let (lang, plane) = (pilar.lang, pilar.analysis.worst_plane(joint));
    let (torque, suffering) = (joint.torques_nm[plane], joint.suffering_in(plane));
    let rating = suffering.map_or(lang.text("player-not-rated"), |s| pilar.percent(s));
    let value = match pilar.analysis.sees {
        _ if joint.is_assumed => lang.text("origin-assumed"),
        [true, true] => format!("{} · {rating}", pilar.way(Direction::along(plane, -torque))),
        _ => format!("{} N·m · {rating}", lang.number(torque.abs(), 0)),
    };
    let to_the_right = -torque * sign_of(pilar.analysis, plane);
    Bar {
        label: pilar.label_of(Place { person, joint: joint.joint }),
        value,
        share: suffering.map_or(0.0, |share| share.copysign(to_the_right)),
        tone: sketch::tone(joint),
    }
}

fn ghost(snapshot: &Snapshot, plane: usize, sign: f64) -> StickFigure {
    let node =
        |at: &[f32; 3]| Node::new([sign * f64::from(at[plane]), -f64::from(at[2])], Tone::Prop);
    StickFigure::line(snapshot.points.iter().map(node))
}
