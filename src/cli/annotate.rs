//! `castell annotate`.

use std::path::PathBuf;

use super::Terminal;
use crate::annotator::Annotator;
use crate::error::Result;

/// Mark the joints of a video or a photo in the browser
///
/// New footage gets a clip beside it: a .toml and a .csv of the same name. Every edit is saved to
/// them at once. The page is served to this computer only, until Ctrl-C.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  castell annotate diada.mp4    start diada.toml, or carry on with it
  castell annotate diada.toml   open a clip
  castell annotate              choose among this folder's videos, photos and clips")]
pub struct Args {
    /// A video, a photo, a folder of frames, a clip, or a folder to choose from [default: this one]
    #[arg(value_name = "MEDIA_OR_CLIP")]
    path: Option<PathBuf>,
    /// The port to listen on [default: any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, but do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<()> {
    let annotator = Annotator::open(args.path.as_deref(), args.port.unwrap_or(0), terminal.lang)?;
    let url = annotator.url();
    terminal.say(&url);
    let opened = !args.no_open && open::that_detached(&url).is_ok();
    let advice = if opened { "annotator-serving" } else { "annotator-serving-unopened" };
    terminal.note(&terminal.lang.text(advice));
    annotator.serve()
}
