//! Which video and which frame a picture's name, or a time, stands for.

use std::collections::{BTreeSet, HashMap};

use super::Options;
use super::detections::Detections;
use super::doubts::Doubt;
use super::parts::{listed, words};
use super::problems::Problem;
use super::timestamps::are_timestamps;
use crate::error::Result;
use crate::files::{counting_order, fold, parse_decimal, quoted, rounded};
use crate::limits;

/// A file's name without its folders and its extension.
fn stem(name: &str) -> &str {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    // Roboflow turns `a.jpg` into `a_jpg.rf.HASH.jpg`.
    if let Some((own, _)) = name.split_once(".rf.") {
        return own.rsplit_once('_').map_or(own, |(stem, _)| stem);
    }
    let is_extension = |end: &str| end.starts_with(char::is_alphabetic);
    name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(stem, _)| stem)
}

/// What comes before the last run of digits, that number, and what follows it.
pub fn around_number(text: &str) -> Option<(&str, u64, &str)> {
    let numbered = text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let before = numbered.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((before, numbered[before.len()..].parse().ok()?, &text[numbered.len()..]))
}

/// What comes before a number in a picture's name, with its folder, that number, and the rest of the
/// stem. It is the last number but for the `skipped` ones.
fn split(name: &str, skipped: usize) -> Option<(&str, u64, &str)> {
    let folder = name.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
    let start = (0..skipped).try_fold(stem(name), |text, _| Some(around_number(text)?.0))?;
    let (series, number, rest) = around_number(start)?;
    Some((&name[..folder + series.len()], number, &stem(name)[start.len() - rest.len()..]))
}

/// Each name's series and number. That is the last number that is neither the same in all, as that
/// of `_720p` is, nor a camera's.
fn splits(names: &[&str]) -> Option<Vec<(String, u64)>> {
    type Splits<'a> = Vec<(&'a str, u64, &'a str)>;
    let all = |skipped| names.iter().map(|name| split(name, skipped)).collect::<Option<Splits>>();
    let is_camera = |&(before, number, _): &(&str, u64, &str)| {
        number < 10
            && words(before).pop().is_some_and(|(_, w)| ["cam", "camera", "view"].contains(&&*w))
    };
    let mut varying = (0..4).map_while(all).filter(|all| all.iter().any(|one| one.1 != all[0].1));
    let last = varying.next().or_else(|| all(0))?;
    let earlier = last.iter().all(is_camera).then(|| varying.next()).flatten();
    let has_camera = earlier.is_some();
    let splits = earlier.unwrap_or(last);
    // What follows the number names the series only if it tells pictures apart.
    let starts = BTreeSet::from_iter(splits.iter().map(|one| (one.0, one.1)));
    let has_ends = has_camera || starts.len() < BTreeSet::from_iter(&splits).len();
    let series = |&(before, number, after): &(&str, u64, &str)| {
        (format!("{before}{}", if has_ends { after } else { "" }), number)
    };
    Some(splits.iter().map(series).collect())
}

/// Pictures that each have a name of their own are no videos.
fn are_videos(splits: &[(String, u64)]) -> bool {
    BTreeSet::from_iter(splits.iter().map(|one| &one.0)).len() < BTreeSet::from_iter(splits).len()
}

/// The video that each picture is from, if their names show it.
pub fn videos_of(names: &[String]) -> Option<Vec<String>> {
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let splits = splits(&names).filter(|_| times_in(&names).is_none() && !are_dated(&names))?;
    are_videos(&splits).then(|| splits.into_iter().map(|one| one.0).collect())
}

pub fn number_in(name: &str) -> Option<u64> {
    split(name, 0).map(|(_, number, _)| number)
}

