//! How long work tells a front end how far it is, and learns that it should stop.

/// Told of progress by the library; drawn as a bar by the command line and the annotator.
pub trait Progress: Sync {
    /// A stage of `total` steps begins. `stage` is the id of a message that takes no arguments.
    fn start(&self, stage: &str, total: u64);

    /// Some more steps of the current stage are done.
    fn advance(&self, steps: u64);

    /// Whether the user has asked to stop. Only work that can be cancelled asks.
    fn cancelled(&self) -> bool {
        false
    }
}

/// Progress that nobody watches.
pub struct Silent;

impl Progress for Silent {
    fn start(&self, _stage: &str, _total: u64) {}

    fn advance(&self, _steps: u64) {}
}
