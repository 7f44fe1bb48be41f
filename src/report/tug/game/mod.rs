//! The results of a game that has no footage.

mod finding;
mod plots;
mod scenes;
mod tables;

use std::path::Path;

use serde_json::{Value, json};

use super::{failure_text, key_label, key_rows};
use crate::analysis::tug::{GameAnalysis, GameFile, Sweep, Target};
use crate::error::Result;
use crate::lang::Lang;
use crate::mechanics::tug::Failure;
use crate::report::finding::Finding;
use crate::report::json::{figure, parameters, summary_warnings, warning_codes};
use crate::report::methods::Method;
use crate::report::output::{Documents, Output, Request, Written};
use crate::report::page::Page;
use crate::report::parts::{ParameterRow, warning_texts};
use crate::report::{changes, json, words};
use crate::study::GameStudy;

/// Writes a game's tables, summary and page into `folder`.
pub fn write_game(study: &GameStudy, folder: &Path, request: &Request) -> Result<Written> {
    let (GameStudy { file, analysis, inputs }, lang) = (study, request.lang);
    let report = GameReport::new(study, lang);
    let mut finding = report.finding();
    let page = report.page(&finding);
    finding.details.extend(analysis.sweeps.iter().filter_map(|sweep| {
        Some(format!("{}: {}", report.sweep_title(sweep), report.crossings(sweep)?))
    }));
    let mut files = vec![
        ("game.csv", tables::game(file, &analysis.run, request.dialect())),
        ("sweep.csv", tables::sweeps(&analysis.sweeps, request.dialect())),
        ("summary.json", json::file(&report.summary(&finding))),
        ("report.html", page.into_bytes()),
    ];
    // An empty table of sweeps is only worth writing over one that an earlier run left.
    if file.sweeps.is_empty() && !folder.join("sweep.csv").exists() {
        files.retain(|file| file.0 != "sweep.csv");
    }
    let warnings = analysis.warnings.clone();
    Output::new(folder, inputs).finish(Documents { files, finding, warnings })
}

pub fn game_summary(study: &GameStudy, lang: Lang) -> Value {
    let report = GameReport::new(study, lang);
    report.summary(&report.finding())
}

/// A game that was run, and the language to speak of it in.
struct GameReport<'a> {
    file: &'a GameFile,
    analysis: &'a GameAnalysis,
    lang: Lang,
    /// The players as the subjects of a sentence, and as labels.
    subjects: [String; 2],
    names: [String; 2],
}

impl<'a> GameReport<'a> {
    fn new(GameStudy { file, analysis, .. }: &'a GameStudy, lang: Lang) -> Self {
        let players = |id| [1, 2].map(|number| lang.with(id, json!({ "number": number })));
        let (subjects, names) = (players("tug-player"), players("tug-player-label"));
        GameReport { file, analysis, lang, subjects, names }
    }

    fn moves(&self) -> Vec<Value> {
        let moves = self.file.setup.game.moves.iter().map(|m| {
            json!({ "player": m.player + 1, "change": m.control, "to": m.to, "at_s": m.at_s, "width_s": m.width_s })
        });
        moves.collect()
    }

    fn is_dynamic(&self) -> bool {
        self.file.setup.duration_s.is_some()
    }

    fn failure(&self, failure: &Failure) -> String {
        let text = failure_text(self.lang, failure, &self.subjects);
        if !self.is_dynamic() {
            return format!("{text}.");
        }
        let time = words::seconds(self.lang, failure.time_s, 2);
        self.lang.with("tug-finding-at", json!({ "what": text, "time": time }))
    }

    fn sweep_title(&self, sweep: &Sweep) -> String {
        let label = key_label(self.lang, sweep.target.key());
        match sweep.target {
            Target::Player(Some(i), _) => format!("{} · {label}", self.names[i]),
            Target::Player(None, _) => format!("{} · {label}", self.lang.text("tug-both-players")),
            Target::Move(i, _) => {
                format!("{} · {label}", self.lang.with("tug-move", json!({ "number": i + 1 })))
            }
            Target::Shared(_) => label,
        }
    }

    /// Where the advantage changes hands, in a sweep that is fine enough to tell.
    fn crossings(&self, sweep: &Sweep) -> Option<String> {
        let figures = sweep.crossings().into_iter().take(5).map(|at| words::figure(self.lang, at));
        let values = figures.collect::<Vec<_>>().join("; ");
        (sweep.cases.len() > 4 && !values.is_empty())
            .then(|| self.lang.with("tug-sweep-crossing", json!({ "values": values })))
    }

