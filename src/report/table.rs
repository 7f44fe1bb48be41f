//! Result tables, as scripts and spreadsheets read them.
//!
//! Cells go straight into one buffer: general number formatting would take longer than the
//! analysis that the table reports.

use crate::files::needs_guard;

/// How a table is punctuated. Column names and words are the same in both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Commas between cells and a decimal point.
    #[default]
    Plain,
    /// What Excel expects in Catalan or Spanish: semicolons, a decimal comma, a BOM and CRLF.
    Spreadsheet,
}

/// A CSV file, written cell by cell.
pub struct Table {
    dialect: Dialect,
    bytes: Vec<u8>,
    columns: usize,
    /// Cells so far in the current row.
    filled: usize,
}

impl Table {
    pub fn new(dialect: Dialect, columns: &[impl AsRef<str>]) -> Table {
        let bom = if dialect == Dialect::Spreadsheet { "\u{feff}" } else { "" };
        let mut table = Table { dialect, bytes: bom.into(), columns: columns.len(), filled: 0 };
        for column in columns {
            table.text(column.as_ref());
        }
        table.end_row();
        table
    }

    /// Text, or an empty cell. What a spreadsheet would run as a formula gets a leading `'`.
    pub fn text<'a>(&mut self, text: impl Into<Option<&'a str>>) -> &mut Table {
        self.start_cell();
        let text = text.into().unwrap_or_default();
        let needs_quotes = text.bytes().any(|b| matches!(b, b',' | b';' | b'"' | ..b' '));
        let guard = if needs_guard(text.trim_start_matches(' ')) { "'" } else { "" };
        if needs_quotes {
            self.bytes.extend(format!("\"{guard}{}\"", text.replace('"', "\"\"")).bytes());
        } else {
            self.bytes.extend_from_slice(guard.as_bytes());
            self.bytes.extend_from_slice(text.as_bytes());
        }
        self
    }

    /// A number with up to nine fixed decimals. One that is unknown or not finite is an empty cell.
    pub fn number(&mut self, value: impl Into<Option<f64>>, decimals: usize) -> &mut Table {
        self.start_cell();
        if let Some(value) = value.into().filter(|value| value.is_finite()) {
            let mark = if self.dialect == Dialect::Spreadsheet { b',' } else { b'.' };
            push_fixed(&mut self.bytes, value, decimals, mark);
        }
        self
    }

    pub fn integer(&mut self, value: impl Into<Option<u32>>) -> &mut Table {
        self.number(value.into().map(f64::from), 0)
    }

    /// Ends the row. Columns that were not written are unknown.
    pub fn end_row(&mut self) {
        debug_assert!(self.filled <= self.columns, "a row has more cells than the header");
        while self.filled < self.columns {
            self.start_cell();
        }
        if self.dialect == Dialect::Spreadsheet {
            self.bytes.push(b'\r');
        }
        self.bytes.push(b'\n');
        self.filled = 0;
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    fn start_cell(&mut self) {
        if self.filled > 0 {
            self.bytes.push(if self.dialect == Dialect::Spreadsheet { b';' } else { b',' });
        }
        self.filled += 1;
    }
}

/// As `{value:.decimals$}`, but with halves rounded away from zero, and never `-0`.
fn push_fixed(out: &mut Vec<u8>, value: f64, decimals: usize, mark: u8) {
    const POWERS: [f64; 10] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
    let scaled = value.abs() * POWERS[decimals] + 0.5;
    if scaled >= 1e15 {
        let text = format!("{value:.decimals$}");
        out.extend(text.bytes().map(|b| if b == b'.' { mark } else { b }));
        return;
    }
    let mut rest = scaled as u64;
    if value < 0.0 && rest > 0 {
        out.push(b'-');
    }
    // Filled from its end; the digits skip one place, which keeps the mark.
    let mut text = [mark; 18];
    let mut start = text.len();
    let point = start - decimals;
    while rest > 0 || start >= point {
        start -= 1 + usize::from(start == point && decimals > 0);
        text[start] = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    out.extend_from_slice(&text[start..]);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn sample(dialect: Dialect) -> String {
        let mut table = Table::new(dialect, &["a", "b", "c", "d"]);
        table.text("=1+1").number(-0.0001, 2).number(None, 2).number(-12.5, 2).end_row();
        table.text("Pau; \"el gran\"").integer(7).number(f64::NAN, 1).end_row();
        String::from_utf8(table.into_bytes()).unwrap()
    }

    #[test]
    fn unknowns_are_empty_and_formulas_stay_text() {
        let plain = "a,b,c,d\n'=1+1,0.00,,-12.50\n\"Pau; \"\"el gran\"\"\",7,,\n";
        assert_eq!(sample(Dialect::Plain), plain);
        assert!(
            sample(Dialect::Spreadsheet).starts_with("\u{feff}a;b;c;d\r\n'=1+1;0,00;;-12,50\r\n")
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn numbers_read_back_within_half_a_last_digit(
            mantissa in -10.0..10.0f64, exponent in -9..20, decimals in 0..10usize,
        ) {
            let value = mantissa * 10f64.powi(exponent);
            let mut text = Vec::new();
            push_fixed(&mut text, value, decimals, b'.');
            let read: f64 = String::from_utf8(text).unwrap().parse().unwrap();
            let allowed = 0.5 * 0.1f64.powi(decimals as i32) + 1e-15 * value.abs();
            prop_assert!((read - value).abs() <= allowed);
        }

        #[test]
        fn a_csv_reader_gets_the_text_back(name in "[a-zç][a-zç ,;\"\n<]{0,12}") {
            let mut table = Table::new(Dialect::Plain, &["name", "n"]);
            table.text(name.as_str()).integer(1).end_row();
            let bytes = table.into_bytes();
            let row = csv::Reader::from_reader(&bytes[..]).records().next().unwrap().unwrap();
            prop_assert_eq!(&row[0], name);
        }
    }
}
