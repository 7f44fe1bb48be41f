//! A pilar from any side and with two cameras, filmed by a pinhole camera of the tests' own.

use std::fs;

use castell::{Analysis, Clip, Level, Options, Pilar, PilarFrame};
use nalgebra::{Rotation3, Vector3};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::number;
use crate::verdict::{Point, Sample, gives_reason, warns};

const PEOPLE: [(&str, f64, f64); 3] =
    [("segon", 78.0, 1.72), ("acotxador", 38.0, 1.42), ("enxaneta", 22.0, 1.18)];

/// Forward, left and up: the segon's hip and shoulder, then four joints of each of the others.
pub type Pose = Vec<Vector3<f64>>;

/// A pd4 above its pinya. Each casteller leans so many degrees forward and to the left, and the
/// upper two bend their knees by `knees_deg`.
pub fn pose(leans: [[f64; 2]; 3], knees_deg: f64) -> Pose {
    let mut points = vec![Vector3::new(0.0, 0.0, 2.3)];
    for (i, ((_, _, height), [forward, left])) in PEOPLE.into_iter().zip(leans).enumerate() {
        let mut add = |length: f64, bend_deg: f64| {
            let turn = Vector3::new(-left, forward + bend_deg, 0.0).map(f64::to_radians);
            points.push(points[points.len() - 1] + Rotation3::new(turn) * Vector3::z() * length);
        };
        if i > 0 {
            add(0.1, 0.0);
            add(0.246 * height, knees_deg / 2.0);
            add(0.245 * height, -knees_deg / 2.0);
        }
        add(0.288 * height, 2.0);
    }
    points
}

/// A quiet pilar's sway, which differs with `seed`.
pub fn swaying(seed: u64) -> impl Fn(f64) -> Pose {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let waves = [[[(); 3]; 2]; 3].map(|own| {
        own.map(|plane| plane.map(|()| (rng.random_range(0.8..2.5), rng.random_range(0.0..6.3))))
    });
    move |time_s| {
        let lean = |waves: [(f64, f64); 3]| {
            waves.iter().map(|(rate, phase)| 0.25 * (rate * time_s + phase).sin()).sum()
        };
        pose(waves.map(|own| own.map(lean)), 18.0)
    }
}

/// From 12 m away at eye height, with the phone aimed at the pilar's middle.
pub fn filmed(azimuth_deg: f64, frames: u32, fps: f64, pose: impl Fn(f64) -> Pose) -> Sample {
    let (sin, cos) = azimuth_deg.to_radians().sin_cos();
    let (right, away) = (Vector3::new(cos, sin, 0.0), Vector3::new(-sin, cos, 0.0));
    let eye = Vector3::z() * 1.6 - away * 12.0;
    let ahead = (Vector3::z() * 3.5 - eye).normalize();
    let pixel = |point: Vector3<f64>| {
        let ray = (point - eye) / (point - eye).dot(&ahead);
        [539.5 + 3000.0 * ray.dot(&right), 959.5 + 3000.0 * ray.dot(&ahead.cross(&right))]
    };
    let plumb =
        [-1.5, 1.5].map(|side| [2.0, 6.0].map(|z| pixel(right * side + Vector3::z() * z)).concat());
    let person =
        |(id, kg, m)| format!("[[person]]\nid = \"{id}\"\nmass_kg = {kg}\nheight_m = {m}\n");
    let toml = format!(
        "castell = \"pd4\"\nfps = {fps}\nazimuth_deg = {azimuth_deg}\n[calibration]\n\
         image_size = [1080, 1920]\nfocal_px = 3000\nplumb = {plumb:?}\n{}",
        PEOPLE.map(person).concat()
    );
    let point = |frame: u32, i: usize, at: Vector3<f64>| {
        let joint = ["ankle", "knee", "hip", "shoulder"][(i + 2) % 4].to_owned();
        Point {
            frame,
            person: PEOPLE[(i + 2) / 4].0.to_owned(),
            joint,
            at: pixel(at),
            source: "manual",
        }
    };
    let moment = |frame: u32| {
        pose(f64::from(frame) / fps).into_iter().enumerate().map(move |(i, at)| point(frame, i, at))
    };
    Sample { toml, points: (0..frames).flat_map(moment).collect() }
}

fn together(main: Sample, other: &Sample) -> Pilar {
    let (bench, beside) = (main.with("", "other_views = [\"other.toml\"]").bench(), other.bench());
    for extension in ["toml", "csv"] {
        let to = bench.clip.with_file_name("other").with_extension(extension);
        fs::copy(beside.clip.with_extension(extension), to).unwrap();
    }
    match Clip::load(&bench.clip).unwrap().analyze(&Options::default()).unwrap() {
        Analysis::Pilar(pilar) => pilar,
        _ => unreachable!("both are pilars"),
    }
}

