//! One open clip, as the requests share it: its document and its footage.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use serde::{Deserialize, Serialize};

use super::document::{Basis, Document, Version};
use super::edits::Edit;
use super::failure::{About, Answer, Failure};
use super::frame_cache::FrameCache;
use super::history::Direction;
use super::job::{BackgroundJob, JobStatus};
use super::threads::lock;
use super::views;
use super::wire::{Details, Footage, PersonFields, Row, TrackingDue};
use crate::analysis::pilar::Checkpoints;
use crate::clip::{Clip, Points};
use crate::error::Result;
use crate::files::Lock;
use crate::lang::Lang;
use crate::media::{Info, Media};
use crate::tracking::model::PoseModel;

/// How many of the latest edits are recognised if they are sent again.
const KEYS_KEPT: usize = 256;

pub struct OpenClip {
    document: Mutex<Document>,
    /// Kept outside the document's lock, so that pictures and figures never wait for a save.
    latest: Mutex<SavedClip>,
    /// The keys of the latest edits.
    keys: Mutex<VecDeque<String>>,
    /// The files of the last report.
    pub report: Mutex<Vec<PathBuf>>,
    /// Whether the clip was picked from a list.
    listed: bool,
}

/// The clip as it was last saved, and its footage.
#[derive(Clone)]
pub struct SavedClip {
    pub clip: Arc<Clip>,
    /// Shared by the panel and the curve, which go over the clip again and again.
    pub checkpoints: Arc<Checkpoints>,
    /// Opened when first needed, and under no lock, since ffprobe may hang. `None` if the clip
    /// names no footage.
    footage: Arc<OnceLock<Option<Result<FrameCache>>>>,
}

impl SavedClip {
    fn footage(&self) -> Option<&Result<FrameCache>> {
        let open = |path: &PathBuf| Media::open(&self.clip.resolve(path)).map(FrameCache::new);
        self.footage.get_or_init(|| self.clip.media.as_ref().map(open)).as_ref()
    }

    pub fn frames(&self) -> Option<&FrameCache> {
        self.footage()?.as_ref().ok()
    }

    /// The footage, if that needs no wait.
    pub fn frames_if_open(&self) -> Option<&FrameCache> {
        self.footage.get()?.as_ref()?.as_ref().ok()
    }

    pub fn info(&self) -> Option<&Info> {
        self.frames().map(FrameCache::info)
    }
}

#[derive(Deserialize)]
pub struct EditRequest {
    version: Version,
    edit: Edit,
    /// Lets a page that never heard the answer send the edit again, without making it twice.
    key: Option<String>,
}

/// What the page is told after an edit, or when it loads.
#[derive(Serialize)]
pub struct Update {
    version: Version,
    details: Details,
    people: Vec<PersonFields>,
    can_undo: bool,
    can_redo: bool,
    /// The marks that changed; with `whole`, all of them.
    rows: Vec<Row>,
    whole: Option<Whole>,
    /// The clip that `whole` is to describe, once the locks are released.
    #[serde(skip)]
    whole_of: Option<SavedClip>,
    /// Why the edit was not made.
    refusal: Option<String>,
    refusal_about: Option<About>,
    /// Why another view could not follow the edit.
    view_problem: Option<String>,
    tracking_due: TrackingDue,
    job: Option<JobStatus>,
}

#[derive(Serialize)]
struct Whole {
    name: String,
    listed: bool,
    footage: Footage,
    /// Why the footage cannot be shown.
    footage_problem: Option<String>,
    can_suggest: bool,
}

/// What has happened to the clip since a page last saw it.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    None,
    Job,
    Elsewhere,
}

impl OpenClip {
    pub fn open(path: &Path, listed: bool) -> Result<OpenClip> {
        let document = Clip::lock(path).and_then(|_files| Document::open(path))?;
        let latest = SavedClip {
            clip: document.clip().clone(),
            checkpoints: Checkpoints::new().into(),
            footage: Arc::default(),
        };
        Ok(OpenClip {
            latest: latest.into(),
            document: document.into(),
            keys: Mutex::default(),
            report: Mutex::default(),
            listed,
        })
    }

    pub fn saved(&self) -> SavedClip {
        lock(&self.latest).clone()
    }

    /// Frees what is kept only to answer sooner.
    pub fn release(&self) {
        lock(&self.latest).checkpoints = Checkpoints::new().into();
        if let Some(frames) = self.saved().frames_if_open() {
            frames.release();
            frames.release_previews();
        }
    }

    /// The clip as its files have it now.
    pub fn current(&self) -> Answer<Arc<Clip>> {
        self.with_document(|document, _| Ok(document.clip().clone()))
    }

    pub fn whole(&self, lang: Lang) -> Answer<Update> {
        self.current()?;
        self.saved().footage();
        let update = self.with_document(|document, _| Ok(self.update(document, None)))?;
        Ok(self.with_footage(update, lang))
    }

