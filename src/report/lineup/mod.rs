//! The line-ups' table, their summary and their page.

mod finding;
mod page;
mod tables;

use std::path::Path;

use super::json;
use super::output::{Documents, Output, Request, Written};
use crate::analysis::lineup::{Entrant, LineUp, Member};
use crate::error::Result;
use crate::study::LineupStudy;

/// Writes the results of a study of line-ups into `folder`.
pub fn write_lineups(study: &LineupStudy, folder: &Path, request: &Request) -> Result<Written> {
    let (lang, finding) = (request.lang, finding::of(study, request.lang));
    let files = vec![
        ("lineups.csv", tables::line_ups(study, request.dialect())),
        ("summary.json", json::file(&tables::summary(study, &finding, lang))),
        ("report.html", page::of(study, &finding, lang).into_bytes()),
    ];
    let warnings = study.warnings.clone();
    Output::new(folder, &study.inputs).finish(Documents { files, finding, warnings })
}

/// Each person of a line-up with the name of their level, from the ground up.
fn people<'a>(
    study: &'a LineupStudy,
    line_up: &'a LineUp,
) -> impl DoubleEndedIterator<Item = (&'a str, &'a Entrant, &'a Member)> {
    let levels = study.levels.iter().zip(&study.entrants).zip(&line_up.members);
    levels.map(|((level, all), own)| (level.as_str(), &all[own.candidate], own))
}

/// Who stands on a level of a line-up.
fn name_at<'a>(study: &'a LineupStudy, line_up: &LineUp, level: usize) -> &'a str {
    &study.entrants[level][line_up.members[level].candidate].person.id
}

/// `filmed` or `usual`.
fn stance(entrant: &Entrant) -> &'static str {
    if entrant.filmed.is_some() { "filmed" } else { "usual" }
}
