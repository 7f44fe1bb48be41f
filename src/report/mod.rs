//! Tables, plots, overlays and pages. Nothing here knows how a number was computed.

pub mod page;
pub mod palette;
pub mod pictures;
pub mod player;
pub mod plot;
mod presentation;
pub mod scene;
pub mod table;
pub mod words;

pub use presentation::{Presentation, PresentationArgs, Pseudonyms};
