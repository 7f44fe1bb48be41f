//! `castell track`, against footage whose joints are known.

mod camera;
mod points;
mod real;
mod scene;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use nalgebra::Point2;
use tempfile::TempDir;

use crate::support::{Row, castell, number, table};
use scene::Scene;

/// Frame, person and joint.
type Key = (u32, String, String);
type Places = BTreeMap<Key, Point2<f64>>;

fn key(row: &Row) -> Key {
    (row["frame"].parse().unwrap(), row["person"].clone(), row["joint"].clone())
}

fn place(row: &Row) -> Point2<f64> {
    Point2::new(number(row, "x"), number(row, "y"))
}

fn places(path: &Path) -> Places {
    table(path).iter().map(|row| (key(row), place(row))).collect()
}

/// A clip in a folder of its own, and where its joints really are.
struct Trial {
    folder: TempDir,
    truth: Places,
}

/// One tracked point.
struct Outcome {
    key: Key,
    error: f64,
    is_trusted: bool,
}

impl Trial {
    /// `clip` makes the text of the `.toml`, whose keypoints are `clip.csv`.
    fn new(clip: impl FnOnce(&Path) -> String, truth: Places, placed: &[u32]) -> Trial {
        let trial = Trial { folder: tempfile::tempdir().unwrap(), truth };
        fs::write(trial.path("clip.toml"), clip(trial.folder.path())).unwrap();
        let mut rows = "frame,person,joint,x,y,source\n".to_owned();
        for ((frame, person, joint), at) in
            trial.truth.iter().filter(|(k, _)| placed.contains(&k.0))
        {
            writeln!(rows, "{frame},{person},{joint},{},{},manual", at.x, at.y).unwrap();
        }
        fs::write(trial.path("clip.csv"), rows).unwrap();
        trial
    }

    fn of(scene: &Scene, placed: &[u32]) -> Trial {
        Trial::new(|folder| scene.film(folder), scene.truth(), placed)
    }

    /// A copy of a clip, whose footage stays where it is.
    fn copy(clip: &Path, truth: &Path, placed: &[u32]) -> Trial {
        let mut copy: toml::Table = fs::read_to_string(clip).unwrap().parse().unwrap();
        let media = clip.parent().unwrap().join(copy["media"].as_str().unwrap());
        copy["media"] = media.to_str().unwrap().into();
        copy["keypoints"] = "clip.csv".into();
        Trial::new(|_| copy.to_string(), places(truth), placed)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn edit(&self, name: &str, edit: impl FnOnce(String) -> String) {
        fs::write(self.path(name), edit(fs::read_to_string(self.path(name)).unwrap())).unwrap();
    }

    fn command(&self, flags: &[&str]) -> Command {
        let mut command = castell();
        command.arg("track").arg(self.path("clip.toml")).args(flags);
        command
    }

    /// Tracks, and gives all that was said.
    fn track(&self, flags: &[&str]) -> String {
        let output = self.command(flags).assert().success().get_output().clone();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    fn rows(&self) -> BTreeMap<Key, Row> {
        table(&self.path("clip.csv")).into_iter().map(|row| (key(&row), row)).collect()
    }

    fn outcomes(&self) -> Vec<Outcome> {
        let outcome = |(key, row): (Key, Row)| {
            let error = (place(&row) - self.truth.get(&key)?).norm();
            Some(Outcome { key, error, is_trusted: number(&row, "confidence") >= 0.5 })
        };
        self.rows()
            .into_iter()
            .filter(|(_, row)| row["source"] == "tracked")
            .filter_map(outcome)
            .collect()
    }
}

/// The mean and the largest error.
fn errors<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> (f64, f64) {
    let errors: Vec<_> = outcomes.into_iter().map(|outcome| outcome.error).collect();
    (errors.iter().sum::<f64>() / errors.len() as f64, errors.iter().copied().fold(0.0, f64::max))
}
