//! JSON that has no schema of its own: MMPose's, AlphaPose's by picture, and scripts' dumps of
//! MediaPipe or YOLO. All nest frames, then people, then points, under a few usual keys.

use serde_json::{Map, Value};

use super::json;
use super::nesting::{BODIES, Entries, Entry, Stamp, is_key, is_point, names_scores};
use super::rows::{TRACK, is_untracked};
use super::wide::{CONFIDENCE, convert_units};
use crate::clip::Mark;
use crate::error::{Error, Item, Result};
use crate::files::Names;
use crate::formats::Options;
use crate::formats::detections::{Body, Detections, Naming, seen};
use crate::formats::doubts::Doubt;
use crate::formats::numbering;
use crate::formats::problems::Problem;
use crate::statistics::mean;

pub const FORMAT: &str = "JSON poses (MMPose, MediaPipe, AlphaPose)";
/// MediaPipe's count of points, whose third number is a depth.
const BLAZEPOSE: usize = 33;

type Points = Vec<(usize, Mark)>;

/// One body, before its frame is known.
struct Pose {
    identity: Option<String>,
    points: Points,
    /// Its confidences are its points' third numbers, which may be depths.
    has_thirds: bool,
}

/// An [`Entry`] that has been read.
struct Group {
    stamp: Stamp,
    place: usize,
    poses: Vec<Pose>,
}

/// `None` if no points are found.
pub fn parse(text: &str, options: &Options) -> Result<Option<Detections>> {
    let mut file = Detections::new(FORMAT, options);
    let entries = Entries::of(text)?;
    file.fps = entries.fps;
    let mut groups = groups(entries.all, &mut file)?;
    if file.parts.is_empty() {
        return Ok(None);
    }
    let filled = groups.iter().filter(|group| !group.poses.is_empty());
    let videos = filled.filter_map(|group| group.stamp.video.as_deref());
    let video = numbering::chosen_video(videos, options)?.map(str::to_owned);
    groups.retain(|group| group.stamp.video.is_none() || group.stamp.video == video);
    if options.skeleton.is_none() {
        name_as_mmpose_does(text, &mut file);
    }
    // MMPose's demos count frames from 1.
    file.usual_first = text.contains("\"instance_info\"").into();
    let numbers = numbers(&groups, &mut file, options)?;
    for (group, number) in groups.into_iter().zip(numbers) {
        number.map(|number| push(&mut file, number, group)).transpose()?;
    }
    convert_units(&mut file, "", options)?;
    Ok(Some(file))
}

/// Adds one picture's file, and says whether it was one.
pub fn add_text(file: &mut Detections, number: u64, text: &str) -> Result<bool> {
    let Ok(text) = json::checked(text) else { return Ok(false) };
    let Ok(entries) = Entries::of(&text) else { return Ok(false) };
    let is_empty_list = entries.all.is_empty() && text.trim_start().starts_with('[');
    let groups = groups(entries.all, file)?;
    let is_alike = |a: &Stamp, b: &Stamp| a.name == b.name && a.time == b.time;
    if groups.iter().all(|group| group.poses.is_empty()) {
        return Ok(is_empty_list || !groups.is_empty());
    } else if !groups.iter().all(|group| is_alike(&group.stamp, &groups[0].stamp))
        || groups.len() > 2 && !is_one_picture(&groups)
    {
        return Ok(false);
    }
    file.format = FORMAT;
    groups.into_iter().try_for_each(|group| push(file, number, group)).map(|()| true)
}

fn push(file: &mut Detections, number: u64, group: Group) -> Result<()> {
    group.poses.into_iter().try_for_each(|Pose { identity, points, .. }| {
        let identity = identity.or(group.stamp.track.clone()).filter(|id| !is_untracked(id));
        file.push(Body { number, identity, points })
    })
}

/// Without what is neither a body nor an empty frame, such as a key `fps` beside the frames.
fn groups(entries: Vec<Entry>, file: &mut Detections) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for (index, Entry { stamp, place, raw, scores }) in entries.into_iter().enumerate() {
        let scores = scores.iter().map(|raw| json::parse(raw.get()));
        let (scores, mut poses) = (scores.collect::<Result<Vec<Value>>>()?, Vec::new());
        collect(&json::parse(raw.get())?, None, &Vec::from_iter(&scores), file, &mut poses)
            .map_err(|error: Error| error.at(Item::Entry.numbered(index + 1)))?;
        let is_frame = stamp.name.as_deref().and_then(numbering::number_in).is_some();
        if !poses.is_empty() || is_frame || stamp.time.is_some() {
            groups.push(Group { stamp, place, poses });
        }
    }
    forget_depths(&mut groups);
    Ok(groups)
}

