//! `castell export`.

use super::Terminal;
use crate::error::Result;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _terminal: &Terminal) -> Result<()> {
    todo!()
}
