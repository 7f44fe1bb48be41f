//! The study of several clips against each other. One that cannot be used does not stop the rest.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

use super::clip_list;
use super::inputs::Inputs;
use super::problems::Problem;
use super::pseudonyms::Pseudonyms;
use super::single::{Analysis, Study};
use crate::analysis::Options;
use crate::analysis::compare::{self, Align, Attempt, Comparison};
use crate::analysis::verdict::most_often;
use crate::clip::{Clip, Kind};
use crate::error::{Error, Refusal as _, Result};
use crate::files::fold;
use crate::media::{self, Media};
use crate::pose::Clock;
use crate::progress::{Progress, Silent};

/// What to compare, and how.
#[derive(Default)]
pub struct ComparisonRequest {
    /// Clips, and folders to search for clips.
    pub paths: Vec<PathBuf>,
    /// By default the aleta if every clip has one, and else the start.
    pub align: Option<Align>,
    pub options: Options<'static>,
    pub anonymous: bool,
    /// Fill [`ComparisonStudy::examples`] for a season too.
    pub with_examples: bool,
}

/// Two clips or more of one kind, compared.
pub struct ComparisonStudy {
    pub request: ComparisonRequest,
    /// In the order given.
    pub attempts: Vec<Attempt>,
    /// A name for each that no other has.
    pub names: Vec<String>,
    pub comparison: Comparison,
    /// The two attempts to draw, each with its index.
    pub examples: Option<[(usize, Study); 2]>,
    /// Why each of the other clips is left out.
    pub skipped: Vec<Error>,
    pub inputs: Inputs,
    /// If anonymous, each stand-in and the clip or the person that it stands for.
    pub stand_ins: Vec<(String, String)>,
}

impl ComparisonStudy {
    pub fn of(request: ComparisonRequest, progress: &dyn Progress) -> Result<ComparisonStudy> {
        let paths = clip_list::find(&request.paths)?;
        let options = Options { play_outs: false, ..request.options.clone() };
        let study_of = |path: &PathBuf| Study::of(Clip::load(path)?, &options, &Silent);
        let (mut attempts, mut studies, mut skipped) = (Vec::new(), BTreeMap::new(), Vec::new());
        let mut inputs = Inputs(paths.iter().flat_map(|path| Clip::inputs_at(path)).collect());
        progress.start("compare-stage-clips", paths.len() as u64);
        // Batches bound how many whole analyses are in memory at once.
        for batch in paths.chunks(2 * rayon::current_num_threads()) {
            let studied = batch.par_iter().map(|path| {
                let studied = study_of(path).and_then(|study| Ok((attempt_of(&study)?, study)));
                progress.advance(1);
                studied.map_err(|error| error.in_file(path))
            });
            for studied in studied.collect::<Vec<_>>() {
                match studied {
                    Ok((attempt, mut study)) => {
                        inputs.0.append(&mut study.inputs.0);
                        studies.extend((paths.len() == 2).then_some((attempts.len(), study)));
                        attempts.push(attempt);
                    }
                    Err(error) => skipped.push(error),
                }
            }
        }
        skipped.extend(drop_rarer_kind(&mut attempts));
        skipped.extend(drop_other_widths(&mut attempts));
        if attempts.len() < 2 {
            return Err(too_few(&attempts, &skipped));
        }
        spell_alike(&mut attempts);
        let paths: Vec<_> = attempts.iter().map(|attempt| attempt.clip.path.clone()).collect();
        let mut names = clip_list::names(&paths.iter().map(PathBuf::as_path).collect::<Vec<_>>());
        let mut pseudonyms = Pseudonyms::default();
        if request.anonymous {
            for (number, (attempt, name)) in (1..).zip(attempts.iter_mut().zip(&mut names)) {
                let real = std::mem::replace(name, format!("clip-{number}"));
                pseudonyms.key.push((name.clone(), real));
                pseudonyms.disguise(&mut attempt.clip, name, &mut attempt.warnings);
            }
        }
        let comparison = compare::compare(&mut attempts, &names, request.align, options.seed);
        if request.anonymous {
            // A date tells which diada it was, and so who was there.
            attempts.iter_mut().for_each(|attempt| attempt.clip.date = None);
        }
        let mut examples = None;
        if attempts.len() == 2 || request.with_examples {
            let [first, second] = comparison.examples(&attempts).map(|index| -> Result<_> {
                let study = studies.remove(&index).map_or_else(|| study_of(&paths[index]), Ok)?;
                let footage = study.footage.filter(|_| !request.anonymous);
                let (clip, other_cameras) = (attempts[index].clip.clone(), Vec::new());
                Ok((index, Study { clip, footage, other_cameras, ..study }))
            });
            examples = Some([first?, second?]);
        }
        let stand_ins = pseudonyms.key;
        Ok(ComparisonStudy {
            stand_ins,
            request,
            attempts,
            names,
            comparison,
            examples,
            skipped,
            inputs,
        })
    }
}

fn attempt_of(Study { clip, analysis, footage, .. }: &Study) -> Result<Attempt> {
    let clock = Clock::new(clip, footage.as_ref().map(Media::info));
    let mut attempt = match analysis {
        Analysis::Pilar(analysis) => Attempt::of_pilar(clip, &clock, analysis),
        Analysis::Wider(analysis) => Attempt::of_wider(clip, &clock, analysis),
        Analysis::Tug(analysis) => Attempt::of_match(clip, &clock, analysis),
    }?;
    let filmed = || Some(media::filmed_at(&clip.resolve(clip.media.as_ref()?))?.date());
    attempt.clip.date = clip.date.or_else(filmed);
    Ok(attempt)
}

/// Keeps the castells that have the commonest number of columns.
fn drop_other_widths(attempts: &mut Vec<Attempt>) -> impl Iterator<Item = Error> {
    let columns = |attempt: &Attempt| attempt.clip.columns();
    let mut counts = BTreeMap::new();
    attempts.iter().for_each(|attempt| *counts.entry(columns(attempt)).or_default() += 1);
    let usual = most_often(&counts);
    let odd = attempts.extract_if(.., move |attempt| Some(columns(attempt)) != usual);
    odd.map(|odd| Problem::OtherWidth.in_file(&odd.clip.path))
}

fn drop_rarer_kind(attempts: &mut Vec<Attempt>) -> impl Iterator<Item = Error> {
    let matches = attempts.iter().filter(|attempt| attempt.clip.kind == Kind::Tug).count();
    let (kind, problem) = match 2 * matches > attempts.len() {
        true => (Kind::Tug, Problem::PilarAmongTugs.error()),
        false => (Kind::Pilar, Problem::TugAmongPilars.error()),
    };
    let odd = attempts.extract_if(.., move |attempt| attempt.clip.kind != kind);
    odd.map(move |odd| problem.clone().in_file(&odd.clip.path))
}

fn too_few(attempts: &[Attempt], skipped: &[Error]) -> Error {
    let problem = match attempts {
        [only] => Problem::OnlyOneClip {
            path: only.clip.path.display().to_string(),
            name: only.clip.name(),
        },
        _ => Problem::NothingToCompare,
    };
    problem.error().after(skipped)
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
