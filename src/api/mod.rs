//! The public library: plain data, copied from the analyses so that they stay free to change.

mod pilar;
mod tug;
mod wider;

pub use pilar::{JointLoad, Pilar, PilarFrame, Place};
pub use tug::{Tug, TugFrame};
pub use wider::{LevelShape, Wider};

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::lang::Lang;
use crate::progress::Silent;
use crate::study::{self, Study};
use crate::{analysis, clip, report};

/// One attempt or match: a roster, marked joints and, perhaps, footage.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Clip(clip::Clip);

/// How to analyse a clip. Start from [`Options::default`] and change the fields.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// `false` takes the points as given.
    pub smoothing: bool,
    /// Variations of each frame, 32 by default. With none there is no risk and no band.
    pub samples: usize,
    /// Picks the variations: the same seed gives the same results.
    pub seed: u64,
}

/// A clip's results.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Analysis {
    /// Of a pilar.
    Pilar(Pilar),
    /// Of a tug of war.
    Tug(Tug),
    /// Of a castell that has several columns.
    Wider(Wider),
}

impl Default for Options {
    fn default() -> Self {
        let analysis::Options { smoothing, samples, seed, .. } = analysis::Options::default();
        Options { smoothing, samples, seed }
    }
}

impl Options {
    fn inner(&self) -> analysis::Options<'static> {
        let Options { smoothing, samples, seed } = *self;
        analysis::Options { smoothing, samples, seed, ..Default::default() }
    }
}

impl Clip {
    /// Reads and checks a clip's `.toml`, or a bare keypoints `.csv`.
    ///
    /// # Errors
    /// If a file is missing or malformed.
    pub fn load(path: impl AsRef<Path>) -> Result<Clip> {
        clip::Clip::load(path.as_ref()).map(Clip)
    }

    /// Works out every frame, on all the processor's cores.
    ///
    /// # Errors
    /// If the footage cannot be opened, or too little is marked to measure anything.
    pub fn analyze(&self, options: &Options) -> Result<Analysis> {
        let options = analysis::Options { play_outs: false, ..options.inner() };
        let Study { clip, analysis, .. } = Study::of(self.0.clone(), &options, &Silent)?;
        Ok(match analysis {
            study::Analysis::Pilar(found) => Analysis::Pilar(Pilar::of(&clip, found)),
            study::Analysis::Wider(found) => Analysis::Wider(Wider::of(found)),
            study::Analysis::Tug(found) => Analysis::Tug(Tug::of(found)),
        })
    }

    /// Writes what `castell analyze` writes, in English, and returns the path of `report.html`.
    ///
    /// # Errors
    /// As [`Clip::analyze`], or if a file cannot be written. Then none is.
    pub fn write_report(&self, folder: impl AsRef<Path>, options: &Options) -> Result<PathBuf> {
        let study = Study::of(self.0.clone(), &options.inner(), &Silent)?;
        let request = report::Request::new(Lang::En);
        Ok(report::write_study(study, folder.as_ref(), &request, &Silent)?.report)
    }
}
