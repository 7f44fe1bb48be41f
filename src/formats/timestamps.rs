//! Names that cameras and players give to pictures, which end in a time and in no frame.

/// Whether these names, without their extensions, differ only in a time at their end.
pub fn are_timestamps<'a>(stems: impl Iterator<Item = &'a str> + Clone) -> bool {
    // One time with many fractions is a video's name, and its frames.
    let fraction_of = |stem: &'a str| stem.rsplit_once('.').filter(|(_, end)| end.len() == 3);
    let is_one_second = are_alike(stems.clone().map(|stem| Some(fraction_of(stem)?.0)));
    are_alike(stems.map(before_time)) && !is_one_second
}

fn are_alike<'a>(mut texts: impl Iterator<Item = Option<&'a str>>) -> bool {
    texts.next().flatten().is_some_and(|first| texts.all(|own| own == Some(first)))
}

/// A date stays in what comes before, since two days' pictures are not one film.
fn before_time(stem: &str) -> Option<&str> {
    let stem = stem.trim_end_matches(|c: char| !c.is_ascii_digit());
    let before_last = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let last = &stem[before_last.len()..];
    let follows_date = || {
        let dated = before_last.trim_end_matches(|c: char| !c.is_ascii_digit());
        dated.len() - dated.trim_end_matches(|c: char| c.is_ascii_digit()).len() == 8
    };
    match last.len() {
        2 => before_clock(stem),
        // `12h00m58s250`, `00-00-58.250`
        3 => before_clock(before_last.strip_suffix(['.', 's'])?),
        // `20260101_120058`, perhaps with milliseconds. `010000` is far more often a frame than a
        // time of the night.
        6 | 9 if follows_date() && last >= "06" => {
            is_time([&last[..2], &last[2..4], &last[4..6]]).then_some(before_last)
        }
        // A computer's clock, in seconds or finer
        10 | 13.. if !last.starts_with('0') => Some(before_last),
        _ => None,
    }
}

/// What comes before `12.00.58`, `12-00-58` or `12h00m58`.
fn before_clock(text: &str) -> Option<&str> {
    let (before, clock) = text.split_at_checked(text.len().checked_sub(8)?)?;
    let marks = [clock.get(2..3)?, clock.get(5..6)?];
    let is_marked = marks == ["h", "m"] || (marks[0] == marks[1] && ":.-".contains(marks[0]));
    let is_whole = !before.ends_with(|c: char| c.is_ascii_digit());
    (is_marked && is_whole && is_time([&clock[..2], &clock[3..5], &clock[6..]])).then_some(before)
}

fn is_time(parts: [&str; 3]) -> bool {
    parts.into_iter().zip([24, 60, 60]).all(|(part, end)| part.parse::<u8>().is_ok_and(|n| n < end))
}
