//! Successful attempts against failed ones, from two to a season.

mod align;
mod attempt;
mod band;
mod curves;
mod pair;
mod season;
mod separation;
pub mod trend;

pub use align::{Align, Warp};
pub use attempt::{Attempt, Channel, EARLY_S, Index, JointCurves, Post};
pub use band::{Band, Departure, Subject};
pub use pair::{Change, Conclusion};
pub use season::{Clue, Record, Season, Separation, Suspect};
pub use separation::{SHUFFLES, SIGNIFICANCE, too_few};

use rayon::prelude::*;
use serde::Serialize;

use super::evidence::outcome_is_a_fall;
use super::{Level, Parameter};
use crate::clip::{Kind, Role};
use crate::terms::{Origin, Sourced};
use crate::warning::Warning;
use trend::{Progress, Trends};

/// Two attempts, or the statistics of more.
pub enum Contrast {
    Pair {
        /// The success if only one is, and else the first.
        reference: usize,
        other: usize,
        changes: Vec<(Index, Change)>,
    },
    Season(Season),
}

/// Some attempts of one kind, compared.
pub struct Comparison {
    pub align: Align,
    /// Whether fore and aft is compared, and sideways.
    pub planes: [bool; 2],
    /// For each attempt, as is the next.
    pub warps: Vec<Warp>,
    /// From the band of the others. `None` also where there are no others in it.
    pub departures: Vec<Option<Departure>>,
    /// The attempts that make the band: the successes, or a pair's reference.
    pub members: Vec<usize>,
    pub band: Band,
    /// The first and last shared times.
    pub span: [f64; 2],
    pub contrast: Contrast,
    /// For pilars.
    pub trends: Option<Trends>,
    /// Never `Calm`: nothing that a comparison finds makes a pilar safe.
    pub level: Level,
    pub warnings: Vec<Warning>,
}

impl Comparison {
    /// The two attempts to show: a pair, or a season's last success and last failure.
    pub fn examples(&self, attempts: &[Attempt]) -> [usize; 2] {
        if let Contrast::Pair { reference, other, .. } = self.contrast {
            return [reference, other];
        }
        let last = attempts.len() - 1;
        let other = attempts.iter().rposition(|a| a.failed() == Some(true)).unwrap_or(last);
        let members = self.members.iter().copied();
        [(0..=last).chain(members).rfind(|&index| index != other).unwrap_or(0), other]
    }
}

#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Doubt {
    NoOutcome { clip: String, others: usize },
    SuccessWithFall { clip: String, others: usize },
    FailureWithoutFall { clip: String, others: usize },
    NoAleta { clip: String, others: usize },
    MixedHeights { fewest: usize, most: usize },
    MixedViews { clip: String, others: usize },
    FallUnseen { clip: String, others: usize },
    TeamsTurned { clip: String, others: usize },
}

/// Compares two attempts or more, which go by `names`.
pub fn compare(
    attempts: &mut [Attempt],
    names: &[String],
    align: Option<Align>,
    seed: u64,
) -> Comparison {
    if let [first, rest @ ..] = attempts {
        rest.iter_mut().for_each(|attempt| attempt.turn_teams_like(first));
    }
    let trends = Trends::of(attempts);
    let planes = share_planes(attempts);
    let attempts = &*attempts;
    let align = align.unwrap_or_else(|| Align::suited_to(attempts));
    let mut warps = align.warps(attempts);
    let (members, level, contrast) = if let [first, second] = attempts {
        let standing =
            |attempt: &Attempt| attempt.failed().map_or(1, |failed| 2 * u8::from(failed));
        let (reference, other) = if standing(second) < standing(first) { (1, 0) } else { (0, 1) };
        let changes = pair::changes(&attempts[reference], &attempts[other]);
        // With one clock for sentences and plots alike, a moment has one time on a pair's page.
        warps = warps.iter().map(|warp| warp.onto(&warps[other])).collect();
        let is_worse = changes.iter().any(|change| change.1 == Change::Higher);
        let is_pilar = first.clip.kind == Kind::Pilar;
        let level = if is_pilar && is_worse { Level::Danger } else { Level::Unknown };
        (vec![reference], level, Contrast::Pair { reference, other, changes })
    } else {
        let successes = (0..attempts.len()).filter(|&i| attempts[i].failed() == Some(false));
        let season = Season::of(attempts, seed);
        let worsens = trends.as_ref().is_some_and(|trends| trends.has(Progress::Worse));
        let level = if season.has_claim() || worsens { Level::Watch } else { Level::Unknown };
        (successes.collect(), level, Contrast::Season(season))
    };
    let band = Band::of(attempts, &warps, &members);
    let departure = |i: usize| band.departure(i, &attempts[i], &warps[i]);
    let departures = (0..attempts.len()).into_par_iter().map(departure).collect();
    let warnings = doubts(attempts, names, align).iter().map(Warning::of).collect();
    let span = align::span(attempts, &warps);
    Comparison {
        align,
        planes,
        warps,
        departures,
        members,
        band,
        span,
        contrast,
        trends,
        level,
        warnings,
    }
}

