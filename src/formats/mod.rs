//! Other tools' keypoint files, to and from a clip.
//!
//! `read` gives a file's bodies as they stand, `parts` says which of their points are joints,
//! `people` finds the same people in every frame, and `merge` puts them into a clip.

mod detections;
mod doubts;
mod import;
mod merge;
mod numbering;
mod options;
mod pairs;
mod parts;
mod people;
mod problems;
mod read;
mod skeleton;
#[cfg(test)]
mod tests;
mod timestamps;
pub mod write;

pub use import::import;
pub use options::{Footage, Options, Plane, Units};
pub use skeleton::Skeleton;
