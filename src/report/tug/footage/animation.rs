//! A match as the still picture, the video and the printed page show it.

use super::{Match, plots, sketch};
use crate::analysis::Level;
use crate::analysis::tug::{Analysis, FrameResult};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::report::animation::{Animation, Bar, Panel};
use crate::report::scene::Tone;
use crate::report::tug::newtons;
use crate::report::words;

pub fn animation_of(clip: &Clip, analysis: &Analysis, lang: Lang, on_footage: bool) -> Animation {
    let (contest, frames) = (&Match::new(clip, analysis, lang), &analysis.frames);
    let efforts = frames.iter().flat_map(|frame| &frame.people).flat_map(|person| &person.effort);
    let strongest_n = efforts.map(|effort| effort.pull_n.value).fold(1.0, f64::max);
    Animation {
        title: words::title(lang, &clip.name()),
        simulated: contest.clip.simulated,
        has_no_loads: false,
        pixel_aspect: contest.analysis.pixel_aspect,
        sketches: frames.iter().map(|frame| sketch::of(contest, frame, on_footage)).collect(),
        panels: frames.iter().map(|frame| panel(contest, frame, strongest_n)).collect(),
        key: contest.analysis.key(),
        plots: plots::all(contest),
    }
}

/// Each puller's bar points the way they pull, and is full at the match's strongest pull.
fn panel(contest: &Match, frame: &FrameResult, strongest_n: f64) -> Panel {
    let lang = contest.lang;
    let unknown = || lang.text("level-unknown");
    let tension = frame.tension_n.map_or_else(unknown, |tension| newtons(lang, tension.value));
    let slip = |t: usize| {
        let slip = frame.teams[t].and_then(|team| team.slip);
        let slip = slip.map_or_else(unknown, |slip| lang.number(slip.value, 2));
        format!("{} · {}: {slip}", lang.text("tug-slip"), contest.teams[t])
    };
    let bars = frame.people.iter().enumerate().filter_map(|(person, result)| {
        let (effort, team) = (result.effort.as_ref()?, contest.analysis.teams[person]);
        let share = effort.share.map(|share| format!(" · {}", words::percent(lang, share)));
        Some(Bar {
            label: lang.name(contest.id(person)),
            value: newtons(lang, effort.pull_n.value) + &share.unwrap_or_default(),
            share: team.sign() * effort.pull_n.value / strongest_n,
            tone: Tone::Series(team as usize),
        })
    });
    Panel {
        level: frame.tension_n.is_none().then_some(Level::Unknown),
        headline: format!("{}: {tension}", lang.text("tug-tension")),
        lines: [slip(0), slip(1)].into_iter().chain(contest.remark(frame)).collect(),
        bars_title: lang.text("tug-pull"),
        bars: bars.collect(),
        ..Panel::default()
    }
}
