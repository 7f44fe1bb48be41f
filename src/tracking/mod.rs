//! Proposes points and camera motion from pixels.

pub mod model;