    pub fn status_since(&self, version: &str) -> Answer<(News, Option<JobStatus>)> {
        self.with_document(|document, _| {
            Ok((news(document, version), document.job().map(BackgroundJob::status)))
        })
    }

    /// Makes and saves an edit, unless the page that sent it has missed someone else's.
    pub fn edit(
        &self,
        EditRequest { version, edit, key }: EditRequest,
        lang: Lang,
    ) -> Answer<Update> {
        let update = self.with_document(|document, files| {
            let mut keys = lock(&self.keys);
            if key.as_ref().is_some_and(|key| keys.contains(key)) {
                return Ok(self.update(document, None));
            }
            let (news, before) = (news(document, &version), document.clip().clone());
            if matches!(news, News::Elsewhere) {
                return Err(Failure::Conflict);
            }
            if let Some(refusal) = document.edit(edit, files)? {
                let refusal_about = Some(About::of(&refusal));
                let refusal = Some(refusal.seen_from(&before.path).on_page(lang));
                return Ok(Update { refusal, refusal_about, ..self.update(document, None) });
            }
            key.into_iter().for_each(|key| keys.push_front(key));
            keys.truncate(KEYS_KEPT);
            let view_problem =
                views::follow(&before, document.clip()).err().map(|e| e.on_page(lang));
            // Rows number people by the roster, so a new roster needs all of them again.
            let [old, new] = [&before, document.clip()].map(|c| c.people.iter().map(|p| &p.id));
            let known = (matches!(news, News::None) && old.eq(new)).then_some(&before.points);
            Ok(Update { view_problem, ..self.update(document, known) })
        })?;
        Ok(self.with_footage(update, lang))
    }

    /// Makes this the clip's job, unless another is running, and returns what it works from.
    pub fn begin_job(&self, job: &Arc<BackgroundJob>) -> Answer<(Basis, SavedClip)> {
        self.with_document(|document, _| {
            if document.job().is_some_and(BackgroundJob::is_running) {
                return Err(Failure::Busy);
            }
            Ok((document.begin_job(job.clone()), self.saved()))
        })
    }

    pub fn cancel_job(&self) {
        lock(&self.document).job().map(BackgroundJob::cancel);
    }

    /// As [`Document::finish_job`], unless the job was cancelled.
    pub fn finish_job(
        &self,
        job: &BackgroundJob,
        basis: &Basis,
        add: impl FnOnce(&mut Clip, &[Option<usize>]),
    ) -> Result<()> {
        let mut document = lock(&self.document);
        if job.begin_saving() {
            let _files = Clip::lock(&basis.clip.path)?;
            document.refresh()?;
            document.finish_job(basis, add)?;
            self.publish(&document);
        }
        Ok(())
    }

    /// Runs `work` on the document as its files have it, with other processes kept off them.
    fn with_document<T>(&self, work: impl FnOnce(&mut Document, &Lock) -> Answer<T>) -> Answer<T> {
        let mut document = lock(&self.document);
        let files = Clip::lock(&document.clip().path)?;
        document.refresh().map_err(Failure::Unreadable)?;
        self.publish(&document);
        let result = work(&mut document, &files);
        self.publish(&document);
        result
    }

    fn publish(&self, document: &Document) {
        let mut latest = lock(&self.latest);
        if latest.clip.media != document.clip().media {
            latest.footage = Arc::default();
        }
        latest.clip = document.clip().clone();
    }

    /// Completes an update of the whole clip. It may open the footage, so no lock may be held.
    fn with_footage(&self, mut update: Update, lang: Lang) -> Update {
        let Some(saved) = update.whole_of.take() else { return update };
        update.tracking_due = TrackingDue::of(&saved.clip, saved.info());
        update.whole = Some(Whole {
            name: saved.clip.name(),
            listed: self.listed,
            footage: Footage::of(&saved.clip, saved.info()),
            footage_problem: saved.footage().and_then(|f| Some(f.as_ref().err()?.on_page(lang))),
            can_suggest: PoseModel::is_installed(),
        });
        update
    }

    /// What differs from the points that the page has; with none `known`, the whole clip.
    fn update(&self, document: &Document, known: Option<&Points>) -> Update {
        self.publish(document);
        let (clip, saved) = (document.clip(), self.saved());
        Update {
            version: document.version().to_owned(),
            details: Details::of(clip),
            people: clip.people.iter().map(PersonFields::of).collect(),
            can_undo: document.can_go(Direction::Undo),
            can_redo: document.can_go(Direction::Redo),
            rows: Row::changes(known.unwrap_or(&Points::default()), &clip.points),
            whole: None,
            whole_of: known.is_none().then(|| saved.clone()),
            refusal: None,
            refusal_about: None,
            view_problem: None,
            tracking_due: TrackingDue::of(clip, saved.frames_if_open().map(FrameCache::info)),
            job: document.job().map(BackgroundJob::status),
        }
    }
}

fn news(document: &Document, version: &str) -> News {
    if version == document.version() {
        News::None
    } else if document.only_jobs_since(version) {
        News::Job
    } else {
        News::Elsewhere
    }
}
