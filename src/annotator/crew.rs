//! Threads that are set aside for one kind of work.

use std::sync::OnceLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// They start when first needed.
pub struct Crew {
    size: fn() -> usize,
    pool: OnceLock<Option<ThreadPool>>,
}

impl Crew {
    pub const fn new(size: fn() -> usize) -> Crew {
        Crew { size, pool: OnceLock::new() }
    }

    /// Runs `work`, and any parallel work inside it, on these threads if they could be started.
    pub fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        let start = || ThreadPoolBuilder::new().num_threads((self.size)()).build().ok();
        match self.pool.get_or_init(start) {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}
