//! What a table's rows say besides their points: the video, the frame and the person.

use std::collections::{BTreeSet, HashMap};

use super::wide::without_unit;
use crate::clip::vocabulary::{FRAME, PERSON};
use crate::error::Result;
use crate::files::{Names, Row, fold, has_extension, plain};
use crate::formats::Options;
use crate::formats::detections::Detections;
use crate::formats::doubts::Doubt;
use crate::formats::numbering::{self, chosen_video, clock_time};
use crate::formats::parts::listed;
use crate::media::{PHOTOS, VIDEOS};

pub const TIME: Names = &[
    "time_s",
    "time_ms",
    "time",
    "t",
    "temps",
    "tiempo",
    "timestamp",
    "timestamp_s",
    "timestamp_ms",
    "time_sec",
    "timestamp_sec",
    "time_seconds",
    "seconds",
    "sec",
    "segons",
    "segundos",
    "t_s",
    "t_ms",
    "ms",
];
/// Columns in which a tracker numbers whoever it sees.
pub const TRACK: Names = &[
    "track",
    "track_id",
    "tracker_id",
    "tracking_id",
    "person_id",
    "person_idx",
    "person_index",
    "object_id",
    "instance",
    "instance_id",
    "instance_idx",
    "individual",
    "individuals",
    "pose_id",
    "pose_index",
    "body_id",
    "human_id",
    "detection",
    "detection_id",
    "det_id",
];
/// With one value, these only say whose recording it is.
const SUBJECT: Names =
    &["subject", "subject_id", "participant", "participant_id", "people", "persons"];
pub const VIDEO: Names = &[
    "video",
    "video_path",
    "video_name",
    "video_file",
    "video_id",
    "video_idx",
    "vid_id",
    "clip",
    "clip_id",
    "clip_name",
    "camera",
    "camera_id",
];
/// These name videos if each has its rows together, and its own count of frames.
const TRIAL: Names = &["trial", "take", "recording", "session", "attempt"];
/// Seconds beyond which a time is a computer's clock, which shows the pace of a script.
const CLOCK_S: f64 = 1e8;
/// These may name a video or a picture.
pub const FILE: Names = &[
    "image",
    "image_name",
    "image_id",
    "image_path",
    "img",
    "img_path",
    "file",
    "file_name",
    "file_path",
    "path",
    "imatge",
    "imagen",
    "fitxer",
    "archivo",
];

/// Whether a heading or a key is `name`, which is folded, however its words are joined.
pub fn is_called(heading: &str, name: &str) -> bool {
    fold(without_unit(heading)).replace('_', "") == name.replace('_', "")
}

/// Whether a person is only counted, as in `3` or `person_3`.
pub fn is_counted(id: &str) -> bool {
    let is_word = |word: &str| ["", "person", "id", "track", "pose"].contains(&fold(word).as_str());
    id.parse::<f64>().is_ok()
        || numbering::around_number(id)
            .is_some_and(|(word, _, rest)| is_word(word) && rest.is_empty())
}

/// Whether a tracker wrote it for a body that it does not follow.
pub fn is_untracked(id: &str) -> bool {
    ["", "-1", "-1.0", "nan", "none", "null"].iter().any(|own| own.eq_ignore_ascii_case(id))
}

pub fn is_video(name: &str) -> bool {
    has_extension(name.as_ref(), &VIDEOS)
}

pub fn is_picture(name: &str) -> bool {
    has_extension(name.as_ref(), &PHOTOS) || name.parse::<u64>().is_ok()
}

/// Whether they differ only in a number, as `P1` and `P2` do.
fn are_numbered(ids: &[String]) -> bool {
    let forms = ids.iter().map(|id| numbering::around_number(id).map(|(a, _, b)| (a, b)));
    forms.collect::<Option<BTreeSet<_>>>().is_some_and(|forms| forms.len() == 1)
}

/// Whether there are several values, and each has its rows together.
fn are_blocks(texts: &[String]) -> bool {
    let count = BTreeSet::from_iter(texts).len();
    count > 1 && texts.chunk_by(|a, b| a == b).count() == count
}

/// Whether most frames have several rows.
fn are_mostly_repeated(frames: &[String]) -> bool {
    let runs = || frames.chunk_by(|a, b| a == b);
    let repeated = runs().filter(|run| run.len() > 1).count();
    repeated > 1 && 2 * repeated > runs().count()
}

