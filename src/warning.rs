//! Doubts that do not stop the work.
//!
//! Each module lists its own doubts in an enum that serialises with
//! `#[serde(tag = "code", rename_all = "kebab-case")]`. The message `warning-<code>` in `lang/`
//! words it, with advice, and takes the variant's fields as its arguments.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::lang::Lang;

/// Something the user should know before trusting a result. Displays in English.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Warning {
    code: String,
    details: Map<String, Value>,
}

impl Warning {
    pub(crate) fn of(doubt: &impl Serialize) -> Self {
        let Ok(Value::Object(mut details)) = serde_json::to_value(doubt) else {
            unreachable!("a doubt is an internally tagged enum");
        };
        let Some(Value::String(code)) = details.remove("code") else {
            unreachable!("a doubt's tag is `code`");
        };
        Self { code, details }
    }

    /// A name for this kind of warning that is the same in every language, such as `no-plumb-line`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Rewrites the details that are text, given their key, so that a report can leave names out.
    pub(crate) fn replace_texts(&mut self, replace: impl Fn(&str, &str) -> String) {
        for (key, detail) in &mut self.details {
            if !detail.is_number() && !detail.is_boolean() {
                let text = detail.as_str().map_or_else(|| detail.to_string(), str::to_owned);
                *detail = replace(key, &text).into();
            }
        }
    }

    pub(crate) fn text(&self, lang: Lang) -> String {
        lang.format(&format!("warning-{}", self.code), &self.details)
    }
}

impl std::fmt::Display for Warning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}
