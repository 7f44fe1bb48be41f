//! Runs the mechanics over a clip: indices, forecasts, risk and comparison.

mod bodies;
pub mod pilar;

pub use bodies::body_of;

use std::ops::RangeInclusive;

use crate::terms::{Frame, Sourced};

/// How to analyse a clip.
#[derive(Debug, Clone)]
pub struct Options {
    /// `false` takes the points as given.
    pub smoothing: bool,
    /// Variations of each frame. With none there is no risk and no band.
    pub samples: usize,
    pub seed: u64,
    /// Analyse only these frames. Each gets the figures that it gets in the whole clip.
    pub only: Option<RangeInclusive<Frame>>,
}

impl Default for Options {
    fn default() -> Self {
        Self { smoothing: true, samples: 32, seed: 0, only: None }
    }
}

/// A value with the range in which the middle 90% of its variations lie.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Estimate {
    pub value: f64,
    pub band: Option<[f64; 2]>,
}

/// A number that the analysis used. The message `parameter-<name>`, with `-` for `_`, names it.
pub type Parameter = (&'static str, Sourced<f64>);
