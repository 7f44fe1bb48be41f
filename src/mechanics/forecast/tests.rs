use nalgebra::DMatrix;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::fast::run_on;
use super::*;
use crate::mechanics::body::Body;
use crate::mechanics::chain::torques;
use crate::mechanics::pilar::Pilar;
use crate::mechanics::stance::{Casteller, Climber, Plane, Stance};
use crate::settings::Settings;
use crate::terms::{Sex, Side, World};

/// A pd4 in its usual slight crouch, each casteller leaning `leans` degrees forward, and every
/// link turning forward at `rate` degrees a second.
fn pd4(leans: [f64; 4], rate: f64) -> Pilar {
    let people = [(72.0, 1.7), (56.0, 1.6), (38.0, 1.42), (22.0, 1.18)];
    let crouches =
        [[9.73, -12.27, 3.73], [10.63, -11.37, 4.63], [10.76, -11.24, 4.76], [11.84, -10.16, 5.84]];
    let castellers = (0..4).map(|i| {
        let sex = if i == 0 { Sex::Male } else { Sex::Female };
        let body = Body::new(people[i].0, people[i].1, Some(sex), None);
        let angles = crouches[i].map(|crouch: f64| -(crouch + leans[i]).to_radians());
        Casteller::posed(i, body, angles, [-rate.to_radians(); 3])
    });
    let stance = Stance::stacked(Plane::ForeAft(Side::Right), castellers.collect());
    Pilar::new(&stance, &Settings::default())
}

fn job(pilar: &Pilar) -> Job {
    Job { plan: Plan::of(pilar, 9.81).unwrap(), path_every_s: Some(0.1) }
}

#[test]
fn a_pd4_holds_and_falls_where_an_independent_implementation_does() {
    let top_two = |lean: f64| [0.0, 0.0, lean, lean];
    let (baix, acotxador) = (Ending::Falls(0), Ending::Falls(6));
    let table = [
        ([2.0; 4], 0.0, Ending::Holds, None),
        ([-2.0; 4], 0.0, Ending::Holds, None),
        ([0.0; 4], 3.0, Ending::Holds, None),
        ([0.0; 4], -3.0, Ending::Holds, None),
        ([3.0; 4], 0.0, baix, Some(2.17)),
        ([-3.0; 4], 0.0, baix, Some(2.16)),
        ([0.0; 4], 6.0, baix, Some(2.02)),
        ([0.0; 4], -6.0, baix, Some(2.02)),
        (top_two(6.0), 0.0, Ending::Holds, None),
        (top_two(10.0), 0.0, acotxador, Some(1.25)),
        (top_two(14.0), 0.0, acotxador, Some(0.73)),
    ];
    let jobs: Vec<_> = table.iter().map(|row| job(&pd4(row.0, row.1))).collect();
    for step_s in [0.001, 0.01, 0.02] {
        let outcomes =
            run_all(jobs.clone(), &Law::new(&Settings { step_s, ..Settings::default() }));
        for (row, Outcome { ending, after_s, .. }) in table.iter().zip(outcomes) {
            let on_time = row.3.is_none_or(|time_s: f64| (after_s - time_s).abs() < 0.1);
            assert!(ending == row.2 && on_time, "{row:?} by {step_s} s: {ending:?} at {after_s}");
        }
    }
}

/// Up to nine people, in either view, some with held legs, locked knees or a climber.
fn random_pilar(rng: &mut ChaCha8Rng) -> Pilar {
    let count = rng.random_range(1..=9);
    let sway = rng.random_range(0.001..0.06);
    let crouch = if rng.random_bool(0.3) { -0.04 } else { 0.17 };
    let castellers = (0..count).map(|i| {
        let mass_kg = 90.0 - 7.0 * i as f64 + rng.random_range(-5.0..5.0);
        let body = Body::new(mass_kg, rng.random_range(1.2..1.9), None, None);
        let angles = [-crouch, crouch, -0.06].map(|angle| angle + rng.random_range(-sway..sway));
        let rates = [0; 3].map(|_| rng.random_range(-sway..sway));
        Casteller { held: count > 4 && i < count % 3, ..Casteller::posed(i, body, angles, rates) }
    });
    let castellers: Vec<_> = castellers.collect();
    let plane = if rng.random_bool(0.2) { Plane::Sideways } else { Plane::ForeAft(Side::Right) };
    let mut stance = Stance::stacked(plane, castellers);
    if rng.random_bool(0.3) {
        let centre = stance.castellers[count / 2].points[2] + World::new(-0.2, 0.2);
        stance.climbers.push(Climber { who: count, mass_kg: 20.0, centre, on: count / 2 });
    }
    Pilar::new(&stance, &Settings::default())
}

