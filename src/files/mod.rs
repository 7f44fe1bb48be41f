//! Reading files as people save them, and writing them so that none is ever half written.

mod atomic;

pub use atomic::{Batch, write_atomically};
