//! What the tests of every command share.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

/// The binary, speaking English whatever the machine's language.
pub fn castell() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_castell"));
    command.env("LANGUAGE", "en");
    command
}

/// A path inside the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A simulated case with results from NumPy, SciPy or MuJoCo.
pub fn case(name: &str) -> PathBuf {
    project("tests/cases").join(name)
}

/// Other people's footage, which is kept outside the project. Says so when it is not there.
pub fn real(name: &str) -> Option<PathBuf> {
    let path = project("../shared/real").join(name);
    if !path.exists() {
        // Straight to the stream, which the test harness does not capture.
        let note = format!("skipped: ../shared/real/{name} is not there\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        return None;
    }
    Some(path)
}

/// A row of a table, by column name.
pub type Row = HashMap<String, String>;

pub fn table(path: &Path) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(path).unwrap_or_else(|e| panic!("{path:?}: {e}"));
    reader.deserialize().map(Result::unwrap).collect()
}

pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("no number in `{column}` of {row:?}"))
}
