//! Tables, plots, overlays and pages. Nothing here knows how a number was computed.

pub mod film;
pub mod page;
pub mod palette;
pub mod pictures;
mod pilar;
pub mod player;
pub mod plot;
mod presentation;
mod results;
pub mod scene;
pub mod simulation;
pub mod table;
pub mod words;

pub use presentation::{Presentation, PresentationArgs, Pseudonyms};
pub use results::{Findings, Request, Written, write_results};
