//! A pilar's panel and curve.

use serde_json::json;

use super::{Figures, JointRow, Sample, Tile, about, notes, reasons};
use crate::analysis::pilar::{Analysis, FrameResult, Shown};
use crate::analysis::{Estimate, Place};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::report::words;
use crate::terms::{Frame, Joint};

/// The room left goes before the suffering, which stays last.
const ROOM_COLUMN: usize = 2;

pub fn figures(clip: &Clip, analysis: &Analysis, lang: Lang) -> Figures {
    let frame = &analysis.frames[0];
    let mut figures = Figures::unknown(lang, notes(clip, frame.missing, frame.interpolated, lang));
    figures.notes.extend(reasons(&analysis.summary.verdict.reasons, lang));
    figures.warnings = analysis.warnings.iter().map(|warning| warning.on_page(lang)).collect();
    figures.level = frame.level.name();
    let level = lang.text(&format!("level-{}", frame.level));
    let share = frame.risk.map(|risk| words::percent(lang, risk.value));
    let room = frame.margin.map(|margin| margin.0.max(0.0));
    if let Some(room) = room.filter(|_| analysis.is_by_margin(frame)) {
        let (share, room) =
            (share.unwrap_or(lang.text("level-unknown")), words::percent(lang, room));
        let arguments = json!({ "level": level, "risk": share, "room": room });
        figures.headline = lang.with("pilar-little-room", arguments);
    } else if let Some(share) = share {
        figures.headline = lang.with("annotator-risk", json!({ "name": level, "text": share }));
    }
    if let Some(risk) = frame.risk {
        figures
            .notes
            .extend(frame.tally.weakest().map(|at| about(lang, "annotator-weakest", clip, at)));
        figures.tiles.push(Tile::new(lang, "risk", risk, 100.0, 0));
    }
    if let Some((value, (_, least))) = room.zip(frame.margin) {
        let joint = words::joint_of(lang, &clip.people[least.place.person].id, least.place.joint);
        let way = words::towards(lang, least, analysis.sees);
        figures.notes.push(format!("{} {joint}{way}.", lang.text("moment-least-room")));
        figures.tiles.push(Tile::new(lang, "margin", Estimate::exact(value), 100.0, 0));
        figures.columns.insert(ROOM_COLUMN, lang.text("annotator-column-margin"));
    }
    let shown = seen_plane(analysis);
    let folding = frame.planes.and_then(|both| both[shown.plane].folding_m);
    if let Some((eccentricity, folding)) = frame.eccentricity_m().zip(folding) {
        let main = eccentricity[shown.plane].signed(shown.sign);
        figures.tiles.push(Tile::new(lang, "eccentricity", main, 100.0, 1));
        if analysis.sees == [true; 2] {
            let name = if shown.plane == 0 { "left" } else { "forward" };
            figures.tiles.push(Tile::new(lang, name, eccentricity[1 - shown.plane], 100.0, 1));
        }
        figures.tiles.push(Tile::new(lang, "folding", folding, 100.0, 0));
    }
    let suffering = frame.indices.and_then(|indices| indices.suffering);
    figures.tiles.extend(suffering.map(|s| Tile::new(lang, "suffering", s, 1.0, 2)));
    // From the top down, as in the picture.
    for (person, result) in frame.people.iter().enumerate().rev() {
        figures.rows.extend(result.joints.iter().rev().map(|hinge| {
            let place = Place { person, joint: hinge.joint };
            let theta_rad = if shown == analysis.shown {
                hinge.theta_rad
            } else {
                let lean = |joint| result.lean_rad(joint, shown.plane);
                -shown.sign * lean(hinge.joint).or(lean(Joint::Ankle)).unwrap_or(0.0)
            };
            let strain = hinge.suffering.filter(|_| !hinge.is_assumed).map(|s| s.value);
            let mut row =
                JointRow::new(lang, place, theta_rad, Some(shown.x(hinge.torques_nm)), strain);
            if hinge.is_assumed {
                row.cells[ROOM_COLUMN] = lang.text("origin-assumed");
            }
            if room.is_some() {
                let room = hinge.margin.map(|margin| lang.number(100.0 * margin.max(0.0), 0));
                row.cells.insert(ROOM_COLUMN, room.unwrap_or("–".to_owned()));
            }
            row
        }));
    }
    figures
}

/// The tables' plane if it is seen, and else the other one.
fn seen_plane(analysis: &Analysis) -> Shown {
    if analysis.sees[analysis.shown.plane] {
        return analysis.shown;
    }
    let plane = analysis.main_plane();
    Shown { plane, sign: analysis.acrosses().next().map_or(1.0, |across| across[plane].signum()) }
}

pub fn sample(frame: &FrameResult) -> (Frame, Sample) {
    let value = frame.risk.map(|risk| risk.value);
    (frame.frame, Sample { level: frame.level.name(), value })
}
