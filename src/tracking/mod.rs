//! Proposes points and camera motion from pixels.
