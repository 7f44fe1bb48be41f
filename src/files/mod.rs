//! Reading files as people save them, and writing them so that none is ever half written.

mod archive;
mod atomic;
mod cells;
mod changes;
mod journal;
mod lock;
mod numbers;
mod panics;
mod paths;
mod problems;
mod scratch;
mod signals;
mod table;
mod text;
mod toml_text;
mod toml_update;
mod toml_value;
mod words;
mod workbook;

pub use atomic::{Batch, Incoming, abandon_writes, write_atomically};
pub use cells::{csv_text, inert, needs_guard, unguarded};
pub use changes::{
    Change, Entries, Keys, PEOPLE, changed_person, count_entries, keys_of, read_changed,
};
pub use lock::Lock;
pub use numbers::{parse_decimal, rounded, whole, within};
pub use panics::unless_it_panics;
pub use paths::{folder_of, has_extension, is_same_file, relative_to};
pub use scratch::scratch_folder;
pub use signals::{exit_tidily, terminated};
pub use table::{Header, Names, Row, Table};
pub use text::{decode, read_bytes, read_text};
pub use toml_text::{FORMAT, parse_toml, read_toml};
pub use toml_update::updated_toml;
pub use words::{counting_order, did_you_mean, fold, plain, unknown_key, yes_or_no};
pub use workbook::{Sheet, read_sheets};

pub use crate::lang::quoted;
