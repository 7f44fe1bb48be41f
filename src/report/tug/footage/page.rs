//! `report.html`: the finding, the player with the play-outs, and what the figures rest on.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Match, plots, sketch};
use crate::analysis::tug::{Effort, FrameResult, PlayOut, PlayOuts};
use crate::analysis::{Estimate, Peak};
use crate::files::rounded;
use crate::media::Media;
use crate::progress::Progress;
use crate::report::finding::Finding;
use crate::report::page::Page;
use crate::report::parts::{parameter_rows, roster_rows, warning_texts};
use crate::report::player::{Playback, Room, thinned};
use crate::report::scene::Window;
use crate::report::tug::{failure_text, key_rows};
use crate::report::words;
use crate::warning::Warning;

/// See `MatchData` in `match.js`, which also has the order of each list of numbers.
#[derive(Serialize)]
struct Data {
    scene: Playback,
    moments: Vec<Value>,
    start: usize,
    fits: Vec<Value>,
}

/// The page, and every warning: reading its pictures may add to those of the analysis.
pub fn render(
    contest: &Match,
    finding: &Finding,
    footage: Option<&mut Media>,
    progress: &dyn Progress,
) -> (String, Vec<Warning>) {
    let (lang, clip, analysis) = (contest.lang, contest.clip, contest.analysis);
    let highlights = highlights(contest);
    let mut warnings = analysis.warnings.clone();
    let data = data(contest, &highlights, footage, &mut warnings, progress);
    let pullers = analysis.summary.people.iter().enumerate().map(|(person, own)| {
        let figures = own.map(|own| {
            let [stance, hip] = [own.mean_stance_rad, own.mean_hip_rad].map(f64::to_degrees);
            let share = own.mean_share.map(|share| 100.0 * share);
            json!([own.mean_pull_n, share, stance, hip, own.peak_knee_nm, own.peak_hip_nm, own.peak_slip])
        });
        let figures = figures.unwrap_or_else(|| vec![Value::Null; 7].into());
        json!({ "id": contest.id(person), "team": analysis.teams[person] as usize, "figures": figures })
    });
    let any_runs = analysis.frames.iter().find_map(|frame| frame.play_outs.as_ref());
    let runs = any_runs.iter().flat_map(|play_outs| &play_outs.runs);
    let button = |(label, index): &(String, usize)| json!([label, analysis.frames[*index].time_s]);
    let mut parameters = parameter_rows(lang, &analysis.parameters);
    parameters.extend(key_rows(lang, &analysis.tug_parameters));
    let context = json!({
        "finding": finding,
        "single": analysis.frames.len() == 1,
        "highlights": highlights.iter().map(button).collect::<Value>(),
        "warnings": warning_texts(lang, &warnings),
        "plots": plots::all(contest),
        "teams": contest.teams,
        "pullers": pullers.collect::<Value>(),
        "runs": runs.map(|run| json!([run.by as usize, contest.strategy(run)])).collect::<Value>(),
        "judged": analysis.thresholds.given().next().is_some(),
        "samples": analysis.samples,
        "roster": roster_rows(&clip.people),
        "parameters": parameters,
    });
    let page = Page::of_clip(lang, &words::title(lang, &clip.name()), clip)
        .with_player()
        .style(include_str!("../tug.css"))
        .script(include_str!("match.js"))
        .messages("tug-live-")
        .data(&data);
    (page.render(include_str!("match.html"), &context), warnings)
}

/// The moments worth a button: a label and a frame's index.
fn highlights(contest: &Match) -> Vec<(String, usize)> {
    let (lang, summary) = (contest.lang, &contest.analysis.summary);
    let peak = |label: String, peak: Option<Peak>| Some((label, peak?.frame));
    let torso = |t: usize| {
        peak(
            format!("{} · {}", lang.text("tug-torso"), contest.teams[t]),
            summary.peak_torso_accel[t],
        )
    };
    let failure =
        summary.failure.map(|(frame, f)| (failure_text(lang, &f, &contest.subjects), frame));
    let worth =
        [peak(lang.text("tug-peak-tension"), summary.peak_tension_n), torso(0), torso(1), failure];
    worth
        .into_iter()
        .flatten()
        .filter_map(|(label, frame)| Some((label, contest.index_of(frame)?)))
        .collect()
}

