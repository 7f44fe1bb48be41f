//! `castell import`.

use std::path::PathBuf;

use serde_json::json;

use super::Terminal;
use crate::error::Result;
use crate::formats;
use crate::media::Media;

/// Make a clip from another tool's keypoints
///
/// Reads COCO and AlphaPose JSON, a folder of OpenPose JSON, DeepLabCut and SLEAP CSV, CVAT XML,
/// TRC, Kinovea .kva, and spreadsheets with a column for each coordinate. The format is recognised
/// by its content. If the clip exists, the points that you placed or hid in it stay.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  castell import alphapose-results.json --out diada.toml --castell pd4 --fps 30
  castell import openpose/ --skeleton body25b --media diada.mp4 --out diada.toml
  castell import tracks.kva --map Track1=hip,Track2=shoulder --out diada.toml
  castell import sheet.csv --roster colla.csv --people Pau,Anna,Jana --out diada.toml")]
pub struct Args {
    /// The other tool's file, or a folder of OpenPose's
    #[arg(value_name = "FILE_OR_FOLDER")]
    source: PathBuf,
    /// The clip to write or add to; its points go to CLIP.csv
    #[arg(long, short, value_name = "CLIP.toml")]
    out: PathBuf,
    #[command(flatten)]
    options: formats::Options,
}

pub fn run(args: &Args, terminal: &Terminal) -> Result<()> {
    let media = args.options.media.as_deref().map(Media::open).transpose()?;
    let mut imported = formats::import(&args.source, &args.out, &args.options)?;
    let clip = &mut imported.clip;
    if let Some((path, media)) = args.options.media.as_ref().zip(media) {
        clip.set_media(path);
        clip.media_fingerprint = Some(media.info().fingerprint.clone());
    }
    clip.save()?;
    terminal.warn(&imported.warnings);
    let [first, last] = clip.points.span().unwrap_or_default();
    let summary = json!({
        "format": imported.format,
        "points": imported.points,
        "people": imported.people.join(", "),
        "first": first,
        "last": last,
        "clip": args.out.display().to_string(),
    });
    terminal.say(&terminal.lang.with("import-summary", summary));
    if imported.kept > 0 {
        terminal.say(&terminal.lang.with("import-kept", json!({ "count": imported.kept })));
    }
    terminal.say(&terminal.lang.text("import-next"));
    Ok(())
}
