//! Ranks the line-ups of a pilar by the lurch that each withstands from its worst side.

mod filmed;
mod lurch;
mod trial;

pub use filmed::Filmed;
pub use lurch::Way;
pub use trial::VARIATIONS;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Estimate, Place};
use crate::clip::Person;
use crate::pose::Manner;
use crate::progress::Progress;
use crate::settings::Settings;
use crate::terms::{Origin, words};
use trial::{Team, Trial, Tried, lowest_free};

/// A line-up that does as well as the best in this share of the variations could be the better one.
const RIVAL_SHARE: f64 = 0.25;
/// It is tied with the best if its own figure is also less than this share behind (assumed).
const TIE_GAP: f64 = 0.15;
/// The model does not rate held legs. They are not trusted with more than this many times the
/// load, for each kilo of their own, that they have in a pilar of usual bodies (assumed).
const MOST_OF_USUAL_LOAD: f64 = 2.0;
/// A line-up is weak if it withstands less than this share of what usual bodies do.
const WEAK_SHARE: f64 = 0.5;
/// Line-ups that a thread takes at a time, so as to fill the lanes.
const BATCH: usize = 4;

words! {
    /// Whether a line-up stands at all, from the best to the worst.
    Footing {
        Stands = "stands",
        /// Someone whose legs are held carries so much that the model cannot say.
        Overloaded = "overloaded",
        /// It comes down with no lurch.
        Falls = "falls",
    }
}

/// A candidate for one level.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub person: Person,
    /// Without it, they stand as people usually do.
    pub filmed: Option<Filmed>,
}

impl Entrant {
    fn manner(&self) -> Manner {
        self.filmed.as_ref().map_or_else(Manner::zeros, Filmed::manner)
    }
}

/// One person of one line-up.
#[derive(Debug, Clone)]
pub struct Member {
    /// Among the candidates of their level.
    pub candidate: usize,
    pub carries_kg: f64,
    /// Of their worst joint at rest; `None` if all are held.
    pub suffering: Option<f64>,
    pub is_overloaded: bool,
}

/// One line-up. A [`Place`]'s person is a level, from 0 at the ground.
#[derive(Debug, Clone)]
pub struct LineUp {
    /// From the ground up.
    pub members: Vec<Member>,
    /// From 1. Those that come out exactly alike share one.
    pub rank: usize,
    pub footing: Footing,
    /// The largest lurch that it recovers from; `None` if it is overloaded.
    pub withstands_m_s: Option<Estimate>,
    pub worst_side: Option<Way>,
    /// The joint that gives way in a larger one.
    pub weakest: Option<Place>,
    /// Of the [`VARIATIONS`], those that fall with no lurch, and those in which it does as well as the best.
    pub falls_unpushed: usize,
    pub matches_best: Option<usize>,
    pub is_tied_with_best: bool,
}

/// Every line-up, from the best down.
#[derive(Debug, Clone)]
pub struct Ranking {
    pub line_ups: Vec<LineUp>,
    /// What a pilar of usual bodies withstands, for scale.
    pub usual_m_s: f64,
    /// The candidates of the levels under this one do not change what is withstood.
    pub lowest_free: usize,
    /// The levels that have a choice of people, from the ground up; all of them if none has.
    pub contested: Vec<usize>,
    /// No other line-up could well be as good, and the choice hangs on no assumed weight.
    pub is_lead_sure: bool,
}

impl Ranking {
    /// `entrants` has the candidates of each level and `usual` its usual body, from the ground up.
    /// Each of `choices` picks a candidate for each level. `None` if the user cancelled.
    pub fn of(
        entrants: &[Vec<Entrant>],
        usual: &[Person],
        choices: &[Vec<usize>],
        (settings, seed): (&Settings, u64),
        progress: &dyn Progress,
    ) -> Option<Ranking> {
        let team_of = |choice: &[usize]| -> Team {
            entrants.iter().zip(choice).map(|(level, &own)| &level[own]).collect()
        };
        let usual: Vec<_> =
            usual.iter().map(|own| Entrant { person: own.clone(), filmed: None }).collect();
        let usual: Team = usual.iter().collect();
        let (trial, free) = (Trial::new(usual.len(), seed, settings), lowest_free(&usual));

        // Line-ups that differ only under the lowest free joint are run once.
        let distinct: BTreeMap<_, _> = choices.iter().map(|own| (&own[free..], own)).collect();
        let teams: Vec<_> = distinct.values().map(|choice| team_of(choice)).collect();
        let index: BTreeMap<_, _> = distinct.keys().copied().zip(0..).collect();
        progress.start("stage-lineups", 2 * teams.len() as u64);
        let tried = teams.par_chunks(BATCH).map(|batch| {
            progress.advance(batch.len() as u64);
            (!progress.cancelled()).then(|| trial.run(batch))
        });
        let tried = tried.collect::<Option<Vec<_>>>()?.concat();

        let line_up = |choice: &Vec<usize>| {
            let (run, team): (usize, _) = (index[&choice[free..]], team_of(choice));
            (LineUp::of(choice, &team, &usual, &tried[run]), team, run)
        };
        let mut ranked: Vec<_> = choices.iter().map(line_up).collect();
        ranked.sort_by(|a, b| a.0.against(&b.0).then_with(|| listed_first(&a.1, &b.1)));

        let (best, bar_m_s) = (&ranked[0].1, trial.bar_m_s(&ranked[0].1));
        let matches = teams.par_iter().map(|team| {
            progress.advance(1);
            (!progress.cancelled()).then(|| trial.matches(team, best, &bar_m_s))
        });
        let matches = matches.collect::<Option<Vec<_>>>()?;
        let mut line_ups: Vec<LineUp> = Vec::with_capacity(ranked.len());
        for (mut own, _, run) in ranked {
            let equal = line_ups.last().filter(|last| last.against(&own).is_eq());
            own.rank = equal.map_or(line_ups.len() + 1, |last| last.rank);
            own.matches_best = (own.footing == Footing::Stands).then_some(matches[run]);
            let is_close = |best: &LineUp| own.speed_m_s() > (1.0 - TIE_GAP) * best.speed_m_s();
            own.is_tied_with_best =
                own.rank == 1 || (own.is_rival() && line_ups.first().is_some_and(is_close));
            line_ups.push(own);
        }
        let usual_m_s = trial.run(&[usual])[0].limit.speed_m_s;
        let contested = contested(entrants);
        let mut candidates = contested.iter().flat_map(|&level| &entrants[level]);
        let is_lead_sure = !line_ups[1..].iter().any(LineUp::is_rival)
            && candidates.all(|own| own.person.mass_kg.origin != Origin::Assumed);
        Some(Ranking { line_ups, usual_m_s, lowest_free: free, contested, is_lead_sure })
    }