/// How far each hinge is from its true place, forward and to the left, and whether in its band.
fn misses(frame: &PilarFrame, truth: &Pose) -> Vec<(f64, bool)> {
    let hinges = truth.iter().enumerate().filter(|(i, _)| i % 4 != 1).map(|(_, at)| at - truth[0]);
    assert_eq!(frame.joints.len(), 7, "frame {}", frame.frame);
    let pairs =
        frame.joints.iter().zip(hinges).flat_map(|(j, at)| [(j.forward_m, at.x), (j.left_m, at.y)]);
    pairs
        .map(|(found, at)| {
            (found.value - at, found.band.is_some_and(|[low, high]| low <= at && at <= high))
        })
        .collect()
}

fn worst_miss_m(pilar: &Pilar, truth: impl Fn(f64) -> Pose) -> f64 {
    let all = pilar.frames.iter().flat_map(|frame| misses(frame, &truth(frame.time_s)));
    all.map(|miss| miss.0.abs()).fold(0.0, f64::max)
}

fn crooked(_: f64) -> Pose {
    pose([[2.0, -1.5], [-1.0, 2.0], [2.0, 1.0]], 25.0)
}

#[test]
fn one_pose_suffers_alike_from_every_side_and_its_bands_hold_the_truth() {
    let from = |eighth: u32| filmed(45.0 * f64::from(eighth), 1, 30.0, crooked).analyze();
    let pilars: Vec<Pilar> = (0..8).map(from).collect();
    let bands: Vec<_> =
        pilars.iter().map(|p| p.frames[0].suffering.unwrap().band.unwrap()).collect();
    let (highest_low, lowest_high) =
        bands.iter().fold((0.0, 9.0), |(low, high), band| (band[0].max(low), band[1].min(high)));
    assert!(highest_low <= lowest_high, "{bands:?}");
    let inside: Vec<_> = pilars.iter().flat_map(|p| misses(&p.frames[0], &crooked(0.0))).collect();
    assert!(inside.iter().filter(|miss| miss.1).count() * 10 >= inside.len() * 9);

    let width = |of: castell::Estimate| of.band.map(|[low, high]| high - low).unwrap();
    let top = |eighth: usize| &pilars[eighth].frames[0].joints[6];
    assert!(width(top(0).left_m) > 2.0 * width(top(0).forward_m));
    assert!(width(top(2).forward_m) > 2.0 * width(top(2).left_m));
    for (eighth, words) in [(0, "left or right"), (1, "towards it"), (2, "forward or back")] {
        assert!(gives_reason(&pilars[eighth], words), "{:?}", pilars[eighth].reasons);
    }
}

#[test]
fn mirror_images_agree_exactly() {
    let leaning = |time_s: f64| pose([[1.0, 1.0], [3.0 * time_s, 4.0 * time_s], [0.0, 1.0]], 20.0);
    for azimuth in [30.0, 90.0, 200.0] {
        let one = filmed(azimuth, 100, 30.0, leaning).analyze();
        let flipped =
            |time_s| leaning(time_s).iter().map(|at| Vector3::new(at.x, -at.y, at.z)).collect();
        let other = filmed(180.0 - azimuth, 100, 30.0, flipped).analyze();
        assert!(one.frames.iter().any(|frame| frame.risk.is_some_and(|risk| risk.value > 0.0)));
        for (a, b) in one.frames.iter().zip(&other.frames) {
            assert_eq!((a.risk, a.level), (b.risk, b.level), "{azimuth}°, frame {}", a.frame);
            assert!((a.suffering.unwrap().value - b.suffering.unwrap().value).abs() < 1e-6);
            assert!((a.joints[3].side_torque_nm + b.joints[3].side_torque_nm).abs() < 1e-4);
        }
    }
}

#[test]
fn a_front_clip_keeps_its_signed_columns_and_says_what_is_assumed() {
    let results = |keys: &str| {
        let bench =
            filmed(90.0, 1, 30.0, crooked).without_key("azimuth_deg").with("", keys).bench();
        bench.analyze(&[]).success();
        bench.table("joints.csv")
    };
    let joints = results("view = \"front\"");
    assert_eq!(joints, results("azimuth_deg = 90"));
    for row in &joints {
        assert_eq!([&row["offset_m"], &row["torque_nm"]], [&row["left_m"], &row["side_torque_nm"]]);
        assert_eq!(row["assumed"], "forward");
    }
    // At an ankle, the angle is that of the whole casteller.
    assert!((number(&joints[1], "theta_deg") + 2.0).abs() < 0.1);
}

#[test]
fn a_fall_towards_the_camera_is_seen_and_named() {
    let goes = |time_s: f64| 25.0 * ((time_s - 6.0).max(0.0) / 1.0).powi(2);
    let falling = |time_s: f64| pose([[0.0; 2], [goes(time_s), 0.0], [goes(time_s), 0.0]], 18.0);
    let bench = filmed(90.0, 211, 30.0, falling).with("", "events.fall = 210").bench();
    bench.analyze(&[]).success();
    let summary = bench.summary();
    let found = ["critical_person", "critical_joint", "critical_towards"].map(|key| &summary[key]);
    assert_eq!(found, ["acotxador", "ankle", "forward"]);
    assert!(summary["warning_s"].as_f64().unwrap() > 0.3, "{}", summary["warning_s"]);
}

