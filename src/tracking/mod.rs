//! Proposes points and camera motion from pixels.

mod align;
mod blend;
mod camera;
mod doubts;
mod flow;
mod follow;
mod foreground;
mod geometry;
mod guide;
mod look;
pub mod model;
mod pass;
mod plan;
mod point;
mod review;
mod rope;
mod skeleton;
#[cfg(test)]
mod tests;
mod window;

use crate::clip::{CameraTrack, Clip, Mark, Source};
use crate::error::{Error, Result};
use crate::media::{Media, unreadable_frames};
use crate::progress::Progress;
use crate::terms::{Frame, Joint, Pixel};
use crate::warning::Warning;
use camera::Camera;
use pass::{Job, Motions, Paths};
use plan::{Plan, Way};
pub use review::doubtful_stretches;

/// What to track.
#[derive(Default)]
pub struct Options<'a> {
    /// Points that the user has just changed. Only their joints are tracked, and only as far as
    /// the placed points on either side. With none, everything is.
    pub corrected: Vec<(Frame, usize, Joint)>,
    /// Leaves the clip's camera motion as it is.
    pub skip_camera: bool,
    /// Re-anchors the points that drift or are lost.
    pub model: Option<&'a model::PoseModel>,
}

/// What tracking proposes.
pub struct Tracked {
    /// Frame, person, joint, and the mark to put there or none.
    pub marks: Vec<(Frame, usize, Joint, Option<Mark>)>,
    pub camera: Option<CameraTrack>,
    pub warnings: Vec<Warning>,
}

impl Tracked {
    /// Puts it in the clip, over nothing but earlier tracking: the clip may have been edited since.
    pub fn apply(&self, clip: &mut Clip) {
        for &(frame, person, joint, mark) in &self.marks {
            let there = clip.points.get(frame, person, joint);
            if person < clip.people.len() && there.is_none_or(is_tracked) {
                clip.points.set(frame, person, joint, mark);
            }
        }
        if let Some(camera) = &self.camera {
            clip.camera.clone_from(camera);
        }
    }
}

fn is_tracked(mark: Mark) -> bool {
    matches!(mark, Mark::Seen { source: Source::Tracked, .. })
}

/// Carries the placed points through the clip's trim. `None` if the user cancelled.
pub fn track(
    clip: &Clip,
    media: &Media,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Option<Tracked>> {
    let info = media.info();
    check(clip, media, options).map_err(|error| error.in_file(&clip.path))?;
    let aspect = clip.calibration.pixel_aspect.unwrap_or(info.pixel_aspect);
    let plan = Plan::new(clip, info.frame_count, options);
    let links = skeleton::link_lengths(clip, info.size, aspect);
    let job = Job { clip, media, model: options.model, plan, aspect, links, progress };
    let [mut ahead, back] =
        [Way::Forward, Way::Backward].map(|way| Vec::from_iter(job.plan.frames(way)));

    let mut camera = (!options.skip_camera && options.corrected.is_empty()).then(Camera::default);
    if camera.is_some() {
        // The camera must also join the frame of the plumb lines to the rest.
        let needed = plan::trimmed(clip, info.frame_count).chain(clip.calibration.frame);
        let needed = needed.chain(ahead).chain(back.iter().copied());
        let (first, last) = needed.fold((Frame::MAX, 0), |(a, b), f| (a.min(f), b.max(f)));
        ahead = (first..=last.min(info.frame_count - 1)).collect();
    }
    let mut unreadable = Vec::new();
    let motions = camera.as_mut().map_or(Motions::Known(&clip.camera), Motions::Measured);
    let Some(forward) = job.pass(Way::Forward, ahead, motions, &Paths::new(), &mut unreadable)?
    else {
        return Ok(None);
    };
    let camera = camera.map(Camera::finish);
    let known = camera.as_ref().unwrap_or(&clip.camera);
    let motions = Motions::Known(known);
    let Some(backward) = job.pass(Way::Backward, back, motions, &forward, &mut unreadable)? else {
        return Ok(None);
    };

    let marks = marks(&job, [&forward, &backward], known, options);
    let mut warnings = Vec::from_iter(unreadable_frames(&unreadable));
    warnings.extend(camera.iter().flat_map(doubts::of_camera));
    Ok(Some(Tracked { marks, camera, warnings }))
}

fn check(clip: &Clip, media: &Media, options: &Options) -> Result<()> {
    let count = media.info().frame_count;
    if count < 2 {
        let cure = "A photo needs no tracking: `castell analyze` takes it as it is.";
        return Err(Error::new("its footage has only one frame", cure));
    }
    if plan::trimmed(clip, count).is_empty() {
        let problem = format!("its trim starts after the footage's last frame, {}", count - 1);
        return Err(Error::new(problem, "Change `trim`, or remove it."));
    }
    let can_start = |(frame, person, joint, _)| {
        frame < count && plan::placed(clip, plan::slot(person, joint), frame).is_some()
    };
    if options.corrected.is_empty() && !clip.points.iter().any(can_start) {
        let problem = format!("no point is placed in frames 0 to {}", count - 1);
        return Err(Error::new(problem, "Mark the joints in one frame with `castell annotate`."));
    }
    Ok(())
}

/// The marks that the two passes make between them.
fn marks(
    job: &Job,
    [forward, backward]: [&Paths; 2],
    camera: &CameraTrack,
    options: &Options,
) -> Vec<(Frame, usize, Joint, Option<Mark>)> {
    let shot = |frame: Frame| camera.get(&frame).map(|camera| camera.shot);
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    let mark = |estimate: point::Estimate| {
        let at = geometry::pixel(estimate.at, job.aspect);
        let at = Pixel::new(rounded(at.x), rounded(at.y));
        // Rounded down, so that a doubtful point stays so.
        let confidence = Some((estimate.confidence * 100.0).floor() / 100.0);
        Mark::Seen { at, source: Source::Tracked, confidence }
    };
    let mut marks = Vec::new();
    for (slot, stretches) in job.plan.0.iter().enumerate() {
        let (person, joint) = plan::owner(slot);
        for stretch in stretches {
            let estimate = |paths: &Paths, way, frame| {
                let mut estimate = *paths.get(&(slot, frame))?;
                if shot(stretch.start(way)?).zip(shot(frame)).is_some_and(|(a, b)| a != b) {
                    estimate.doubt();
                }
                Some(estimate)
            };
            let path = blend::blend(stretch, job.links[person], |frame| {
                [estimate(forward, Way::Forward, frame), estimate(backward, Way::Backward, frame)]
            });
            let path = stretch.frames.clone().zip(path);
            marks.extend(path.map(|(frame, estimate)| (frame, person, joint, estimate.map(mark))));
        }
        // What was tracked from a point that has since been removed has nothing to stand on.
        let old = || job.clip.points.track(person, joint);
        let is_asked = options.corrected.is_empty()
            || options.corrected.iter().any(|&(_, p, j)| (p, j) == (person, joint));
        if is_asked && old().all(|(frame, _)| plan::placed(job.clip, slot, frame).is_none()) {
            marks.extend(old().map(|(frame, _)| (frame, person, joint, None)));
        }
    }
    marks.retain(|&(frame, person, joint, _)| {
        job.clip.points.get(frame, person, joint).is_none_or(is_tracked)
    });
    marks
}