/// The times in names such as `4.80`, or `diada_4.80s` of one series, if any has a fraction or all
/// end in `ms`.
fn times_in(names: &[&str]) -> Option<Vec<f64>> {
    fn timed(name: &str) -> Option<(&str, f64)> {
        let Some(text) = stem(name).strip_suffix('s') else {
            return Some(("", parse_decimal(stem(name))?));
        };
        let text = text.strip_suffix('m').unwrap_or(text);
        let series = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Some((series, parse_decimal(&text[series.len()..])?))
    }
    let all = names.iter().map(|name| timed(name)).collect::<Option<Vec<_>>>()?;
    let has_unit = !names.is_empty() && names.iter().all(|name| stem(name).ends_with("ms"));
    let are_times = all.iter().all(|one| one.0 == all[0].0)
        && (has_unit || all.iter().any(|one| one.1.fract() != 0.0));
    are_times.then(|| all.iter().map(|one| one.1).collect())
}

/// The names' numbers, if they are nothing else and lie as far apart as frames do in milliseconds.
fn like_milliseconds(names: &[&str]) -> Option<Vec<f64>> {
    /// From 120 frames a second to one.
    const STEPS_MS: [f64; 2] = [8.0, 1000.0];
    // Times are not padded with zeros.
    let number = |name: &&str| {
        let number = stem(name).parse::<u64>().ok()?;
        (number.to_string() == stem(name)).then_some(number as f64)
    };
    let numbers = names.iter().map(number).collect::<Option<Vec<_>>>()?;
    let steps = steps(&numbers);
    (steps.len() > 1 && steps[0] >= STEPS_MS[0] && steps[steps.len() / 2] <= STEPS_MS[1])
        .then_some(numbers)
}

/// Whether they are one folder's pictures, named by a date or a time.
fn are_dated(names: &[&str]) -> bool {
    let folders = names.iter().map(|name| name.rsplit_once(['/', '\\']).map(|(folder, _)| folder));
    are_timestamps(names.iter().map(|name| stem(name))) && BTreeSet::from_iter(folders).len() == 1
}

/// Each name's place in their natural order. Equal names share one.
pub fn places(names: &[&str]) -> Vec<u64> {
    let keys: Vec<_> = names.iter().map(|&name| (counting_order(name), name)).collect();
    let mut sorted: Vec<_> = keys.iter().collect();
    sorted.sort();
    sorted.dedup();
    keys.iter().map(|key| sorted.partition_point(|&other| other < key) as u64).collect()
}

/// The video to take: the only one, or else the one that `--video` or `--media` names.
pub fn chosen_video<'a>(
    names: impl IntoIterator<Item = &'a str>,
    options: &Options,
) -> Result<Option<&'a str>> {
    let names = BTreeSet::from_iter(names);
    if names.len() < 2 {
        return Ok(names.first().copied());
    }
    let media = options.media.as_ref().map(|path| path.to_string_lossy());
    let only = |is_it: &dyn Fn(&str) -> bool| {
        let mut found = names.iter().copied().filter(|name| is_it(name));
        found.next().filter(|_| found.next().is_none())
    };
    let chosen = options.video.as_deref().or(media.as_deref()).and_then(|wanted| {
        let words = format!("_{}_", fold(stem(wanted)));
        // CVAT's tasks are listed as `name (source, id)`.
        let is_same = |name: &str| {
            name.split([' ', '(', ','])
                .chain([name])
                .any(|own| fold(stem(own)) == fold(stem(wanted)))
        };
        only(&|name| name == wanted)
            .or_else(|| only(&|name| fold(stem(name)) == fold(stem(wanted))))
            .or_else(|| only(&is_same))
            .or_else(|| only(&|name| format!("_{}_", fold(name)).contains(&words)))
    });
    let videos = || listed(&Vec::from_iter(names.iter().map(|&name| name.to_owned())));
    Ok(Some(chosen.ok_or_else(|| Problem::SeveralVideos { videos: videos() })?))
}

