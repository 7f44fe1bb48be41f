//! From a clip to a folder of results.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::film::Film;
use super::{Presentation, pilar, tug};
use crate::analysis::Options;
use crate::clip::{Clip, Kind};
use crate::error::{Error, Result};
use crate::files::Batch;
use crate::lang::Lang;
use crate::media::{Encoder, Media};
use crate::progress::Progress;
use crate::terms::Frame;
use crate::warning::Warning;

/// How to analyse a clip, and what to write besides its tables and its report.
#[derive(Debug, Clone)]
pub struct Request {
    /// What changes the numbers.
    pub options: Options,
    /// What changes how they look.
    pub presentation: Presentation,
    /// Also draw this frame, as `frame-N.png`.
    pub frame: Option<Frame>,
    /// Also write `overlay.mp4`, or `overlay.gif` where there is no ffmpeg.
    pub video: bool,
    /// Also write `one-page.html`, a summary to print.
    pub one_page: bool,
}

impl Request {
    /// The default analysis, and no extra file.
    pub fn new(lang: Lang) -> Request {
        let (options, presentation) = (Options::default(), Presentation::new(lang));
        Request { options, presentation, frame: None, video: false, one_page: false }
    }

    pub(crate) fn needs_film(&self) -> bool {
        self.frame.is_some() || self.video || self.one_page
    }
}

/// What the report of one kind of clip hands over to be written.
pub struct Findings {
    /// Names and contents; `report.html` is among them.
    pub files: Vec<(&'static str, Vec<u8>)>,
    /// The finding in plain words. The first sentence is its headline.
    pub sentences: Vec<String>,
    pub warnings: Vec<Warning>,
    /// There when [`Request::needs_film`].
    pub film: Option<Film>,
}

/// What was found, and where it was written.
#[derive(Debug, Clone)]
pub struct Written {
    /// The page to open.
    pub report: PathBuf,
    /// Every file, the report among them.
    pub files: Vec<PathBuf>,
    /// The finding in plain words. The first sentence is its headline.
    pub finding: Vec<String>,
    /// What to know before trusting it.
    pub warnings: Vec<Warning>,
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Doubt {
    OlderResults { files: String },
}

/// Analyses a clip of either kind and writes its results into `folder`: all of them, or none.
///
/// # Errors
/// If the footage cannot be opened, the clip cannot be analysed or a file cannot be written.
pub fn write_results(
    mut clip: Clip,
    folder: &Path,
    request: &Request,
    progress: &dyn Progress,
) -> Result<Written> {
    let source = clip.path.clone();
    let media_path = clip.media.as_ref().map(|media| clip.resolve(media));
    let mut media = media_path.as_deref().map(Media::open).transpose()?;
    let mut output = Output::new(folder, [&clip]);

    let findings = match clip.kind {
        Kind::Pilar => pilar::findings(&mut clip, media.as_mut(), request, progress),
        Kind::Tug => tug::findings(&mut clip, media.as_mut(), request, progress),
    };
    let mut findings = findings.map_err(|error| error.in_file(&source))?;
    if let Some(film) = findings.film.take() {
        let footage = media.as_mut().filter(|_| !request.presentation.anonymous);
        let doubts = film.write(footage, &findings, request, &mut output, progress);
        findings.warnings.extend(doubts.map_err(|error| error.in_file(&source))?);
    }
    for (name, bytes) in &findings.files {
        output.write(name, bytes)?;
    }
    output.finish(findings.sentences, findings.warnings)
}

/// The files of one run, staged in their folder.
pub(super) struct Output<'a> {
    folder: &'a Path,
    /// The clip's own files, which no result may replace.
    inputs: Vec<PathBuf>,
    batch: Batch,
    files: Vec<PathBuf>,
}

impl<'a> Output<'a> {
    pub(super) fn new<'c>(folder: &'a Path, clips: impl IntoIterator<Item = &'c Clip>) -> Self {
        let own = |clip: &'c Clip| {
            [&clip.keypoints].into_iter().chain(&clip.media).map(|path| clip.resolve(path))
        };
        let inputs = clips.into_iter().flat_map(own).filter_map(|path| path.canonicalize().ok());
        Output { folder, inputs: inputs.collect(), batch: Batch::new(), files: Vec::new() }
    }

    /// Gives every staged file its name.
    pub(super) fn finish(
        self,
        finding: Vec<String>,
        mut warnings: Vec<Warning>,
    ) -> Result<Written> {
        warnings.extend(self.older_results());
        self.batch.commit()?;
        Ok(Written {
            report: self.folder.join("report.html"),
            files: self.files,
            finding,
            warnings,
        })
    }

    pub(super) fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.claim(name)?;
        self.batch.write(&path, bytes)
    }

    pub(super) fn write_video(&mut self, stem: &str, video: Encoder) -> Result<()> {
        let path = self.claim(&format!("{stem}.{}", video.extension()))?;
        video.finish(&mut self.batch, &path)
    }

    fn claim(&mut self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        if path.canonicalize().is_ok_and(|path| self.inputs.contains(&path)) {
            let problem = "it belongs to the clip, and a result of the same name would replace it";
            return Err(Error::new(problem, "Give --out another folder.").in_file(&path));
        }
        self.files.push(path.clone());
        Ok(path)
    }

    /// Pictures from an earlier run may show other figures, or faces that this run leaves out.
    fn older_results(&self) -> Option<Warning> {
        let is_extra = |name: &str| {
            let is_still = name.starts_with("frame-") && name.ends_with(".png");
            is_still || ["overlay.mp4", "overlay.gif", "one-page.html"].contains(&name)
        };
        let entries = std::fs::read_dir(self.folder).ok()?.flatten();
        let mut names: Vec<String> = entries
            .filter(|entry| !self.files.contains(&entry.path()))
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| is_extra(name))
            .collect();
        names.sort();
        if names.len() > 5 {
            names.splice(5.., ["…".to_owned()]);
        }
        (!names.is_empty()).then(|| Warning::of(&Doubt::OlderResults { files: names.join(", ") }))
    }
}
