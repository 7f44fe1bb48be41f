//! From a pose to the moment that a joint gives way: by itself, or for a cause that is made up.

use nalgebra::{Rotation2, Vector2};
use rayon::prelude::*;

use crate::analysis::Place;
use crate::analysis::pilar::{Bend, Condition, Motion, Tower, bent, first_fall};
use crate::mechanics::capacity::Capacity;
use crate::mechanics::forecast::{Job, Law, Plan, run_all};
use crate::mechanics::pilar::Pilar;
use crate::settings::Settings;
use crate::terms::words;

/// A cause starts mild, and is tried again this many times as hard until the pilar falls.
const HARDER: f64 = 1.5;
const TRIES: i32 = 16;
/// The first lurch, as the speed of the top of the pilar.
const FIRST_LURCH_M_S: f64 = 0.15;
/// A joint that fails is nudged by this share of a lurch, which picks the way that it goes.
const NUDGE: f64 = 0.1;
/// How often a run notes its pose, which is taken to change evenly in between.
const PATH_EVERY_S: f64 = 0.1;
/// Runs that a thread takes at a time, so as to fill the lanes.
const BATCH: usize = 32;

words! {
    /// What brings a standing pilar down.
    Failure {
        /// All that a joint carries starts to tip, too fast to be saved.
        Balance = "balance",
        /// A joint loses its strength.
        Strength = "strength",
    }
}

/// What starts one of the falls that a pilar could have.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cause {
    pub failure: Failure,
    pub place: Place,
    /// 0 is forward, and 90 to the castellers' left.
    pub bearing_deg: f64,
    hinge: usize,
}

impl Cause {
    /// `count` causes, shared evenly among both failures, every joint that is not held and all
    /// bearings. There are none if every joint is held.
    pub fn spread(count: usize, tower: &Tower, handedness: f64) -> Vec<Cause> {
        const GOLDEN_ANGLE_DEG: f64 = 137.507_764;
        let nodes = tower.chain.hinges().map(|node| &tower.chain.nodes[node]);
        let places = nodes.filter_map(|node| Some(Place { person: node.who, joint: node.joint? }));
        let places: Vec<Place> = places.collect();
        let is_held = |place: &Place| {
            let own = tower.stance.castellers.iter().find(|own| own.who == place.person);
            own.is_some_and(|own| own.held) && (place.joint as usize) < 2
        };
        let first = places.iter().rposition(is_held).map_or(0, |held| held + 1);
        let kinds = 2 * (places.len() - first);
        let cause = |i: usize| {
            let kind = i * kinds / count;
            let (failure, hinge) =
                ([Failure::Balance, Failure::Strength][kind % 2], first + kind / 2);
            let bearing_deg = (handedness * i as f64 * GOLDEN_ANGLE_DEG).rem_euclid(360.0);
            Cause { failure, place: places[hinge], bearing_deg, hinge }
        };
        (0..count).take_while(|_| kinds > 0).map(cause).collect()
    }

    /// Each plane recovers or falls by itself, so nearly every run falls straight along one, and a
    /// map would show the diagonals as safe. This turns a fall by as much as the bearing is off
    /// the nearest plane.
    fn veer(&self, bends: &mut [Bend]) {
        let off_deg = self.bearing_deg - 90.0 * (self.bearing_deg / 90.0).round();
        let by = Rotation2::new(off_deg.to_radians());
        bends.iter_mut().for_each(|own| *own = Bend { turn: by * own.turn, rate: by * own.rate });
    }

    /// The pilar in both planes under this cause, made `hardness` times as hard as at first.
    fn pilars(
        &self,
        tower: &Tower,
        pose: &Motion,
        hardness: f64,
        settings: &Settings,
    ) -> [Pilar; 2] {
        let (chain, (sin, cos)) = (&tower.chain, self.bearing_deg.to_radians().sin_cos());
        let from_m = chain.hinges().nth(self.hinge).map_or(0.0, |node| chain.nodes[node].rise_m);
        let top_m = chain.nodes.iter().map(|node| node.rise_m).fold(0.0, f64::max);
        let share = if self.failure == Failure::Balance { 1.0 } else { NUDGE };
        let rate = Vector2::new(cos, sin) * share * hardness * FIRST_LURCH_M_S / (top_m - from_m);
        let bend = |k: usize| Bend { rate: rate * f64::from(k >= self.hinge), ..Bend::default() };
        let bends: Vec<Bend> = (0..chain.hinges().count()).map(bend).collect();
        let mut pilars =
            tower.pilars(&bent(chain, &pose.points, &bends), |_| Condition::FRESH, settings);
        for pilar in pilars.iter_mut().filter(|_| self.failure == Failure::Strength) {
            let Capacity { left_nm, right_nm } = &mut pilar.hinges[self.hinge].capacity;
            [left_nm, right_nm].into_iter().for_each(|holds| *holds /= HARDER * hardness);
        }
        pilars
    }
}

/// What a pose is run under.
#[derive(Clone, Copy)]
pub enum Trial<'a> {
    /// Once, as it is, with each person in this condition.
    AsItIs(&'a [Condition]),
    /// Harder and harder, until it falls.
    Caused(Cause),
}

/// How each pose moves at the moment that its people let go; `None` if it does not fall.
pub fn give_way(
    tower: &Tower,
    starts: &[(&Motion, Trial)],
    settings: &Settings,
) -> Vec<Option<Motion>> {
    let law = Law::new(settings);
    let batch = |starts: &[(&Motion, Trial)]| {
        let mut ends = vec![None; starts.len()];
        for hardness in (0..TRIES).map(|tries| HARDER.powi(tries)) {
            let (mut tried, mut jobs) = (Vec::new(), Vec::new());
            for (i, &(pose, trial)) in starts.iter().enumerate().filter(|(i, _)| ends[*i].is_none())
            {
                let pilars = match trial {
                    Trial::Caused(cause) => cause.pilars(tower, pose, hardness, settings),
                    Trial::AsItIs(own) if hardness == 1.0 => {
                        tower.pilars(pose, |who| own[who], settings)
                    }
                    Trial::AsItIs(_) => continue,
                };
                let Some(plans) = Plan::of_both(&pilars, settings.gravity) else { continue };
                let path_every_s = Some(PATH_EVERY_S);
                jobs.extend(plans.map(|plan| Job { plan, path_every_s }));
                tried.push((i, pilars));
            }
            let outcomes = run_all(jobs, &law);
            for ((i, pilars), both) in tried.iter().zip(outcomes.as_chunks::<2>().0) {
                let (pilars, both) = (pilars.each_ref(), both.each_ref());
                ends[*i] = first_fall(pilars, both).map(|(plane, _)| {
                    let mut bends =
                        Bend::at_letting_go(pilars, both, both[plane].after_s, settings);
                    if let Trial::Caused(cause) = starts[*i].1 {
                        cause.veer(&mut bends);
                    }
                    bent(&tower.chain, &starts[*i].0.points, &bends)
                });
            }
        }
        ends
    };
    starts.par_chunks(BATCH).flat_map_iter(batch).collect()
}