/// The number of each named picture, or `None` for one of another video. A folder of frames given
/// as the footage settles it; else the names' numbers do; else `fallback`, or the names' order.
pub fn of_pictures(
    names: &[&str],
    fallback: Option<Vec<u64>>,
    file: &mut Detections,
    options: &Options,
) -> Result<Vec<Option<u64>>> {
    let folder: HashMap<_, _> =
        options.footage.pictures.iter().map(|name| stem(name)).zip(0..).collect();
    let in_folder: Vec<_> = names.iter().map(|name| folder.get(stem(name)).copied()).collect();
    let distinct = |all: &[Option<u64>]| BTreeSet::from_iter(all).len();
    let count = BTreeSet::from_iter(names).len();
    if options.first_frame.is_none() && !in_folder.contains(&None) && distinct(&in_folder) == count
    {
        return Ok(in_folder);
    }
    let last = || quoted(names[names.len() - 1]);
    let spaced = like_milliseconds(names).filter(|_| options.first_frame.is_none());
    let is_doubtful = spaced.is_some();
    let past_frames = spaced.filter(|all| all.iter().any(|&n| n >= f64::from(limits::FRAMES)));
    if let Some(times) = times_in(names).or(past_frames) {
        file.doubts.push(Doubt::ImportNamesAreTimes { name: last() });
        let times = in_seconds(stem(names[0]), times, file);
        return Ok(of_times(&times, file, options)?.into_iter().map(Some).collect());
    }
    if options.first_frame.is_none() && are_dated(names) {
        file.doubts.extend((count > 1).then(|| Doubt::ImportDatedPictures { name: last() }));
        return Ok(places(names).into_iter().map(Some).collect());
    }
    file.doubts.extend(is_doubtful.then(|| Doubt::ImportFramesFarApart { name: last() }));
    if let Some(splits) = splits(names) {
        let mut firsts = HashMap::new();
        for (split, &name) in splits.iter().zip(names).filter(|_| fallback.is_none()) {
            let first = *firsts.entry(split).or_insert(name);
            if first != name && stem(first) == stem(name) {
                let (first, second) = (quoted(first), quoted(name));
                return Err(Problem::PictureCopies { first, second }.into());
            }
        }
        let series = splits.iter().map(|(series, _)| series.as_str());
        let video = if are_videos(&splits) { chosen_video(series, options)? } else { None };
        let taken = |(series, number): &(String, u64)| {
            video.is_none_or(|video| video == series).then_some(*number)
        };
        let numbers: Vec<_> = splits.iter().map(taken).collect();
        let mut owners = HashMap::new();
        let is_own = |(number, name): (&Option<u64>, _)| {
            number.is_none_or(|number| *owners.entry(number).or_insert(name) == name)
        };
        if numbers.iter().zip(names).all(is_own) {
            file.guess_first(numbers.iter().flatten().copied().min().unwrap_or(0));
            return Ok(numbers);
        }
    }
    let in_order = || {
        file.doubts.extend((count > 1).then_some(Doubt::ImportUnnumberedPictures));
        places(names)
    };
    Ok(fallback.unwrap_or_else(in_order).into_iter().map(Some).collect())
}

/// The seconds in `1:02.5`, `0:01:02.5` or Kinovea's `0:01:02:50`, which ends in decimals.
pub fn clock_time(text: &str) -> Option<f64> {
    let text = match text.rsplit_once(':')? {
        (whole, decimals) if text.matches(':').count() == 3 => format!("{whole}.{decimals}"),
        _ => text.to_owned(),
    };
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    text.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + sign * parse_decimal(part)?.abs()))
}

/// The seconds in `00:01:02:12`, if these end in frames. Kinovea's end in hundredths, which pass
/// the frame rate, and are never one apart.
pub fn timecodes(texts: &[String], options: &Options) -> Result<Option<Vec<f64>>> {
    /// Among so many times, hundredths would not all be low by chance.
    const MANY: usize = 8;
    let split = |text: &String| {
        let (clock, last) = text.rsplit_once(':').filter(|_| text.matches(':').count() == 3)?;
        Some((clock_time(clock)? as u32, last.parse::<u8>().ok().filter(|_| last.len() == 2)?))
    };
    let Some(all) = texts.iter().map(split).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let sorted = Vec::from_iter(BTreeSet::from_iter(&all));
    let fps = options.fps.or(options.footage.fps);
    let count = fps.map_or(60.0, f64::round);
    let passes_a_second = sorted.len() >= MANY && sorted.iter().any(|one| one.0 != sorted[0].0);
    let has_neighbours =
        fps.is_some() && sorted.windows(2).any(|w| w[0].1 + 1 == w[1].1 && w[0].0 == w[1].0);
    if count > 60.0
        || all.iter().any(|one| f64::from(one.1) >= count)
        || !(passes_a_second || has_neighbours)
    {
        return Ok(None);
    }
    let fps = fps.ok_or(Problem::TimecodeWithoutRate)?;
    Ok(Some(
        all.iter().map(|&(s, frames)| (f64::from(s) * count + f64::from(frames)) / fps).collect(),
    ))
}

