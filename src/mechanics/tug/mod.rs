//! Tug of war: the two-player model of Moulton and Oliveri, "The mathematics and mechanics of tug
//! of war" (2024), whose equation numbers the comments use, and the balance of a real puller.
//!
//! The model is symmetric, so each player has axes of their own: x from the middle of the field
//! out through their feet, and y up. A pair is player 1, then player 2.

mod compass;
mod dynamics;
mod fit;
mod game;
mod moment;
mod puller;
mod referee;
mod statics;
mod stepper;

pub use dynamics::{Play, fastest_rate, play};
pub use fit::{Posture, fit};
pub use game::{Control, Field, Game, Legs, Move, Player};
pub use moment::{Moment, Pose};
pub use puller::{Motion, Puller, slip_ratio};
pub use referee::{Failure, Mishap, Record, Thresholds, first_past};
pub use statics::{Impasse, deadlock};

#[cfg(test)]
mod paper;