    /// Whether even the best is far from a pilar of usual bodies, so that first place says little.
    pub fn is_best_weak(&self) -> bool {
        self.line_ups[0].withstands_m_s.is_none_or(|own| own.value < WEAK_SHARE * self.usual_m_s)
    }
}

fn contested(entrants: &[Vec<Entrant>]) -> Vec<usize> {
    let is_open = entrants.iter().any(|level| level.len() > 1);
    (0..entrants.len()).filter(|&level| !is_open || entrants[level].len() > 1).collect()
}

/// The mass on each person.
fn loads_kg(team: &Team) -> Vec<f64> {
    let above = |level: usize| team[level + 1..].iter().map(|own| own.person.mass_kg.value);
    (0..team.len()).map(|level| above(level).fold(0.0, |sum, own| sum + own)).collect()
}

/// Orders equal line-ups whatever order their people were named in: the larger base first.
fn listed_first(a: &Team, b: &Team) -> Ordering {
    let pairs = || a.iter().zip(b).map(|(a, b)| (&a.person, &b.person));
    let masses = pairs().map(|(a, b)| b.mass_kg.value.total_cmp(&a.mass_kg.value));
    masses.chain(pairs().map(|(a, b)| a.id.cmp(&b.id))).fold(Ordering::Equal, Ordering::then)
}

impl LineUp {
    fn of(choice: &[usize], team: &Team, usual: &Team, tried: &Tried) -> LineUp {
        let (loads, usual_loads) = (loads_kg(team), loads_kg(usual));
        let member = |level: usize| {
            let [own, other] = [team, usual].map(|team| &team[level].person);
            let most = MOST_OF_USUAL_LOAD * usual_loads[level] / other.mass_kg.value;
            let joints = tried.sufferings.iter().filter(|joint| joint.0.person == level);
            Member {
                candidate: choice[level],
                carries_kg: loads[level],
                suffering: joints.map(|joint| joint.1).reduce(f64::max),
                is_overloaded: own.held && loads[level] > most * own.mass_kg.value,
            }
        };
        let members: Vec<_> = (0..team.len()).map(member).collect();
        let (limit, varied) = (tried.limit, &tried.varied_m_s);
        let footing = match members.iter().any(|member| member.is_overloaded) {
            _ if limit.speed_m_s == 0.0 => Footing::Falls,
            true => Footing::Overloaded,
            false => Footing::Stands,
        };
        let is_rated = footing != Footing::Overloaded;
        LineUp {
            members,
            rank: 0,
            footing,
            withstands_m_s: is_rated.then(|| Estimate::among(limit.speed_m_s, varied.clone())),
            worst_side: limit.way.filter(|_| footing == Footing::Stands),
            weakest: limit.gives_way.filter(|_| is_rated),
            falls_unpushed: varied.iter().filter(|&&speed_m_s| speed_m_s == 0.0).count(),
            matches_best: None,
            is_tied_with_best: false,
        }
    }

    /// Whether what is not known of the people could well make it as good as the best.
    pub fn is_rival(&self) -> bool {
        self.matches_best.is_some_and(|count| count as f64 >= RIVAL_SHARE * VARIATIONS as f64)
    }

    fn speed_m_s(&self) -> f64 {
        self.withstands_m_s.map_or(0.0, |own| own.value)
    }

    /// The better one is less.
    fn against(&self, other: &LineUp) -> Ordering {
        self.footing.cmp(&other.footing).then(other.speed_m_s().total_cmp(&self.speed_m_s()))
    }
}
