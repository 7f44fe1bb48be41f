//! The results of a match: its tables, its summary and the coach's report.

mod animation;
mod finding;
mod page;
mod plots;
mod sketch;
mod summary;
mod tables;

pub use animation::animation_of;

use crate::analysis::Place;
use crate::analysis::tug::{Analysis, FrameResult, PlayOut, SIDES};
use crate::clip::Clip;
use crate::lang::Lang;
use crate::media::Media;
use crate::progress::Progress;
use crate::report::finding::Finding;
use crate::report::output::{Documents, Request};
use crate::report::{json, words};
use crate::terms::Frame;

/// A match's tables, summary and page.
pub fn documents(
    clip: &Clip,
    analysis: &Analysis,
    footage: Option<&mut Media>,
    request: &Request,
    progress: &dyn Progress,
) -> Documents {
    let contest = Match::new(clip, analysis, request.lang);
    let finding = finding::of(&contest);
    let (report, warnings) = page::render(&contest, &finding, footage, progress);
    let dialect = request.dialect();
    let files = vec![
        ("frames.csv", tables::frames(&contest, dialect)),
        ("people.csv", tables::people(&contest, dialect)),
        ("joints.csv", tables::joints(&contest, dialect)),
        ("playouts.csv", tables::play_outs(&contest, dialect)),
        ("summary.json", json::file(&summary::json(&contest, &finding, &warnings))),
        ("report.html", report.into_bytes()),
    ];
    Documents { files, finding, warnings }
}

pub fn match_summary(clip: &Clip, analysis: &Analysis, lang: Lang) -> serde_json::Value {
    let contest = Match::new(clip, analysis, lang);
    summary::json(&contest, &finding::of(&contest), &analysis.warnings)
}

pub fn finding_of(clip: &Clip, analysis: &Analysis, lang: Lang) -> Finding {
    finding::of(&Match::new(clip, analysis, lang))
}

/// An analysed clip, and the language to speak of it in.
struct Match<'a> {
    clip: &'a Clip,
    analysis: &'a Analysis,
    lang: Lang,
    /// The teams as the subjects of a sentence, and as labels.
    subjects: [String; 2],
    teams: [String; 2],
}

impl<'a> Match<'a> {
    fn new(clip: &'a Clip, analysis: &'a Analysis, lang: Lang) -> Self {
        let subjects = SIDES.map(|side| lang.text(&format!("tug-the-{side}")));
        let teams = SIDES.map(|side| lang.text(&format!("tug-team-{side}")));
        Match { clip, analysis, lang, subjects, teams }
    }

    fn id(&self, person: usize) -> &str {
        &self.clip.people[person].id
    }

    fn index_of(&self, frame: Frame) -> Option<usize> {
        self.analysis.frames.binary_search_by_key(&frame, |result| result.frame).ok()
    }

    fn time_of(&self, frame: Frame) -> Option<f64> {
        Some(self.analysis.frames[self.index_of(frame)?].time_s)
    }

    fn has_fallen(&self, frame: &FrameResult) -> bool {
        self.clip.events.has_fallen_by(frame.frame)
    }

    /// What a frame lacks, or that it does not count.
    fn remark(&self, frame: &FrameResult) -> Option<String> {
        let missing = |Place { person, joint }| {
            let joint = words::joint_of(self.lang, self.id(person), joint);
            self.lang.with("tug-missing", serde_json::json!({ "joint": joint }))
        };
        let fallen = self.has_fallen(frame).then(|| self.lang.text("tug-after-fall"));
        fallen.or_else(|| frame.missing.map(missing))
    }

    /// "Let up (0.1 s)".
    fn strategy(&self, run: &PlayOut) -> String {
        let name = self.lang.text(&format!("tug-strategy-{}", run.strategy));
        match run.width_s {
            Some(width) => format!("{name} ({}\u{a0}s)", words::figure(self.lang, width)),
            None => name,
        }
    }
}