    fn page(&self, finding: &Finding) -> String {
        let (lang, play) = (self.lang, self.analysis.run.as_ref().ok());
        let sweep_scenes: Vec<_> = self.analysis.sweeps.iter().map(scenes::ends).collect();
        let sweep = |(sweep, scene): (&Sweep, &Option<_>)| {
            json!({
                "title": self.sweep_title(sweep),
                "key": sweep.target.key(),
                "crossings": self.crossings(sweep),
                "impasses": sweep.cases.iter().filter(|case| case.run.is_err()).count(),
                "invalid": sweep.cases.iter().flat_map(|case| &case.run)
                    .filter(|play| play.record.invalid_from_s().is_some()).count(),
                "plots": plots::of_sweep(self, sweep),
                "has_scene": scene.is_some(),
            })
        };
        let failures = play.iter().flat_map(|play| &play.record.failures);
        let duration = self
            .file
            .setup
            .duration_s
            .map(|seconds| ParameterRow::duration(lang, seconds, self.file.duration_origin));
        let context = json!({
            "moves": self.moves(),
            "duration": Vec::from_iter(duration),
            "finding": finding,
            "dynamic": self.is_dynamic(),
            "warnings": warning_texts(lang, &self.analysis.warnings),
            "failures": failures.map(|failure| self.failure(failure)).collect::<Vec<_>>(),
            "plots": play.filter(|_| self.is_dynamic()).map(|play| plots::of_game(self, play)),
            "poses": play.map(|play| play.rows[0].poses.map(|pose| {
                [pose.stance_rad.to_degrees(), pose.hip_rad.to_degrees(), pose.leg_m, pose.arm_m]
            })),
            "sweeps": self.analysis.sweeps.iter().zip(&sweep_scenes).map(sweep).collect::<Vec<_>>(),
            "names": self.names,
            "parameters": self.file.parameters.each_ref().map(|listed| key_rows(lang, listed)),
        });
        let scene = play.map(|play| scenes::course(&self.file.setup.game, play));
        Page::new(lang, &self.file.name)
            .simulated(true)
            .changes(&self.file.changes, &[])
            .methods(&[Method::Game])
            .with_player()
            .style(include_str!("../tug.css"))
            .script(include_str!("game.js"))
            .data(&json!({ "scene": scene, "sweeps": sweep_scenes }))
            .render(include_str!("game.html"), &context)
    }

    fn summary(&self, finding: &Finding) -> Value {
        let (setup, warnings) = (&self.file.setup, &self.analysis.warnings);
        let record = self.analysis.run.as_ref().ok().map(|play| &play.record);
        let failure = |f: &Failure| json!({ "what": f.what, "player": f.player.map(|i| i + 1), "time_s": figure(f.time_s) });
        let failures: Vec<_> = record.iter().flat_map(|r| &r.failures).map(failure).collect();
        let sweeps = self.analysis.sweeps.iter().map(|sweep| {
            let crossings: Value = sweep.crossings().into_iter().map(figure).collect();
            json!({ "change": sweep.target.key(), "advantage_changes_at": crossings })
        });
        let [shared, first, second] = self.file.parameters.each_ref().map(parameters);
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "game": self.file.name,
            "finding": finding.in_full(),
            "caveats": finding.caveats,
            "level": self.analysis.level(),
            "state": tables::state(&self.analysis.run),
            "duration_s": setup.duration_s,
            "peak_tension_n": record.map(|r| figure(r.peak_tension_n)),
            "peak_tension_at_s": record.map(|r| figure(r.peak_tension_at_s)),
            "peak_slip": record.map(|r| r.peak_slip.map(|slip| slip.map(figure))),
            "peak_torso_accel": record.map(|r| r.peak_torso_accel.map(figure)),
            "first_failure": failures.first(),
            "failures": failures,
            "invalid_from_s": record.and_then(|r| r.invalid_from_s()).map(figure),
            "sweeps": sweeps.collect::<Value>(),
            "warnings": summary_warnings(self.lang, warnings),
            "warning_codes": warning_codes(warnings),
            "set": changes::summary(&self.file.changes),
            "parameters": shared,
            "players": [first, second],
            "moves": self.moves(),
        })
    }
}
