//! Work that takes a while: tracking, suggesting and reporting. The user can go on editing.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::desk::{Desk, Snapshot};
use super::failure::{self, Answer, Failure};
use super::reel::Reel;
use super::{edits, lock};
use crate::clip::{Clip, Person, Role};
use crate::error::{Error, Result};
use crate::lang::Lang;
use crate::progress::Progress;
use crate::terms::{Frame, Joint, Pixel};
use crate::tracking::model::{self, PoseModel, Scene};
use crate::{report, tracking};

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
pub enum Task {
    /// With corrections, only the stretches around them.
    Track {
        corrected: Vec<(Frame, usize, Joint)>,
    },
    Suggest(Stroke),
    Report,
}

/// What the user drew to ask for suggestions.
#[derive(Deserialize)]
pub struct Stroke {
    frame: Frame,
    /// Whom a box is around. With nobody, the stroke is a line up the pilar.
    person: Option<usize>,
    ends: [Pixel; 2],
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Running,
    Done,
    Cancelled,
    Failed,
}

/// How a job is going, as the page shows it.
#[derive(Clone, Serialize)]
pub struct Status {
    phase: Phase,
    can_cancel: bool,
    stage: String,
    done: u64,
    total: u64,
    notes: Vec<String>,
}

pub struct Job {
    status: Mutex<Status>,
    cancelled: AtomicBool,
    lang: Lang,
}

impl Progress for Job {
    fn start(&self, stage: &str, total: u64) {
        let mut status = lock(&self.status);
        (status.stage, status.done, status.total) = (self.lang.text(stage), 0, total);
    }

    fn advance(&self, steps: u64) {
        lock(&self.status).done += steps;
    }

    fn cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

/// What a job has to tell the user; `None` if it was cancelled.
type Notes = Option<Vec<String>>;

impl Job {
    /// Starts a task on its own thread, unless the desk has one running.
    pub fn begin(desk: Arc<Desk>, task: Task, lang: Lang) -> Answer<Status> {
        let status = Status {
            phase: Phase::Running,
            can_cancel: !matches!(task, Task::Report),
            stage: String::new(),
            done: 0,
            total: 0,
            notes: Vec::new(),
        };
        let job = Arc::new(Job { status: status.clone().into(), cancelled: false.into(), lang });
        {
            let mut current = lock(&desk.job);
            if current.as_ref().is_some_and(|other| other.status().phase == Phase::Running) {
                return Err(Failure::Busy);
            }
            *current = Some(job.clone());
        }
        std::thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| job.run(&desk, task)));
            let mut status = lock(&job.status);
            (status.phase, status.notes) = match outcome.unwrap_or(Err(failure::crashed())) {
                Ok(Some(notes)) => (Phase::Done, notes),
                Ok(None) => (Phase::Cancelled, Vec::new()),
                Err(error) => (Phase::Failed, vec![error.to_string()]),
            };
        });
        Ok(status)
    }

    pub fn status(&self) -> Status {
        lock(&self.status).clone()
    }

    pub fn cancel(&self) {
        let can_cancel = lock(&self.status).can_cancel;
        self.cancelled.store(can_cancel, Ordering::Relaxed);
    }

    fn run(&self, desk: &Desk, task: Task) -> Result<Notes> {
        let snapshot = desk.snapshot();
        match task {
            Task::Track { corrected } => self.track(desk, &snapshot, corrected),
            Task::Suggest(stroke) => self.suggest(desk, &snapshot, &stroke),
            Task::Report => self.report(desk, &snapshot.clip),
        }
    }

    fn track(
        &self,
        desk: &Desk,
        snapshot: &Snapshot,
        mut corrected: Vec<(Frame, usize, Joint)>,
    ) -> Result<Notes> {
        let (clip, reel) = (&snapshot.clip, footage(snapshot)?);
        corrected.retain(|&(_, person, _)| person < clip.people.len());
        reel.release();
        let model = PoseModel::installed()?;
        let options = tracking::Options { corrected, model: model.as_ref(), ..Default::default() };
        let Some(tracked) = tracking::track(clip, &reel.media(), &options, self)? else {
            return Ok(None);
        };
        let notes = tracked.warnings.iter().map(|warning| warning.text(self.lang)).collect();
        desk.merge(clip, |latest| tracked.apply(latest))?;
        Ok(Some(notes))
    }

    fn suggest(&self, desk: &Desk, snapshot: &Snapshot, stroke: &Stroke) -> Result<Notes> {
        let (clip, reel) = (&snapshot.clip, footage(snapshot)?);
        let Some(model) = PoseModel::installed()? else {
            return Ok(Some(vec![self.lang.text("annotator-suggest-no-model")]));
        };
        let pixel_aspect = clip.calibration.pixel_aspect.unwrap_or(reel.info().pixel_aspect);
        let scene = Scene { image: &reel.frame(stroke.frame)?, pixel_aspect };
        let suggestions = if let Some(index) = stroke.person {
            vec![(index, model.in_box(scene, stroke.ends, edits::person(clip, index)?)?)]
        } else {
            let everyone = clip.people.iter().enumerate();
            let (indices, people): (Vec<usize>, Vec<&Person>) =
                everyone.filter(|(_, person)| stands(person, stroke.frame)).unzip();
            indices.into_iter().zip(model.up_pilar(scene, stroke.ends, &people, self)?).collect()
        };
        if self.cancelled() {
            return Ok(None);
        }
        let mut count = 0;
        desk.merge(clip, |latest| {
            for (person, suggestion) in &suggestions {
                count += model::accept(latest, stroke.frame, *person, suggestion).len();
            }
        })?;
        let note = if count == 0 { "annotator-suggested-none" } else { "annotator-suggested" };
        Ok(Some(vec![self.lang.with(note, json!({ "count": count }))]))
    }

    fn report(&self, desk: &Desk, clip: &Clip) -> Result<Notes> {
        let folder = clip.path.with_file_name(format!("{}-report", clip.name()));
        let request = report::Request::new(self.lang);
        let written = report::write_results(clip.clone(), &folder, &request, self)?;
        *lock(&desk.report) = written.files;
        Ok(Some(Vec::new()))
    }
}

fn footage(snapshot: &Snapshot) -> Result<&Reel> {
    let cure = "Give its video or photo as `media` in the clip's file.";
    snapshot.reel().ok_or_else(|| Error::new("the clip has no footage to look at", cure))
}

/// Whether someone has a level of the pilar in this frame, as far as the user has said.
fn stands(person: &Person, frame: Frame) -> bool {
    person.role == Role::Casteller
        && person.stands.or(person.climbs).is_none_or(|first| first <= frame)
        && person.descends.or(person.leaves).is_none_or(|end| frame < end)
}
