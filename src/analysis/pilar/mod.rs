//! A pilar, frame by frame: how it stood, what it suffered and whether it could have been held.

mod results;

pub use results::*;

use super::Options;
use crate::clip::Clip;
use crate::error::Result;
use crate::media;
use crate::progress::Progress;

/// Analyses a pilar. `media` is the clip's footage, if it has any.
pub fn analyze(
    _clip: &Clip,
    _media: Option<&media::Info>,
    _options: &Options,
    _progress: &dyn Progress,
) -> Result<Analysis> {
    todo!()
}
