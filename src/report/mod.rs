//! Tables, plots, overlays and pages. Nothing here knows how a number was computed.

mod compare;
pub mod film;
mod json;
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
pub mod tug;
pub mod words;

pub use compare::write_comparison;
pub use presentation::{Presentation, PresentationArgs, Pseudonyms};
pub use results::{Findings, Request, Written, write_results};