/// No confidence is negative, but for -1 as none and a rare slip of a model.
fn forget_depths(groups: &mut [Group]) {
    let poses = groups.iter_mut().flat_map(|group| &mut group.poses).filter(|pose| pose.has_thirds);
    let thirds = poses.flat_map(|pose| &mut pose.points).filter_map(|(_, mark)| match mark {
        Mark::Seen { confidence, .. } => Some(confidence),
        Mark::Hidden => None,
    });
    let thirds: Vec<_> = thirds.collect();
    let negative = thirds.iter().filter(|third| third.is_some_and(|z| z < 0.0 && z != -1.0));
    if 10 * negative.count() > thirds.len() {
        thirds.into_iter().for_each(|third| *third = None);
    }
}

fn numbers(groups: &[Group], file: &mut Detections, options: &Options) -> Result<Vec<Option<u64>>> {
    let names: Option<Vec<_>> = groups.iter().map(|group| group.stamp.name.as_deref()).collect();
    if let Some(names) = names {
        return numbering::of_pictures(&names, None, file, options);
    }
    if let Some(times) = groups.iter().map(|group| group.stamp.time).collect::<Option<Vec<_>>>() {
        let (keys, times): (Vec<_>, _) = times.into_iter().unzip();
        let times = numbering::in_seconds(keys[0], times, file);
        return Ok(numbering::of_times(&times, file, options)?.into_iter().map(Some).collect());
    }
    let is_one = is_one_picture(groups);
    file.doubts.push(if is_one { Doubt::ImportOnePicture } else { Doubt::ImportRowsInOrder });
    let first = options.first_frame.unwrap_or(0);
    let number = |group: &Group| first.saturating_add(if is_one { 0 } else { group.place as u64 });
    Ok(groups.iter().map(number).map(Some).collect())
}

/// Whether a list of bodies is the people of one picture. In a list of frames, each body lies
/// nearly where the one before it did.
fn is_one_picture(groups: &[Group]) -> bool {
    /// As a share of the body's span. People who touch are further apart.
    const STEP: f64 = 0.2;
    if groups.len() < 2 || groups.iter().any(|group| group.poses.len() > 1) {
        return groups.iter().all(|group| group.place == 0);
    }
    let stays = |pair: &[Group]| {
        let (before, after) = (&pair[0].poses.first()?.points, &pair[1].poses.first()?.points);
        let start = before.first()?.1.position()?;
        let spans = before.iter().filter_map(|(_, mark)| Some(start.distance(mark.position()?)));
        let step = |(part, mark): &(usize, Mark)| {
            let (_, next) = after.iter().find(|(own, _)| own == part)?;
            Some(mark.position()?.distance(next.position()?))
        };
        let step = mean(before.iter().filter_map(step).map(Some))?;
        Some(step <= STEP * spans.fold(0.0, f64::max))
    };
    let stays: Vec<_> = groups.windows(2).filter_map(stays).collect();
    2 * stays.iter().filter(|&&stays| stays).count() < stays.len()
}

fn get<'a>(object: &'a Map<String, Value>, names: Names) -> Option<&'a Value> {
    let filled = || object.iter().filter(|(_, value)| !value.is_null());
    names.iter().find_map(|name| filled().find(|(key, _)| is_key(key, name))).map(|(_, own)| own)
}

fn scores_in(object: &Map<String, Value>) -> Vec<&Value> {
    let lists = object.iter().filter(|(key, value)| value.is_array() && names_scores(key));
    let mut lists: Vec<_> = lists.collect();
    // MMPose may give both, and its scores are the surer.
    lists.sort_by_key(|(key, _)| key.contains("visib"));
    lists.into_iter().map(|(_, value)| value).collect()
}

/// MMPose lists its points' names, and some of its models have 17 in another order than COCO's.
fn name_as_mmpose_does(text: &str, file: &mut Detections) {
    #[derive(serde::Deserialize)]
    struct Described {
        meta_info: Value,
    }
    let Ok(Described { meta_info }) = json::parse(text) else { return };
    let name = |number: &String| Some(meta_info["keypoint_id2name"][number].as_str()?.to_owned());
    if let Some(names) = file.parts.iter().map(name).collect() {
        (file.parts, file.naming) = (names, Naming::Names);
    }
}

/// Adds each body in `value`. `owner` is the object that holds it, and `scores` are nested as it is.
fn collect(
    value: &Value,
    owner: Option<&Map<String, Value>>,
    scores: &[&Value],
    file: &mut Detections,
    poses: &mut Vec<Pose>,
) -> Result<()> {
    if let Some((points, has_thirds)) = points(value, scores, file)? {
        let identity = owner.and_then(|owner| get(owner, TRACK)).map(json::text_of);
        poses.push(Pose { identity, points, has_thirds });
    } else if let Some(items) = value.as_array() {
        for (place, item) in items.iter().enumerate() {
            let scores = Vec::from_iter(scores.iter().filter_map(|all| all.get(place)));
            collect(item, None, &scores, file, poses)?;
        }
    } else if let Some(object) = value.as_object()
        && let Some(inner) = get(object, BODIES)
    {
        collect(inner, Some(object), &scores_in(object), file, poses)?;
    }
    Ok(())
}

