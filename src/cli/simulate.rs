//! `castell simulate`.

use std::path::PathBuf;

use super::Terminal;
use super::results::{TableArgs, tell};
use super::sweep::{self, ChangeArgs};
use crate::clip::scenario::Scenario;
use crate::error::Result;
use crate::report::write_simulation;
use crate::study::SimulationStudy;

/// Simulate a chain of links, a casteller or a pilar, with no footage
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  castell simulate pushed.toml --out pushed
  castell simulate pushed.toml --out harder --set push.force_n=60 --set enxaneta.mass_kg=25
  castell simulate pushed.toml --out sweep --vary delay_s=0:0.3:7 --vary strength=0.4:1:4

A pilar, where pose.csv has the columns person,shank_deg,thigh_deg,trunk_deg:
  castell = \"pd4\"
  angles = \"pose.csv\"
  [[push]]
  force_n = 20
  bearing_deg = 45    # 0 is forward, 90 to their left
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
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    tables: TableArgs,
    #[command(flatten)]
    changes: ChangeArgs,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<()> {
    let request = args.tables.request(terminal.lang);
    if let Some(sweep) = args.changes.sweep_of(&args.scenario) {
        return sweep::run::<Scenario>(&sweep, &args.out, &request, terminal);
    }
    let study = SimulationStudy::of(args.changes.open(&args.scenario)?, terminal)?;
    tell(&write_simulation(&study, &args.out, &request)?, terminal);
    Ok(())
}
