//! What a video says of its times and pixels reaches the results, with ffmpeg and without.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use crate::analyze::Bench;
use crate::support::{Row, number};

/// The frames and the shank's rows of an analysis, by each decoder. The video has a frame for each
/// of `shanks`, which lead from the ankle to the knee in pixels, and is written with `options`.
fn analysed(options: &str, settings: &str, shanks: &[(f64, f64)]) -> [(Vec<Row>, Vec<Row>); 2] {
    let folder = tempfile::tempdir().unwrap();
    let frames = shanks.len();
    let arguments = format!(
        "-v error -f lavfi -i testsrc=size=320x480:rate=30 -frames:v {frames} -c:v libx264 \
         -preset ultrafast -pix_fmt yuv420p {options} video.mp4"
    );
    let ffmpeg =
        Command::new("ffmpeg").current_dir(&folder).args(arguments.split_whitespace()).status();
    assert!(ffmpeg.expect("this test makes its video with ffmpeg").success());

    let mut points = "frame,person,joint,x,y\n".to_owned();
    for (frame, (right, up)) in shanks.iter().enumerate() {
        writeln!(points, "{frame},a,ankle,100,450").unwrap();
        for (joint, above) in [("knee", 0.0), ("hip", 130.0), ("shoulder", 280.0)] {
            writeln!(points, "{frame},a,{joint},{},{}", 100.0 + right, 450.0 - up - above).unwrap();
        }
    }
    fs::write(folder.path().join("clip.csv"), points).unwrap();
    let person = "[[person]]\nid = \"a\"\nmass_kg = 70\nheight_m = 1.7";
    let clip = format!("media = \"video.mp4\"\nkeypoints = \"clip.csv\"\n{settings}\n{person}");
    fs::write(folder.path().join("clip.toml"), clip).unwrap();

    ["", "none"].map(|decoder| {
        let bench = Bench::on(folder.path().join("clip.toml"));
        bench.command(&[]).env("CASTELL_FFMPEG", decoder).assert().success();
        let mut joints = bench.table("joints.csv");
        joints.retain(|row| row["joint"] == "ankle");
        assert_eq!(joints.len(), frames);
        (bench.table("frames.csv"), joints)
    })
}

/// Checks the rows of a shank that turns at 30° a second, in frames at those real times.
fn assert_steady_turn(options: &str, settings: &str, times: &[f64]) {
    let shank = |time: &f64| (30.0 * time).to_radians().sin_cos();
    let shanks: Vec<_> = times.iter().map(shank).map(|(x, y)| (130.0 * x, 130.0 * y)).collect();
    for (frames, joints) in analysed(options, settings, &shanks) {
        for ((frame, joint), time) in frames.iter().zip(&joints).zip(times) {
            assert!((number(frame, "time_s") - time).abs() < 1e-3, "{frame:?}");
            assert!((number(joint, "rate_deg_s").abs() - 30.0).abs() < 0.3, "{joint:?}");
        }
    }
}

#[test]
fn uneven_frames_that_start_late_keep_their_times_and_a_steady_rate() {
    let uneven = "-vf settb=1/1000,setpts=1400+round((N+gte(N\\,3))*100/3) -vsync passthrough \
        -enc_time_base 1/1000 -video_track_timescale 1000";
    assert_steady_turn(uneven, "", &[0.0, 0.033, 0.067, 0.133, 0.167]);
}

#[test]
fn slow_motion_gives_real_times() {
    for factor in [8.0, 2.5] {
        let times: Vec<_> = (0..12).map(|frame| f64::from(frame) / 30.0 / factor).collect();
        assert_steady_turn("", &format!("slow_motion = {factor}"), &times);
    }
}

#[test]
fn wide_pixels_do_not_bend_angles() {
    for (_, joints) in analysed("-vf setsar=4/3", "", &[(75.0, 100.0); 3]) {
        assert!((number(&joints[1], "theta_deg").abs() - 45.0).abs() < 0.01, "{joints:?}");
    }
}
