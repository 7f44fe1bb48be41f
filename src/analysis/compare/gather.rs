//! Finds the clips and analyses them side by side. One that cannot be used does not stop the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Attempt;
use super::digest::{Analysed, analyze};
use crate::analysis::Options;
use crate::clip::Kind;
use crate::error::{Error, Result};
use crate::files::{counting_order, fold, has_extension};
use crate::limits;
use crate::progress::Progress;

/// The clips of a comparison.
pub struct Gathered {
    /// All of one kind, in the order given.
    pub attempts: Vec<Attempt>,
    /// A name for each that no other has.
    pub names: Vec<String>,
    /// The whole analyses, kept only when just two clips were asked for.
    pub whole: Vec<Analysed>,
    /// The clips left out, and why.
    pub skipped: Vec<(PathBuf, Error)>,
}

/// Analyses the clips named and those in the folders named.
pub fn gather(inputs: &[PathBuf], options: &Options, progress: &dyn Progress) -> Result<Gathered> {
    let paths = find(inputs)?;
    let (mut attempts, mut whole, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
    progress.start("compare-stage-clips", paths.len() as u64);
    // A thread that waits for its own clip's frames starts on another clip. Batches bound how many
    // whole analyses are in memory at once.
    for batch in paths.chunks(2 * rayon::current_num_threads()) {
        let analysed = batch.par_iter().map(|path| {
            let analysed = analyze(path, options);
            progress.advance(1);
            analysed
        });
        for (path, analysed) in batch.iter().zip(analysed.collect::<Vec<_>>()) {
            match analysed {
                Ok(analysed) if paths.len() == 2 => {
                    attempts.push(analysed.attempt.clone());
                    whole.push(analysed);
                }
                Ok(analysed) => attempts.push(analysed.attempt),
                Err(error) => skipped.push((path.clone(), error.in_file(path))),
            }
        }
    }
    let matches = attempts.iter().filter(|attempt| attempt.clip.kind == Kind::Tug).count();
    let (kind, problem) = match 2 * matches > attempts.len() {
        true => (Kind::Tug, "it is a pilar among tugs of war"),
        false => (Kind::Pilar, "it is a tug of war among pilars"),
    };
    for odd in attempts.extract_if(.., |attempt| attempt.clip.kind != kind) {
        let error = Error::new(problem, "Compare each kind by itself.").in_file(&odd.clip.path);
        skipped.push((odd.clip.path, error));
    }
    spell_alike(&mut attempts);
    let names = names(&attempts.iter().map(|attempt| &*attempt.clip.path).collect::<Vec<_>>());
    Ok(Gathered { attempts, names, whole, skipped })
}

/// A file named twice is compared with itself; one that a folder repeats is not.
fn find(inputs: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
    let mut seen: BTreeSet<PathBuf> =
        inputs.iter().filter(|path| !path.is_dir()).map(real).collect();
    let mut paths = Vec::new();
    for input in inputs {
        if !input.is_dir() {
            paths.push(input.clone());
            continue;
        }
        let mut clips = Vec::new();
        walk(input, &mut clips, 0)?;
        if clips.is_empty() {
            let cure = "Give a folder of clips (.toml), or name bare keypoints files one by one.";
            return Err(Error::new("there is no clip in it", cure).in_file(input));
        }
        paths.extend(clips.into_iter().filter(|path| seen.insert(real(path))));
    }
    within_limit(paths.len())?;
    Ok(paths)
}

/// Adds the `.toml` files of a folder and of those inside it, in natural order.
fn walk(folder: &Path, clips: &mut Vec<PathBuf>, depth: usize) -> Result<()> {
    let entries = match std::fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if depth == 0 => return Err(Error::io("read", folder, &error)),
        // Reported with the clips that cannot be read.
        Err(_) => {
            clips.push(folder.to_owned());
            return Ok(());
        }
    };
    let named = entries.flatten().map(|e| (e.file_name().to_string_lossy().into_owned(), e));
    let mut entries: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    entries.sort_by_cached_key(|(name, _)| (counting_order(name), name.clone()));
    for (_, entry) in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) && depth < limits::NESTING {
            walk(&entry.path(), clips, depth + 1)?;
        } else if has_extension(&entry.path(), &["toml"]) {
            clips.push(entry.path());
            within_limit(clips.len()).map_err(|error| error.in_file(folder))?;
        }
    }
    Ok(())
}

fn within_limit(count: usize) -> Result<()> {
    if count > limits::CLIPS {
        let problem = format!("there are more clips than the limit of {}", limits::CLIPS);
        return Err(Error::new(problem, "Compare one season, or one castell, at a time."));
    }
    Ok(())
}

/// Makes `Martí` and `marti` one casteller, spelt as in the first clip that has them.
fn spell_alike(attempts: &mut [Attempt]) {
    let mut spellings = BTreeMap::new();
    for attempt in attempts {
        let keys: Vec<String> = attempt.clip.people.iter().map(|person| fold(&person.id)).collect();
        for (person, key) in attempt.clip.people.iter_mut().zip(&keys) {
            if !key.is_empty() && keys.iter().filter(|other| *other == key).count() == 1 {
                let spelling: &String =
                    spellings.entry(key.clone()).or_insert_with(|| person.id.clone());
                let before = std::mem::replace(&mut person.id, spelling.clone());
                for warning in &mut attempt.warnings {
                    warning.replace_texts(|_, text| {
                        (if text == before { spelling } else { text }).to_owned()
                    });
                }
            }
        }
    }
}

/// Each file's stem; where two share one, with its folder, and then with a number.
fn names(paths: &[&Path]) -> Vec<String> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut taken = BTreeSet::new();
    let name = |path: &&Path| {
        let is_shared =
            paths.iter().any(|other| other != path && other.file_stem() == path.file_stem());
        let name = match path.parent().and_then(Path::file_name).filter(|_| is_shared) {
            Some(folder) => format!("{}/{}", folder.to_string_lossy(), stem(path)),
            None => stem(path),
        };
        let numbered = (2..=paths.len()).map(|number| format!("{name} ({number})"));
        std::iter::once(name.clone()).chain(numbered).find(|name| taken.insert(name.clone()))
    };
    paths.iter().map(name).map(Option::unwrap_or_default).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_clips_get_one_name() {
        let paths =
            ["may/pd4.toml", "june/pd4.toml", "june/pd5.toml", "june/pd5.toml"].map(Path::new);
        assert_eq!(names(&paths), ["may/pd4", "june/pd4", "pd5", "pd5 (2)"]);
    }
}
