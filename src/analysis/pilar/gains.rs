//! Refuses a controller that would shake any pilar down, since its risk would say nothing.

use crate::analysis::problems::Problem;
use crate::error::{Place, Refusal as _, Result};
use crate::mechanics::body::Body;
use crate::mechanics::forecast::{Ending, Job, Law, Plan, run_all};
use crate::mechanics::pilar::Pilar;
use crate::mechanics::stance::{Casteller, Plane, Stance};
use crate::settings::Settings;
use crate::terms::Side;

fn refuse(problem: Problem) -> Result<()> {
    Err(problem.at(Place::Syntax("[model]".into())))
}

/// Damping that comes late feeds a shake, unless more comes at once.
pub fn check_damping(own: &Settings) -> Result<()> {
    if own.reflex_damping_s > own.damping_s {
        return refuse(Problem::LateDamping);
    }
    Ok(())
}

/// The clip's controller must settle a pd4 that has the default strengths and hardly leans.
pub fn check_gains(own: &Settings) -> Result<()> {
    check_damping(own)?;
    let Settings { delay_s, stiffness, damping_s, reflex_stiffness, reflex_damping_s, .. } = *own;
    // A slow topple or a faint shake would pass for stillness at the usual `settled_deg`.
    let usual = Settings { horizon_s: 60.0, settled_deg: 0.01, ..Settings::default() };
    let trial = Settings {
        delay_s,
        stiffness,
        damping_s,
        reflex_stiffness,
        reflex_damping_s,
        ..usual.clone()
    };
    if trial == usual {
        return Ok(());
    }
    let casteller = |(who, (mass_kg, height_m))| {
        let angles = [-0.17, 0.19, -0.07];
        Casteller::posed(who, Body::new(mass_kg, height_m, None, None), angles, [0.01; 3])
    };
    let people = [(72.0, 1.7), (56.0, 1.6), (38.0, 1.42), (22.0, 1.18)];
    let stance =
        Stance::stacked(Plane::ForeAft(Side::Right), (0..).zip(people).map(casteller).collect());
    let plan = Plan::of(&Pilar::new(&stance, &trial), trial.gravity);
    let job = plan.map(|plan| Job { plan, path_every_s: None });
    if run_all(job, &Law::new(&trial)).iter().any(|outcome| outcome.ending != Ending::Holds) {
        return refuse(Problem::UnstableGains);
    }
    Ok(())
}
