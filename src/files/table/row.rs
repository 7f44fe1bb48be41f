//! The cells of one row, as text or numbers, and errors that name their place.

use csv::StringRecord;

use super::{Table, tidy};
use crate::error::{Error, Result};
use crate::files::numbers::{Numeral, finite, parse_number, whole};
use crate::files::{fold, quoted, unguarded};
use crate::limits;
use crate::terms::Frame;

/// What a row of units under the header may hold.
const UNITS: &[&str] =
    &["", "px", "pixel", "pixels", "m", "cm", "mm", "s", "ms", "kg", "deg", "rad", "years"];

/// One row of a table.
pub struct Row<'a> {
    pub(super) table: &'a Table,
    pub(super) line: usize,
    pub(super) record: StringRecord,
}

impl Row<'_> {
    /// Its line in the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// How many cells it has.
    pub fn width(&self) -> usize {
        self.record.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(tidy)
    }

    /// A cell without the spaces around it; empty if the row is too short to have it.
    pub fn text(&self, column: usize) -> &str {
        self.record.get(column).map_or("", tidy)
    }

    /// A name, without the apostrophe that [`inert`](crate::files::inert) may have put before it.
    pub fn name(&self, column: usize) -> &str {
        unguarded(self.text(column))
    }

    /// A finite number.
    pub fn number(&self, column: usize) -> Result<f64> {
        self.number_in(column, self.text(column))
    }

    fn number_in(&self, column: usize, text: &str) -> Result<f64> {
        if self.table.points_only
            && let Some(number) = finite(text)
        {
            return Ok(number);
        }
        parse_number(text, |mark| self.table.habits(mark)).map_err(|e| self.locate(column, e))
    }

    /// A finite number, or `None` for an empty cell, `NaN`, `NA` and the like.
    pub fn optional_number(&self, column: usize) -> Result<Option<f64>> {
        const ABSENT: [&str; 9] = ["", "nan", "-nan", "na", "n/a", "#n/a", "#n/d", "null", "none"];
        let text = self.text(column);
        if ABSENT.iter().any(|absent| absent.eq_ignore_ascii_case(text)) {
            return Ok(None);
        }
        self.number(column).map(Some)
    }

    /// As [`Row::optional_number`], but one of `units` may follow it, and `-` or `?` is none.
    pub fn quantity(&self, column: usize, units: &[&str]) -> Result<Option<f64>> {
        let text = self.text(column).to_lowercase();
        match units.iter().find_map(|unit| text.strip_suffix(unit)) {
            Some(number) => self.number_in(column, number).map(Some),
            None if matches!(text.as_str(), "-" | "?") => Ok(None),
            None => self.optional_number(column),
        }
    }

    /// A whole number from 0 up.
    pub fn whole(&self, column: usize) -> Result<u32> {
        whole(self.number(column)?).map_err(|error| self.locate(column, error))
    }

    /// A frame number within the limit.
    pub fn frame(&self, column: usize) -> Result<Frame> {
        limits::frame(self.whole(column)?.into()).map_err(|error| self.locate(column, error))
    }

    /// Whether it holds only units, such as `px` and `s`.
    pub fn is_units(&self) -> bool {
        self.cells().all(|cell| UNITS.contains(&fold(cell).as_str()))
    }

    /// Refuses a row that goes on past `width` cells, but for a note under an empty heading.
    pub fn within_width(&self, width: usize) -> Result<()> {
        let count = self.record.len();
        if count <= width || self.cells().skip(width).all(str::is_empty) {
            return Ok(());
        }
        let is_number = |cell| Numeral::of(cell).is_some();
        if count <= self.table.header.written.len() && !self.cells().skip(width).any(is_number) {
            self.table.has_remarks.set(true);
            return Ok(());
        }
        let cure = "Remove the extra cells. With decimal commas, separate cells with `;`.";
        Err(self.error(format!("it has {count} cells, and the header has {width}"), cure))
    }

    /// An error about the whole row.
    pub fn error(&self, problem: impl Into<String>, cure: impl Into<String>) -> Error {
        self.place(Error::new(problem, cure))
    }

    /// Places an error in this row.
    pub fn place(&self, error: Error) -> Error {
        error.at(format!("line {}", self.line)).in_file(&self.table.path)
    }

    /// Places an error in one of this row's cells.
    pub fn locate(&self, column: usize, error: Error) -> Error {
        let names = &self.table.header.written;
        let is_unique = |name: &&String| names.iter().filter(|other| other == name).count() == 1;
        let name = names.get(column).filter(|name| !name.is_empty()).filter(is_unique);
        let name = name.map_or_else(|| (column + 1).to_string(), |name| quoted(name));
        error.at(format!("line {}, column {name}", self.line)).in_file(&self.table.path)
    }

    /// Empty, or only a rule such as `----`.
    pub(super) fn is_blank(&self) -> bool {
        self.cells().all(|cell| cell.chars().all(|c| matches!(c, '-' | '=' | '_' | ':' | '`')))
    }
}
