//! From pixels to metres: gaps, camera, scale, smoothing and rates.
//!
//! [`measure`] passes one table of points through each step in turn. The points are first in the
//! pixels of the calibration frame, then in those of a level camera, and last in metres.

mod camera;
mod checks;
mod clock;
mod derive;
mod doubts;
mod level;
mod motion;
mod presence;
mod scale;
mod spline;
#[cfg(test)]
mod tests;
mod tracks;
mod types;

pub use clock::Clock;
pub use types::{Basis, JointPose, PoseFrame, Poses, Presence, Skeleton};

use crate::clip::{Clip, Person};
use crate::error::Result;
use crate::media;
use crate::settings::Settings;
use crate::terms::{Joint, LINK_LENGTH_SHARES, Origin, Sourced};
use crate::warning::Warning;
use camera::Camera;
use level::Level;
use tracks::{Extent, Tracks};

/// Where everyone is in each frame from the first mark to the last, within the clip's trim.
pub fn measure(
    clip: &Clip,
    media: Option<&media::Info>,
    settings: &Settings,
    smoothing: bool,
) -> Result<Poses> {
    run(clip, media, settings, smoothing).map_err(|error| error.in_file(&clip.path))
}

fn run(
    clip: &Clip,
    media: Option<&media::Info>,
    settings: &Settings,
    smoothing: bool,
) -> Result<Poses> {
    let doubts = &mut Vec::new();
    let longest_gap = settings.longest_gap_frames as usize;
    let extent = Extent::of(clip, media, longest_gap, doubts)?;
    let clock = Clock::new(clip, media);
    let fps = clock.rate(extent.analysed(), doubts);
    let pixel_aspect =
        clip.calibration.pixel_aspect.or(media.map(|info| info.pixel_aspect)).unwrap_or(1.0);
    let size = clip.calibration.image_size.or(media.map(|info| info.size));
    let camera = Camera::new(clip, &extent, pixel_aspect, settings, doubts);

    let mut tracks = Tracks::of_marks(clip, &extent, &clock, &camera, doubts);
    checks::drop_zero_links(clip, &mut tracks, &extent, doubts);
    tracks.interpolate(longest_gap, &camera);
    tracks.keep(extent.analysed());
    let presence = presence::of_everyone(clip, &extent, longest_gap, doubts);
    tracks.clear_absent(&presence);

    let level = Level::new(clip, media, size, pixel_aspect, tracks.middle(), settings, doubts)?;
    tracks.transform(|at| level.apply(at));
    let pixels_per_metre = scale::of(clip, &tracks, &level, pixel_aspect, doubts)?;
    tracks.transform(|at| Some(at / pixels_per_metre.value));
    level.judge(pixels_per_metre.value, doubts);

    derive::shoulders_and_ankles(clip, &mut tracks, &presence, doubts, |frame, at| {
        camera.to_picture(frame, level.undo(at * pixels_per_metre.value))
    });
    let jitter_m = motion::jitter(&tracks).filter(|&jitter| jitter > settings.point_error_m);
    let point_error_m = match jitter_m {
        Some(jitter) => Sourced::new(jitter, Origin::Measured),
        None => Sourced::given_or(clip.model.get("point_error_m").copied(), settings.point_error_m),
    };
    checks::suspect(clip, &tracks, &presence, size, point_error_m.value, doubts);

    let cutoff_hz = smoothing.then_some(settings.smoothing_hz);
    let frames = motion::frames(&tracks, &presence, cutoff_hz, longest_gap, doubts);
    checks::drifting_base(clip, &frames, doubts);
    let replaced = media.and_then(|info| clip.other_footage(&info.fingerprint, info.size));
    Ok(Poses {
        frames,
        pixels_per_metre,
        pixel_aspect,
        fps,
        focal_px: level.focal_px,
        point_error_m,
        vertical_error_deg: if camera.holds_calibration {
            level.error_deg
        } else {
            level.error_deg.max(settings.vertical_error_deg)
        },
        warnings: replaced.into_iter().chain(doubts.iter().map(Warning::of)).collect(),
    })
}

/// How far apart two of a person's joints are when the links between them are straight, in metres.
fn usual_length(person: &Person, lower: Joint, upper: Joint) -> f64 {
    (lower as usize..upper as usize)
        .map(|j| person.links[j].length_m.unwrap_or(person.height_m.value * LINK_LENGTH_SHARES[j]))
        .sum()
}

/// Shank, thigh and trunk, by their lower and upper ends.
const LINKS: [(Joint, Joint); 3] =
    [(Joint::Ankle, Joint::Knee), (Joint::Knee, Joint::Hip), (Joint::Hip, Joint::Shoulder)];
