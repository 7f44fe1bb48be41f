//! Tables as spreadsheets save them: any separator, titles, empty rows and decimal commas.

mod row;

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};

use csv::StringRecord;
pub use row::Row;

use super::numbers::Habits;
use super::{fold, plain, read_text};
use crate::error::{Error, Result};
use crate::limits;

/// The names that one column may have, as [`fold`] gives them. Messages use the first.
pub type Names<'a> = &'a [&'a str];

const SEPARATORS: [u8; 5] = *b",;\t| ";
/// How far down the header is looked for.
const TITLE_ROWS: usize = 50;

/// How a spreadsheet's row of sums begins.
const TOTALS: [&str; 4] = ["total", "totals", "totales", "suma"];

/// The row that names the columns.
#[derive(Debug, Clone)]
pub struct Header {
    written: Vec<String>,
    folded: Vec<String>,
    /// Folded, without a unit in brackets.
    bare: Vec<String>,
}

impl Header {
    fn new(record: &StringRecord) -> Header {
        let written: Vec<_> = record.iter().map(|cell| tidy(cell).to_owned()).collect();
        let bare = |name: &String| fold(name.split(['(', '[']).next().unwrap_or_default());
        Header {
            folded: written.iter().map(|name| fold(name)).collect(),
            bare: written.iter().map(bare).collect(),
            written,
        }
    }

    /// The column with the earliest of these names, whatever its case, accents or unit in brackets.
    pub fn column(&self, names: Names) -> Option<usize> {
        names.iter().find_map(|name| self.named(name).next())
    }

    fn named(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.written.len()).filter(move |&i| self.folded[i] == name || self.bare[i] == name)
    }

    /// The columns' names as they were typed.
    pub fn written(&self) -> &[String] {
        &self.written
    }

    /// The columns' names after [`fold`].
    pub fn folded(&self) -> &[String] {
        &self.folded
    }
}

/// A table whose header has been found. Its rows are parsed as they are asked for.
pub struct Table {
    path: PathBuf,
    text: String,
    separator: u8,
    header: Header,
    header_line: usize,
    /// No cell can hold a comma, so a point is always the decimal mark.
    points_only: bool,
    habits: OnceCell<Habits>,
    has_remarks: Cell<bool>,
}

impl Table {
    /// Reads a table that has all the `required` columns.
    pub fn read(path: &Path, required: &[Names]) -> Result<Table> {
        Table::parse(path, &read_text(path, limits::DATA_FILE_BYTES)?, required)
    }

    /// As [`Table::read`], for text that has been read already.
    pub fn parse(path: &Path, text: &str, required: &[Names]) -> Result<Table> {
        let found = |header: &Header| required.iter().filter_map(|n| header.column(n)).count();
        let Some(table) = Table::find(path, text, |header| found(header) == required.len()) else {
            let best = candidates(text).max_by_key(|(.., header)| found(header));
            let best = best.filter(|(.., header)| found(header) > 0);
            return Err(no_header(text, required, best).in_file(path));
        };
        for names in required {
            table.optional(names)?;
        }
        Ok(table)
    }

    /// The table under the first row that `is_header` accepts, with whichever separator makes it so.
    pub fn find(path: &Path, text: &str, is_header: impl Fn(&Header) -> bool) -> Option<Table> {
        let (separator, line, header) = candidates(text).find(|(.., header)| is_header(header))?;
        let is_title =
            |line: &str| line.contains(char::is_alphanumeric) && declared_separator(line).is_none();
        Some(Table {
            path: path.to_owned(),
            text: text.to_owned(),
            separator,
            header,
            header_line: line,
            points_only: !text.contains(if separator == b',' { '"' } else { ',' }),
            habits: OnceCell::new(),
            has_remarks: Cell::new(text.lines().take(line - 1).any(is_title)),
        })
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    /// A column that may be missing, but may not be there twice.
    pub fn optional(&self, names: Names) -> Result<Option<usize>> {
        let Some(name) = names.iter().find(|name| self.header.named(name).next().is_some()) else {
            return Ok(None);
        };
        if self.header.named(name).count() > 1 {
            return Err(self.error(format!("two columns are called `{name}`"), "Rename one."));
        }
        Ok(self.header.column(names))
    }

    /// A column that must be there.
    pub fn column(&self, names: Names) -> Result<usize> {
        let missing = || self.error(format!("there is no column `{}`", names[0]), "Add it.");
        self.optional(names)?.ok_or_else(missing)
    }

    /// An error about the header.
    pub fn error(&self, problem: impl Into<String>, cure: impl Into<String>) -> Error {
        Error::new(problem, cure).at(format!("line {}", self.header_line)).in_file(&self.path)
    }

    /// The rows of data. One with a number beyond the last column is an error.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row<'_>>> {
        let width = self.header.written.iter().rposition(|name| !name.is_empty()).unwrap_or(0) + 1;
        let rows = self.ragged_rows().skip_while(Row::is_units);
        rows.map(move |row| row.within_width(width).map(|()| row))
    }

