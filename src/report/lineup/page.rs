//! The line-ups' page, which is laid out for a phone.

use serde_json::{Value, json};

use super::finding::{band, speed, weakness};
use super::people;
use crate::analysis::lineup::{Entrant, Footing, LineUp, VARIATIONS};
use crate::lang::Lang;
use crate::report::finding::Finding;
use crate::report::methods::Method;
use crate::report::page::Page;
use crate::report::parts::{parameter_rows, warning_texts};
use crate::study::LineupStudy;
use crate::terms::Origin;

/// The line-ups that the page lists. The table has them all.
const LISTED: usize = 30;
/// The settings that the page has room for, besides those that were changed.
const SHOWN: [&str; 6] =
    ["strength_error", "mass_error", "delay_s", "grip_m", "toe_reach", "heel_reach"];

pub fn of(study: &LineupStudy, finding: &Finding, lang: Lang) -> String {
    let all = &study.ranking.line_ups;
    let ends = all.iter().filter_map(|own| own.withstands_m_s?.band).map(|band| band[1]);
    let view = View { study, lang, widest_m_s: ends.fold(f64::EPSILON, f64::max) };
    let mut shown = study.parameters.clone();
    shown.retain(|(name, value)| SHOWN.contains(name) || value.origin == Origin::Given);
    let levels = (0..study.levels.len()).rev().map(|level| view.level(level));
    let context = json!({
        "finding": finding,
        "is_doubtful": study.ranking.is_best_weak(),
        "warnings": warning_texts(lang, &study.warnings),
        "line_ups": all.iter().take(LISTED).map(|own| view.line_up(own)).collect::<Vec<_>>(),
        "unlisted": all.len().saturating_sub(LISTED),
        "levels": levels.collect::<Vec<_>>(),
        "variations": VARIATIONS,
        "parameters": parameter_rows(lang, &shown),
    });
    Page::new(lang, &lang.with("lineup-title", json!({ "name": study.castell })))
        .methods(&[Method::Body, Method::Statics, Method::Capacity, Method::Forecast])
        .style(include_str!("lineup.css"))
        .render(include_str!("lineup.html"), &context)
}

struct View<'a> {
    study: &'a LineupStudy,
    lang: Lang,
    /// The end of the scale that all the bars share.
    widest_m_s: f64,
}

impl View<'_> {
    /// A line-up's place in the ranking, and its bar.
    fn score(&self, own: &LineUp) -> Value {
        let all = &self.study.ranking.line_ups;
        let has_ties = all.iter().filter(|own| own.is_tied_with_best).nth(1).is_some();
        let withstands = own.withstands_m_s.filter(|_| own.footing == Footing::Stands);
        let at = |speed_m_s: f64| (1000.0 * speed_m_s / self.widest_m_s).round() / 10.0;
        json!({
            "rank": own.rank,
            "footing": own.footing,
            "is_ahead": own.rank == 1 && !has_ties && self.study.ranking.is_lead_sure,
            "is_tied": own.is_tied_with_best && has_ties,
            "falls_unpushed": own.falls_unpushed,
            "withstands": withstands.map(|own| json!({
                "speed": speed(self.lang, own.value),
                "band": band(self.lang, own),
                "at": at(own.value),
                "ends": own.ends().map(at),
            })),
        })
    }

    fn line_up(&self, own: &LineUp) -> Value {
        let study = self.study;
        let chosen = |level: usize| &study.entrants[level][own.members[level].candidate].person;
        let chosen: Vec<_> = study.ranking.contested.iter().copied().map(chosen).collect();
        let rows = people(study, own).rev().map(|(level, entrant, member)| {
            json!({
                "level": level,
                "person": entrant.person.id,
                "is_assumed": entrant.person.mass_kg.origin == Origin::Assumed,
                "carries_kg": member.carries_kg,
                "suffering": member.suffering,
                "is_overloaded": member.is_overloaded,
            })
        });
        json!({
            "score": self.score(own),
            "names": chosen.iter().map(|person| &person.id).collect::<Vec<_>>(),
            "is_assumed": chosen.iter().any(|person| person.mass_kg.origin == Origin::Assumed),
            "people": rows.collect::<Vec<_>>(),
            "weakness": weakness(study, own, self.lang),
            "matches_best": own.matches_best.filter(|_| own.rank > 1),
        })
    }

    /// The candidates of a level, each with the best line-up that has them there.
    fn level(&self, level: usize) -> Value {
        let (all, entrants) = (&self.study.ranking.line_ups, &self.study.entrants[level]);
        let place = |(candidate, entrant)| {
            (all.iter().position(|own| own.members[level].candidate == candidate), entrant)
        };
        let mut placed: Vec<(_, &Entrant)> = entrants.iter().enumerate().map(place).collect();
        placed.sort_by_key(|own| own.0.unwrap_or(usize::MAX));
        let candidates = placed.into_iter().map(|(best, Entrant { person, filmed })| {
            json!({
                "person": person.id,
                "mass_kg": person.mass_kg,
                "height_m": person.height_m,
                "strength": person.strength,
                "has_peaks": person.peaks_nm.iter().any(Option::is_some),
                "clips": filmed.as_ref().map_or(0, |filmed| filmed.clips),
                "score": best.map(|best| self.score(&all[best])),
            })
        });
        json!({
            "name": self.study.levels[level],
            "is_held": entrants[0].person.held,
            "is_rated": level >= self.study.ranking.lowest_free,
            "candidates": candidates.collect::<Vec<_>>(),
        })
    }
}
