//! Cuts a clip's analysis down to the curves of an [`Attempt`].

use std::collections::BTreeMap;

use super::attempt::{Attempt, Curve, EARLY_S, Index, IndexCurve, JointCurves, MatchTotals, Post};
use super::trend::Form;
use crate::analysis::evidence::outcome_is_a_fall;
use crate::analysis::problems::Problem;
use crate::analysis::{Estimate, Lack, Parameter, Peak, Place, Reason, pilar, tug, wider};
use crate::clip::{Clip, Role};
use crate::error::Result;
use crate::pose::Clock;
use crate::settings::Settings;
use crate::statistics::SIGMAS_OF_90;
use crate::terms::{Frame, Joint, Side};

/// A fall counts as unseen when more than this much of the [`EARLY_S`] before it is unknown.
const MOST_UNSEEN_S: f64 = 0.5;

fn before_fall<'a, F>(clip: &Clip, frames: &'a [F], number: impl Fn(&F) -> Frame) -> &'a [F] {
    &frames[..frames.partition_point(|frame| !clip.events.has_fallen_by(number(frame)))]
}

/// What both kinds have in common. The curves start at `first_frame`.
fn outline(
    clip: &Clip,
    clock: &Clock,
    first_frame: Frame,
    (indices, joints): (Vec<IndexCurve>, Vec<JointCurves>),
    parameters: &[Parameter],
) -> Result<Attempt> {
    if joints.is_empty() {
        return Err(Problem::NothingBeforeTheFall.into());
    }
    let curve = &indices[0].curve;
    let frames = (first_frame..).take(curve.values().count());
    let times: Vec<f64> = frames.map(|frame| clock.time_s(frame)).collect();
    // A pilar that fell lasts until its fall, or its last point, wherever the clip is trimmed.
    let fell = outcome_is_a_fall(clip);
    let end = clip.events.fall.or(clip.points.span().filter(|_| fell).map(|span| span[1] + 1));
    let total = end.map_or(times.len(), |end| end.saturating_sub(first_frame) as usize);
    let known =
        || (first_frame..).zip(curve.values()).filter_map(|(at, value)| value.and(Some(at)));
    let fall_unseen = end.is_some_and(|end| {
        let from_s = (clock.time_s(end) - EARLY_S).max(times[0]);
        let seen_s = |at: Frame| (clock.time_s(at + 1) - clock.time_s(at).max(from_s)).max(0.0);
        clock.time_s(end) - from_s - known().map(seen_s).sum::<f64>() > MOST_UNSEEN_S
    });
    let [start_s, aleta_s, fall_s] =
        [clip.events.start, clip.events.aleta, clip.events.fall].map(|at| Some(clock.time_s(at?)));
    let point_error = parameters.iter().find(|parameter| parameter.0 == "point_error_used_m");
    Ok(Attempt {
        clip: Clip { points: Default::default(), camera: Default::default(), ..clip.clone() },
        unknown_share: 1.0 - known().count() as f64 / total.max(times.len()) as f64,
        fall_unseen,
        times,
        first_frame,
        start_s,
        aleta_s,
        fall_s,
        indices,
        planes: [true, false],
        by_plane: None,
        is_apart: false,
        joints,
        level: None,
        reasons: Vec::new(),
        critical: None,
        gives_way: false,
        warning_s: None,
        point_errors_m: [point_error.map(|parameter| parameter.1.value), None],
        crosstalk: [0.0; 2],
        totals: MatchTotals::default(),
        form: None,
        warnings: Vec::new(),
    })
}

fn scaled(
    index: Index,
    peak: Option<Peak>,
    unit: f64,
    values: impl Iterator<Item = Option<f64>>,
) -> IndexCurve {
    IndexCurve { index, curve: values.map(|value| Some(value? / unit)).collect(), peak, unit }
}

/// One joint at one moment, positive forward or to the left.
#[derive(Clone, Copy)]
struct Reading {
    lean_deg: f64,
    bend_deg: f64,
    torque_nm: Option<f64>,
    suffering: Option<f64>,
}

/// Every joint's readings in each plane, by moment.
struct Readings {
    moments: usize,
    by_place: BTreeMap<(Place, usize), Vec<Option<Reading>>>,
}