fn data(
    contest: &Match,
    highlights: &[(String, usize)],
    footage: Option<&mut Media>,
    warnings: &mut Vec<Warning>,
    progress: &dyn Progress,
) -> Data {
    let (frames, aspect) = (&contest.analysis.frames, contest.analysis.pixel_aspect);
    let key: Vec<usize> = highlights.iter().map(|highlight| highlight.1).collect();
    let shown = thinned(frames.len(), &key);
    let among_shown = |index: usize| shown.partition_point(|&other| other < index);
    let sketch = |&index: &usize| sketch::of(contest, &frames[index], footage.is_some());
    let sketches: Vec<_> = shown.iter().map(sketch).collect();
    let key: Vec<usize> = key.iter().map(|&index| among_shown(index)).collect();
    let (footage, window) = (footage.zip(Some(aspect)), Window::across(&sketches));
    let fits =
        frames.iter().filter_map(|frame| Some(fit(contest, frame, frame.play_outs.as_ref()?)));
    let fits: Vec<_> = fits.collect();
    let moments: Vec<_> = shown.iter().map(|&index| moment(contest, &frames[index])).collect();
    let room = Room::beside(&(&moments, &fits), 1);
    let (scene, warning) = Playback::over(footage, &sketches, &key, window, room, progress);
    warnings.extend(warning);
    Data { scene, moments, start: among_shown(contest.analysis.key()), fits }
}

fn moment(contest: &Match, frame: &FrameResult) -> Value {
    let short = |value: Option<f64>, decimals| value.map(|value| rounded(value, decimals));
    let banded = |estimate: Option<Estimate>, decimals| {
        let ends = |e: Estimate| [Some(e.value), e.band.map(|b| b[0]), e.band.map(|b| b[1])];
        estimate.map(|estimate| ends(estimate).map(|value| short(value, decimals)))
    };
    let puller = |effort: &Effort| {
        let wholes = [
            Some(effort.pull_n.value),
            effort.share.map(|share| 100.0 * share),
            Some(effort.stance_rad.to_degrees()),
            Some(effort.hip_rad.to_degrees()),
            effort.joints[1].torque_nm.map(f64::abs),
            effort.joints[2].torque_nm.map(f64::abs),
        ];
        let wholes = wholes.into_iter().map(|value| json!(value.map(|value| value.round() as i64)));
        wholes.chain([json!(short(effort.slip, 2))]).collect::<Value>()
    };
    let [left, right] = frame.teams.map(|team| banded(team?.slip, 2));
    json!({
        "tiles": [
            banded(frame.tension_n, 0), left, right,
            [short(frame.mismatch.map(|share| 100.0 * share), 0)], [short(frame.travel_m, 2)],
        ],
        "people": frame.people.iter().map(|p| p.effort.as_ref().map(puller)).collect::<Vec<_>>(),
        "remark": contest.remark(frame),
    })
}

fn fit(contest: &Match, frame: &FrameResult, play_outs: &PlayOuts) -> Value {
    let run = |run: &PlayOut| {
        json!([
            run.slips_first.map(|range| range.map(|end| rounded(end, 2))),
            run.stumbles_first.map(|range| range.map(|end| rounded(end, 1))),
            run.peak_slip[run.by as usize].map(|slip| rounded(slip, 2)),
            run.failure.map(|failure| failure_text(contest.lang, &failure, &contest.subjects)),
        ])
    };
    json!({
        "frame": frame.frame,
        "assumed": play_outs.assumed.is_some(),
        "runs": play_outs.runs.iter().map(run).collect::<Value>(),
    })
}
