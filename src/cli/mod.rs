//! The command line: a thin front end over the library, with one file for each command.

mod analyze;
mod annotate;
mod choices;
mod compare;
mod demo;
mod double_click;
mod export;
mod import;
mod lineup;
mod mark;
mod model;
mod pinya;
mod problems;
mod results;
mod simulate;
mod sweep;
mod terminal;
mod track;
mod tug;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Result;
use crate::lang::Lang;
use terminal::Terminal;

/// Joint torques, balance and fall risk of human towers (castells) and tug of war, from footage.
#[derive(Parser)]
#[command(
    name = "castell",
    version,
    after_help = "\
Examples:
  castell demo --out demo                  sample clips and their reports
  castell mark diada.mp4 --out diada.toml  find the pilar and track it, with no click
  castell annotate diada.mp4               mark the joints in the browser
  castell analyze diada.toml --out diada   the report of one attempt
  castell compare season --out season-out  successful against failed attempts"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Language of reports, the annotator, warnings and errors [default: the system's]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Analyze(analyze::Args),
    Demo(demo::Args),
    Annotate(annotate::Args),
    Mark(mark::Args),
    Track(track::Args),
    Model(model::Args),
    Import(import::Args),
    Export(export::Args),
    Compare(compare::Args),
    Pinya(pinya::Args),
    Lineup(lineup::Args),
    Simulate(simulate::Args),
    Tug(tug::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  castell completions bash > castell.bash")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was started with: 0 on success, 1 on bad input, 2 on bad usage.
pub fn run() -> ExitCode {
    if std::env::args_os().len() == 1 && double_click::started_this() {
        let terminal = Terminal::new(Lang::of_system());
        return exit_code(annotate::open_home(&terminal), &terminal);
    }
    let cli = Cli::parse();
    let terminal = Terminal::new(cli.lang.unwrap_or_else(Lang::of_system));
    // The annotator stops in its own way.
    if !matches!(cli.command, Command::Annotate(_)) {
        crate::files::exit_tidily();
    }
    exit_code(dispatch(cli.command, &terminal), &terminal)
}

fn exit_code(outcome: Result<()>, terminal: &Terminal) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal.note(&format!("error: {}", error.text(terminal.lang)));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Command, terminal: &Terminal) -> Result<()> {
    match command {
        Command::Analyze(args) => analyze::run(&args, terminal),
        Command::Demo(args) => demo::run(&args, terminal),
        Command::Annotate(args) => annotate::run(&args, terminal),
        Command::Mark(args) => mark::run(&args, terminal),
        Command::Track(args) => track::run(&args, terminal),
        Command::Model(args) => model::run(&args, terminal),
        Command::Import(args) => import::run(&args, terminal),
        Command::Export(args) => export::run(&args, terminal),
        Command::Compare(args) => compare::run(&args, terminal),
        Command::Pinya(args) => pinya::run(&args, terminal),
        Command::Lineup(args) => lineup::run(&args, terminal),
        Command::Simulate(args) => simulate::run(&args, terminal),
        Command::Tug(args) => tug::run(&args, terminal),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "castell", &mut script);
            terminal.say(String::from_utf8_lossy(&script).trim_end());
            Ok(())
        }
    }
}
