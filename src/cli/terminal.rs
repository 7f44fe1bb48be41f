//! Results to standard output; progress and warnings to standard error.

use std::io::Write;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::lang::Lang;
use crate::progress::Progress;
use crate::warning::Warning;

/// The user's terminal and language.
pub struct Terminal {
    pub lang: Lang,
    bar: ProgressBar,
}

impl Terminal {
    pub fn new(lang: Lang) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")
            .expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        Self { lang, bar }
    }

    /// Prints a result. A reader that has gone away, as `head` does, is no error.
    pub fn say(&self, text: &str) {
        self.bar.finish_and_clear();
        let _ = writeln!(std::io::stdout(), "{}", printable(text));
    }

    /// Prints a line that is not a result.
    pub fn note(&self, text: &str) {
        self.bar.finish_and_clear();
        let _ = writeln!(std::io::stderr(), "{}", printable(text));
    }

    pub fn warn(&self, warnings: &[Warning]) {
        for warning in warnings {
            self.note(&format!("warning: {}", warning.text(self.lang)));
        }
    }
}

impl Progress for Terminal {
    fn start(&self, stage: &str, total: u64) {
        self.bar.reset();
        self.bar.set_length(total);
        self.bar.set_message(self.lang.text(stage));
    }

    fn advance(&self, steps: u64) {
        self.bar.inc(steps);
    }
}

/// Keeps names from files from acting as terminal commands.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
