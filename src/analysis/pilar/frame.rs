//! Puts one frame's figures into its result.

use nalgebra::Vector2;

use super::ensemble::Ensemble;
use super::history::Present;
use super::layout::Layout;
use super::margin::Reach;
use super::reading::Reading;
use super::{FrameResult, Indices, JointResult, PersonResult, Shown, outlook};
use crate::analysis::verdict::{FrameVerdict, Tally, Threat};
use crate::analysis::{Direction, Estimate, Lack, Level, Place, Point};
use crate::mechanics::chain::{angle, turning_rate};
use crate::mechanics::indices::{self, Reported};
use crate::mechanics::statics::Statics;
use crate::pose::{Basis, Chain, PoseFrame, Presence, Skeleton};
use crate::settings::Settings;
use crate::statistics::SIGMAS_OF_90;
use crate::terms::{Joint, World};

/// A frame with its skeletons and no figures.
fn outline(frame: &PoseFrame, layout: &Layout) -> FrameResult {
    let points = || frame.people.iter().flat_map(|skeleton| skeleton.joints.iter().flatten());
    let base = frame.people[layout.base.person].joint(layout.base.joint).or(points().next());
    let base = base.map_or(World::zeros(), |point| point.position);
    let person = |skeleton: &Skeleton| PersonResult {
        presence: skeleton.presence,
        points: Joint::BODY.map(|joint| {
            let point = skeleton.joint(joint)?;
            Some(Point { pixel: point.pixel, position: point.position - base, basis: point.basis })
        }),
        places: [None; 4],
        carries_kg: None,
        hangs_on: None,
        indices: None,
        joints: Vec::new(),
    };
    FrameResult {
        frame: frame.frame,
        time_s: frame.time_s,
        missing: None,
        interpolated: points().any(|point| point.basis != Basis::Marked),
        people: frame.people.iter().map(person).collect(),
        indices: None,
        planes: None,
        worst: None,
        forecast: None,
        tally: Tally::default(),
        risk: None,
        margin: None,
        turned: None,
        threat: None,
        is_calibrated: false,
        is_hindsight: false,
        level: Level::Unknown,
        lack: None,
    }
}

/// A frame that lacks a point or a person.
pub fn unknown(frame: &PoseFrame, layout: &Layout, (lack, place): (Lack, Place)) -> FrameResult {
    FrameResult { missing: Some(place), lack: Some(lack), ..outline(frame, layout) }
}

/// A frame that has a tower, and all that was worked out of it.
pub struct Known<'a> {
    pub layout: &'a Layout,
    pub reading: &'a Reading,
    pub present: &'a Present,
    pub ensemble: &'a Ensemble,
    pub settings: &'a Settings,
}

