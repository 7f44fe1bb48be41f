use std::path::Path;

use super::*;
use crate::analysis::{Level, Place};
use crate::clip::{Mark, Person, Points, Role, View};
use crate::progress::Silent;
use crate::terms::{Joint, Origin, Pixel, Side, Sourced};

pub(super) fn case(name: &str) -> Clip {
    Clip::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)).unwrap()
}

fn run(clip: &Clip) -> Analysis {
    analyze(clip, None, &[], &Options::default(), &Silent).unwrap()
}

/// A photo of a pd4 in its usual crouch, at 200 pixels a metre with the baix's ankle at (540, 1700).
fn photo() -> Clip {
    let mut clip = case("statics.toml");
    let all = std::mem::take(&mut clip.points);
    for (_, person, joint, mark) in all.iter().filter(|point| point.0 == 1) {
        clip.points.set(0, person, joint, Some(mark));
    }
    clip
}

fn place(clip: &mut Clip, person: usize, points: [(f64, f64); 4]) {
    for (joint, (x, y)) in Joint::BODY.into_iter().zip(points) {
        let at = Pixel::new(540.0 + 200.0 * x, 1700.0 - 200.0 * y);
        clip.points.set(0, person, joint, Some(Mark::placed(at)));
    }
}

fn torques(frame: &FrameResult) -> Vec<f64> {
    frame.people.iter().flat_map(|p| &p.joints).map(|joint| joint.torque_nm.value).collect()
}

fn warns(analysis: &Analysis, code: &str) -> bool {
    analysis
        .warnings
        .iter()
        .any(|warning| warning.code() == code && !warning.to_string().is_empty())
}

#[test]
fn a_steady_pilar_is_calm_and_plumb_lines_would_lower_its_risk() {
    let Analysis { frames, summary, .. } = run(&case("steady.toml"));
    let falls =
        frames.iter().filter(|f| f.forecast.as_ref().unwrap().prognosis == Prognosis::Falls);
    assert!(falls.count() <= 6);
    let [calm, _, danger, unknown] = summary.level_counts;
    assert!(calm >= 420 && danger <= 6 && unknown == 0, "{summary:?}");
    assert!(summary.mean_risk_with_plumb_lines.unwrap() < summary.mean_risk.unwrap());
    assert_eq!((summary.verdict.lost, summary.verdict.warning_s), (None, None));
}

#[test]
fn a_collapse_is_foreseen_at_the_joint_that_gave_way() {
    let Analysis { frames, summary, .. } = run(&case("collapse.toml"));
    assert_eq!(summary.critical, Some(Place { person: 2, joint: Joint::Ankle }));
    assert!(
        summary.verdict.gives_way.is_some() && summary.verdict.warning_s.unwrap() >= 0.8,
        "{summary:?}"
    );
    for frame in &frames[336 - 27..] {
        let fall = frame.forecast.as_ref().unwrap().fall.as_ref();
        assert!(fall.is_some(), "frame {}", frame.frame);
    }
    assert!(summary.peaks.suffering.unwrap().frame < 336);
}

#[test]
fn a_mirrored_clip_has_the_same_risk_and_opposite_torques() {
    let mut clip = case("collapse.toml");
    (clip.facing, clip.trim) = (None, Some([270, 336]));
    let mut mirrored = Clip { points: Points::default(), ..clip.clone() };
    for (frame, person, joint, mark) in clip.points.iter() {
        let at = mark.position().unwrap();
        let mark = Mark::placed(Pixel::new(1079.0 - at.x, at.y));
        mirrored.points.set(frame, person, joint, Some(mark));
    }
    let (one, other) = (run(&clip), run(&mirrored));
    assert_eq!((one.facing().value, other.facing().value), (Side::Right, Side::Left));
    for (a, b) in one.frames.iter().zip(&other.frames) {
        assert_eq!(a.risk, b.risk);
        assert!(torques(a).iter().zip(torques(b)).all(|(a, b)| (a + b).abs() < 1e-6));
    }
}

#[test]
fn a_frame_has_the_same_figures_alone_and_on_any_number_of_threads() {
    let clip = Clip { trim: Some([200, 336]), ..case("collapse.toml") };
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run(&clip).frames)
    };
    let whole = on(1);
    assert!(whole == on(3));
    let options = Options { only: Some(300..=300), ..Options::default() };
    assert_eq!(analyze(&clip, None, &[], &options, &Silent).unwrap().frames, [whole[100].clone()]);
}

#[test]
fn a_climber_adds_their_weight_times_their_arm_to_the_joints_below() {
    let mut clip = photo();
    let alone = run(&clip).frames.remove(0);
    let given = |value| Sourced::new(value, Origin::Given);
    clip.people
        .push(Person { role: Role::Climber, ..Person::new("nena", given(20.0), given(1.2)) });
    // Upright, 0.25 m behind the baix's ankle, on the segon's back.
    place(&mut clip, 4, [1.6, 1.9, 2.2, 2.55].map(|y| (-0.25, y)));
    let loaded = run(&clip).frames.remove(0);
    assert_eq!(loaded.people[4].hangs_on, Some(1));
    let offsets = alone.people.iter().flat_map(|p| &p.joints).map(|joint| joint.offset_m);
    for (k, offset) in offsets.enumerate() {
        let expected = if k < 6 { 20.0 * 9.81 * (0.25 + offset) } else { 0.0 };
        assert!((torques(&loaded)[k] - torques(&alone)[k] - expected).abs() < 1e-6, "joint {k}");
    }
}

