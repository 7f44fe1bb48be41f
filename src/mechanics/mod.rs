//! Bodies, chains, statics, dynamics and control, in SI units. No files, pixels or threads.
//!
//! x is right and y is up. A link's angle θ is counter-clockwise from the vertical.
//!
//! "Antunes et al." is "Human towers or castells modelling" (arXiv 2010.14248). Its equations are
//! rebuilt from its prose. Those of the tug of war are in [`tug`].

pub mod body;
pub mod capacity;
pub mod chain;
pub mod dense;
pub mod fall;
pub mod forecast;
pub mod indices;
pub mod newmark;
pub mod pilar;
pub mod stance;
pub mod statics;
pub mod tug;
