//! Joint torques, balance and fall risk of human towers (castells) and tug of war, from footage.

mod analysis;
mod annotator;
mod cli;
mod clip;
mod error;
mod files;
mod formats;
mod lang;
mod limits;
mod mechanics;
mod media;
mod pose;
mod progress;
mod report;
mod settings;
mod terms;
mod tracking;
mod warning;

#[doc(hidden)]
pub use cli::run as run_command_line;
