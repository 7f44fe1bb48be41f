//! Other processes, a failing ffmpeg and a full disk lose nothing, and never pass for success.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{castell, project, table};

/// The sample collapse as `a.toml`, up to that frame, with only frame 0 placed.
fn clip(last: u32) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let sample =
        |extension| fs::read_to_string(project("annotations/collapse").with_extension(extension));
    let toml = format!("trim = [0, {last}]\n") + &sample("toml").unwrap().replace("../frames/", "");
    let rows = sample("csv").unwrap();
    let rows = rows.split_inclusive('\n').filter(|row| row.starts_with(['f', '0']));
    fs::write(folder.path().join("a.toml"), toml).unwrap();
    fs::write(folder.path().join("collapse.csv"), rows.collect::<String>()).unwrap();
    fs::copy(project("frames/collapse.mp4"), folder.path().join("collapse.mp4")).unwrap();
    folder
}

fn run(folder: &Path, arguments: &str) -> Command {
    let mut command = castell();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[test]
fn tracking_and_imports_at_once_all_reach_the_disk() {
    let folder = clip(8);
    let folder = folder.path();
    let imports = std::thread::scope(|scope| {
        let tracking = scope.spawn(|| run(folder, "track a.toml").assert().success());
        let tracking = std::sync::Arc::new(tracking);
        let importer = |first: u32| {
            let tracking = tracking.clone();
            scope.spawn(move || {
                let frames =
                    (first..).take_while(|frame| *frame < first + 4 || !tracking.is_finished());
                let import = |frame| {
                    let rows = format!(
                        "frame,person,hip_x,hip_y,knee_x,knee_y\n{frame},enxaneta,400,300,400,350\n"
                    );
                    fs::write(folder.join(format!("{frame}.csv")), rows).unwrap();
                    run(folder, &format!("import {frame}.csv --out a.toml")).assert().success();
                };
                frames.map(import).count()
            })
        };
        [10_000, 20_000, 30_000].map(importer).map(|thread| thread.join().unwrap())
    });
    let rows = table(&folder.join("collapse.csv"));
    let (placed, added): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row["frame"] == "0");
    let count = |source| added.iter().filter(|row| row["source"] == source).count();
    assert_eq!(count("imported"), 2 * imports.iter().sum::<usize>());
    assert_eq!(count("tracked"), 8 * placed.len());
}

/// Runs a shell script in `folder`, with those arguments from `$0` on.
fn shell(folder: &Path, script: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new("bash");
    command.current_dir(folder).env("LANGUAGE", "en").args(["-c", script]).args(arguments);
    command
}

/// Makes `./ffmpeg` run that script in its place.
fn replace_ffmpeg(folder: &Path, script: &str) {
    let write = r#"printf '#!/bin/sh\n%s\n' "$0" > ffmpeg; chmod +x ffmpeg
        ln -sf "$(command -v ffprobe)" ffprobe"#;
    shell(folder, write, &[script]).assert().success();
}

fn complaint(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().code(1).get_output().stderr).into_owned()
}

#[test]
fn if_ffmpeg_dies_tracking_fails_and_earlier_tracking_stays() {
    let folder = clip(8);
    let folder = folder.path();
    let files =
        || ["a.toml", "collapse.csv", "a.camera.csv"].map(|f| fs::read(folder.join(f)).ok());
    let track = || complaint(run(folder, "track a.toml").env("CASTELL_FFMPEG", "./ffmpeg"));
    for _ in ["before tracking", "after"] {
        let before = files();
        for script in ["exit 1", "kill -9 $$", r#"ffmpeg "$@" | head -c 3000001"#] {
            replace_ffmpeg(folder, script);
            assert!(track().contains("ffmpeg stopped"), "{script}");
            assert!(files() == before, "{script}");
        }
        run(folder, "track a.toml").assert().success();
    }
    let before = files();
    replace_ffmpeg(folder, "exit 0");
    assert!(track().contains("frame 0") && files() == before);
}

#[test]
fn ctrl_c_stops_a_command_that_waits_for_ffmpeg() {
    let folder = clip(8);
    replace_ffmpeg(folder.path(), "kill -INT $PPID; exec cat");
    run(folder.path(), "track a.toml").env("CASTELL_FFMPEG", "./ffmpeg").assert().code(130);
}

#[test]
fn sigterm_leaves_no_temporary_folder() {
    let folder = clip(3);
    let (folder, temporary) = (folder.path(), tempfile::tempdir().unwrap());
    // Only the encoder stops the command, by when the video has its folder.
    let script =
        r#"case "$*" in *libx264*) kill $PPID; exec cat 3>&1 >/dev/null;; esac; exec ffmpeg "$@""#;
    replace_ffmpeg(folder, script);
    let mut command = run(folder, "analyze a.toml --out out --video");
    let ended = command.env("CASTELL_FFMPEG", "./ffmpeg").env("TMPDIR", temporary.path()).assert();
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    ended.code(143);
}

#[test]
fn a_command_under_nohup_outlives_its_terminal() {
    let folder = clip(3);
    replace_ffmpeg(folder.path(), r#"kill -HUP $PPID; exec ffmpeg "$@""#);
    let script = r#"CASTELL_FFMPEG=./ffmpeg nohup "$0" track a.toml"#;
    shell(folder.path(), script, &[env!("CARGO_BIN_EXE_castell")]).assert().success();
}

#[test]
fn a_video_that_cannot_be_written_to_its_end_is_an_error() {
    let folder = clip(3);
    let folder = folder.path();
    fs::copy(project("annotations/collapse.csv"), folder.join("collapse.csv")).unwrap();
    run(folder, "analyze a.toml --out whole --video")
        .env("CASTELL_FFMPEG", "none")
        .assert()
        .success();
    // A limit on the size of files, in kB, stands in for a disk that fills up in the last of them.
    let limit = (fs::metadata(folder.join("whole/overlay.gif")).unwrap().len() - 1) / 1024;
    let script =
        format!("trap '' XFSZ; ulimit -f {limit}; \"$0\" analyze a.toml --out cut --video");
    let mut gif = shell(folder, &script, &[env!("CARGO_BIN_EXE_castell")]);
    let said = complaint(gif.env("CASTELL_FFMPEG", "none"));
    assert!(said.contains("the video cannot be written"), "{said}");

    replace_ffmpeg(folder, r#"trap '' XFSZ; ulimit -f 4; exec ffmpeg "$@""#);
    let said = complaint(
        run(folder, "analyze a.toml --out cut --video").env("CASTELL_FFMPEG", "./ffmpeg"),
    );
    assert!(said.contains("the video cannot be written"), "{said}");
    assert!(!folder.join("cut/overlay.gif").exists() && !folder.join("cut/overlay.mp4").exists());
}
