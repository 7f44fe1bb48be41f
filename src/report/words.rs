//! Phrases that several reports need, with each language's articles.

use serde_json::json;

use crate::analysis::Estimate;
use crate::analysis::verdict::Threat;
use crate::lang::Lang;
use crate::study::is_level;
use crate::terms::Joint;

/// "the acotxador's ankle", "el turmell de l'acotxador", "el genoll de Pau".
pub fn joint_of(lang: Lang, person: &str, joint: Joint) -> String {
    let name = lang.name(person);
    // A level takes an article, and so does a translated id.
    let (is_level, person) = (is_level(person) || name != person, name);
    let vowel = person.to_lowercase().starts_with(|c| "aàáeèéiíoòóuúh".contains(c));
    let kind = match (is_level, vowel) {
        (true, false) => "level",
        (true, true) => "level-vowel",
        (false, false) => "name",
        (false, true) => "name-vowel",
    };
    let joint = lang.text(&format!("report-the-{joint}"));
    lang.with("report-joint-of", json!({ "kind": kind, "person": person, "joint": joint }))
}

/// "ankle".
pub fn joint_name(lang: Lang, joint: Joint) -> String {
    lang.text(&format!("joint-{joint}"))
}

/// "acotxador · ankle".
pub fn label_of(lang: Lang, person: &str, joint: Joint) -> String {
    format!("{} · {}", lang.name(person), joint_name(lang, joint))
}

/// A clip's name, which for an anonymous match is only that word.
pub fn title(lang: Lang, name: &str) -> String {
    if name == "match" { lang.text("anonymous-match") } else { name.to_owned() }
}

/// ", to their left", to follow a joint's name. A knee just gives way. `sees` is the analysis's.
pub fn towards(lang: Lang, threat: Threat, sees: [bool; 2]) -> String {
    if threat.place.joint == Joint::Knee {
        return String::new();
    }
    let way = lang.text(&format!("moment-towards-{}", threat.towards));
    if sees[threat.towards.plane()] {
        format!(", {way}")
    } else {
        format!(", {way} {}", lang.text("moment-hardly-seen"))
    }
}

/// A share of 1 as a whole percentage, with its sign.
pub fn percent(lang: Lang, share: f64) -> String {
    lang.with("report-percent", json!({ "number": lang.number((100.0 * share).round(), 0) }))
}

/// "12 … 48": a figure that is only known as a range, in units of 1/`scale`.
pub fn range(lang: Lang, estimate: Estimate, scale: f64, decimals: usize) -> String {
    estimate.ends().map(|end| lang.number(scale * end, decimals)).join("\u{a0}…\u{a0}")
}

/// A time or a duration, with its unit.
pub fn seconds(lang: Lang, value: f64, decimals: usize) -> String {
    format!("{}\u{a0}s", lang.number(value, decimals))
}

/// A length in centimetres, with a decimal if it is under ten.
pub fn centimetres(lang: Lang, metres: f64) -> String {
    format!("{}\u{a0}cm", lang.number(100.0 * metres, usize::from(metres.abs() < 0.1)))
}

/// The parts that there are, with " · " between them.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A length that is the least that will do, and so is rounded up.
pub fn least_metres(lang: Lang, value: f64) -> String {
    format!("{}\u{a0}m", lang.number((10.0 * value - 1e-9).ceil() / 10.0, 1))
}

/// A value to four significant digits, without trailing zeros.
pub fn figure(lang: Lang, value: f64) -> String {
    let decimals = (3.0 - value.abs().max(1e-6).log10().floor()).max(0.0) as usize;
    let text = lang.number(value, decimals);
    if decimals == 0 {
        text
    } else {
        text.trim_end_matches('0').trim_end_matches(['.', ',']).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn catalan_contracts_its_articles() {
        let said = |person| joint_of(Lang::Ca, person, Joint::Ankle);
        assert_eq!(said("acotxador"), "el turmell de l'acotxador");
        assert_eq!(said("segon"), "el turmell del segon");
        assert_eq!(said("Anna"), "el turmell d'Anna");
        assert_eq!(joint_of(Lang::En, "Pau", Joint::Knee), "Pau's knee");
    }

    #[test]
    fn figures_keep_the_zeros_that_count() {
        let figures = [200.0, 0.0, 0.0005, 9.81, 1234.56].map(|value| figure(Lang::Ca, value));
        assert_eq!(figures, ["200", "0", "0,0005", "9,81", "1235"]);
    }
}