/// A table's headings, and which of them have been put to use.
pub struct Headings {
    pub names: Vec<String>,
    used: Vec<bool>,
    /// Each row is a whole body, so several in one frame are several people.
    pub has_body_rows: bool,
}

/// Where a row belongs.
pub struct Key {
    pub number: u64,
    pub identity: Option<String>,
}

impl Headings {
    pub fn new(names: Vec<String>) -> Headings {
        Headings { used: vec![false; names.len()], names, has_body_rows: false }
    }

    /// The free column with the earliest of these names.
    pub fn take(&mut self, wanted: Names) -> Option<usize> {
        self.take_if(wanted, |_| true)
    }

    /// The same, among the columns that `fits` accepts.
    pub fn take_if(&mut self, wanted: Names, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let is_it = |c: usize, name| !self.used[c] && is_called(&self.names[c], name) && fits(c);
        let column =
            wanted.iter().find_map(|name| (0..self.names.len()).find(|&c| is_it(c, name)))?;
        self.mark_used([column]);
        Some(column)
    }

    pub fn mark_used(&mut self, columns: impl IntoIterator<Item = usize>) {
        columns.into_iter().for_each(|column| self.used[column] = true);
    }

    /// Each row's key, or `None` for a row of another video. It warns of the columns that are left,
    /// so the points' must have been taken.
    pub fn keys<'a, R: Iterator<Item = Row<'a>>>(
        mut self,
        rows: impl Fn() -> R,
        file: &mut Detections,
        options: &Options,
    ) -> Result<Vec<Option<Key>>> {
        let texts =
            |column: usize| rows().map(|row| row.name(column).to_owned()).collect::<Vec<_>>();
        let (frames, time, source) = (self.frame_columns(), self.take(TIME), self.take(FILE));
        let pictures =
            source.filter(|&column| rows().next().is_some_and(|row| is_picture(row.text(column))));
        let holds_videos = rows().next().and_then(|row| row.cells().position(is_video));
        let holds_videos = holds_videos.filter(|&column| column < self.names.len());
        let videos = self.take(VIDEO).or(holds_videos).or(source.filter(|_| pictures.is_none()));
        let when = frames.first().copied().or(time);
        let restarts = || {
            let numbers = rows().filter_map(|row| row.number(when?).ok());
            !numbers.is_sorted()
        };
        let videos = videos
            .or_else(|| self.take_if(&["source"], |column| are_blocks(&texts(column))))
            .or_else(|| self.take_if(TRIAL, |column| are_blocks(&texts(column)) && restarts()));
        self.mark_used(videos);
        let of_pictures = || numbering::videos_of(&texts(pictures?));
        let videos = videos.map(texts).or_else(of_pictures);
        let video = chosen_video(
            videos.iter().flatten().map(String::as_str).filter(|name| !name.is_empty()),
            options,
        )?;
        // A spreadsheet may name the video only in its first row.
        let mut current = video;
        let is_taken: Vec<bool> = match &videos {
            Some(videos) => (videos.iter())
                .map(|name| {
                    current = Some(name.as_str()).filter(|name| !name.is_empty()).or(current);
                    current == video
                })
                .collect(),
            None => rows().map(|_| true).collect(),
        };
        let taken = || rows().zip(&is_taken).filter(|(_, is_taken)| **is_taken).map(|(row, _)| row);

        let numbers: Vec<Option<u64>> = if !frames.is_empty() {
            let number = |row: Row| {
                let filled = frames.iter().find(|&&column| !row.text(column).is_empty());
                row.whole(*filled.unwrap_or(&frames[0])).map(u64::from)
            };
            let numbers = taken().map(number).collect::<Result<Vec<_>>>()?;
            // Beside frame numbers, a time that cannot be read does no harm.
            if let Some(Ok(times)) = time.map(|column| self.seconds(column, taken, file, options))
                && times.iter().all(|&time| time < CLOCK_S)
            {
                file.take_rate(numbers.iter().copied().zip(times));
            }
            if options.first_frame.is_none() && numbers.iter().min() == Some(&1) {
                file.doubts.push(Doubt::ImportFirstFrame { lowest: 1, frame: 1 });
            }
            numbers.into_iter().map(Some).collect()
        } else if let Some(column) = time {
            let times = self.seconds(column, taken, file, options)?;
            numbering::of_times(&times, file, options)?.into_iter().map(Some).collect()
        } else if let Some(column) = pictures {
            let names: Vec<_> = taken().map(|row| row.text(column).to_owned()).collect();
            numbering::of_pictures(
                &Vec::from_iter(names.iter().map(String::as_str)),
                None,
                file,
                options,
            )?
        } else {
            let count = taken().count() as u64;
            file.doubts.extend((count > 1).then_some(Doubt::ImportRowsInOrder));
            (0..count).map(|row| Some(row + options.first_frame.unwrap_or(0))).collect()
        };

        let (person, is_tracked) = self.person_column(&texts);
        let is_label = |column: usize| {
            let kinds = BTreeSet::from_iter(texts(column));
            kinds.len() > 1 && kinds.iter().any(|text| text.starts_with(char::is_alphabetic))
        };
        // A detector lists whoever it sees, frame by frame. A column of words may say what else
        // the rows are.
        let lists_bodies = self.has_body_rows
            && person.is_none()
            && numbers.is_sorted()
            && when.or(pictures).is_some_and(|column| are_mostly_repeated(&texts(column)))
            && !(0..self.names.len()).any(|column| !self.used[column] && is_label(column));
        file.curated = !is_tracked && !lists_bodies;
        file.numbered_people = person.is_some_and(|column| are_numbered(&texts(column)));
        let left =
            (0..self.names.len()).filter(|&c| !self.used[c] && !self.names[c].trim().is_empty());
        let left: Vec<_> = left.map(|column| self.names[column].trim().to_owned()).collect();
        if !left.is_empty() {
            file.doubts.push(Doubt::ImportUnusedColumns { columns: listed(&left) });
        }
        let (mut numbers, mut spellings) = (numbers.into_iter(), HashMap::new());
        let key = |(row, &is_taken): (Row, &bool)| {
            let number = is_taken.then(|| numbers.next())???;
            let identity = person.map(|column| row.name(column)).filter(|name| !name.is_empty());
            let identity = identity.filter(|name| !is_tracked || !is_untracked(name));
            let first_spelling =
                |name: &str| spellings.entry(plain(name)).or_insert(name.to_owned()).clone();
            Some(Key { number, identity: identity.map(first_spelling) })
        };
        Ok(rows().zip(&is_taken).map(key).collect())
    }

