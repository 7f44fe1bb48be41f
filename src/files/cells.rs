//! Users' text in the tables that are written, where it must stay text.

/// A user's text as a cell that a spreadsheet will not run as a formula.
pub fn inert(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

/// [`inert`], and in quotes if it holds a comma or a quote.
pub fn csv_cell(text: &str) -> String {
    let text = inert(text);
    if text.contains([',', '"', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// Whether [`inert`] would change the text.
pub fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '#', '"', '\t', '\r'])
}

/// The text without the apostrophe that [`inert`] may have put before it.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}