fn random_jobs(count: usize) -> Vec<Job> {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    (0..count).map(|_| job(&random_pilar(&mut rng))).collect()
}

#[test]
fn the_fast_step_follows_the_dense_one_on_random_pilars() {
    let (jobs, law) = (random_jobs(60), Law::new(&Settings::default()));
    for arch in [pulp::Arch::new(), pulp::Arch::Scalar] {
        let outcomes = run_on(arch, &mut jobs.iter().cloned(), &law);
        for (i, (job, outcome)) in jobs.iter().zip(&outcomes).enumerate() {
            let mut dense = Reference::new(&job.plan, &law);
            for moment in &outcome.path {
                while dense.now.time_s < moment.time_s - 1e-9 {
                    dense.step(&[]).unwrap();
                }
                for (fast, dense) in moment.turns.iter().zip(&dense.now.turns) {
                    let apart = (fast - dense).abs().to_degrees();
                    assert!(apart < 0.05, "pilar {i}: {apart}° at {} s", moment.time_s);
                }
            }
            assert_eq!(dense.ending().unwrap_or(Ending::Unsettled), outcome.ending, "pilar {i}");
        }
        let held = outcomes.iter().filter(|outcome| outcome.ending == Ending::Holds).count();
        assert!((10..50).contains(&held), "{held} held: the sample must try both endings");
    }
}

#[test]
fn an_outcome_does_not_depend_on_the_other_jobs() {
    let (jobs, law) = (random_jobs(400), Law::new(&Settings::default()));
    let together = run_all(jobs.clone(), &law);
    for i in (0..jobs.len()).step_by(13) {
        assert_eq!(run_all([jobs[i].clone()], &law)[0], together[i], "job {i}");
    }
}

#[test]
fn the_gains_are_those_at_which_the_tower_just_buckles() {
    for Job { plan, .. } in random_jobs(20) {
        let n = plan.links.len();
        let mut stiffness = DMatrix::<f64>::zeros(n, n);
        for (k, link) in plan.links.iter().enumerate() {
            let mut joint = nalgebra::DVector::zeros(n);
            joint[k] = 1.0;
            if k > 0 {
                joint[k - 1] = -1.0;
            }
            stiffness += &joint * joint.transpose() * link.gain;
            stiffness[(k, k)] -= link.weight.y;
        }
        let softest = stiffness.symmetric_eigenvalues().min();
        assert!(softest.abs() < 1e-4 * plan.links[0].weight.y, "{softest} with {n} links");
    }
}

#[test]
fn in_the_balanced_pose_each_ankle_is_at_the_middle_of_its_range() {
    let pilar = pd4([1.0, -2.0, 4.0, 0.0], 0.0);
    let Plan { links } = job(&pilar).plan;
    let turns: Vec<_> = links.iter().map(|link| link.shift).collect();
    let torques = torques(&pilar.turned(&turns), 9.81, &[]);
    for k in [0, 3, 6, 9] {
        assert!((torques[k] + (links[k].limits[0] + links[k].limits[1]) / 2.0).abs() < 1e-9);
    }
}

#[test]
fn a_knee_that_is_too_weak_to_resist_straightening_rests_on_its_stop() {
    let mut body = Body::new(70.0, 1.7, None, None);
    body.segments[1].strength = 0.01;
    let standing = Casteller::posed(0, body, [-0.05, -0.05, -0.05], [0.0; 3]);
    let stance = Stance::stacked(Plane::ForeAft(Side::Right), vec![standing]);
    let pilar = Pilar::new(&stance, &Settings::default());
    let outcome = run_all([job(&pilar)], &Law::new(&Settings::default())).remove(0);
    let knee = |moment: &Moment| (moment.turns[1] - moment.turns[0]).to_degrees();
    let straightest = outcome.path.iter().map(knee).fold(0.0, f64::min);
    assert!((-5.5..-4.9).contains(&straightest), "{straightest}°");
}

#[test]
fn a_pose_whose_numbers_break_down_never_holds() {
    let mut broken = job(&pd4([0.0; 4], 0.0));
    broken.plan.links[3].rate = f64::NAN;
    let outcomes = run_all([broken, job(&pd4([0.0; 4], 0.0))], &Law::new(&Settings::default()));
    assert!(matches!(outcomes[0].ending, Ending::Falls(_)));
    assert_eq!(outcomes[1].ending, Ending::Holds);
}
