//! Measuring the camera's motion, and taking it out.

use nalgebra::{Point2, Vector2};

use super::Trial;
use super::scene::{Scene, hand_held, texture};
use crate::analyze::Bench;
use crate::support::{Row, number, table};

fn camera(trial: &Trial) -> Vec<Row> {
    table(&trial.path("clip.camera.csv"))
}

#[test]
fn a_still_pilar_keeps_its_pose_while_the_camera_pans_zooms_and_rolls() {
    let trial = Trial::of(&Scene { sway: 0.0, camera: hand_held, ..Scene::default() }, &[0]);
    // A true vertical, drawn on a frame in which the camera has rolled by 5°.
    let [a, b] = [400.0, 100.0].map(|y| hand_held(20) * Point2::new(150.0, y));
    let plumb = format!("plumb = [[{}, {}, {}, {}]]", a.x, a.y, b.x, b.y);
    trial.edit("clip.toml", |text| format!("{text}[calibration]\nframe = 20\n{plumb}\n"));
    trial.track(&[]);
    let bench = Bench::on(trial.path("clip.toml"));
    bench.analyze(&["--no-smoothing"]).success();
    let joints = bench.table("joints.csv");
    assert_eq!(joints.len(), 24 * 6);
    for row in joints {
        let lean: f64 = match row["joint"].as_str() {
            "ankle" => 0.2,
            "knee" => -0.25,
            _ => 0.05,
        };
        assert!((number(&row, "theta_deg").abs() - lean.to_degrees().abs()).abs() < 0.3, "{row:?}");
    }
}

#[test]
fn a_crowd_that_fills_most_of_the_picture_does_not_move_the_camera() {
    // Four blocks of people, each shuffling its own way, below the top third.
    let wall = |at: Point2<f64>, frame| {
        let block = f64::from(u8::from(at.x > 160.0) + 2 * u8::from(at.y > 320.0));
        let shuffle =
            Vector2::new((2.0 * block).cos(), (2.0 * block).sin()) * 0.6 * f64::from(frame);
        texture(if at.y > 160.0 { at + shuffle } else { at })
    };
    let trial = Trial::of(&Scene { camera: hand_held, wall, ..Scene::default() }, &[0]);
    trial.track(&[]);
    for (frame, row) in (0..).zip(camera(&trial)) {
        let truth = hand_held(frame).inverse();
        let roll = truth.isometry.rotation.angle().to_degrees();
        assert_eq!(row["reliable"], "1");
        assert!((number(&row, "roll_deg") - roll).abs() < 0.1, "{row:?}");
        assert!((number(&row, "zoom") - truth.scaling()).abs() < 0.002, "{row:?}");
    }
}

#[test]
fn a_blank_sky_gives_no_camera_motion_and_says_so() {
    let scene = Scene { frames: 8, camera: hand_held, wall: |_, _| 150.0, ..Scene::default() };
    let trial = Trial::of(&scene, &[0]);
    assert!(trial.track(&[]).contains("could not be measured in 8 frames"));
    assert!(camera(&trial).iter().all(|row| row["reliable"] == "0"));
    assert!(trial.outcomes().iter().all(|outcome| outcome.is_trusted && outcome.error < 1.0));
}

#[test]
fn a_cut_starts_a_shot_and_a_flash_does_not() {
    let wall = |at: Point2<f64>, frame| texture(if frame < 10 { at } else { at.yx() });
    let cover = |_, frame| (frame == 4).then_some(230.0);
    let trial = Trial::of(&Scene { frames: 16, wall, cover, ..Scene::default() }, &[0]);
    assert!(trial.track(&[]).contains("a cut, or loses its background for good, at frame 10"));
    let column = |name| camera(&trial).iter().map(|row| row[name].clone()).collect::<String>();
    assert_eq!([column("shot"), column("reliable")], ["0000000000111111", "1111011111111111"]);
    for outcome in trial.outcomes() {
        assert_eq!(outcome.is_trusted, outcome.key.0 < 10 && outcome.key.0 != 4);
    }
}

/// Linux alone tells a process's peak memory without a call to C.
#[cfg(target_os = "linux")]
#[test]
fn a_clip_thirty_times_longer_takes_about_the_same_memory() {
    let peak_kb = |frames: u32| {
        let trial = Trial::of(&Scene { frames: 1, ..Scene::default() }, &[0]);
        for frame in 1..frames {
            let copy = trial.path(&format!("frames/{frame}.bmp"));
            std::fs::hard_link(trial.path("frames/0.bmp"), copy).unwrap();
        }
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_castell"));
        command.args(["track", "--no-model"]).arg(trial.path("clip.toml"));
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        let mut peak = 0_u64;
        while child.try_wait().unwrap().is_none() {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            peak = line.and_then(|l| l.split_whitespace().next()?.parse().ok()).unwrap_or(peak);
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success());
        peak
    };
    // The longer clip's pictures come to 138 MB.
    let (short, long) = (peak_kb(10), peak_kb(300));
    assert!(long < short + 20_000, "{short} kB, then {long} kB");
}
