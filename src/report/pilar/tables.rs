//! The tables: a row for each frame, joint, person and landing.

use super::Pilar;
use crate::analysis::pilar::{Index, Indices};
use crate::analysis::{Estimate, Lack};
use crate::pose::Presence;
use crate::report::table::{Dialect, Table};

/// Decimals: well past what footage can tell, so that rounding never matters.
const SECONDS: usize = 6;
const METRES: usize = 6;
const SHARE: usize = 5;
const DEGREES: usize = 4;
const TORQUE: usize = 3;

/// The indices whose columns have a fixed place. Any other's go at the end, so that none moves.
pub const IN_FRAMES: [Index; 3] = [Index::Eccentricity, Index::Folding, Index::Suffering];
const IN_PEOPLE: [Index; 4] =
    [Index::Eccentricity, Index::LoadEccentricity, Index::Folding, Index::Suffering];

pub fn appended() -> impl Iterator<Item = Index> {
    Index::ALL.iter().copied().filter(|index| !IN_PEOPLE.contains(index))
}

/// An index's name, with the `end` of its band before the unit.
pub fn column(index: Index, end: &str) -> String {
    let (stem, unit) = index.name();
    format!("{stem}{end}{unit}")
}

/// A table of these columns, and then those of the appended indices.
fn with_indices(dialect: Dialect, columns: &str) -> Table {
    let more = appended().flat_map(|index| ["", "_low", "_high"].map(|end| column(index, end)));
    Table::with_columns(dialect, columns.split_whitespace().map(String::from).chain(more))
}

fn end_with_indices(table: &mut Table, indices: Option<Indices>) {
    for own in appended().map(|index| [cell(indices, index)]) {
        table.values(&own).bands(&own);
    }
    table.end_row();
}

fn cell(indices: Option<Indices>, index: Index) -> (Option<Estimate>, usize) {
    let decimals = if index.name().1 == "_m" { METRES } else { SHARE };
    (indices.and_then(|indices| indices.get(index)), decimals)
}

pub fn frames(pilar: &Pilar, dialect: Dialect) -> Vec<u8> {
    let columns = "frame time_s eccentricity_m folding_m suffering worst_person worst_joint \
        forecast time_to_fall_s risk level eccentricity_low_m eccentricity_high_m folding_low_m \
        folding_high_m suffering_low suffering_high risk_low risk_high gives_way_person \
        gives_way_joint missing_person missing_joint interpolated after_fall lacks margin \
        margin_person margin_joint margin_towards gives_way_towards calibrated hindsight \
        eccentricity_forward_m eccentricity_left_m eccentricity_forward_low_m \
        eccentricity_forward_high_m eccentricity_left_low_m eccentricity_left_high_m";
    let mut table = with_indices(dialect, columns);
    let people = &pilar.clip.people;
    for frame in &pilar.analysis.frames {
        let indices = IN_FRAMES.map(|index| cell(frame.indices, index));
        let risk = [(frame.risk, SHARE)];
        let fall = frame.forecast.as_ref().and_then(|forecast| forecast.fall.as_ref());
        table.integer(frame.frame).number(frame.time_s, SECONDS);
        table.values(&indices).place(people, frame.worst);
        table.text(frame.forecast.as_ref().map(|forecast| forecast.prognosis.name()));
        table.number(fall.map(|fall| fall.after_s), 3).values(&risk).text(frame.level.name());
        table.bands(&indices).bands(&risk);
        table.place(people, fall.map(|fall| fall.place)).place(people, frame.missing);
        table.integer(u32::from(frame.interpolated)).integer(u32::from(pilar.has_fallen(frame)));
        table.text(frame.lack.filter(|_| !pilar.has_fallen(frame)).map(Lack::name));
        let (margin, least) = frame.margin.unzip();
        table.number(margin, SHARE).place(people, least.map(|least| least.place));
        table
            .text(least.map(|least| least.towards.name()))
            .text(fall.map(|fall| fall.towards.name()));
        table.integer(u32::from(frame.is_calibrated)).integer(u32::from(frame.is_hindsight));
        let both = [0, 1].map(|plane| (frame.eccentricity_m().map(|both| both[plane]), METRES));
        end_with_indices(table.values(&both).bands(&both), frame.indices);
    }
    table.into_bytes()
}

