//! Names that cameras and players give to pictures, which end in a date or a time and in no frame.

/// Whether these names, without their extensions, differ only in a timestamp at their end.
pub fn are_timestamps<'a>(stems: impl Iterator<Item = &'a str>) -> bool {
    let mut series = stems.map(before_timestamp);
    series.next().flatten().is_some_and(|first| series.all(|own| own == Some(first)))
}

fn before_timestamp(stem: &str) -> Option<&str> {
    let is_other = |c: char| !c.is_ascii_digit();
    let runs: Vec<_> = stem.split(is_other).filter(|run| !run.is_empty()).collect();
    let lengths: Vec<_> = runs.iter().map(|run| run.len()).collect();
    let last = *runs.last()?;
    // After a date, `000120` is far more often a frame than a time just past midnight.
    let is_clock =
        || ("01".."24").contains(&&last[..2]) && &last[2..4] < "60" && &last[4..6] < "60";
    let ends_in_fraction = stem[..stem.rfind(last)?].ends_with(['.', 's']);
    let count = match lengths[..] {
        // `2026-01-01-12h00m58s250`, `00-00-58.250`
        [.., 4, 2, 2, 2, 2, 2, 3] if ends_in_fraction => 7,
        [.., 2, 2, 2, 3] if ends_in_fraction => 4,
        // `2026-01-01 12.00.58`, `12-00-58`
        [.., 4, 2, 2, 2, 2, 2] => 6,
        [2, 2, 2] => 3,
        // `20260101_120058`, perhaps with milliseconds
        [.., 8, 6 | 9] if is_clock() => 2,
        // A computer's clock, in seconds or finer
        [.., 10 | 13..] if !last.starts_with('0') => 1,
        _ => return None,
    };
    let without_run =
        |text: &'_ str| text.trim_end_matches(is_other).trim_end_matches(|c| !is_other(c)).len();
    Some((0..count).fold(stem, |text, _| &text[..without_run(text)]))
}