impl Readings {
    /// Notes the joints of one chain from the ground up: each with its θ, torque and suffering.
    /// `forward` is the sign of x in which it faces, or has its left.
    fn note(
        &mut self,
        moment: usize,
        (plane, forward): (usize, f64),
        chain: impl Iterator<Item = (Place, f64, Option<f64>, Option<f64>)>,
    ) {
        let mut below_deg = 0.0;
        for (place, theta_rad, torque_nm, suffering) in chain {
            let lean_deg = -forward * theta_rad.to_degrees();
            let torque_nm = torque_nm.map(|torque| -forward * torque);
            let readings =
                self.by_place.entry((place, plane)).or_insert_with(|| vec![None; self.moments]);
            readings[moment] =
                Some(Reading { lean_deg, bend_deg: lean_deg - below_deg, torque_nm, suffering });
            below_deg = lean_deg;
        }
    }

    /// `station` gives a person's team, rank and unit of torque.
    fn into_curves(self, station: impl Fn(usize) -> (Option<Side>, i32, f64)) -> Vec<JointCurves> {
        let joint = |((place, plane), readings): ((Place, usize), Vec<Option<Reading>>)| {
            let (team, rank, torque_unit_nm) = station(place.person);
            let curve = |of: &dyn Fn(Reading) -> Option<f64>| -> Curve {
                readings.iter().map(|reading| reading.and_then(of)).collect()
            };
            let curves = [
                curve(&|reading| Some(reading.lean_deg)),
                curve(&|reading| Some(reading.bend_deg)),
                curve(&|reading| Some(reading.suffering?.copysign(reading.torque_nm?))),
                curve(&|reading| Some(reading.torque_nm? / torque_unit_nm)),
            ];
            let post = Post { team, rank, joint: place.joint, plane };
            JointCurves { post, place, curves, torque_unit_nm }
        };
        let mut joints: Vec<_> = self.by_place.into_iter().map(joint).collect();
        joints.sort_by_key(|joint| joint.post);
        joints
    }
}

/// A pilar's indices in the planes that it sees and, if that is both, in each by itself.
fn pilar_indices(
    analysis: &pilar::Analysis,
    frames: &[pilar::FrameResult],
    height_m: f64,
) -> (Vec<IndexCurve>, Option<[Vec<IndexCurve>; 2]>) {
    let index = |index: Index, unit: f64, of: &dyn Fn(&pilar::FrameResult) -> Option<Estimate>| {
        // The figures of part of a pilar do not stand for all of it.
        let counts = |lack: Option<Lack>| index == Index::Risk || lack != Some(Lack::Person);
        let values = frames.iter().map(|f| Some(of(f).filter(|_| counts(f.lack))?.value));
        scaled(index, pilar::peak_size(frames, of), unit, values)
    };
    let lean =
        |name: Index, plane: usize| index(name, height_m, &|f| f.planes?[plane].eccentricity_m);
    let with = |plane: usize, suffering: &dyn Fn(&pilar::FrameResult) -> Option<Estimate>| {
        vec![
            lean(Index::Eccentricity, plane),
            index(Index::Folding, height_m, &|frame| frame.planes?[plane].folding_m),
            index(Index::Suffering, 1.0, suffering),
            index(Index::Risk, 1.0, &|frame| frame.risk),
        ]
    };
    let mut indices = with(analysis.main_plane(), &|frame| frame.indices?.suffering);
    let by_plane = (analysis.sees == [true; 2]).then(|| {
        indices.insert(1, lean(Index::Sideways, 1));
        [0, 1].map(|plane| with(plane, &|frame| frame.planes?[plane].suffering))
    });
    (indices, by_plane)
}

