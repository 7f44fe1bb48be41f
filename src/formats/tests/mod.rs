//! Whole imports: each format's traps, and finding the people.

mod doubtful;
mod field;
mod misleading;
mod people;
mod scripts;
mod traps;

use std::path::{Path, PathBuf};

use super::merge::Imported;
use super::{Options, import};
use crate::clip::{Clip, Points};
use crate::error::Result;
use crate::terms::{Frame, Joint, Pixel};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats").join(name)
}

/// Imports a file that holds `text` into a new clip.
fn import_text(text: &str, options: &Options) -> Result<Imported> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in"), text).unwrap();
    import(&folder.path().join("in"), &folder.path().join("out.toml"), options)
}

fn mapping(map: &str) -> Options {
    Options { map: map.split(',').map(str::to_owned).collect(), ..Options::default() }
}

fn positions(points: &Points) -> Vec<(Frame, usize, Joint, Option<Pixel>)> {
    points
        .iter()
        .map(|(frame, person, joint, mark)| (frame, person, joint, mark.position()))
        .collect()
}

fn warns(imported: &Imported, code: &str) -> bool {
    imported.warnings.iter().any(|warning| warning.code() == code)
}

#[test]
fn every_format_gives_the_same_pilar() {
    let expected = Clip::load(&fixture("expected.csv")).unwrap();
    let plain = Options::default();
    for (name, format, fps, options) in [
        ("coco.json", "COCO", None, &plain),
        ("alphapose.json", "COCO results (AlphaPose)", None, &plain),
        ("openpose", "OpenPose", None, &plain),
        ("deeplabcut.csv", "DeepLabCut", None, &plain),
        ("sleap.csv", "SLEAP", None, &plain),
        ("cvat-images.xml", "CVAT", None, &plain),
        ("cvat-video.xml", "CVAT", None, &mapping("1=ankle,2=knee,3=hip,4=shoulder")),
        ("kinovea.kva", "Kinovea", Some(25.0), &plain),
        ("sports2d.trc", "TRC", Some(25.0), &plain),
        ("sheet.csv", "spreadsheet", Some(25.0), &plain),
        ("sheet-catalan.csv", "spreadsheet", Some(25.0), &plain),
        ("long.csv", "table", None, &plain),
    ] {
        let imported = import(&fixture(name), &fixture("never-saved.toml"), options);
        let imported = imported.unwrap_or_else(|error| panic!("{error}"));
        assert_eq!((imported.format, imported.clip.fps), (format, fps), "{name}");
        assert_eq!(imported.people, ["baix", "enxaneta"], "{name}");
        assert_eq!(positions(&imported.clip.points), positions(&expected.points), "{name}");
    }
}

#[test]
fn markers_in_3d_are_seen_from_the_side_at_their_true_size() {
    let imported =
        import(&fixture("mocap.trc"), &fixture("never-saved.toml"), &Options::default()).unwrap();
    assert!(imported.warnings.iter().any(|warning| warning.to_string().contains("yz plane")));
    let clip = imported.clip;
    let at = |joint| clip.points.get(0, 0, joint).unwrap().position().unwrap();
    let (ankle, knee) = (at(Joint::Ankle), at(Joint::Knee));
    let scale = clip.calibration.pixels_per_metre.unwrap();
    assert_eq!([(knee.x - ankle.x) / scale, (knee.y - ankle.y) / scale], [0.04, -0.4]);
}
