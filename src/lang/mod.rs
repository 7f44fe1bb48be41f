//! Messages in English, Catalan and Spanish, from one Fluent file for each area and language.

mod phrase;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use phrase::{ID as PHRASE_ID, Phrase, Wording, code_and_arguments, quoted};

macro_rules! sources {
    ($lang:literal) => {
        sources!($lang: "errors/common" "errors/files" "errors/media" "errors/clip" "errors/formats"
            "errors/tracking" "errors/analysis" "errors/simulate" "errors/annotator" "errors/cli"
            "common" "media" "clip" "formats" "tracking" "marking" "model" "pose" "analysis" "simulate"
            "fall" "report" "compare" "trend" "tug" "annotator" "home"
            "research" "lineup" "cards" "wider")
    };
    ($lang:literal: $($area:literal)*) => {
        &[$(include_str!(concat!($lang, "/", $area, ".ftl"))),*]
    };
}

/// A language of the reports and the annotator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ca,
    Es,
}

impl Lang {
    pub const ALL: [Lang; 3] = [Lang::En, Lang::Ca, Lang::Es];

    /// The first of the system's languages that there are messages for, else English.
    pub fn of_system() -> Lang {
        sys_locale::get_locales()
            .find_map(|locale| {
                let language = locale.split(['-', '_']).next()?.to_ascii_lowercase();
                Lang::ALL.into_iter().find(|lang| lang.code() == language)
            })
            .unwrap_or(Lang::En)
    }

    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Ca => "ca",
            Lang::Es => "es",
        }
    }

    /// A message that takes no arguments.
    pub fn text(self, id: &str) -> String {
        self.format(id, &Map::new())
    }

    /// A message with the arguments in a JSON object. Round numbers first: they get this
    /// language's decimal mark and nothing else.
    pub fn with(self, id: &str, arguments: Value) -> String {
        match arguments {
            Value::Object(arguments) => self.format(id, &arguments),
            _ => self.text(id),
        }
    }

    /// A number with a fixed count of decimals and this language's decimal mark.
    pub fn number(self, value: f64, decimals: usize) -> String {
        let text = format!("{value:.decimals$}");
        let is_zero = text.bytes().all(|b| matches!(b, b'-' | b'0' | b'.'));
        self.with_decimal_mark(if is_zero { text.trim_start_matches('-') } else { &text })
    }

    /// A person's id as a reader sees it. One that the program made up has a message for its stem.
    pub fn name(self, id: &str) -> String {
        let numbered = id.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
        match numbered.map(|(stem, number)| (format!("name-{stem}"), number)) {
            Some((stem, number)) if self.has(&stem) => format!("{}-{number}", self.text(&stem)),
            _ => id.to_owned(),
        }
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The ids that start with `prefix`, for handing a page its messages.
    pub fn ids(self, prefix: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.sources().iter().flat_map(|source| source.lines());
        lines
            .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
            .filter_map(|line| Some(line.split_once('=')?.0.trim()))
            .filter(move |id| id.starts_with(prefix))
    }

    pub(crate) fn format(self, id: &str, arguments: &Map<String, Value>) -> String {
        self.statement(id, arguments, Wording::Terminal)
    }

    /// A message, or for a page its `.page` if it has one.
    pub fn statement(self, id: &str, arguments: &Map<String, Value>, wording: Wording) -> String {
        let text = self.part(id, [None, Some("page")], arguments, wording);
        debug_assert!(text.is_some(), "no message `{id}` in {}", self.code());
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A message's `.cure`, or for a page its `.page-cure` if it has one.
    pub fn cure(
        self,
        id: &str,
        arguments: &Map<String, Value>,
        wording: Wording,
    ) -> Option<String> {
        self.part(id, [Some("cure"), Some("page-cure")], arguments, wording)
    }

    /// One of two attributes, by the wording. `None` stands for the message itself.
    fn part(
        self,
        id: &str,
        [usual, on_page]: [Option<&str>; 2],
        arguments: &Map<String, Value>,
        wording: Wording,
    ) -> Option<String> {
        let message = self.bundle().get_message(id)?;
        let part = |name: Option<&str>| match name {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        };
        let pattern = part(on_page).filter(|_| wording == Wording::Page).or_else(|| part(usual))?;
        let arguments = arguments.iter().map(|(name, value)| (name, self.argument(value, wording)));
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = self.bundle().format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message `{id}` in {}: {errors:?}", self.code());
        Some(text.into_owned())
    }

    fn argument(self, value: &Value, wording: Wording) -> FluentValue<'static> {
        match value.as_f64() {
            // Whole numbers stay numbers, so that messages can choose a plural by them.
            Some(whole) if whole.fract() == 0.0 && whole.abs() < 1e12 => whole.into(),
            _ => self.spelt(value, wording).into(),
        }
    }

    /// An argument as text: an object is a [`Phrase`], and an array a list.
    fn spelt(self, value: &Value, wording: Wording) -> String {
        match value {
            // A terminal's messages keep the ids as the files have them.
            Value::String(text) if wording == Wording::Page => {
                text.split(", ").map(|id| self.name(id)).collect::<Vec<_>>().join(", ")
            }
            Value::String(text) => text.clone(),
            Value::Number(number) => self.with_decimal_mark(&match number.as_f64() {
                Some(huge) if number.is_f64() && huge.abs() >= 1e12 => format!("{huge:e}"),
                _ => number.to_string(),
            }),
            Value::Array(items) => {
                items.iter().map(|item| self.spelt(item, wording)).collect::<Vec<_>>().join(", ")
            }
            Value::Object(phrase) if let Some(Value::String(id)) = phrase.get(PHRASE_ID) => {
                self.statement(id, phrase, wording)
            }
            // What JSON makes of a number that is not finite.
            Value::Null => "NaN".to_owned(),
            other => other.to_string(),
        }
    }

    pub fn with_decimal_mark(self, number: &str) -> String {
        if self == Lang::En { number.to_owned() } else { number.replace('.', ",") }
    }

    fn sources(self) -> &'static [&'static str] {
        match self {
            Lang::En => sources!("en"),
            Lang::Ca => sources!("ca"),
            Lang::Es => sources!("es"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("the codes are language identifiers");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            for &source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned());
                let resource = resource.map_err(|(_, errors)| errors).expect("the messages parse");
                bundle.add_resource(resource).expect("no message is defined twice");
            }
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn the_messages_are_the_list_of_made_up_ids() {
        for id in Lang::Ca.ids("name-") {
            let made_up = format!("{}-2", id.strip_prefix("name-").unwrap());
            assert_eq!(Lang::Ca.name(&made_up), Lang::Ca.text(id) + "-2");
        }
        for id in ["segon-2", "match-2", "left", "left-hand"] {
            assert_eq!(Lang::Ca.name(id), id);
        }
    }

    /// Each message's id and the arguments that it mentions.
    fn catalogue(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut catalogue = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in lang.sources().iter().flat_map(|s| s.lines()).filter(|l| !l.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split('=').next().unwrap().trim();
            }
            let name =
                |rest: &'static str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next();
            catalogue.entry(id).or_default().extend(line.split('$').skip(1).filter_map(name));
        }
        catalogue
    }

    #[test]
    fn every_language_has_every_message_with_the_same_arguments() {
        let english = catalogue(Lang::En);
        for lang in [Lang::Ca, Lang::Es] {
            let other = catalogue(lang);
            for id in english.keys().chain(other.keys()) {
                assert_eq!(english.get(id), other.get(id), "`{id}` in {}", lang.code());
            }
        }
        for lang in Lang::ALL {
            assert!(lang.ids("").all(|id| lang.bundle().has_message(id)));
        }
    }

    #[test]
    fn only_the_programs_own_ids_are_translated() {
        let names = ["puller-12", "climber-1", "left", "left-hand", "Pau-2"];
        let expected = ["tirador-12", "enfilador-1", "left", "left-hand", "Pau-2"];
        assert_eq!(names.map(|id| Lang::Ca.name(id)), expected);
        assert_eq!(names.map(|id| Lang::En.name(id)), names);
    }

    #[test]
    fn numbers_take_the_decimal_mark_and_lose_a_negative_zero() {
        assert_eq!(Lang::Ca.number(1.25, 2), "1,25");
        assert_eq!(Lang::En.number(-0.001, 2), "0.00");
    }
}