/// Times under that heading as seconds, going by its unit, or else by how far apart they are.
pub fn in_seconds(heading: &str, mut times: Vec<f64>, file: &mut Detections) -> Vec<f64> {
    /// No camera takes so few frames a second, so such a step is in milliseconds.
    const LONGEST_STEP_S: f64 = 4.0;
    let (unit, column) = (words(heading).pop().unwrap_or_default().1, heading.to_owned());
    let is_stated = unit == "ms" || unit.starts_with('s') && unit != "stamp";
    let step = steps(&times).first().copied().filter(|_| !is_stated).unwrap_or(0.0);
    if step >= LONGEST_STEP_S {
        file.doubts.push(Doubt::ImportMilliseconds { column });
    } else if step > 0.0 && times.iter().all(|time| time.fract() == 0.0) {
        file.doubts.push(Doubt::ImportWholeSeconds { column });
    }
    if unit == "ms" || step >= LONGEST_STEP_S {
        times.iter_mut().for_each(|time| *time /= 1000.0);
    }
    times
}

/// The steps between the different times, from the shortest to the longest.
fn steps(times: &[f64]) -> Vec<f64> {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.dedup();
    let mut steps: Vec<_> = sorted.windows(2).map(|pair| pair[1] - pair[0]).collect();
    steps.sort_by(f64::total_cmp);
    steps
}

/// Frame numbers for times in seconds. With no known rate, the usual step is one frame.
pub fn of_times(times: &[f64], file: &mut Detections, options: &Options) -> Result<Vec<u64>> {
    const SLOWEST_CAMERA_FPS: f64 = 23.0;
    let steps = steps(times);
    let usual = steps.get(steps.len() / 2).copied().unwrap_or(1.0);
    // Times are rounded, so one step is only roughly a frame; their sum is exact.
    let count: f64 = steps.iter().map(|step| (step / usual).round()).sum();
    let own = (!steps.is_empty()).then(|| count / steps.iter().sum::<f64>());
    let known = options.fps.or(options.footage.fps).or(file.fps);
    let fps = known.or(own).unwrap_or(1.0);
    let sparse = own.filter(|&own| known.is_none() && own < SLOWEST_CAMERA_FPS);
    file.doubts.extend(sparse.map(|own| Doubt::ImportSparseTimes { rate: rounded(own, 2) }));
    if !(0.01..=10_000.0).contains(&fps) {
        return Err(Problem::RateOfTimes { fps }.into());
    }
    // A clock's own times, or those around a chosen instant, do not show where the footage starts.
    let earliest = times.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let is_from_start = (0.0..f64::from(limits::FRAMES)).contains(&(earliest * fps).round());
    let start = if is_from_start { 0.0 } else { earliest };
    file.doubts.extend((!is_from_start).then_some(Doubt::ImportTimeOrigin { seconds: start }));
    let numbers: Vec<_> = times.iter().map(|time| ((time - start) * fps).round() as u64).collect();
    if let Some(own) =
        own.filter(|&own| own > fps && BTreeSet::from_iter(&numbers).len() <= steps.len())
    {
        return Err(Problem::TimesTooClose { own: rounded(own, 2), fps: rounded(fps, 2) }.into());
    }
    file.take_rate(numbers.iter().copied().zip(times.iter().copied()));
    Ok(numbers)
}