impl Attempt {
    pub fn of_pilar(clip: &Clip, clock: &Clock, analysis: &pilar::Analysis) -> Result<Attempt> {
        let settings = Settings::new(&clip.model)?;
        let gravity = settings.gravity;
        let frames = before_fall(clip, &analysis.frames, |frame| frame.frame);
        let mut readings = Readings { moments: frames.len(), by_place: BTreeMap::new() };
        for plane in analysis.seen_planes() {
            for (moment, frame) in frames.iter().enumerate() {
                let chain = frame.people.iter().enumerate().flat_map(|(person, result)| {
                    result.joints.iter().filter_map(move |j| {
                        let place = Place { person, joint: j.joint };
                        let theta_rad = -result.lean_rad(j.joint, plane)?;
                        Some((place, theta_rad, Some(j.torques_nm[plane]), j.suffering_in(plane)))
                    })
                });
                readings.note(moment, (plane, 1.0), chain);
            }
        }
        let from =
            |person: usize| clip.people[person..].iter().filter(|p| p.role == Role::Casteller);
        let lowest = readings.by_place.keys().next().map_or(0, |key| key.0.person);
        let height_m: f64 = from(lowest).map(|person| person.height_m.value).sum();
        let joints = readings.into_curves(|person| {
            let weight_n = gravity * from(person).map(|above| above.mass_kg.value).sum::<f64>();
            (None, 1 - from(person).count() as i32, weight_n * clip.people[person].height_m.value)
        });

        let summary = &analysis.summary;
        let (indices, by_plane) = pilar_indices(analysis, frames, height_m);
        let first = analysis.frames[0].frame;
        let outline = outline(clip, clock, first, (indices, joints), &analysis.parameters)?;
        let error_m = |plane: usize| {
            let sight = analysis.acrosses().map(|across| across[plane].abs()).reduce(f64::max)?;
            Some(outline.point_errors_m[0]? / sight).filter(|_| analysis.sees[plane])
        };
        // Two cameras that stand apart tell the planes apart.
        let is_blind = |reason: &Reason| matches!(reason, Reason::DirectionUnseen { .. });
        let across =
            analysis.acrosses().next().filter(|_| summary.verdict.reasons.iter().any(is_blind));
        let crosstalk = |plane: usize| {
            across.filter(|_| analysis.sees[plane]).map_or(0.0, |a| a[1 - plane] / a[plane])
        };
        Ok(Attempt {
            crosstalk: [0, 1].map(crosstalk),
            planes: analysis.sees,
            form: Some(Form::of(clip, clock, analysis, &settings)),
            by_plane,
            point_errors_m: [0, 1].map(error_m),
            level: Some(summary.verdict.level),
            reasons: summary.verdict.reasons.clone(),
            // What suffered most long before a fall says nothing about the fall.
            critical: summary
                .critical
                .filter(|_| summary.verdict.gives_way.is_some() || !outline.fall_unseen),
            gives_way: summary.verdict.gives_way.is_some(),
            warning_s: summary.verdict.warning_s,
            warnings: analysis.warnings.clone(),
            ..outline
        })
    }

    /// By its shape alone: its loads are ranges, too wide to tell two attempts apart.
    pub fn of_wider(clip: &Clip, clock: &Clock, analysis: &wider::Analysis) -> Result<Attempt> {
        let frames = analysis.upright();
        let mut readings = Readings { moments: frames.len(), by_place: BTreeMap::new() };
        for (moment, frame) in frames.iter().enumerate() {
            for (person, result) in frame.people.iter().enumerate() {
                let joints = result.joints.iter();
                let chain =
                    joints.map(|j| (Place { person, joint: j.joint }, j.theta_rad, None, None));
                readings.note(moment, (0, 1.0), chain);
            }
        }
        let seats: Vec<_> = analysis.name.seats().map(Some).collect();
        let joints = readings.into_curves(|person| {
            let from_top =
                seats.iter().rev().position(|&own| own == analysis.structure.seats[person]);
            (None, -(from_top.unwrap_or(0) as i32), 1.0)
        });
        let height_m = analysis.height_m();
        let error_m = SIGMAS_OF_90 * analysis.point_error_m;
        let index = |index: Index,
                     tilt_m: f64,
                     of: &dyn Fn(&wider::LevelResult, usize) -> Option<f64>| {
            let largest = |frame: &wider::FrameResult| {
                let sizes =
                    frame.levels.iter().enumerate().filter_map(|(i, own)| Some(of(own, i)?.abs()));
                let (value, reach) = (sizes.reduce(f64::max)?, error_m.hypot(tilt_m));
                Some(Estimate { value, band: Some([(value - reach).max(0.0), value + reach]) })
            };
            let peak = Peak::of(frames.iter().map(|frame| (frame.frame, largest(frame))));
            scaled(index, peak, height_m, frames.iter().map(|frame| Some(largest(frame)?.value)))
        };
        let starts: Vec<_> =
            (0..analysis.levels.len()).map(|i| analysis.spread_at_the_start_m(i)).collect();
        let tilt_m = SIGMAS_OF_90 * analysis.vertical_error_deg.to_radians() * height_m;
        let indices = vec![
            index(Index::Opening, 0.0, &|own, i| Some(own.spread_m?.value - starts[i]?)),
            index(Index::Offset, tilt_m, &|own, _| own.offset_m),
        ];
        Ok(Attempt {
            form: Some(Form::of_wider(clip, clock, analysis)),
            level: Some(analysis.level),
            reasons: analysis.reasons.clone(),
            warnings: analysis.warnings.clone(),
            ..outline(
                clip,
                clock,
                analysis.frames[0].frame,
                (indices, joints),
                &analysis.parameters,
            )?
        })
    }