    /// The one column of frames, or each point's own, as in Tracker's tables.
    fn frame_columns(&mut self) -> Vec<usize> {
        if let Some(column) = self.take(FRAME) {
            return vec![column];
        }
        let is_own = |&column: &usize| self.names[column].ends_with(" frame");
        let columns: Vec<_> = (0..self.names.len()).filter(is_own).collect();
        self.mark_used(columns.iter().copied());
        columns
    }

    /// The column that tells people apart, and whether a tracker filled it, bystanders and all.
    fn person_column(&mut self, texts: &impl Fn(usize) -> Vec<String>) -> (Option<usize>, bool) {
        let Some(column) = self.take(TRACK) else {
            let varies = |column| BTreeSet::from_iter(texts(column)).len() > 1;
            let column = self.take(PERSON).or_else(|| self.take_if(SUBJECT, varies));
            return (column, column.is_some_and(|c| texts(c).iter().all(|id| is_counted(id))));
        };
        // Beside a tracker's numbers, names are someone's considered choice.
        if let Some(names) = self.take(&PERSON[..3]) {
            return (Some(names), false);
        }
        let is_made_up =
            |id: &String| is_untracked(id) || id.contains(|c: char| c.is_ascii_digit());
        (Some(column), texts(column).iter().all(is_made_up))
    }

    fn seconds<'a, R: Iterator<Item = Row<'a>>>(
        &self,
        column: usize,
        rows: impl Fn() -> R,
        file: &mut Detections,
        options: &Options,
    ) -> Result<Vec<f64>> {
        let texts = Vec::from_iter(rows().map(|row| row.text(column).to_owned()));
        if let Some(times) = numbering::timecodes(&texts, options)? {
            file.doubts.push(Doubt::ImportTimecode { column: self.names[column].clone() });
            return Ok(times);
        }
        let time = |row: Row| match clock_time(row.text(column)) {
            Some(seconds) => Ok(seconds),
            None => row.quantity(column, &["s"])?.map_or_else(|| row.number(column), Ok),
        };
        let times = rows().map(time).collect::<Result<Vec<_>>>()?;
        Ok(numbering::in_seconds(&self.names[column], times, file))
    }
}
