//! `castell analyze`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use super::Terminal;
use super::results::{TableArgs, folder_beside, tell, tell_stand_ins};
use super::sweep::{self, ChangeArgs};
use crate::analysis::Options;
use crate::clip::Clip;
use crate::error::Result;
use crate::lang::Lang;
use crate::limits;
use crate::report::{Request, write_study};
use crate::study::{Study, SweepRequest};
use crate::terms::Frame;

/// Work out a pilar's torques, balance and risk, or a tug of war's pull, and write the report
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  castell analyze diada.toml --out diada
  castell analyze diada.toml --out diada --frame 210 --lang ca --spreadsheet
  castell analyze diada.toml --out for-the-chat --video --one-page --anonymous
  castell analyze points.csv --out points --no-smoothing
  castell analyze diada.toml --out heavier --set enxaneta.mass_kg=25
  castell analyze diada.toml --out sweep --vary delay_s=0:0.3:7 --vary strength=0.4:1:4")]
#[command(group(clap::ArgGroup::new("pictures").multiple(true)
    .args(["frame", "video", "one_page"]).conflicts_with("vary")))]
pub struct Args {
    /// A clip's .toml, or a bare .csv of keypoints
    clip: PathBuf,
    /// Folder for the tables, the summary and report.html [default: CLIP-report, beside the clip]
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also draw frame N with its skeletons and diagrams, as frame-N.png
    #[arg(long, value_name = "N")]
    frame: Option<Frame>,
    /// The camera that --frame, --video and --one-page draw on: 2 is the first of `other_views`
    #[arg(long, value_name = "N", default_value_t = 1)]
    view: usize,
    /// Also write a page for each casteller, with what to correct and nobody else's name or weight
    #[arg(long)]
    cards: bool,
    #[command(flatten)]
    request: RequestArgs,
    #[command(flatten)]
    changes: ChangeArgs,
}

/// The flags of every command that analyses clips.
#[derive(clap::Args)]
pub struct RequestArgs {
    /// Take the points as given
    #[arg(long)]
    no_smoothing: bool,
    /// Variations of each frame behind the risk and the bands; with 0 there are neither
    #[arg(long, value_name = "N", default_value_t = Options::default().samples,
        value_parser = RangedU64ValueParser::<usize>::new().range(..=limits::SAMPLES as u64))]
    samples: usize,
    /// Picks the variations: the same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = Options::default().seed)]
    seed: u64,
    /// Also write the overlay video: overlay.mp4 with ffmpeg, else overlay.gif
    #[arg(long)]
    video: bool,
    /// Also write one-page.html, a summary to print or send
    #[arg(long)]
    one_page: bool,
    #[command(flatten)]
    tables: TableArgs,
    /// Skeletons only: leave out the footage and the names of people and files
    #[arg(long)]
    pub anonymous: bool,
}

impl RequestArgs {
    pub fn options(&self) -> Options<'static> {
        let (smoothing, samples, seed) = (!self.no_smoothing, self.samples, self.seed);
        Options { smoothing, samples, seed, ..Options::default() }
    }

    pub fn with_lang(&self, lang: Lang) -> Request {
        let RequestArgs { video, one_page, .. } = *self;
        Request { video, one_page, ..self.tables.request(lang) }
    }
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<()> {
    let folder = args.out.clone().unwrap_or_else(|| folder_beside(&args.clip));
    if let Some(sweep) = args.changes.sweep_of(&args.clip) {
        let (options, anonymous) = (args.request.options(), args.request.anonymous);
        let (sweep, request) =
            (SweepRequest { options, anonymous, ..sweep }, args.request.with_lang(terminal.lang));
        return sweep::run::<Clip>(&sweep, &folder, &request, terminal);
    }
    let clip: Clip = args.changes.open(&args.clip)?;
    let mut study = Study::of(clip, &args.request.options(), terminal)?;
    if args.request.anonymous {
        tell_stand_ins(&study.anonymise(), terminal);
    }
    let request = Request {
        frame: args.frame,
        view: args.view,
        cards: args.cards,
        ..args.request.with_lang(terminal.lang)
    };
    let written = write_study(study, &folder, &request, terminal);
    tell(&written.map_err(|error| error.in_file(&args.clip))?, terminal);
    Ok(())
}