#[test]
fn two_cameras_give_both_directions_and_see_what_the_other_misses() {
    let truth = swaying(1);
    let hidden = |p: &Point| p.person == "acotxador" && p.joint == "knee" && p.frame > 100;
    let main = filmed(30.0, 180, 30.0, &truth).without(hidden);
    assert_eq!(main.analyze().frames[150].level, Level::Unknown);
    let other = filmed(115.0, 200, 25.0, |time_s| truth(time_s - 1.0)).with("", "starts_at_s = -1");
    let pilar = together(main, &other);
    assert_eq!(pilar.frames[150].level, Level::Calm);
    let whole = Pilar::clone(&pilar).frames.into_iter().take(100);
    assert!(whole.flat_map(|f| misses(&f, &truth(f.time_s))).all(|miss| miss.0.abs() < 0.003));
    assert!(!gives_reason(&pilar, "hardly sees"));

    let stopped = together(filmed(30.0, 180, 30.0, &truth), &other.without(|p| p.frame > 130));
    assert!(warns(&stopped, "view-sees-part") && gives_reason(&stopped, "hardly sees"));
}

#[test]
fn the_motion_lines_up_two_cameras_and_mends_the_angle_between_them() {
    let truth = swaying(2);
    let off_by = |sample: Sample, given: f64| {
        sample.without_key("azimuth_deg").with("", &format!("azimuth_deg = {given}"))
    };
    let main = off_by(filmed(40.0, 450, 30.0, &truth), 32.0);
    let other = off_by(filmed(120.0, 400, 25.0, |time_s| truth(time_s - 0.7)), 128.0);
    let pilar = together(main, &other);
    assert!(!pilar.warnings.iter().any(|w| w.code().contains("view")), "{:?}", pilar.warnings);
    assert!(worst_miss_m(&pilar, &truth) < 0.012, "{}", worst_miss_m(&pilar, &truth));
}

#[test]
fn a_picture_that_freezes_does_not_line_the_cameras_up_wrongly() {
    let truth = swaying(2);
    let main = filmed(40.0, 750, 30.0, |time_s| truth(time_s.min(16.0)));
    let pilar = together(main, &filmed(120.0, 400, 25.0, |time_s| truth(time_s - 0.7)));
    let moving = pilar.frames.iter().take(400);
    assert!(moving.flat_map(|f| misses(f, &truth(f.time_s))).all(|miss| miss.0.abs() < 0.012));
}

#[test]
fn views_that_disagree_are_warned_of_and_never_averaged() {
    let main = || filmed(0.0, 240, 30.0, swaying(3));
    let alone = main().analyze();
    let same = |pilar: &Pilar, frame: usize| {
        let pairs = pilar.frames[frame].joints.iter().zip(&alone.frames[frame].joints);
        pairs.into_iter().all(|(a, b)| (a.forward_m.value - b.forward_m.value).abs() < 1e-6)
    };
    let front = |seed| filmed(90.0, 240, 30.0, swaying(seed)).with("", "starts_at_s = 0");
    let slipped = front(3)
        .edited(|p| p.at[1] += 90.0 * f64::from(p.joint == "hip" && p.person == "acotxador"));
    let pilar = together(main(), &slipped);
    assert!(warns(&pilar, "views-disagree") && same(&pilar, 100) && pilar.level == Level::Unknown);

    // Cameras at a right angle share only heights, so it takes a large sway to tell them apart.
    let livelier = |times: f64| {
        move |time_s| {
            let swayed = swaying(3)(time_s).into_iter().zip(pose([[0.0; 2]; 3], 18.0));
            swayed.map(|(at, still)| still + (at - still) * times).collect()
        }
    };
    for (times, is_unrelated) in [(12.0, false), (-12.0, true)] {
        let other = filmed(90.0, 240, 30.0, livelier(times)).with("", "starts_at_s = 0");
        let pilar = together(filmed(0.0, 240, 30.0, livelier(12.0)), &other);
        assert_eq!(warns(&pilar, "view-unrelated"), is_unrelated);
    }
    assert!(warns(&together(main(), &front(3).without(|_| true)), "view-unmarked"));
    assert!(warns(&together(main(), &front(3).without_key("azimuth_deg")), "view-without-azimuth"));
}

#[test]
fn a_mark_is_good_to_some_pixels() {
    let band_from = |metres_away: f64| {
        let sample = filmed(0.0, 1, 30.0, crooked).without_key("plumb");
        let small = sample.edited(|p| p.at = p.at.map(|c| c * 12.0 / metres_away));
        let [low, high] = small.analyze().frames[0].joints[1].forward_m.band.unwrap();
        high - low
    };
    assert!(band_from(50.0) > 2.0 * band_from(12.0));
}
