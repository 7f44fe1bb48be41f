//! Files whose numbers look like positions, frames or a known skeleton, and are not.

use super::field::{POINTS, at_25_fps, said};
use super::traps::listed;
use super::*;

/// A hip in each row, which starts with one of `values`.
fn table(column: &str, values: &[&str]) -> String {
    let rows = values.iter().map(|value| format!("{value},50,60,,\n"));
    format!("{column},{POINTS}\n{}", String::from_iter(rows))
}

fn frames(text: &str, options: &Options) -> Vec<Frame> {
    let clip = import_text(text, options).unwrap_or_else(|error| panic!("{error}")).clip;
    clip.points.iter().filter(|point| point.2 == Joint::Hip).map(|point| point.0).collect()
}

#[test]
fn a_column_may_name_any_kind_of_photo() {
    for extension in crate::media::PHOTOS {
        let names = [4, 5].map(|number| format!("a_{number}.{extension}"));
        let text = table("image", &[&names[0], &names[1]]);
        assert_eq!(frames(&text, &at_25_fps()), [4, 5], "{extension}");
    }
}

#[test]
fn three_nines_in_both_coordinates_are_a_missing_point() {
    for missing in ["999,999", "999.9,999.9", "999.99,999.99", "-999.99,-999.99", "-99.9,-99.9"] {
        let text = format!("{POINTS}\n999,60,{missing}\n");
        assert_eq!(listed(&text, &at_25_fps()), ["0 hip 999 60"], "{missing}");
        assert!(said(&text, &at_25_fps()).contains("missing point"), "{missing}");
    }
}