/// In an unknown frame, everyone who is there keeps their rows, with empty cells.
pub fn joints(pilar: &Pilar, dialect: Dialect) -> Vec<u8> {
    let columns = "frame person joint theta_deg offset_m torque_nm suffering rate_deg_s \
        capacity_nm torque_low_nm torque_high_nm suffering_low suffering_high fatigue point forward_m \
        left_m forward_low_m forward_high_m left_low_m left_high_m fore_aft_torque_nm \
        side_torque_nm margin strength_left assumed";
    let mut table = Table::new(dialect, columns);
    let places = pilar.places();
    let assumed = ["forward", "left"].into_iter().zip(pilar.analysis.sees).find(|plane| !plane.1);
    let assumed = assumed.map(|plane| plane.0);
    for frame in &pilar.analysis.frames {
        for &at in &places {
            let person = &frame.people[at.person];
            let joint = person.joints.iter().find(|result| result.joint == at.joint);
            if joint.is_none() && (frame.indices.is_some() || person.presence.is_off()) {
                continue;
            }
            table.integer(frame.frame).place(&pilar.clip.people, Some(at));
            if let Some(joint) = joint {
                table.number(joint.theta_rad.to_degrees(), DEGREES).number(joint.offset_m, METRES);
                table.number(joint.torque_nm.value, TORQUE).values(&[(joint.suffering, SHARE)]);
                table.number(joint.rate_rad_s.to_degrees(), 3).number(joint.capacity_nm, TORQUE);
                table.bands(&[(Some(joint.torque_nm), TORQUE), (joint.suffering, SHARE)]);
                table.number(joint.fatigue, SHARE);
                table.text(person.points[at.joint as usize].map(|point| point.basis.name()));
                let place = joint.place_m.map(|part| (Some(part), METRES));
                table.values(&place).bands(&place);
                table.number(joint.torques_nm[0], TORQUE).number(joint.torques_nm[1], TORQUE);
                table.number(joint.margin, SHARE).number(joint.strength_left, SHARE).text(assumed);
            }
            table.end_row();
        }
    }
    table.into_bytes()
}

/// Someone whom the pinya hides altogether has no rows.
pub fn people(pilar: &Pilar, dialect: Dialect) -> Vec<u8> {
    let columns = "frame person eccentricity_m load_eccentricity_m folding_m suffering \
        eccentricity_low_m eccentricity_high_m load_eccentricity_low_m load_eccentricity_high_m \
        folding_low_m folding_high_m suffering_low suffering_high presence hangs_on carries_kg";
    let mut table = with_indices(dialect, columns);
    let frames = &pilar.analysis.frames;
    let counts = |&person: &usize| {
        let mut results = frames.iter().map(|frame| &frame.people[person]);
        results.any(|result| result.indices.is_some() || result.presence == Presence::Climbing)
    };
    let counted: Vec<usize> = (0..pilar.clip.people.len()).filter(counts).collect();
    for frame in frames {
        let results = counted.iter().map(|&person| (person, &frame.people[person]));
        for (person, result) in results.filter(|(_, result)| result.presence != Presence::Absent) {
            let indices = IN_PEOPLE.map(|index| cell(result.indices, index));
            table.integer(frame.frame).text(pilar.id(person)).values(&indices).bands(&indices);
            table.text(result.presence.name()).text(result.hangs_on.map(|below| pilar.id(below)));
            end_with_indices(table.number(result.carries_kg, 2), result.indices);
        }
    }
    table.into_bytes()
}

pub fn landings(pilar: &Pilar, dialect: Dialect) -> Vec<u8> {
    let columns = "frame person distance_m speed_m_s drop_m forward_m left_m energy_j surface";
    let mut table = Table::new(dialect, columns);
    for foreseen in pilar.falls.iter().flat_map(|falls| &falls.forecasts) {
        for (impact, drop_m) in &foreseen.impacts {
            table.integer(pilar.analysis.frames[foreseen.index].frame).text(pilar.id(impact.who));
            table.number(pilar.analysis.shown.x(impact.at_m), 3).number(impact.speed_m_s, 3);
            table.number(*drop_m, 3).number(impact.at_m[0], 3).number(impact.at_m[1], 3);
            table.number(impact.energy_j, 0).text(impact.surface.name()).end_row();
        }
    }
    table.into_bytes()
}
