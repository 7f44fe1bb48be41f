//! Picks the pilar or the teams out of the bystanders, and keeps each person through the clip.

mod figure;
mod follow;
mod stack;

use std::collections::{BTreeMap, BTreeSet};

pub use figure::Figure;

use super::Options;
use super::detections::Detections;
use super::doubts::Doubt;
use super::parts::listed;
use crate::error::{Error, Result};
use crate::files::{plain, quoted};
use crate::limits;
use crate::terms::Frame;
use figure::Outline;
use follow::{Follower, Matches};

/// Everyone in each frame that has anyone.
pub type Frames = BTreeMap<Frame, Vec<Figure>>;

/// One person through the clip.
pub struct Track<'a> {
    /// What the file calls them.
    pub name: Option<&'a str>,
    pub figures: BTreeMap<Frame, &'a Figure>,
}

/// The people of the clip, from the bottom up; in the file's order if it is curated.
pub fn choose<'a>(
    frames: &'a Frames,
    file: &mut Detections,
    options: &Options,
) -> Result<Vec<Track<'a>>> {
    if file.curated || file.unrelated && !options.pick.is_empty() {
        return by_identity(frames, &options.pick);
    }
    let (start, chosen) = match options.pick.is_empty() {
        true => typical_frame(frames, options)?,
        false => picked(frames, &options.pick)?,
    };
    limits::people(chosen.len())?;
    let figures = &frames[&start];
    if options.pick.is_empty() {
        file.doubts.extend(left_out(frames, start, &chosen, options));
    }
    let track =
        |&i: &usize| Track { name: figures[i].identity.as_deref(), figures: BTreeMap::new() };
    let mut tracks: Vec<_> = chosen.iter().map(track).collect();
    let mut record = |frame: Frame, matches: Matches| {
        for (track, index) in tracks.iter_mut().zip(matches) {
            track.figures.extend(index.map(|index| (frame, &frames[&frame][index])));
        }
    };
    if file.unrelated {
        for (&frame, figures) in frames {
            record(frame, candidates(figures, options).into_iter().map(Some).collect());
        }
        return Ok(tracks);
    }
    record(start, chosen.iter().copied().map(Some).collect());
    let mut forward = Follower::new(start, figures, &chosen, !options.tug);
    let mut backward = forward.clone();
    for (&frame, figures) in frames.range(start + 1..) {
        record(frame, forward.next(frame, figures));
    }
    for (&frame, figures) in frames.range(..start).rev() {
        record(frame, backward.next(frame, figures));
    }
    Ok(tracks)
}

fn is_called(figure: &Figure, name: &str) -> bool {
    figure.identity.as_deref().is_some_and(|own| own == name || plain(own) == plain(name))
}

fn by_identity<'a>(frames: &'a Frames, pick: &[String]) -> Result<Vec<Track<'a>>> {
    let mut tracks: Vec<Track> = Vec::new();
    for name in pick {
        let found = frames.values().flatten().find(|figure| is_called(figure, name));
        let name = found.ok_or_else(|| not_there(frames, name))?.identity.as_deref();
        tracks.push(Track { name, figures: BTreeMap::new() });
    }
    for (&frame, figure) in frames.iter().flat_map(|(n, all)| all.iter().map(move |f| (n, f))) {
        let name = figure.identity.as_deref();
        let exact = tracks.iter().position(|track| track.name == name);
        let alike = || tracks.iter().position(|t| t.name.is_some_and(|n| is_called(figure, n)));
        let index = exact.or_else(alike).unwrap_or(tracks.len());
        if index == tracks.len() && pick.is_empty() {
            limits::people(index + 1)?;
            tracks.push(Track { name, figures: BTreeMap::new() });
        }
        if tracks.get_mut(index).is_some_and(|track| track.figures.insert(frame, figure).is_some())
        {
            let problem = format!("{} is there twice", name.map_or("the person".into(), quoted));
            let cure = "Give each person one row a frame, and name them in a column `person`.";
            return Err(Error::new(problem, cure).at(format!("frame {frame}")));
        }
    }
    Ok(tracks)
}

