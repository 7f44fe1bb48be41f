//! Whole clips on disk: loading, saving, and the fixture that every release must open.

mod loading;
mod properties;
mod saving;

use std::path::Path;

use tempfile::TempDir;

use super::Clip;
use crate::error::Result;

/// A temporary folder with these files in it.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Loads `a.toml` with these rows in `a.csv`.
fn load(toml: &str, rows: &str) -> Result<Clip> {
    let folder = folder(&[("a.toml", toml), ("a.csv", &format!("frame,person,joint,x,y\n{rows}"))]);
    Clip::load(&folder.path().join("a.toml"))
}

/// A copy of the format 1 fixture.
fn fixture() -> TempDir {
    let copy = folder(&[]);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    for entry in std::fs::read_dir(source).unwrap().map(Result::unwrap) {
        std::fs::copy(entry.path(), copy.path().join(entry.file_name())).unwrap();
    }
    copy
}

fn text(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn ids(clip: &Clip) -> Vec<&str> {
    clip.people.iter().map(|person| person.id.as_str()).collect()
}

fn codes(clip: &Clip) -> Vec<&str> {
    clip.warnings.iter().map(|warning| warning.code()).collect()
}
