//! `report.html`: the finding, the player with each level's plots, and the tables.

use serde_json::{Value, json};

use super::animation::sketch;
use super::{Castell, finding, plots};
use crate::media::Media;
use crate::progress::Progress;
use crate::report::finding::Finding;
use crate::report::page::Page;
use crate::report::parts::{parameter_rows, roster_rows, warning_texts};
use crate::report::player::{Playback, Room, thinned};
use crate::report::scene::Window;
use crate::report::{palette, words};
use crate::terms::Origin;
use crate::warning::Warning;

/// The page, and every warning: reading its pictures may add to those of the analysis.
pub fn render(
    castell: &Castell,
    finding: &Finding,
    footage: Option<&mut Media>,
    progress: &dyn Progress,
) -> (String, Vec<Warning>) {
    let (lang, clip, analysis) = (castell.lang, castell.clip, castell.analysis);
    let shown = thinned(analysis.frames.len(), &[analysis.key()]);
    let start = shown.partition_point(|&index| index < analysis.key());
    let sketches = shown.iter().map(|&i| sketch(analysis, &analysis.frames[i], footage.is_some()));
    let sketches: Vec<_> = sketches.collect();
    let mut window =
        Window::around(&sketches[..shown.partition_point(|&i| i < analysis.standing).max(1)]);
    if footage.is_some() {
        // The pom de dalt is seldom marked, and should be in the picture all the same.
        let above = 0.4 * window.size[1];
        (window.corner[1], window.size[1]) = (window.corner[1] - above, window.size[1] + above);
    }
    let footage = footage.zip(Some(analysis.pixel_aspect));
    let plots = plots::all(castell);
    let room = Room::beside(&plots, 1);
    let (scene, warning) = Playback::over(footage, &sketches, &[start], window, room, progress);
    let warnings: Vec<_> = analysis.warnings.iter().cloned().chain(warning).collect();

    let change = |own| json!([finding::change(castell, own), castell.time_s(own.departure.onset)]);
    let mut from_the_top: Vec<usize> = (0..clip.people.len()).collect();
    from_the_top.sort_by_key(|&who| {
        analysis.structure.seats[who].map(|s| (std::cmp::Reverse(s.level), s.column))
    });
    let context = json!({
        "finding": finding,
        "warnings": warning_texts(lang, &warnings),
        "changes": analysis.changes.iter().map(change).collect::<Value>(),
        "columns": (0..analysis.name.columns).map(palette::series).collect::<Vec<_>>(),
        "plots": plots,
        "levels": castell.levels().map(|index| level(castell, index)).collect::<Value>(),
        "people": from_the_top.iter().map(|&who| person(castell, who)).collect::<Value>(),
        "at_least": castell.at_least(),
        "is_weighed": clip.people.iter().all(|own| own.mass_kg.origin != Origin::Assumed),
        "azimuth_deg": analysis.azimuth_deg,
        "roster": roster_rows(from_the_top.iter().map(|&who| &clip.people[who])),
        "parameters": parameter_rows(lang, &analysis.parameters),
    });
    let page = Page::of_clip(lang, &clip.name(), clip)
        .with_player()
        .style(include_str!("wider.css"))
        .script(include_str!("wider.js"))
        .data(&json!({ "scene": scene, "start": start }));
    (page.render(include_str!("wider.html"), &context), warnings)
}

fn cm(metres: Option<f64>) -> Option<f64> {
    metres.map(|metres| 100.0 * metres)
}

fn level(castell: &Castell, index: usize) -> Value {
    let (analysis, own) = (castell.analysis, castell.analysis.of_level(index));
    let (level, seen) = analysis.levels[index];
    json!({
        "name": analysis.level_name(index),
        "seen": format!("{seen}/{}", analysis.name.width(level)),
        "figures": [cm(own.spread_m), cm(own.offset_m), own.tilt_deg, own.twist_deg, cm(own.sway_m)],
    })
}

fn person(castell: &Castell, who: usize) -> Value {
    let (lang, own) = (castell.lang, castell.analysis.of_person(who));
    let hardest = own.hardest.map(|hardest| {
        let joint = words::joint_name(lang, hardest.joint);
        format!("{joint} {}\u{a0}%", words::range(lang, hardest.suffering, 100.0, 0))
    });
    json!({
        "id": castell.id(who),
        "carries_kg": own.carries_kg,
        "figures": ([own.sinking_m, own.sway_m, own.trembling_m].map(cm)),
        "hardest": hardest,
        "assumed": own.hardest.is_some_and(|hardest| hardest.is_assumed),
    })
}
