//! From another tool's file to the points of a few people.

use std::collections::HashMap;
use std::path::Path;

use super::detections::Detections;
use super::doubts::Doubt;
use super::merge::{FoundPeople, Imported};
use super::parts::{Target, targets};
use super::people::{self, Frames, Instance, Track};
use super::problems::Problem;
use super::{Footage, Options, merge, pairs, read};
use crate::clip::{Clip, Kind, Mark, Points, mistyped};
use crate::error::{Error, Place, Refusal as _, Result};
use crate::files::{rounded, within};
use crate::limits;
use crate::media::Media;
use crate::terms::{Joint, Pixel};

/// Reads `source` into the clip at `out`, which is new or keeps all that was placed in it.
pub fn import(source: &Path, out: &Path, options: &Options) -> Result<Imported> {
    let (clip, _) = merge::destination(source, out)?;
    let mut options = Options { tug: options.tug || clip.kind == Kind::Tug, ..options.clone() };
    // The clip keeps its footage and its rate, so times must become frames at that rate.
    if let Some(path) = clip.media.as_ref().filter(|_| options.media.is_none()) {
        let path = clip.resolve(path);
        options.footage.fps =
            Media::open(&path).ok().and_then(|own| Footage::of(&path, own.info()).fps);
    }
    options.fps = options.fps.or(clip.fps.filter(|_| options.footage.fps.is_none()));
    let options = &options;
    let read = || {
        let mut file = read::read(source, options)?;
        Ok((find_people(&mut file, options)?, file))
    };
    let (found, mut file) = read().map_err(|error: Error| error.in_file(source))?;
    // Reading may take a while, and whatever was saved meanwhile must not be lost.
    let lock = Clip::lock(out)?;
    let (clip, doubt) = merge::destination(source, out)?;
    file.doubts.splice(..0, doubt);
    merge::merge(clip, lock, found, file, options).map_err(|error| error.in_file(out))
}

/// Leaves the file without its bodies, and with the doubts that arose.
fn find_people(file: &mut Detections, options: &Options) -> Result<FoundPeople> {
    file.drop_corner_placeholders();
    if file.placeholders > 0 {
        file.doubts.push(Doubt::ImportPlaceholders { count: file.placeholders });
    }
    if file.bodies.is_empty() {
        return Err(Problem::NoBodies.into());
    }
    file.bound_confidences();
    within("--min-confidence", options.least_confidence(), 0.0..=1.0)?;
    let targets = targets(file, options)?;
    let [low, high] = file.bounds().unwrap_or([Pixel::new(0.0, 0.0); 2]);
    let mut frames = instances(file, &targets, options)?;
    if frames.is_empty() {
        return Err(Problem::NoJointsLeft.into());
    }
    if !file.curated && options.pick.is_empty() {
        frames.values_mut().for_each(|instances| forget_shared_identities(instances));
    }
    if is_upside_down(&frames) {
        // Lengths lie in no picture, so nothing is lost by turning them over.
        if file.pixels_per_metre.is_some() {
            turn_over(&mut frames, low.y + high.y);
            file.doubts.push(Doubt::ImportTurnedUpright);
        } else {
            file.doubts.push(Doubt::ImportUpsideDown);
        }
    }
    let (tracks, climbers) = people::choose(&frames, file, options)?;
    let points: Points = tracks.iter().enumerate().flat_map(marks).collect();
    let names: Vec<_> = tracks.iter().map(|track| track.name.map(str::to_owned)).collect();
    let typed = names.iter().cloned().collect::<Option<Vec<_>>>();
    if let Some((_, error)) = typed
        .filter(|_| file.curated && options.pick.is_empty())
        .and_then(|t| mistyped(&t, &points))
    {
        return Err(error);
    }
    Ok(FoundPeople { climbers, names, points })
}

/// The bodies with only their joints, and split where points' names say whose they are.
fn instances(
    file: &mut Detections,
    targets: &[Option<Target>],
    options: &Options,
) -> Result<Frames> {
    let mut frames = Frames::new();
    let mut count = 0;
    for body in std::mem::take(&mut file.bodies) {
        let frame = file.frame(body.number)?;
        let mut instances: Vec<Instance> = Vec::new();
        for (part, mark) in body.points {
            let Some(target) = &targets[part] else { continue };
            if let Mark::Seen { at, .. } = mark {
                if options.is_junk(&mark) {
                    count += 1;
                    continue;
                }
                limits::position(at).map_err(|error| error.at(Place::Frame(frame)))?;
            }
            let identity = if target.person.is_some() { &target.person } else { &body.identity };
            let known = instances.iter().position(|instance| instance.identity == *identity);
            let index = known.unwrap_or(instances.len());
            if known.is_none() {
                instances.push(Instance { identity: identity.clone(), marks: Vec::new() });
            }
            instances[index].marks.push((target.joint, target.side, mark));
        }
        instances
            .retain(|f| file.curated || f.marks.iter().any(|(.., mark)| *mark != Mark::Hidden));
        for mut instance in instances {
            instance.marks.shrink_to_fit();
            let all = frames.entry(frame).or_default();
            if all.len() == limits::BODIES_IN_FRAME {
                return Err(Problem::CrowdedFrame { limit: all.len() }.at(Place::Frame(frame)));
            }
            all.push(instance);
        }
    }
    if count > 0 {
        file.doubts.push(Doubt::ImportUnconfident { count, least: options.least_confidence() });
    }
    Ok(frames)
}

/// An id that two bodies of one frame share is no track: following it would change person.
fn forget_shared_identities(instances: &mut [Instance]) {
    let mut counts = HashMap::<_, usize>::new();
    for identity in instances.iter().filter_map(|instance| instance.identity.clone()) {
        *counts.entry(identity).or_default() += 1;
    }
    for instance in instances {
        instance.identity.take_if(|identity| counts[identity] > 1);
    }
}

fn marks((person, track): (usize, &Track)) -> Vec<(u32, usize, Joint, Mark)> {
    let joint_marks = |joint| {
        let pairs: Vec<_> =
            track.instances.iter().map(|(&n, instance)| (n, instance.pair(joint))).collect();
        pairs::merged(&pairs).into_iter().map(move |(n, mark)| (n, person, joint, tidied(mark)))
    };
    Joint::ALL.into_iter().flat_map(joint_marks).collect()
}

/// Without the digits that only arithmetic put there.
fn tidied(mark: Mark) -> Mark {
    let Mark::Seen { at, source, confidence, tracked_from } = mark else { return mark };
    let at = Pixel::new(rounded(at.x, 6), rounded(at.y, 6));
    Mark::Seen {
        at,
        source,
        confidence: confidence.map(|confidence| rounded(confidence, 4)),
        tracked_from,
    }
}

/// Mirrors every point, so that its old y and its new one add up to `sum`.
fn turn_over(frames: &mut Frames, sum: f64) {
    for (.., mark) in frames.values_mut().flatten().flat_map(|instance| &mut instance.marks) {
        if let Mark::Seen { at, .. } = mark {
            at.y = sum - at.y;
        }
    }
}

/// Whether shoulders are nearly always under hips, as when y counts upwards.
fn is_upside_down(frames: &Frames) -> bool {
    let under = frames.values().flatten().filter_map(|instance| {
        let y = |joint| Some(instance.pair(joint).rough()?.y);
        Some(y(Joint::Shoulder)? > y(Joint::Hip)?)
    });
    let (yes, all) = under.fold((0, 0), |(yes, all), under| (yes + usize::from(under), all + 1));
    yes * 10 > all * 9
}
