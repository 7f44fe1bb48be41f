//! `castell simulate`.

use std::path::PathBuf;

use super::Terminal;
use crate::analysis::simulation::simulate;
use crate::clip::scenario::Scenario;
use crate::error::Result;
use crate::files::Batch;
use crate::report::{Presentation, simulation};

/// Simulate a chain of links, a casteller or a pilar, with no footage
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  castell simulate pushed.toml --out pushed

A pilar, where pose.csv has the columns person,shank_deg,thigh_deg,trunk_deg:
  castell = \"pd4\"
  angles = \"pose.csv\"
  [[push]]
  force_n = 20
  at_s = 2
  duration_s = 0.2

A chain, with a [[link]] for each link from the bottom up:
  duration_s = 2
  [[link]]
  length_m = 1.4
  mass_kg = 70
  stiffness = 900
  damping = 50
  theta_deg = 3")]
pub struct Args {
    /// The scenario's .toml
    scenario: PathBuf,
    /// The folder for the results
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write tables for a Catalan or Spanish spreadsheet: semicolons and decimal commas
    #[arg(long)]
    spreadsheet: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<()> {
    let scenario = Scenario::load(&args.scenario)?;
    let result = simulate(&scenario, terminal)?;
    let presentation =
        Presentation { spreadsheet: args.spreadsheet, ..Presentation::new(terminal.lang) };
    let mut batch = Batch::new();
    for (name, bytes) in simulation::files(&scenario, &result, presentation) {
        batch.write(&args.out.join(name), &bytes)?;
    }
    batch.commit()?;
    terminal.say(&simulation::sentences(&scenario, &result, terminal.lang).join("\n"));
    let path = args.out.join("report.html").display().to_string();
    terminal.say(&terminal.lang.with("simulate-report-at", serde_json::json!({ "path": path })));
    Ok(())
}