#[test]
fn someone_off_the_shoulders_is_a_load_and_someone_far_away_is_none() {
    let mut clip = photo();
    place(&mut clip, 3, [2.7, 3.0, 3.3, 3.6].map(|y| (-0.2, y)));
    let analysis = run(&clip);
    assert_eq!(analysis.frames[0].people[3].hangs_on, Some(2));
    assert!(warns(&analysis, "taken-as-climbing"));
    place(&mut clip, 3, [0.0, 0.3, 0.6, 0.9].map(|y| (2.0, y)));
    let analysis = run(&clip);
    assert_eq!(analysis.frames[0].people[3].hangs_on, None);
    assert!(warns(&analysis, "too-far-to-load"));
}

#[test]
fn a_missing_point_makes_the_frame_unknown() {
    let mut clip = photo();
    clip.points.set(0, 3, Joint::Hip, Some(Mark::Hidden));
    let analysis = run(&clip);
    let frame = &analysis.frames[0];
    assert_eq!(frame.missing, Some(Place { person: 3, joint: Joint::Hip }));
    assert_eq!((frame.level, frame.indices, frame.risk), (Level::Unknown, None, None));
    assert!(warns(&analysis, "unknown-frames"));
}

#[test]
fn held_legs_are_reported_but_not_rated_and_unseen_legs_are_said_aloud() {
    let mut clip = photo();
    let free = run(&clip).frames.remove(0);
    clip.people[0].held = true;
    let held = run(&clip).frames.remove(0);
    assert_eq!(torques(&held), torques(&free));
    let rated: Vec<_> = held.people[0].joints.iter().map(|j| j.suffering.is_some()).collect();
    assert_eq!(rated, [false, false, true]);
    let mut fixed = clip.clone();
    fixed.people[3].held = true;
    assert!(warns(&run(&fixed), "everyone-held") && !warns(&run(&clip), "everyone-held"));

    clip.points.set(0, 0, Joint::Ankle, None);
    clip.points.set(0, 0, Joint::Knee, None);
    assert!(!warns(&run(&clip), "starts-above-the-feet"));
    clip.people[0].held = false;
    let cut = run(&clip);
    assert!(warns(&cut, "starts-above-the-feet"));
    assert!((torques(&cut.frames[0])[0] - torques(&free)[2]).abs() < 1e-9);
}

#[test]
fn from_the_front_a_casteller_with_two_marks_tips_over_the_feet() {
    let mut clip = Clip { view: View::Front, ..photo() };
    clip.people.truncate(1);
    clip.points = Points::default();
    place(&mut clip, 0, [(0.0, 0.0), (0.0, 0.0), (0.0, 0.0), (0.1, 1.32)]);
    clip.points.set(0, 0, Joint::Knee, None);
    clip.points.set(0, 0, Joint::Hip, None);
    let frame = run(&clip).frames.remove(0);
    let ankle = frame.people[0].joints[0];
    // Winter's centre of mass, as a share of the way from ankle to shoulder.
    let centre =
        (0.122 * 0.394 * 0.246 + 0.2 * (0.246 + 0.567 * 0.245) + 0.678 * (0.491 + 0.626 * 0.288))
            / 0.779;
    assert!((ankle.suffering.unwrap().value - 0.1 * centre / (0.08 * 1.7)).abs() < 1e-9);
    assert_eq!(frame.forecast.unwrap().prognosis, Prognosis::Holds);
}

#[test]
fn fatigue_is_time_over_endurance() {
    let mut clip = photo();
    for (_, person, joint, mark) in clip.points.clone().iter() {
        (1..=30).for_each(|frame| _ = clip.points.set(frame, person, joint, Some(mark)));
    }
    let knee = run(&clip).frames[30].people[0].joints[1];
    let endurance_s = 19.38 * knee.suffering.unwrap().value.powf(-1.88);
    assert!((knee.fatigue.unwrap() * endurance_s - 1.0).abs() < 1e-6);
}

#[test]
fn without_variations_there_is_no_risk_and_nothing_is_calm() {
    let options = Options { samples: 0, ..Options::default() };
    let frame = analyze(&photo(), None, &[], &options, &Silent).unwrap().frames.remove(0);
    assert_eq!((frame.risk, frame.level), (None, Level::Unknown));
    assert_eq!(frame.forecast.unwrap().prognosis, Prognosis::Holds);
}

#[test]
fn every_parameter_has_a_name() {
    for (name, _) in run(&case("tilted-camera.toml")).parameters {
        let id = format!("parameter-{}", name.replace('_', "-"));
        assert_ne!(crate::lang::Lang::En.text(&id), id);
    }
}
