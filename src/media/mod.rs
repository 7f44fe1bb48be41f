//! Frames and their true times, from a video, a folder of frames or one photo.

use std::path::Path;

use image::RgbImage;

use crate::error::Result;
use crate::terms::Frame;
use crate::warning::Warning;

/// What the footage is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Video,
    Folder,
    Photo,
}

/// What can be known of footage without looking at its pictures.
#[derive(Debug, Clone)]
pub struct Info {
    pub kind: Kind,
    /// Width and height in stored pixels, after rotation.
    pub size: [u32; 2],
    /// A stored pixel's width over its height, after rotation.
    pub pixel_aspect: f64,
    pub frame_count: Frame,
    /// A video's own time for each frame, in seconds from frame 0.
    pub times: Option<Vec<f64>>,
    /// The focal length in pixels, where EXIF gives it.
    pub focal_px: Option<f64>,
    /// Changes when the footage is replaced, but not when it is moved.
    pub fingerprint: String,
    pub warnings: Vec<Warning>,
}

/// Open footage. Asking for frames in rising order streams them; any other order seeks.
pub struct Media {
    info: Info,
}

impl Media {
    pub fn open(_path: &Path) -> Result<Media> {
        todo!()
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    /// Exactly that frame, upright. One that cannot be read is an error, and the rest still can.
    pub fn frame(&mut self, _frame: Frame) -> Result<RgbImage> {
        todo!()
    }
}
