//! Writing a video: an MP4 with ffmpeg, else a GIF.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use image::buffer::ConvertBuffer;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, RgbImage};
use tempfile::TempDir;

use super::ffmpeg::{Programs, Running, local};
use crate::error::{Error, Result};
use crate::files::Batch;

const VIDEO: &str = "video";
const LOG: &str = "log";

/// Takes frames one at a time, and keeps none of them.
pub struct Encoder {
    sink: Sink,
    size: [u32; 2],
    /// Holds the video until it is finished. It is dropped after the sink that writes there.
    folder: TempDir,
}

enum Sink {
    Mp4(Running),
    Gif { encoder: Box<GifEncoder<BufWriter<File>>>, fps: f64, written: u32 },
}

impl Encoder {
    /// Whether videos will be GIFs, which are best kept small and slow.
    pub fn writes_gif() -> bool {
        Programs::find().is_none()
    }

    pub fn new(size: [u32; 2], fps: f64) -> Result<Encoder> {
        Encoder::with(Programs::find(), size, fps)
    }

    pub(super) fn with(programs: Option<Programs>, size: [u32; 2], fps: f64) -> Result<Encoder> {
        let failed = |error| Error::io("write", &std::env::temp_dir(), &error);
        let folder = tempfile::tempdir().map_err(failed)?;
        let video = folder.path().join(VIDEO);
        let sink = if let Some(programs) = programs {
            let log = File::create(folder.path().join(LOG)).map_err(failed)?;
            let mut command = mp4_command(&programs.ffmpeg, size, fps, &video);
            Sink::Mp4(Running::start(command.stdin(Stdio::piped()).stderr(log))?)
        } else {
            let file = BufWriter::new(File::create(video).map_err(failed)?);
            // The fastest choice of palette.
            let mut encoder = Box::new(GifEncoder::new_with_speed(file, 30));
            encoder.set_repeat(Repeat::Infinite).map_err(|error| cannot_encode(&error))?;
            Sink::Gif { encoder, fps, written: 0 }
        };
        Ok(Encoder { sink, size, folder })
    }

    pub fn extension(&self) -> &'static str {
        match self.sink {
            Sink::Mp4(_) => "mp4",
            Sink::Gif { .. } => "gif",
        }
    }

    /// Adds a frame of the size that the encoder was made for.
    pub fn push(&mut self, frame: &RgbImage) -> Result<()> {
        assert_eq!(<[u32; 2]>::from(frame.dimensions()), self.size);
        match &mut self.sink {
            Sink::Mp4(ffmpeg) => {
                let sent = ffmpeg.0.stdin.as_mut().expect("it is piped").write_all(frame);
                sent.map_err(|_| ffmpeg_failed(&self.folder))
            }
            Sink::Gif { encoder, fps, written } => {
                // A GIF counts in hundredths of a second; rounding each end keeps the pace true.
                let end = |frames: u32| (f64::from(frames) * 100.0 / *fps).round() as u64;
                let lasts = Duration::from_millis(10 * (end(*written + 1) - end(*written)));
                *written += 1;
                let delay = Delay::from_saturating_duration(lasts);
                let frame = image::Frame::from_parts(frame.convert(), 0, 0, delay);
                encoder.encode_frame(frame).map_err(|error| cannot_encode(&error))
            }
        }
    }

    /// Stages the video in `batch`, to be saved at `path`.
    pub fn finish(self, batch: &mut Batch, path: &Path) -> Result<()> {
        match self.sink {
            Sink::Mp4(mut ffmpeg) => {
                if !ffmpeg.0.wait().is_ok_and(|status| status.success()) {
                    return Err(ffmpeg_failed(&self.folder).in_file(path));
                }
            }
            Sink::Gif { encoder, .. } => drop(encoder),
        }
        let video = self.folder.path().join(VIDEO);
        batch.write_with(path, |out| std::io::copy(&mut File::open(video)?, out).map(drop))
    }
}

fn mp4_command(ffmpeg: &Path, [width, height]: [u32; 2], fps: f64, video: &Path) -> Command {
    let encoders = Command::new(ffmpeg).args(["-hide_banner", "-encoders"]).output();
    let has_x264 =
        encoders.is_ok_and(|out| String::from_utf8_lossy(&out.stdout).contains("libx264"));
    let codec = if has_x264 { "libx264 -preset veryfast -crf 23" } else { "mpeg4 -q:v 3" };
    // Players want even sides. The bytes depend on the count of threads, so that is fixed.
    let arguments = format!(
        "-v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -framerate {fps} -i pipe:0 \
         -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p \
         -colorspace bt709 -color_primaries bt709 -color_trc bt709 -c:v {codec} -threads 4 \
         -fflags +bitexact -movflags +faststart -f mp4"
    );
    let mut command = Command::new(ffmpeg);
    command.args(arguments.split_whitespace()).arg(local(video)).stdout(Stdio::null());
    command
}

fn ffmpeg_failed(folder: &TempDir) -> Error {
    let log = std::fs::read_to_string(folder.path().join(LOG)).unwrap_or_default();
    cannot_encode(&log.lines().next().unwrap_or("ffmpeg stopped"))
}

fn cannot_encode(why: &dyn std::fmt::Display) -> Error {
    Error::new(format!("the video cannot be written: {why}"), "Check that the disk is not full.")
}