    pub fn of_match(clip: &Clip, clock: &Clock, analysis: &tug::Analysis) -> Result<Attempt> {
        let gravity = Settings::new(&clip.model)?.gravity;
        let frames = before_fall(clip, &analysis.frames, |frame| frame.frame);
        let teams = &analysis.teams;
        let outward = |person: usize| analysis.outward[teams[person] as usize];
        let mut readings = Readings { moments: frames.len(), by_place: BTreeMap::new() };
        for (moment, frame) in frames.iter().enumerate() {
            for (person, result) in frame.people.iter().enumerate() {
                let joints = result.effort.iter().flat_map(|effort| &effort.joints);
                let chain = (joints.filter(|j| Joint::HINGES.contains(&j.joint))).map(|j| {
                    (Place { person, joint: j.joint }, j.theta_rad, j.torque_nm, j.suffering)
                });
                readings.note(moment, (0, -outward(person)), chain);
            }
        }
        let behind = |person: usize| {
            let hip =
                frames.iter().find_map(|frame| frame.people[person].points[Joint::Hip as usize]);
            (hip.map_or(f64::INFINITY, |hip| hip.pixel.x * outward(person)), person)
        };
        let joints = readings.into_curves(|person| {
            let is_ahead =
                |other: &usize| teams[*other] == teams[person] && behind(*other) < behind(person);
            let rank = (0..teams.len()).filter(is_ahead).count();
            let body = &clip.people[person];
            (Some(teams[person]), rank as i32, gravity * body.mass_kg.value * body.height_m.value)
        });
        let team_kg = |side: Side| -> Option<f64> {
            let members = clip.people.iter().zip(teams).filter(|member| *member.1 == side);
            members.map(|member| member.0.mass_kg.value).reduce(|a, b| a + b)
        };
        let masses: Vec<f64> = [Side::Left, Side::Right].into_iter().filter_map(team_kg).collect();
        let weight_n = gravity * masses.iter().sum::<f64>() / masses.len() as f64;

        let summary = &analysis.summary;
        let tension = frames.iter().map(|frame| Some(frame.tension_n?.value));
        let slip =
            |side: usize| frames.iter().map(move |frame| Some(frame.teams[side]?.slip?.value));
        let indices = vec![
            scaled(Index::Tension, summary.peak_tension_n, weight_n, tension),
            scaled(Index::SlipLeft, summary.peak_slip[0], 1.0, slip(0)),
            scaled(Index::SlipRight, summary.peak_slip[1], 1.0, slip(1)),
        ];
        let tug::Summary { mean_tension_n, mean_mismatch, travel_m, .. } = *summary;
        let first = analysis.frames[0].frame;
        Ok(Attempt {
            level: summary.level,
            reasons: summary.reasons.clone(),
            totals: MatchTotals { mean_tension_n, mean_mismatch, travel_m, teams_turned: false },
            warnings: analysis.warnings.clone(),
            ..outline(clip, clock, first, (indices, joints), &analysis.parameters)?
        })
    }
}