/// The confidence of one of `count` points, from the first list that has as many.
fn score(scores: &[&Value], count: usize, place: usize) -> Option<f64> {
    let own =
        &scores.iter().filter_map(|all| all.as_array()).find(|all| all.len() == count)?[place];
    own.as_f64().or(own[0].as_f64()).or(own.as_bool().map(f64::from))
}

/// MediaPipe's flat lists have x, y, a depth and perhaps a visibility; COCO's may have only x and y.
fn as_triples(numbers: Vec<Option<f64>>, scores: &[&Value]) -> Vec<Option<f64>> {
    let fits = |&(count, each): &(usize, usize)| count * each == numbers.len();
    let layouts = [(17, 2), (BLAZEPOSE, 2), (BLAZEPOSE, 3), (BLAZEPOSE, 4)];
    let Some((count, each)) = layouts.into_iter().find(fits) else { return numbers };
    let triple = |(place, p): (usize, &[Option<f64>])| {
        [p[0], p[1], score(scores, count, place).or(*p.get(3).unwrap_or(&Some(1.0)))]
    };
    numbers.chunks(each).enumerate().flat_map(triple).collect()
}

/// `None` unless `value` is one body's points. Then also [`Pose::has_thirds`].
fn points(
    value: &Value,
    scores: &[&Value],
    file: &mut Detections,
) -> Result<Option<(Points, bool)>> {
    let items: Vec<(Option<String>, &Value)> = match value {
        Value::Array(numbers) if numbers.len() > 4 && numbers.iter().any(Value::is_number) => {
            let numbers = Vec::from_iter(numbers.iter().map(Value::as_f64));
            return Ok(Some((json::model_points(file, &as_triples(numbers, scores))?, false)));
        }
        // Ultralytics lists each axis by itself.
        Value::Object(axes)
            if let (Some(xs), Some(ys)) = (value["x"].as_array(), value["y"].as_array()) =>
        {
            let scores = [&scores_in(axes), scores].concat();
            let triples = xs.iter().zip(ys).enumerate().flat_map(|(place, (x, y))| {
                [x.as_f64(), y.as_f64(), score(&scores, xs.len(), place).or(Some(1.0))]
            });
            return Ok(Some((json::model_points(file, &Vec::from_iter(triples))?, false)));
        }
        Value::Array(items) if items.iter().any(is_point) => {
            items.iter().map(|item| (None, item)).collect()
        }
        Value::Object(named)
            if get(named, BODIES).is_none()
                && named.values().filter(|v| is_point(v)).count() > 1 =>
        {
            named.iter().map(|(name, item)| (Some(name.clone()), item)).collect()
        }
        _ => return Ok(None),
    };
    let (count, mut points, mut has_thirds) = (items.len(), Vec::new(), false);
    // Some scripts put each point's number before its x, and may leave a few points out.
    let number =
        |item: &Value| item[0].as_u64().filter(|&n| n < 2 * count as u64 && item[2].is_number());
    let numbers: Option<Vec<_>> = items.iter().map(|(_, item)| number(item)).collect();
    let numbers = numbers.filter(|numbers| count > 2 && numbers.is_sorted_by(|a, b| a < b));
    let (start, before) = (usize::from(numbers.is_some()), file.parts.len());
    for (place, (key, item)) in items.into_iter().enumerate() {
        let field = |names| item.as_object().and_then(|item| get(item, names));
        let name = key.or(field(&["name", "part", "id", "index"]).map(json::text_of));
        let name = name.or(numbers.as_ref().map(|numbers| numbers[place].to_string()));
        match &name {
            Some(name) if name.parse::<usize>().is_ok() => file.naming = Naming::Numbers,
            Some(_) => {}
            // One that is left out would put all after it in another's place.
            None if file.naming == Naming::ModelOrder && before > 0 && count != before => {
                return Err(Problem::MixedModels { count, before }.into());
            }
            None => file.naming = Naming::ModelOrder,
        }
        let part = file.part(&name.unwrap_or(place.to_string()))?;
        let stated = field(CONFIDENCE).and_then(Value::as_f64).or(score(scores, count, place));
        let stated = stated.or(item[start + 3].as_f64());
        let third = item[start + 2].as_f64().filter(|_| stated.is_none() && count != BLAZEPOSE);
        has_thirds |= third.is_some();
        let [x, y] = [("x", start), ("y", start + 1)]
            .map(|(key, index)| item[key].as_f64().or(item[index].as_f64()));
        if let Some((x, y)) = x.zip(y).filter(|&at| at != (0.0, 0.0)) {
            points.push((part, seen(x, y, stated.or(third))));
        }
    }
    Ok(Some((points, has_thirds)))
}