/// Keeps both planes if every attempt sees both, and else the one that most of them see.
fn share_planes(attempts: &mut [Attempt]) -> [bool; 2] {
    let seers = [0, 1].map(|plane| attempts.iter().filter(|a| a.planes[plane]).count());
    if seers == [attempts.len(); 2] {
        return [true; 2];
    }
    let plane = usize::from(seers[1] > seers[0]);
    attempts.iter_mut().for_each(|attempt| attempt.keep_to(plane));
    [plane == 0, plane == 1]
}

/// The numbers that a comparison assumes.
pub fn parameters() -> Vec<Parameter> {
    let assumed = |(name, value)| (name, Sourced::new(value, Origin::Assumed));
    let all = [
        ("band_window_s", band::WINDOW_S),
        ("band_bend_margin_deg", band::BEND_MARGIN_DEG),
        ("band_load_margin", band::LOAD_MARGIN),
        ("band_crosstalk_m", band::CROSSTALK_M),
        ("band_least_stay_s", band::LEAST_STAY_S),
        ("significance", SIGNIFICANCE),
        ("trend_significance", trend::SIGNIFICANCES[0]),
        ("trend_person_significance", trend::SIGNIFICANCES[1]),
        ("trend_least_change", trend::LEAST_CHANGE),
        ("trend_like_azimuth_deg", trend::LIKE_AZIMUTH_DEG),
    ];
    all.map(assumed).to_vec()
}

fn doubts(attempts: &[Attempt], names: &[String], align: Align) -> Vec<Doubt> {
    let those = |is: &dyn Fn(&Attempt) -> bool| {
        let mut found = attempts.iter().zip(names).filter(|pair| is(pair.0));
        found.next().map(|first| (first.1.clone(), found.count()))
    };
    let is_pilar = attempts[0].clip.kind == Kind::Pilar;
    let unlabelled = those(&|a| is_pilar && attempts.len() > 2 && a.failed().is_none());
    let fallen = those(&|a| a.failed() == Some(false) && a.fall_s.is_some());
    let unmarked =
        those(&|a| outcome_is_a_fall(&a.clip) && a.fall_s.is_none() && a.times.len() > 1);
    let uncrowned = those(&|a| align == Align::Aleta && a.aleta_s.is_none());
    let (unseen, turned) = (those(&|a| a.fall_unseen), those(&|a| a.totals.teams_turned));
    let mut doubts = Vec::new();
    doubts.extend(unseen.map(|(clip, others)| Doubt::FallUnseen { clip, others }));
    doubts.extend(turned.map(|(clip, others)| Doubt::TeamsTurned { clip, others }));
    doubts.extend(unlabelled.map(|(clip, others)| Doubt::NoOutcome { clip, others }));
    doubts.extend(fallen.map(|(clip, others)| Doubt::SuccessWithFall { clip, others }));
    doubts.extend(unmarked.map(|(clip, others)| Doubt::FailureWithoutFall { clip, others }));
    doubts.extend(uncrowned.map(|(clip, others)| Doubt::NoAleta { clip, others }));

    let levels = |attempt: &Attempt| {
        let lowest = attempt.joints.iter().map(|joint| joint.place.person).min().unwrap_or(0);
        attempt.clip.people[lowest..].iter().filter(|person| person.role == Role::Casteller).count()
    };
    let counts = || attempts.iter().map(levels);
    if let (true, Some(fewest), Some(most)) = (is_pilar, counts().min(), counts().max())
        && fewest < most
    {
        doubts.push(Doubt::MixedHeights { fewest, most });
    }
    doubts.extend(those(&|a| a.is_apart).map(|(clip, others)| Doubt::MixedViews { clip, others }));
    doubts
}
