//! Tests of the `castell` binary, as its users run it. One test program keeps linking quick.

mod analyze;
mod compare;
mod files;
mod footage;
mod import;
mod demo;
mod model;
mod library;
mod report;
mod simulate;
mod annotate;
mod support;
mod tug_game;
mod tug_match;
mod track;
