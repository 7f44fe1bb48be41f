//! The largest input that is taken: far above real use, and checked before the work starts.

/// Bytes in a table or another tool's keypoints file.
pub const DATA_FILE_BYTES: u64 = 256 << 20;
/// Bytes in a clip, game or scenario `.toml`.
pub const TOML_FILE_BYTES: u64 = 4 << 20;
/// Pixels along one side of a picture.
pub const PICTURE_SIDE: u32 = 20_000;
/// Pixels in a picture.
pub const PICTURE_PIXELS: u64 = 120_000_000;
/// Frames in a clip: over two hours at 30 frames a second.
pub const FRAMES: u32 = 250_000;
/// People in a roster.
pub const PEOPLE: usize = 32;
/// Depth of nesting in JSON, XML and TOML.
pub const NESTING: usize = 64;
/// Seconds that a game or a scenario may simulate.
pub const SIMULATED_SECONDS: f64 = 600.0;
/// Links in a simulated chain.
pub const LINKS: usize = 96;
/// Variations of each frame.
pub const SAMPLES: usize = 4096;
