//! Each frame's figures as the report's script reads them: see `Moment` in `moment.js`.
//!
//! They are whole numbers, which keeps a long clip's page small and quick to write. Each pair is
//! forward, then to the castellers' left; a third number is up.

use serde::Serialize;

use super::{Pilar, sketch};
use crate::analysis::fall::ClipFalls;
use crate::analysis::pilar::{JointResult, PersonResult, Prognosis};
use crate::analysis::{Direction, Estimate, Lack, Level, Place};
use crate::mechanics::fall::{Impact, Surface};
use crate::report::player::whole;
use crate::terms::Joint;

/// A value and the ends of its band, in thousandths.
type Banded = (i32, Option<[i32; 2]>);
/// A figure in hundredths, the place that it is about, and the way in which that goes.
type AtPlace = (i32, usize, Direction);

#[derive(Serialize)]
pub struct Moment {
    level: Level,
    lack: Option<Lack>,
    fallen: bool,
    hindsight: bool,
    calibrated: bool,
    missing: Option<usize>,
    risk: Option<Banded>,
    /// The least margin, and whether the level comes from it alone.
    room: Option<AtPlace>,
    cramped: bool,
    eccentricity: Option<[Banded; 2]>,
    /// In the main plane.
    folding: Option<Banded>,
    /// For each person, three millimetres for each joint that has a point.
    shape: Vec<Vec<i32>>,
    joints: Vec<JointRow>,
    forecast: Option<Outlook>,
}

/// Its place, its suffering in per cent, the plane of that (`None` if it is assumed), and each plane.
#[derive(Serialize)]
struct JointRow(usize, Option<i32>, Option<usize>, [InPlane; 2]);

/// The load's offset and its reach in millimetres; then the torque, its band and the capacity in N·m.
#[derive(Serialize)]
struct InPlane(i32, Option<[i32; 2]>, i32, Option<[i32; 2]>, Option<i32>);

#[derive(Serialize)]
struct Outlook {
    verdict: Prognosis,
    /// After how many seconds, and what gives way.
    fall: Option<AtPlace>,
    /// For each snapshot, three centimetres for each joint.
    path: Vec<Vec<i32>>,
    /// The person, and where they land.
    landings: Vec<(usize, [i32; 3])>,
}

/// A place's index in a list of everyone's four joints.
pub fn code(place: Place) -> usize {
    4 * place.person + place.joint as usize
}

pub fn moment(pilar: &Pilar, index: usize) -> Moment {
    let (analysis, frame) = (pilar.analysis, &pilar.analysis.frames[index]);
    let banded = |estimate: Estimate| {
        (thousandths(estimate.value), estimate.band.map(|band| band.map(thousandths)))
    };
    let shape = |person: &PersonResult| {
        let points = Joint::BODY.into_iter().filter_map(|j| sketch::spatial(analysis, person, j));
        points.flat_map(|at| [at.x, at.y, at.z].map(thousandths)).collect()
    };
    let joints = frame.people.iter().enumerate().flat_map(|(person, result)| {
        result.joints.iter().map(move |joint| joint_row(pilar, person, joint))
    });
    let forecast = frame.forecast.as_ref().map(|forecast| Outlook {
        verdict: forecast.prognosis,
        fall: (forecast.fall.as_ref())
            .map(|fall| (hundredths(fall.after_s), code(fall.place), fall.towards)),
        path: (forecast.path.iter())
            .map(|then| then.points.iter().flatten().map(|&c| hundredths(c.into())).collect())
            .collect(),
        landings: pilar.falls.map_or(Vec::new(), |falls| landings(falls, index)),
    });
    Moment {
        level: frame.level,
        lack: frame.lack,
        fallen: pilar.has_fallen(frame),
        hindsight: frame.is_hindsight,
        calibrated: frame.is_calibrated,
        missing: frame.missing.map(code),
        risk: frame.risk.map(banded),
        room: frame
            .margin
            .map(|(left, at)| (hundredths(left.max(0.0)), code(at.place), at.towards)),
        cramped: analysis.is_by_margin(frame),
        eccentricity: frame.eccentricity_m().map(|both| both.map(banded)),
        folding: frame.planes.and_then(|both| both[analysis.main_plane()].folding_m).map(banded),
        shape: frame.people.iter().map(shape).collect(),
        joints: joints.collect(),
        forecast,
    }
}

fn landings(falls: &ClipFalls, index: usize) -> Vec<(usize, [i32; 3])> {
    let place = |(impact, _): &(Impact, f64)| {
        let up_m = falls.crowd.under(impact.distance_m()).1 - falls.base_m.unwrap_or(0.0);
        (impact.who, [impact.at_m[0], impact.at_m[1], up_m].map(hundredths))
    };
    falls.of_frame(index).iter().map(place).collect()
}

/// The pinya's top in centimetres, or the ground if there is none, and which of them it is.
pub fn floor(falls: &ClipFalls) -> Option<(i32, Surface)> {
    let pinya = falls.crowd.0.first().map(|tier| (tier.top_m, tier.surface));
    let (top_m, surface) = pinya.unwrap_or((0.0, Surface::Ground));
    Some((hundredths(top_m - falls.base_m?), surface))
}

fn joint_row(pilar: &Pilar, person: usize, result: &JointResult) -> JointRow {
    let in_plane = |plane: usize| {
        InPlane(
            thousandths(result.load_m[plane]),
            result.reach_m[plane].map(|reach| reach.map(thousandths)),
            whole(result.torques_nm[plane]),
            result.torque_bands_nm[plane].map(|band| band.map(whole)),
            result.capacities_nm[plane].map(whole),
        )
    };
    JointRow(
        code(Place { person, joint: result.joint }),
        result.suffering.map(|suffering| hundredths(suffering.value)),
        (!result.is_assumed).then(|| pilar.analysis.worst_plane(result)),
        [0, 1].map(in_plane),
    )
}

fn hundredths(value: f64) -> i32 {
    whole(100.0 * value)
}

fn thousandths(value: f64) -> i32 {
    whole(1e3 * value)
}
