//! Files whose numbers look like positions, frames or a known skeleton, and are not.

use serde_json::{Value, json};

use super::field::{POINTS, at_25_fps, said};
use super::traps::listed;
use super::*;
use crate::formats::Skeleton;

/// A hip in each row, which starts with one of `values`.
fn table(column: &str, values: &[&str]) -> String {
    let rows = values.iter().map(|value| format!("{value},50,60,,\n"));
    format!("{column},{POINTS}\n{}", String::from_iter(rows))
}

fn keyed(keys: [&str; 3]) -> String {
    Value::from_iter(keys.map(|key| (key, json!({"hip": [50, 60], "knee": [0, 0]})))).to_string()
}

fn cvat(names: [&str; 3]) -> String {
    let points = r#"<points label="hip" points="50,60"/><points label="knee" outside="1"/>"#;
    let image = |(name, id)| {
        format!(r#"<image id="{id}" name="{name}"><skeleton>{points}</skeleton></image>"#)
    };
    let images = names.into_iter().zip(0..).map(image);
    format!("<annotations>{}</annotations>", String::from_iter(images))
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

#[test]
fn keys_in_milliseconds_are_times_or_the_doubt_is_told() {
    for (keys, expected) in [
        (["0ms", "40ms", "80ms"], [0, 1, 2]),
        (["249960", "250000", "250040"], [6249, 6250, 6251]),
        (["1767225600000", "1767225600040", "1767225600120"], [0, 1, 3]),
    ] {
        assert_eq!(frames(&keyed(keys), &at_25_fps()), expected);
    }
    let bare = keyed(["0", "33", "67"]);
    assert_eq!(frames(&bare, &at_25_fps()), [0, 33, 67]);
    assert!(said(&bare, &at_25_fps()).contains("milliseconds"));
    assert!(!said(&keyed(["0", "5", "10"]), &at_25_fps()).contains("milliseconds"));
    let counted = Options { first_frame: Some(300_000), ..at_25_fps() };
    assert_eq!(frames(&keyed(["300000", "300040", "300080"]), &counted), [0, 40, 80]);
}

#[test]
fn times_of_every_fifth_frame_go_by_the_clips_rate_or_the_doubt_is_told() {
    let (sparse, plain) = (table("time", &["0", "0.2", "0.4"]), Options::default());
    assert!(said(&sparse, &plain).contains("--fps"));
    assert!(!said(&sparse, &at_25_fps()).contains("--fps"));
    assert!(!said(&table("time", &["0", "0.04", "0.08"]), &plain).contains("--fps"));

    let folder = tempfile::tempdir().unwrap();
    let [source, out] = ["in.csv", "a.toml"].map(|name| folder.path().join(name));
    std::fs::write(&source, sparse).unwrap();
    std::fs::write(&out, "fps = 25\nkeypoints = 'a.csv'\n[[person]]\nid = 'Pau'\n").unwrap();
    std::fs::write(out.with_extension("csv"), "frame,person,joint,x,y\n").unwrap();
    assert_eq!(import(&source, &out, &plain).unwrap().clip.points.span(), Some([0, 10]));
}

#[test]
fn pictures_named_by_the_clock_are_taken_in_order_with_a_warning() {
    for form in [
        "IMG_20260101_12{m}{s}.jpg",
        "PXL_20260101_12{m}{s}123.jpg",
        "2026-01-01 12.{m}.{s}.jpg",
        "vlcsnap-2026-01-01-12h{m}m{s}s250.png",
        "00-{m}-{s}.200.png",
        "cam_17672256{m}{s}0.jpg",
    ] {
        let names = [("00", "58"), ("00", "59"), ("01", "00")];
        let names = names.map(|(m, s)| form.replace("{m}", m).replace("{s}", s));
        let names = names.each_ref().map(String::as_str);
        for text in [cvat(names), table("image", &names)] {
            assert_eq!(frames(&text, &at_25_fps()), [0, 1, 2], "{text}");
            assert!(said(&text, &at_25_fps()).contains("a date or a time"), "{text}");
        }
    }
    for form in ["VID_20260101_120000_0{n}.jpg", "a_20260101_000{n}.jpg", "01-01-26_{n}.jpg"] {
        let names = ["120", "121", "125"].map(|n| form.replace("{n}", n));
        assert_eq!(frames(&cvat(names.each_ref().map(|n| &**n)), &at_25_fps()), [120, 121, 125]);
    }
}

#[test]
fn frames_that_follow_other_numbers_are_not_a_clock() {
    for (form, first) in [
        ("cam01_take02_{n}.jpg", 10),
        ("S01_C02_F{n}.jpg", 10),
        ("2026-05-10_12-30_{n}.jpg", 10),
        ("diada_20260510_0100{n}.jpg", 10_010),
        ("Video 2026-05-10 at 12.30.45.0{n}.jpg", 10),
        ("0000{n}.jpg", 10),
    ] {
        let names = ["10", "20", "30"].map(|n| form.replace("{n}", n));
        let text = cvat(names.each_ref().map(String::as_str));
        assert_eq!(frames(&text, &at_25_fps()), [0, 10, 20].map(|n| first + n), "{form}");
        assert!(!said(&text, &at_25_fps()).contains("milliseconds"), "{form}");
    }
    let days = ["a_20260510_120000.jpg", "a_20260510_120001.jpg", "a_20260517_120000.jpg"];
    assert!(said(&cvat(days), &at_25_fps()).contains("--video"));
}

#[test]
fn times_go_by_the_video_of_the_clip_that_they_join() {
    let folder = tempfile::tempdir().unwrap();
    let [source, out] = ["in.csv", "a.toml"].map(|name| folder.path().join(name));
    let video = concat!(env!("CARGO_MANIFEST_DIR"), "/frames/steady.mp4");
    std::fs::write(&source, table("time", &["0", "0.2", "0.4"])).unwrap();
    std::fs::write(out.with_extension("csv"), "frame,person,joint,x,y\n").unwrap();
    for stale in ["", "fps = 60"] {
        let clip =
            format!("{stale}\nmedia = '{video}'\nkeypoints = 'a.csv'\n[[person]]\nid = 'Pau'");
        std::fs::write(&out, clip).unwrap();
        let imported = import(&source, &out, &Options::default()).unwrap();
        assert_eq!(imported.clip.points.span(), Some([0, 12]), "{stale}");
    }
}

/// Someone upright, in the order of OpenPose's COCO model, each point after its number.
fn coco18_without(missing: usize) -> Vec<[usize; 3]> {
    let ys = [54, 58, 58, 64, 69, 58, 64, 69, 70, 80, 90, 70, 80, 90, 53, 53, 53, 53];
    (0..18).filter(|&n| n != missing).map(|n| [n, 500, 10 * ys[n]]).collect()
}

fn bare(points: &[[usize; 3]]) -> Value {
    points.iter().map(|[_, x, y]| json!([x, y])).collect()
}

#[test]
fn a_skeleton_that_lacks_a_point_is_never_taken_for_another() {
    let text = |points: &Value| json!({"keypoints": points}).to_string();
    let whole = listed(&text(&bare(&coco18_without(18))), &at_25_fps());
    let named = Options { skeleton: Some(Skeleton::Coco18), ..at_25_fps() };
    for missing in 0..18 {
        let points = coco18_without(missing);
        let objects = points.iter().map(|[n, x, y]| json!({"id": n, "x": x, "y": y}));
        for numbered in [objects.collect(), json!(points)] {
            assert!(said(&text(&numbered), &at_25_fps()).contains("--skeleton"), "{numbered}");
            if missing < 17 {
                assert_eq!(listed(&text(&numbered), &named), whole, "{numbered}");
            } else {
                // These are numbered just as a whole COCO skeleton is.
                assert!(said(&text(&numbered), &named).contains("has 17 points"), "{numbered}");
            }
        }
        assert!(said(&text(&bare(&points)), &at_25_fps()).contains("keep its place"), "{missing}");
    }
}

#[test]
fn hidden_ankles_that_were_guessed_badly_do_not_make_a_skeleton_another() {
    let ys = [30, 29, 29, 30, 30, 35, 35, 42, 42, 48, 48, 50, 50, 62, 62, 31, 31];
    let point = |(n, y): (usize, u32)| json!([500, 10 * y, if n < 15 { 0.9 } else { 0.05 }]);
    let text = json!({"keypoints": Value::from_iter(ys.into_iter().enumerate().map(point))});
    assert_eq!(frames(&text.to_string(), &at_25_fps()), [0]);
}

#[test]
fn a_body_that_lacks_a_point_is_never_read_out_of_step() {
    for missing in [[18, 4], [4, 18]] {
        let bodies = missing.map(|missing| bare(&coco18_without(missing)));
        let text = json!({"0": {"keypoints": bodies[0]}, "1": {"keypoints": bodies[1]}});
        assert!(said(&text.to_string(), &at_25_fps()).contains("keep its place"));
    }
}
