//! What an import or an export had to guess or leave out.

use serde::Serialize;

use crate::lang::Phrase;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    ImportFirstFrame { lowest: u64, frame: u64 },
    ImportUnrelatedPictures,
    ImportUnnumberedPictures,
    ImportDatedPictures { name: String },
    ImportUnreadableFiles { file: String, count: usize },
    ImportSkeletonGuessed,
    ImportJointsMissing { joints: Vec<Phrase>, parts: String },
    ImportPlane { plane: String },
    ImportPixels,
    ImportUpsideDown,
    ImportInterpolated { count: usize },
    ImportUnconfident { count: usize, least: f64 },
    ImportBystanders { count: usize, taken: usize, x: f64, frame: u32 },
    ImportOtherPilar { x: f64, frame: u32 },
    ImportNotFound { person: String, found: usize, frames: usize },
    ImportNoFps,
    ImportOtherTable { taken: String, file: String },
    ExportDoubtful { count: usize },
    ImportUnusedColumns { columns: String },
    ImportRowsInOrder,
    ImportMilliseconds { column: String },
    ImportPlaceholders { count: usize },
    ImportPointsFromZero,
    ImportTurnedUpright,
    ImportStartsLater { frame: u64 },
    ImportClimber { person: String },
    ImportOtherSheets { taken: String, others: String },
    ImportWholeSeconds { column: String },
    ImportSparseTimes { rate: f64 },
    ImportTimeOrigin { seconds: f64 },
    ImportPerCent,
    ImportOnNobody { people: String },
    ImportUnknownPoints { parts: String },
    ImportNumberedPeople { first: String, second: String },
    ImportOnePicture,
    ImportNamesAreTimes { name: String },
    ImportFramesFarApart { name: String },
    ImportTimecode { column: String },
    ImportCentred,
    ImportOtherSize { own: String, footage: String },
    ImportOffPicture { count: usize },
    ImportPredictions,
    ExportGaps { count: usize },
}
