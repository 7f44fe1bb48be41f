//! The points of a pilar as one chain, from the lowest joint up.

use nalgebra::Vector2;

use crate::terms::{Joint, Spatial};

/// A point of the chain. It moves with the link above the last hinge before it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Node {
    /// The person's index in the roster.
    pub who: usize,
    /// `None` for a climber's centre of mass, which comes after their bearer's shoulder.
    pub joint: Option<Joint>,
    /// The mass of the links below and above it, shared between their ends so as to keep their centres.
    pub mass_kg: [f64; 2],
    /// Over the lowest joint, with everyone upright.
    pub rise_m: f64,
    /// The person's own.
    pub person_kg: f64,
    pub person_m: f64,
}

impl Node {
    pub fn is_hinge(&self) -> bool {
        matches!(self.joint, Some(Joint::Ankle | Joint::Knee | Joint::Hip))
    }
}

/// Who is on a pilar, and on whom. It has at least a hip and a shoulder.
#[derive(Debug, Clone, PartialEq)]
pub struct Chain {
    pub nodes: Vec<Node>,
}

impl Chain {
    /// The indices of the nodes that are hinges.
    pub fn hinges(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.nodes.len()).filter(|&i| self.nodes[i].is_hinge())
    }

    /// The mass that a hinge carries.
    pub fn load_kg(&self, hinge: usize) -> f64 {
        let all: f64 = self.nodes[hinge..].iter().flat_map(|node| node.mass_kg).sum();
        all - self.nodes[hinge].mass_kg[0]
    }

    /// The mean, over the mass that a hinge carries, of how far a value is from that at the hinge.
    pub fn carried(&self, hinge: usize, value: impl Fn(usize) -> f64) -> f64 {
        let above = hinge + 1..self.nodes.len();
        let moment =
            |i: usize| self.nodes[i].mass_kg.iter().sum::<f64>() * (value(i) - value(hinge));
        above.map(moment).sum::<f64>() / self.load_kg(hinge)
    }

    /// For each hinge, how far forward and left of it is the centre of the mass that it carries.
    pub fn load_offsets(&self, points: &[Spatial]) -> Vec<Vector2<f64>> {
        let mut offsets = Vec::with_capacity(points.len());
        let (mut mass_kg, mut moment) = (0.0, Vector2::zeros());
        for (node, point) in self.nodes.iter().zip(points).rev() {
            let [below_kg, above_kg] = node.mass_kg;
            if node.is_hinge() {
                offsets.push((moment - point.xy() * mass_kg) / (mass_kg + above_kg));
            }
            mass_kg += below_kg + above_kg;
            moment += point.xy() * (below_kg + above_kg);
        }
        offsets.reverse();
        offsets
    }
}
