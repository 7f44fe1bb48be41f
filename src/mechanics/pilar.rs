//! A stance as a chain: its links, and the joints between them with what each can hold.

use std::ops::Range;

use super::capacity::{Capacity, muscles};
use super::chain::{Link, angle, turning_rate};
use super::stance::{Casteller, Plane, Stance};
use crate::settings::Settings;
use crate::terms::{Joint, Side, World};

/// The joint at the lower end of a link.
#[derive(Debug, Clone, Copy)]
pub struct Hinge {
    pub who: usize,
    pub joint: Joint,
    /// From the pilar's lowest joint.
    pub position: World,
    /// θ and dθ/dt of the link above.
    pub theta: f64,
    pub rate: f64,
    pub capacity: Capacity,
    /// How far the joint can turn from this pose before a stop: clockwise (≤ 0), then the other way.
    pub stops: [f64; 2],
    /// What a stop adds to the capacity. An ankle's cannot keep the foot from tipping.
    pub stop_capacity: Capacity,
}

/// One person's mass in one link.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    pub who: usize,
    pub link: usize,
    pub mass_kg: f64,
    /// From the link's lower joint.
    pub centre: World,
}

/// A pilar in one pose. Climbers are inside the links that they hang on.
#[derive(Debug, Clone)]
pub struct Pilar {
    pub links: Vec<Link>,
    /// One for each link.
    pub hinges: Vec<Hinge>,
    pub parts: Vec<Part>,
    /// The joints below this one are held from outside, so they neither move nor are rated.
    pub first_free: usize,
}

/// The sign that turns a joint's counter-clockwise angle into flexion, for someone facing right.
const FLEXION_SIGNS: [f64; 3] = [-1.0, 1.0, -1.0];

impl Pilar {
    pub fn new(stance: &Stance, settings: &Settings) -> Pilar {
        let room = 3 * stance.castellers.len();
        let mut pilar = Pilar {
            links: Vec::with_capacity(room),
            hinges: Vec::with_capacity(room),
            parts: Vec::with_capacity(room + stance.climbers.len()),
            first_free: 0,
        };
        let base = stance.base();
        let own_kg: f64 = stance.castellers.iter().map(|c| c.body.mass_kg()).sum();
        let mut load_kg = own_kg + stance.climbers.iter().map(|c| c.mass_kg).sum::<f64>();
        for (i, casteller) in stance.castellers.iter().enumerate() {
            let top = stance.castellers.get(i + 1).map_or(casteller.points[3], |c| c.points[0]);
            let links = links_of(casteller, top);
            match stance.plane {
                Plane::Side(facing) => {
                    pilar.add_jointed(casteller, &links, facing, load_kg, settings);
                }
                Plane::Front => pilar.add_rigid(casteller, &links, load_kg, settings),
            }
            load_kg -= casteller.body.mass_kg();
            let trunk = pilar.links.len() - 1;
            for climber in stance.climbers.iter().filter(|climber| climber.on == i) {
                let (mass_kg, centre) =
                    (climber.mass_kg, climber.centre - pilar.hinges[trunk].position);
                pilar.links[trunk].load(mass_kg, centre);
                pilar.parts.push(Part { who: climber.who, link: trunk, mass_kg, centre });
                load_kg -= mass_kg;
            }
        }
        pilar.hinges.iter_mut().for_each(|hinge| hinge.position -= base);
        pilar
    }

    /// Each casteller's links, from the bottom up.
    pub fn castellers(&self) -> impl Iterator<Item = Range<usize>> {
        self.hinges.chunk_by(|a, b| a.who == b.who).scan(0, |end, own| {
            *end += own.len();
            Some(*end - own.len()..*end)
        })
    }

    /// Every link once each free one has turned by its angle in `turns`.
    pub fn turned(&self, turns: &[f64]) -> Vec<Link> {
        let (held, free) = self.links.split_at(self.first_free);
        let free = free.iter().zip(turns).map(|(link, &turn)| link.turned(turn));
        held.iter().copied().chain(free).collect()
    }

