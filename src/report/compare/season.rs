//! The page for more than two attempts.

use serde::Serialize;
use serde_json::{Value, json};

use super::finding::{self, Finding};
use super::{Study, plots};
use crate::analysis::Estimate;
use crate::analysis::compare::{EARLY_S, Index, Record, SHUFFLES, Season, Separation};
use crate::clip::Kind;
use crate::report::{palette, words};
use crate::warning::Warning;

/// A cell of a table that can be sorted.
#[derive(Default, Serialize)]
struct Cell {
    text: Option<String>,
    note: Option<String>,
    /// What it sorts by, if not by its text.
    value: Option<f64>,
}

impl Cell {
    fn text(text: Option<String>) -> Cell {
        Cell { text, ..Cell::default() }
    }

    fn number(value: Option<f64>, show: impl Fn(f64) -> String) -> Cell {
        Cell { text: value.map(show), note: None, value }
    }
}

pub fn render(study: &Study, season: &Season, finding: &Finding, doubts: &[Warning]) -> String {
    let attempts = 0..study.attempts.len();
    let failures = attempts.clone().filter(|&index| study.attempts[index].failed() == Some(true));
    let failure = |index: usize| {
        json!({
            "name": study.names[index],
            "outcome": study.outcome_of(index),
            "departure": finding::departure(study, index),
            "plots": plots::departure(study, index),
        })
    };
    let has_band = !study.comparison.members.is_empty();
    let context = json!({
        "common": study.common(finding, doubts),
        "plots": plots::indices(study),
        "has_band": has_band,
        "departures": finding::departures(study),
        "failures": failures.filter(|_| has_band).map(failure).collect::<Vec<_>>(),
        "indices": season.separations.iter().map(|s| separation(study, s)).collect::<Vec<_>>(),
        "baseline": season.baseline(),
        "early_s": EARLY_S,
        "shuffles": SHUFFLES,
        "people": season.records.iter().map(|r| record(study, season, r)).collect::<Vec<_>>(),
        "has_outcomes": season.tally.count > 0,
        "columns": clip_row(study, 0).into_iter().map(|column| column.0).collect::<Vec<_>>(),
        "rows": attempts.map(|i| clip_row(study, i).into_iter().map(|c| c.1).collect()).collect::<Vec<Vec<_>>>(),
    });
    study
        .page(finding)
        .script(include_str!("season.js"))
        .render(include_str!("season.html"), &context)
}

/// Each column's heading, and one attempt's cell in it.
fn clip_row(study: &Study, index: usize) -> Vec<(String, Cell)> {
    let (lang, attempt) = (study.lang, &study.attempts[index]);
    let seconds = |value: f64| words::seconds(lang, value, 1);
    let percent = |share: f64| words::percent(lang, share);
    let name =
        Cell { note: attempt.clip.castell.clone(), ..Cell::text(Some(study.names[index].clone())) };
    let mut row = vec![(lang.text("compare-clip"), name)];
    if study.attempts.iter().any(|attempt| attempt.failed().is_some()) {
        row.push((lang.text("compare-outcome"), Cell::text(study.outcome_of(index))));
    }
    let peak = |index: Index| {
        let curve = attempt.index(index);
        let note = curve.and_then(|curve| study.unscaled(index, curve.peak?.estimate.value));
        let scaled = curve.and_then(|curve| curve.scaled_peak());
        (study.index_name(index), Cell { note, ..Cell::number(scaled, |v| study.scaled(index, v)) })
    };
    row.extend(study.indices().map(peak));
    if study.kind() == Kind::Pilar {
        let critical = attempt.critical.map(|place| study.label_of(index, place));
        row.push((lang.text("glossary-term-critical"), Cell::text(critical)));
        row.push((lang.text("index-warning"), Cell::number(attempt.warning_s, seconds)));
    } else {
        let metres = |value: f64| format!("{}\u{a0}m", lang.number(value, 2));
        row.push((lang.text("tug-travel"), Cell::number(attempt.totals.travel_m, metres)));
        row.push((lang.text("tug-mismatch"), Cell::number(attempt.totals.mean_mismatch, percent)));
    }
    if !study.comparison.members.is_empty() {
        let departure = study.comparison.departures[index];
        let note = departure.map(|departure| study.label_of(index, departure.place));
        let time = Cell::number(departure.map(|departure| departure.time_s), seconds);
        row.push((lang.text("compare-leaves"), Cell { note, ..time }));
    }
    row.push((
        lang.text("compare-unknown-share"),
        Cell::number(Some(attempt.unknown_share), percent),
    ));
    row
}

fn separation(study: &Study, separation: &Separation) -> Value {
    let accuracy = |accuracy: Option<Estimate>| {
        let ends = accuracy
            .and_then(|a| a.band)
            .map(|band| band.map(|end| study.lang.number(100.0 * end, 0)));
        let cell =
            Cell::number(accuracy.map(|a| a.value), |share| words::percent(study.lang, share));
        Cell { note: ends.map(|ends| ends.join("–")), ..cell }
    };
    let index = separation.index;
    json!({
        "label": study.index_name(index),
        "holds": separation.holds,
        "p": separation.p_value.map(|p| finding::p_value(study, p)),
        "cells": [
            Cell::number(separation.split.map(|split| split.threshold), |v| study.scaled(index, v)),
            accuracy(separation.accuracy),
            accuracy(separation.early_accuracy),
        ],
    })
}

fn record(study: &Study, season: &Season, record: &Record) -> Value {
    let percent = |share: f64| words::percent(study.lang, share);
    let count = |count: usize| Cell::number(Some(count as f64), |_| count.to_string());
    let tally = record.tally;
    let failed_share = (tally.count > 0).then(|| tally.failed as f64 / tally.count as f64);
    let failed = Cell {
        note: Some(format!("{}/{}", tally.failed, tally.count)),
        ..Cell::number(failed_share, percent)
    };
    let mut cells = vec![count(record.appearances.len())];
    if season.tally.count > 0 {
        cells.extend([failed, count(record.critical_in_failures)]);
        cells.extend(record.usual_suffering.map(|suffering| Cell::number(suffering, percent)));
    }
    let bar = |&(index, suffering): &(usize, Option<f64>)| {
        let shown = suffering.map_or_else(|| study.lang.text("player-not-rated"), percent);
        json!({
            "at": index,
            "height": suffering.map(|share| (100.0 * share.clamp(0.06, 1.0)).round()),
            "colour": suffering.map(palette::load),
            "failed": study.attempts[index].failed() == Some(true),
            "title": format!("{}: {shown}", study.names[index]),
        })
    };
    json!({
        "id": record.id,
        "suspect": season.suspects.iter().any(|suspect| suspect.id == record.id),
        "cells": cells,
        "bars": record.appearances.iter().map(bar).collect::<Vec<_>>(),
    })
}