fn not_there(frames: &Frames, name: &str) -> Error {
    let known: BTreeSet<_> = frames.values().flatten().filter_map(|f| f.identity.clone()).collect();
    let cure = match known.is_empty() {
        true => "It does not tell people apart. Choose them by place with --near X.".to_owned(),
        false => format!("It has {}.", listed(&known.into_iter().collect::<Vec<_>>())),
    };
    Error::new(format!("--pick names {}, who is not in it", quoted(name)), cure)
}

/// The first frame that has everyone who was picked.
fn picked(frames: &Frames, pick: &[String]) -> Result<(Frame, Vec<usize>)> {
    by_identity(frames, pick)?;
    let together = |(&frame, figures): (&Frame, &Vec<Figure>)| {
        let index = |name: &String| figures.iter().position(|figure| is_called(figure, name));
        Some((frame, pick.iter().map(index).collect::<Option<_>>()?))
    };
    frames.iter().find_map(together).ok_or_else(|| {
        Error::new("those whom --pick names are never in one frame", "Pick one id for each person.")
    })
}

fn outlines(figures: &[Figure]) -> Vec<Outline> {
    figures.iter().map(Figure::outline).collect()
}

/// Who would be taken if this were the only frame.
fn candidates(figures: &[Figure], options: &Options) -> Vec<usize> {
    let outlines = outlines(figures);
    if options.tug {
        return stack::foreground(&outlines);
    }
    let is_near = |i: usize| {
        options
            .near
            .is_none_or(|x| (outlines[i].x() - x).abs() < 0.75 * outlines[i].size().max(50.0))
    };
    let stack = stack::tallest(&outlines, is_near);
    match stack[..] {
        // Of individuals who are much of a size, the one whom the file puts first.
        [largest] if figures[largest].identity.is_some() => {
            let rivals =
                |&i: &usize| is_near(i) && outlines[i].size() >= 0.7 * outlines[largest].size();
            (0..figures.len()).find(rivals).into_iter().collect()
        }
        _ => stack,
    }
}

/// A frame that shows the most people that are seen together for more than a moment.
fn typical_frame(frames: &Frames, options: &Options) -> Result<(Frame, Vec<usize>)> {
    let mut all: Vec<_> = frames.iter().map(|(&n, all)| (n, candidates(all, options))).collect();
    all.retain(|(_, chosen)| !chosen.is_empty());
    all.sort_by_key(|(_, chosen)| std::cmp::Reverse(chosen.len()));
    // Pullers are there throughout; the top of a pilar may stand for under a second.
    let moment = if options.tug { all.len() / 3 } else { (all.len() / 20).min(10) };
    let Some(count) = all.get(moment).map(|(_, chosen)| chosen.len()) else {
        return Err(Error::new("nobody stands at that x", "Check --near, which is in pixels."));
    };
    all.retain(|(_, chosen)| chosen.len() == count);
    // The median size passes over someone who walks by close to the camera.
    all.sort_by_cached_key(|(n, chosen)| frames[n][chosen[0]].outline().size() as u64);
    Ok(all.swap_remove(all.len() / 2))
}

fn left_out(frames: &Frames, frame: Frame, chosen: &[usize], options: &Options) -> Vec<Doubt> {
    let outlines = outlines(&frames[&frame]);
    let mut doubts = Vec::new();
    let most = frames.values().map(Vec::len).max().unwrap_or(0);
    if most > chosen.len() {
        let (taken, x) = (chosen.len(), outlines[chosen[0]].x().round());
        doubts.push(Doubt::ImportBystanders { count: most - taken, taken, x, frame });
    }
    let rival = stack::tallest(&outlines, |i| !chosen.contains(&i));
    if rival.len() > 1 && options.near.is_none() && !options.tug {
        doubts.push(Doubt::ImportOtherPilar { x: outlines[rival[0]].x().round(), frame });
    }
    doubts
}
