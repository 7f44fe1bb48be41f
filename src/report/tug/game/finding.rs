//! What came of a game, in words.

use serde_json::json;

use super::GameReport;
use crate::mechanics::tug::Play;
use crate::report::finding::{Finding, Tile};
use crate::report::tug::{advantage_text, newtons, rope_text, tile};
use crate::report::words;

impl GameReport<'_> {
    pub(super) fn finding(&self) -> Finding {
        let (lang, thresholds) = (self.lang, self.file.setup.thresholds);
        let mut finding = Finding {
            level: self.analysis.level(),
            caveats: vec![lang.text("tug-game-caveat")],
            ..Finding::default()
        };
        let Finding { sentences, advice, tiles, .. } = &mut finding;
        let play = match &self.analysis.run {
            Ok(play) => play,
            Err(impasse) => {
                let why = lang.text(&format!("tug-impasse-{impasse}"));
                sentences.extend([lang.text("tug-impasse"), why]);
                return finding;
            }
        };
        let record = &play.record;
        *tiles = self.tiles(play);
        sentences.extend(record.failures.first().map(|first| self.failure(first)));
        if record.peak_tension_n == 0.0 {
            sentences.push(lang.text("tug-finding-slack"));
            advice.push(lang.text("tug-finding-slack-cure"));
            return finding;
        }
        if let [Some(first), Some(second)] = record.peak_slip {
            sentences.push(advantage_text(lang, [first, second], &self.subjects));
        }
        let tension = newtons(lang, record.peak_tension_n);
        let time = words::seconds(lang, record.peak_tension_at_s, 2);
        let id = if self.is_dynamic() { "tug-finding-peak" } else { "tug-finding-tension" };
        sentences.push(lang.with(id, json!({ "tension": tension, "time": time })));
        let strength = thresholds.rope_strength_n;
        sentences.extend(strength.map(|strength| rope_text(lang, record.peak_tension_n, strength)));
        match (record.invalid_from_s(), thresholds.friction) {
            (Some(from), _) => {
                let id =
                    if self.is_dynamic() { "tug-finding-invalid" } else { "tug-finding-unheld" };
                sentences.push(lang.with(id, json!({ "time": words::seconds(lang, from, 2) })));
            }
            (None, Some(friction)) => {
                let friction = words::figure(lang, friction);
                sentences.push(lang.with("tug-finding-no-slip", json!({ "friction": friction })));
            }
            (None, None) => {
                sentences.push(lang.text("tug-finding-no-friction"));
                advice.push(lang.text("tug-finding-no-friction-cure"));
            }
        }
        finding
    }

    fn tiles(&self, Play { record, .. }: &Play) -> Vec<Tile> {
        let lang = self.lang;
        let note = if self.is_dynamic() { lang.text("tug-peak") } else { String::new() };
        let each = |id: &str, i: usize, value| {
            tile(format!("{} · {}", lang.text(id), self.names[i]), value, note.clone())
        };
        let tension = Some(newtons(lang, record.peak_tension_n));
        let mut tiles = vec![tile(lang.text("tug-tension"), tension, note.clone())];
        tiles.extend(
            [0, 1].map(|i| each("tug-slip", i, record.peak_slip[i].map(|s| lang.number(s, 3)))),
        );
        if self.is_dynamic() {
            let accel =
                |i: usize| format!("{}\u{a0}rad/s²", lang.number(record.peak_torso_accel[i], 1));
            tiles.extend([0, 1].map(|i| each("tug-torso", i, Some(accel(i)))));
        }
        tiles
    }
}
