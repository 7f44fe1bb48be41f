//! Text in whatever encoding it was saved.

use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result};

/// The text of a file of at most `limit` bytes, as [`decode`] gives it.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(&read_bytes(path, limit)?).map_err(|error| error.in_file(path))
}

/// A file of at most `limit` bytes. A larger one is refused before it is read.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let failed = |error| Error::io("read", path, &error);
    let too_large = || {
        let problem = format!("it is larger than the limit of {} MB", limit >> 20);
        Error::new(problem, "Check that it is the right file, or split it.").in_file(path)
    };
    let file = std::fs::File::open(path).map_err(failed)?;
    let size = file.metadata().map_err(failed)?.len();
    if size > limit {
        return Err(too_large());
    }
    // A pipe says that its size is 0, so the limit is kept while reading too.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// UTF-8, UTF-16 or Windows-1252 as text with no byte-order mark and `\n` for every line end.
pub fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let cure = "Open it in the spreadsheet program and save it as CSV.";
        return Err(Error::new("it is a workbook or an archive, not text", cure));
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = match encoding.decode_without_bom_handling(&bytes[mark..]) {
        (_, true) if encoding == UTF_8 => utf8_with_legacy_bytes(&bytes[mark..]).into(),
        (text, _) => text,
    };
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.contains('\0') {
        let cure = "Check that it is the right file, and save it as plain text (UTF-8).";
        return Err(Error::new("it is not text: it holds NUL bytes", cure));
    }
    if text.contains('\r') {
        return Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"));
    }
    Ok(text.to_owned())
}

/// UTF-16 without a mark shows in the zero half of each Latin letter.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(400)];
    let mostly_zero = |offset| {
        let zeros = start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        zeros * 4 > start.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Reads what is not UTF-8 as Windows-1252, which also serves a file that two programs wrote to.
fn utf8_with_legacy_bytes(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let text = "terç;col·lapse\nsisè\n";
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            WINDOWS_1252.encode(text).0.into_owned(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn a_workbook_is_named_as_one() {
        assert!(decode(b"PK\x03\x04\0\0").unwrap_err().to_string().contains("save it as CSV"));
    }
}