impl Known<'_> {
    /// `views_disagree` says that another view is left out of this frame.
    pub fn result(&self, frame: &PoseFrame, views_disagree: bool) -> FrameResult {
        let Known { layout, reading, present, ensemble, settings } = *self;
        let (stance, remarks) = (&reading.tower.stance, &reading.remarks);
        let mut result = outline(frame, layout);
        let mut joints = self.joints().into_iter();
        for (i, own) in ensemble.pilars[0].castellers().enumerate() {
            let person = &mut result.people[stance.castellers[i].who];
            person.indices = Some(self.indices(|statics| &statics.castellers[i]));
            person.joints = joints.by_ref().take(own.len()).collect();
        }
        let (nodes, mut above_kg) = (&self.chain().nodes, 0.0);
        for (node, &point) in nodes.iter().zip(&present.measured.points).rev() {
            let person = &mut result.people[node.who];
            match node.joint {
                Some(joint) => person.places[joint as usize] = Some(point),
                None => person.presence = Presence::Climbing,
            }
            if node.joint == Some(Joint::Shoulder) {
                person.carries_kg = Some(above_kg);
            }
            above_kg += node.mass_kg.iter().sum::<f64>();
        }
        for climber in &stance.climbers {
            result.people[climber.who].hangs_on = Some(stance.castellers[climber.on].who);
        }
        remarks.apart.iter().for_each(|&who| result.people[who].presence = Presence::Absent);
        result.interpolated |= !remarks.legless.is_empty();
        result.indices = Some(self.indices(|statics| &statics.whole));
        let in_plane = |p: usize, index| ensemble.estimate(|s| s[p].whole.get(index));
        result.planes = Some([0, 1].map(|p| Indices::from_fn(|index| in_plane(p, index))));
        let hinges = 0..present.margins.len();
        let seen =
            hinges.clone().filter_map(|k| Some((k, self.in_seen_planes(|s| s.suffering[k])?)));
        result.worst =
            seen.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(k, _)| ensemble.place(k));
        result.forecast = ensemble.forecast.as_ref().map(|runs| outlook::of(runs, settings));

        let threat = |k: usize, towards| Threat { place: ensemble.place(k), towards };
        let margins =
            hinges.filter_map(|k| present.margins[k].map(|m| (m.left, threat(k, m.towards))));
        result.margin = margins.min_by(|a, b| a.0.total_cmp(&b.0));
        let turns = present.turns.iter().flat_map(|turns| turns.iter().copied().enumerate());
        let turns = turns.filter(|&(k, _)| present.margins[k].is_some());
        let turns = turns.map(|(k, turn)| (turn.amax(), threat(k, Direction::of(turn))));
        result.turned = turns.max_by(|a, b| a.0.total_cmp(&b.0));
        (result.is_calibrated, result.is_hindsight) =
            (present.stood.is_some(), present.is_hindsight);
        if ensemble.forecast.is_some() || result.worst.is_none() {
            let all_held = result.worst.is_none().then_some(Lack::Joints);
            let lacks = [
                remarks.lack,
                layout.lack,
                all_held,
                present.awaits_stance.then_some(Lack::Stance),
                views_disagree.then_some(Lack::Agreement),
            ];
            let margin = result.margin.map(|margin| margin.0);
            let verdict = FrameVerdict::of(
                &ensemble.tally,
                margin,
                lacks.into_iter().flatten().min(),
                settings,
            );
            FrameVerdict { level: result.level, risk: result.risk, lack: result.lack } = verdict;
            result.threat = verdict.threat(self.weakest(), result.margin, settings);
        }
        FrameResult { tally: ensemble.tally.clone(), ..result }
    }

    fn chain(&self) -> &Chain {
        &self.reading.tower.chain
    }

    /// The joint that gives way in most variations, and the way that its load is going.
    fn weakest(&self) -> Option<Threat> {
        let (place, known) = (self.ensemble.tally.weakest()?, &self.present.known);
        let k = (0..self.present.margins.len()).find(|&k| self.ensemble.place(k) == place)?;
        let [offset, speed] =
            [&known.points, &known.velocities].map(|of| self.chain().load_offsets(of)[k]);
        let mut ahead = offset + speed * self.settings.margin_ahead_s;
        ahead.y *= f64::from(place.joint != Joint::Knee);
        Some(Threat { place, towards: Direction::of(ahead) })
    }

    /// The largest of a figure over the planes that are seen.
    fn in_seen_planes(&self, of: impl Fn(&Statics) -> Option<f64>) -> Option<f64> {
        let seen = (0..2).filter(|&plane| self.layout.sees(plane));
        seen.filter_map(|plane| of(&self.ensemble.statics[plane])).reduce(f64::max)
    }

    /// The same, with the band of both planes. A figure that no seen plane has is that of the other.
    fn worst(&self, of: impl Fn(&Statics) -> Option<f64>) -> Option<Estimate> {
        let in_both = |statics: &[Statics; 2]| statics.iter().filter_map(&of).reduce(f64::max);
        let value = self.in_seen_planes(&of).or(in_both(&self.ensemble.statics))?;
        Some(Estimate::among(value, self.ensemble.varied.iter().filter_map(in_both).collect()))
    }

    fn indices(&self, of: impl Fn(&Statics) -> &indices::Indices<f64>) -> Indices {
        let Shown { plane, sign } = self.layout.shown;
        Indices::from_fn(|index| {
            let in_shown_plane = || self.ensemble.estimate(|s| of(&s[plane]).get(index));
            match index.reported() {
                Reported::Signed => Some(in_shown_plane()?.signed(sign)),
                Reported::Unsigned => in_shown_plane(),
                Reported::Worst => self.worst(|statics| of(statics).get(index)),
            }
        })
    }

    fn joints(&self) -> Vec<JointResult> {
        let Known { present, ensemble, settings, .. } = *self;
        let (chain, shown, measured) = (self.chain(), self.layout.shown, &present.measured);
        let reaches = Reach::of_each(&ensemble.pilars, chain, settings.gravity);
        let loads = chain.load_offsets(&measured.points);
        let joint = |(k, node): (usize, usize)| {
            let hinge = &ensemble.pilars[shown.plane].hinges[k];
            let suffering = self.worst(|statics| statics.suffering[k]);
            // Sideways, the angle at a person's lowest joint is that of the whole person.
            let is_lowest = node == 0 || hinge.joint == Joint::Ankle;
            let top =
                node + if shown.plane == 1 && is_lowest { 3 - hinge.joint as usize } else { 1 };
            let [span, rate] =
                [&measured.points, &measured.velocities].map(|of| shown.of(of[top] - of[node]));
            let torques_nm = ensemble.statics.each_ref().map(|statics| statics.torques_nm[k]);
            let varied = |p: usize| ensemble.varied.iter().map(move |s| s[p].torques_nm[k]);
            let torques = [0, 1].map(|p| Estimate::among(torques_nm[p], varied(p).collect()));
            let capacities_nm = [0, 1].map(|p| {
                let capacity = &ensemble.pilars[p].hinges[k].capacity;
                ensemble.statics[p].suffering[k].map(|_| capacity.against(torques_nm[p]))
            });
            let is_seen = self.in_seen_planes(|s| s.suffering[k]).is_some();
            let own = |of: &[[f64; 3]]| suffering.map(|_| of[hinge.who][hinge.joint as usize]);
            JointResult {
                joint: hinge.joint,
                theta_rad: angle(span),
                rate_rad_s: turning_rate(span, rate),
                offset_m: shown.of(measured.points[node]).x,
                torque_nm: torques[shown.plane].signed(shown.sign),
                capacity_nm: capacities_nm[shown.plane],
                suffering,
                is_assumed: suffering.is_some() && !is_seen,
                fatigue: own(&present.fatigue.used).filter(|_| is_seen),
                strength_left: own(&present.fatigue.left),
                creeps: present.creeps[k],
                place_m: self.place(measured.points[node].xy(), ensemble.sigmas[node]),
                load_m: loads[k].into(),
                reach_m: reaches[k].map_or([None; 2], |reach| reach.0),
                torques_nm,
                torque_bands_nm: torques.map(|torque| torque.band),
                capacities_nm,
                margin: present.margins[k].map(|margin| margin.left),
            }
        };
        chain.hinges().enumerate().map(joint).collect()
    }

    /// A wrong azimuth turns the whole pilar, and so mixes each direction with the other.
    fn place(&self, at: Vector2<f64>, sigma: Vector2<f64>) -> [Estimate; 2] {
        [0, 1].map(|plane| {
            let turned = at[1 - plane] * self.settings.azimuth_error_deg.to_radians();
            let reach = SIGMAS_OF_90 * sigma[plane].hypot(turned);
            let band =
                (!self.ensemble.varied.is_empty()).then(|| [at[plane] - reach, at[plane] + reach]);
            Estimate { value: at[plane], band }
        })
    }
}