    /// The rows under the header, of any length, but for empty ones, notes, sums and repeated headers.
    pub fn ragged_rows(&self) -> impl Iterator<Item = Row<'_>> {
        let rows = records(&self.text, self.separator);
        let rows = rows.map(|(line, record)| Row { table: self, line, record });
        rows.filter(|row| row.line > self.header_line && !row.is_blank()).filter(|row| {
            let first = row.text(0);
            let is_comment = first.starts_with("# ")
                || TOTALS.iter().any(|total| total.eq_ignore_ascii_case(first))
                || first.starts_with('#') && row.cells().skip(1).all(str::is_empty);
            self.has_remarks.set(self.has_remarks.get() || is_comment);
            !is_comment && !row.cells().eq(&self.header.written)
        })
    }

    /// Whether the rows read so far passed over something that a person wrote: a title or a comment.
    pub fn has_remarks(&self) -> bool {
        self.has_remarks.get()
    }

    fn habits(&self, mark: char) -> Habits {
        let mut habits = *self.habits.get_or_init(|| {
            let mut habits = Habits::default();
            for row in self.ragged_rows() {
                row.cells().for_each(|cell| habits.learn(cell));
            }
            habits
        });
        // Spreadsheets turn to other separators because the comma is their decimal mark.
        if mark == ',' && self.separator != b',' {
            habits.presume_comma();
        }
        habits
    }
}

/// Without outer spaces, or the quotes that a space after the separator hid from the parser.
fn tidy(cell: &str) -> &str {
    // Nearly every cell is clean, and decoding it to find that out is a third of a clip's loading.
    if let [first, .., last] | [first @ last] = cell.as_bytes()
        && first.is_ascii_graphic()
        && last.is_ascii_graphic()
    {
        return cell;
    }
    let trimmed = cell.trim();
    let inner = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|_| cell.starts_with(' ')).map_or(trimmed, str::trim)
}

/// Excel's `sep=;` line.
fn declared_separator(text: &str) -> Option<u8> {
    let start = text.trim_start_matches('"').as_bytes();
    start.get(..4).filter(|word| word.eq_ignore_ascii_case(b"sep=")).and(start.get(4).copied())
}

/// Each row that could be the header, under each separator, with its line.
fn candidates(text: &str) -> impl Iterator<Item = (u8, usize, Header)> {
    let declared = declared_separator(text).filter(u8::is_ascii_punctuation);
    let start = &text[..text.floor_char_boundary(limits::HEADER_BYTES)];
    declared.into_iter().chain(SEPARATORS).flat_map(move |separator| {
        let rows = records(start, separator).take(TITLE_ROWS);
        rows.map(move |(line, record)| (separator, line, Header::new(&record)))
    })
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    // Text in memory, split at ASCII, with rows of any length, cannot fail to parse.
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok).map(move |record| {
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        // The parser's position is from before the empty lines that it skipped.
        let skipped = text.as_bytes()[byte as usize..].iter().take_while(|&&b| b == b'\n').count();
        let record = match separator {
            b' ' => record.iter().filter(|cell| !cell.is_empty()).collect(),
            _ => record,
        };
        (line as usize + skipped, record)
    })
}

fn no_header(text: &str, required: &[Names], best: Option<(u8, usize, Header)>) -> Error {
    let wanted: Vec<_> = required.iter().map(|names| names[0]).collect();
    let cure = format!("Start the table with a row that names its columns: {}.", wanted.join(","));
    match best {
        Some((_, line, header)) => {
            let missing = required.iter().filter(|names| header.column(names).is_none());
            let missing: Vec<_> = missing.map(|names| format!("`{}`", names[0])).collect();
            Error::new(format!("there is no column {}", missing.join(" or ")), cure)
                .at(format!("line {line}"))
        }
        None if text.len() < 100 && plain(text).is_empty() => Error::new("it is empty", cure),
        None => Error::new("no row names the columns", cure),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(String, f64)>> {
        let table = Table::parse(Path::new("t.csv"), text, &[&["name", "nom"], &["x"]])?;
        let (name, x) = (table.column(&["name", "nom"])?, table.column(&["x"])?);
        table.rows().map(|row| row.and_then(|r| Ok((r.name(name).into(), r.number(x)?)))).collect()
    }

    #[test]
    fn a_table_reads_the_same_however_it_was_saved() {
        for text in [
            "name,x\n=a,12.5\n",
            "sep=;\nDiada, 2024;\n;\n X (px) ;NOM\npx;\n\n12,5; '=a\n;\n# a comment\n",
            "name\tx\t\n=a\t12,500\t\nTotal\t12,5\n",
            "name, x\n\"=a\", \"12.5\"",
            "name,x\n=a,\"12,5\"\nname,x\n",
            "name   x\n=a   12.5\n",
        ] {
            assert_eq!(read(text), Ok(vec![("=a".to_owned(), 12.5)]), "{text}");
        }
    }

    #[test]
    fn errors_name_the_line_and_the_column() {
        for (text, expected) in [
            ("name,x\n\n\na,NaN\n", "t.csv, line 4, column `x`: `NaN` is not a number"),
            ("name,x\na,12,5\n", "t.csv, line 2: it has 3 cells"),
            ("title\nname,z\n", "t.csv, line 2: there is no column `x`"),
            ("name,x,X\n", "t.csv, line 1: two columns"),
            ("\n", "t.csv: it is empty"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