    fn add(&mut self, link: Link, hinge: Hinge, held: bool) {
        let (mass_kg, centre) = (link.mass_kg, link.centre);
        self.parts.push(Part { who: hinge.who, link: self.links.len(), mass_kg, centre });
        self.links.push(link);
        self.hinges.push(hinge);
        if held {
            self.first_free = self.links.len();
        }
    }

    fn add_jointed(
        &mut self,
        casteller: &Casteller,
        links: &[Link; 3],
        facing: Side,
        load_kg: f64,
        settings: &Settings,
    ) {
        let Casteller { body, points, velocities, .. } = casteller;
        // A link that is not seen counts as vertical.
        let mut theta_below = 0.0;
        for j in casteller.first_link..3 {
            let span = points[j + 1] - points[j];
            let theta = angle(span);
            let sign = FLEXION_SIGNS[j] * facing.sign();
            let flexion = sign * (theta - theta_below);
            let mut holds = muscles(body, j, flexion, settings);
            let mut stop_holds = [f64::INFINITY; 2];
            if j == 0 {
                for (way, reach) in
                    [settings.toe_reach, settings.heel_reach].into_iter().enumerate()
                {
                    let tips = tipping(casteller, load_kg, reach, settings);
                    stop_holds[way] = (tips - holds[way]).max(0.0);
                    holds[way] = holds[way].min(tips) + grip(casteller, settings);
                }
            }
            let [least, most] = settings.flexion_range(j);
            let [back, on] = [(least - flexion).min(0.0), (most - flexion).max(0.0)];
            let hinge = Hinge {
                who: casteller.who,
                joint: Joint::HINGES[j],
                position: points[j],
                theta,
                rate: turning_rate(span, velocities[j + 1] - velocities[j]),
                capacity: Capacity::facing(facing, holds.map(|h| h * casteller.capacity_factor)),
                stops: if sign > 0.0 { [back, on] } else { [-on, -back] },
                stop_capacity: Capacity::facing(facing, stop_holds),
            };
            self.add(links[j], hinge, casteller.held && j < 2);
            theta_below = theta;
        }
    }

    fn add_rigid(
        &mut self,
        casteller: &Casteller,
        links: &[Link; 3],
        load_kg: f64,
        settings: &Settings,
    ) {
        let Casteller { first_link: first, points, velocities, .. } = *casteller;
        let whole = links[first + 1..].iter().fold(links[first], |below, link| below.joined(link));
        let span = points[3] - points[first];
        let hold = casteller.capacity_factor
            * (tipping(casteller, load_kg, settings.side_reach, settings)
                + grip(casteller, settings));
        let hinge = Hinge {
            who: casteller.who,
            joint: Joint::HINGES[first],
            position: points[first],
            theta: angle(span),
            rate: turning_rate(span, velocities[3] - velocities[first]),
            capacity: Capacity { left_nm: hold, right_nm: hold },
            stops: [-std::f64::consts::PI, std::f64::consts::PI],
            stop_capacity: Capacity { left_nm: 0.0, right_nm: 0.0 },
        };
        // Only the feet have a sideways capacity, so someone whose feet are unseen is not rated.
        self.add(whole, hinge, casteller.held || first > 0);
    }
}

/// Shank, thigh and trunk. The trunk's centre lies on hip→shoulder, and its next joint is `top`.
fn links_of(casteller: &Casteller, top: World) -> [Link; 3] {
    let Casteller { body, points, .. } = casteller;
    let mut links: [Link; 3] =
        std::array::from_fn(|j| Link::along(&body.segments[j], points[j + 1] - points[j]));
    links[2].next = top - points[2];
    links
}

/// The torque at which a foot tips: all the weight on it, at `reach` of the height from the ankle.
fn tipping(casteller: &Casteller, load_kg: f64, reach: f64, settings: &Settings) -> f64 {
    load_kg * settings.gravity * reach * casteller.body.height_m
}

fn grip(casteller: &Casteller, settings: &Settings) -> f64 {
    casteller.gripped_by_kg * settings.gravity * settings.grip_m
}
