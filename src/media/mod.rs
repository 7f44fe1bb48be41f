//! Frames and their true times, from a video, a folder of frames or one photo.

mod doubts;
mod encode;
mod ffmpeg;
mod fingerprint;
mod h264;
mod mp4;
mod picture;
mod plane;
mod probe;
mod stills;
mod stream;
#[cfg(test)]
mod tests;
mod video;

use std::path::Path;
use std::sync::Arc;

use image::RgbImage;

use crate::error::{Error, Result};
use crate::limits;
use crate::terms::Frame;
use crate::warning::Warning;
pub use doubts::unreadable_frames;
pub use encode::Encoder;
pub use picture::{Picture, View};
pub use stream::Pictures;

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
    /// The frames of a video at which decoding can start, in rising order.
    pub key_frames: Vec<Frame>,
    /// The focal length in pixels, where EXIF gives it.
    pub focal_px: Option<f64>,
    /// Changes when the footage is replaced, but not when it is moved.
    pub fingerprint: String,
    pub warnings: Vec<Warning>,
}

impl Info {
    /// Where decoding starts when `frame` is sought.
    pub fn key_frame_before(&self, frame: Frame) -> Frame {
        if self.kind != Kind::Video {
            return frame;
        }
        let passed = self.key_frames.partition_point(|&key| key <= frame);
        self.key_frames[..passed].last().copied().unwrap_or(0)
    }
}

/// One way of getting at the pictures.
trait Reader: Send {
    /// `frame` is less than `info.frame_count`.
    fn read(&mut self, frame: Frame, info: &Info) -> Result<Picture>;

    /// A reader of the same footage that has its own place in it.
    fn another(&self) -> Box<dyn Reader>;
}

/// Open footage. Asking for frames in rising order streams them; any other order seeks.
pub struct Media {
    path: Arc<Path>,
    info: Arc<Info>,
    reader: Box<dyn Reader>,
}

impl Media {
    pub fn open(path: &Path) -> Result<Media> {
        Media::open_with(path, ffmpeg::Programs::find())
    }

    fn open_with(path: &Path, programs: Option<ffmpeg::Programs>) -> Result<Media> {
        let metadata = path.metadata().map_err(|error| Error::io("read", path, &error))?;
        let opened = if metadata.is_dir() {
            stills::open_folder(path)
        } else if !metadata.is_file() || metadata.len() == 0 {
            Err(Error::new("it is empty", "Copy the footage from the camera again."))
        } else if stills::is_photo(path)? {
            stills::open_photo(path)
        } else {
            video::open(path, programs)
        };
        let (info, reader) = opened.map_err(|error| error.in_file(path))?;
        Ok(Media { path: path.into(), info: Arc::new(info), reader })
    }

    pub fn info(&self) -> &Info {
        &self.info
    }

    /// Exactly that frame, upright. One that cannot be read is an error, and the rest still can.
    pub fn frame(&mut self, frame: Frame) -> Result<RgbImage> {
        Ok(self.picture(frame)?.rgb(&View::whole(self.info.size)))
    }

    /// As [`Media::frame`], but not yet turned, scaled or converted.
    pub fn picture(&mut self, frame: Frame) -> Result<Picture> {
        let read = if frame < self.info.frame_count {
            self.reader.read(frame, &self.info)
        } else {
            let last = self.info.frame_count - 1;
            Err(Error::new(format!("the footage ends at frame {last}"), "Frames count from 0."))
        };
        read.map_err(|error| error.in_file(&self.path).at(format_args!("frame {frame}")))
    }

    /// Those frames in turn, decoded a few ahead on another thread.
    pub fn pictures(&self, frames: impl IntoIterator<Item = Frame>) -> Pictures {
        Pictures::start(self.clone(), frames.into_iter().collect())
    }

    /// Those rising frames, from the last to the first. A video can only be decoded forward, so
    /// this holds a bounded run of pictures at a time.
    pub fn pictures_backward(
        &self,
        frames: Vec<Frame>,
    ) -> impl Iterator<Item = (Frame, Result<Picture>)> {
        let runs = stream::runs_from_the_end(&self.info, frames);
        runs.flat_map(|run| self.pictures(run).collect::<Vec<_>>().into_iter().rev())
    }
}

impl Clone for Media {
    fn clone(&self) -> Media {
        Media { path: self.path.clone(), info: self.info.clone(), reader: self.reader.another() }
    }
}

fn check_frame_count(count: usize) -> Result<Frame> {
    match Frame::try_from(count) {
        Ok(count) if count <= limits::FRAMES => Ok(count),
        _ => Err(Error::new(
            format!("it has more than {} frames", limits::FRAMES),
            "Cut out the part that shows the attempt.",
        )),
    }
}
