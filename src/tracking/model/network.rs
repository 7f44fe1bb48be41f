//! Runs a BlazePose landmark network on one square picture.

use rten::{Model, ModelOptions, NodeId, ShapeInferenceMode, op_registry};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;

use super::errors::other_model;
use super::layers::shape;
use super::onnx;
use super::stages::{self, Plan};
use crate::error::Result;
use crate::lang::Phrase;
use crate::tracking::problems::Problem;

/// Pixels along a side of the network's picture.
pub const SIDE: usize = 256;
/// 33 points of the body, then those that frame the next crop.
const LANDMARKS: usize = 39;
/// x, y, depth, visibility and presence.
const FIELDS: usize = 5;
/// How many numbers the heat maps have, and the landmarks in metres.
const HEAT_LENGTH: usize = HEAT_SIDE * HEAT_SIDE * LANDMARKS;
const WORLD_LENGTH: usize = LANDMARKS * 3;
/// Cells along a side of the heat maps.
const HEAT_SIDE: usize = 64;
/// How many cells round a landmark refine it, and the least heat that may, as in MediaPipe.
const HEAT_REACH: usize = 3;
const LEAST_HEAT: f64 = 0.5;
/// Numbers in the largest value that a network may compute. BlazePose's has under 2 million.
const LARGEST_VALUE: usize = 32 << 20;
/// How many of the graph's nodes are checked against that. BlazePose has under 3,000.
const MOST_NODES: u32 = 100_000;

/// A loaded network, known to take and give what BlazePose does.
pub struct Network {
    model: Model,
    input: NodeId,
    channels_first: bool,
    /// The landmarks, the person's presence and, if the file has them, the heat maps and the
    /// landmarks in metres.
    outputs: Vec<NodeId>,
    plan: Plan,
}

/// One point as the network gives it.
#[derive(Debug, Clone, Copy)]
pub struct Landmark {
    /// From the picture's top left corner, in its pixels.
    pub at: [f64; 2],
    /// From 0 to 1: the peak of its heat map, or else its visibility. On pilars the peak tells a
    /// wrong point from a right one, which visibility does not.
    pub strength: f64,
}

/// What the network makes of a picture.
pub struct Landmarks {
    pub points: Vec<Landmark>,
    /// The same in metres from the middle of the hips: right, down and away. Empty if the file
    /// does not give them.
    pub world: Vec<[f32; 3]>,
    /// From 0 to 1: whether anybody is there.
    pub presence: f64,
}

impl Network {
    pub fn load(file: &[u8]) -> Result<Self> {
        // No loops, and nothing that makes a tensor out of a number.
        let operators = op_registry!(
            Add, Cast, Clip, Concat, Conv, Flatten, Gather, Identity, MaxPool, Mul, Pad, Relu,
            Reshape, Resize, Shape, Sigmoid, Slice, Squeeze, Transpose, Unsqueeze
        );
        let (file, nodes) = onnx::rewritten(file)?;
        // Strictly, so that the size of every value is known before any is computed.
        let mut options = ModelOptions::with_ops(operators);
        let model = options
            .shape_inference(ShapeInferenceMode::Strict)
            .load(file)
            .map_err(|error| other_model(Phrase::new("flaw-unreadable")).because(error))?;
        let &[input] = model.input_ids() else {
            return Err(other_model(Phrase::new("flaw-inputs")));
        };
        let channels_first = match shape(&model, input).as_slice() {
            [1, SIDE, SIDE, 3] => false,
            [1, 3, SIDE, SIDE] => true,
            other => {
                let shape = serde_json::json!({ "shape": format!("{other:?}") });
                return Err(other_model(Phrase::with("flaw-input-shape", shape)));
            }
        };
        let size = |id| shape(&model, id).into_iter().fold(1, usize::saturating_mul);
        if (0..MOST_NODES).any(|id| size(NodeId::from_u32(id)) > LARGEST_VALUE) {
            return Err(other_model(Phrase::new("flaw-memory")));
        }
        let output = |wanted: &[usize]| {
            model.output_ids().iter().copied().find(|&id| shape(&model, id) == wanted)
        };
        let (Some(landmarks), Some(presence)) = (output(&[1, LANDMARKS * FIELDS]), output(&[1, 1]))
        else {
            return Err(other_model(Phrase::new("flaw-outputs")));
        };
        let heat = output(&[1, HEAT_SIDE, HEAT_SIDE, LANDMARKS]);
        let outputs: Vec<_> = [landmarks, presence]
            .into_iter()
            .chain(heat)
            .chain(output(&[1, WORLD_LENGTH]))
            .collect();
        let plan = stages::plan(&model, &nodes, &outputs);
        Ok(Self { model, input, channels_first, outputs, plan })
    }

    /// `picture` is rows of red, green and blue from 0 to 1.
    pub fn run(&self, picture: Vec<f32>) -> Result<Landmarks> {
        let outputs = self.outputs(picture)?;
        let of_length = |length| outputs.iter().find(|numbers| numbers.len() == length);
        let heat = of_length(HEAT_LENGTH);
        let points =
            outputs[0].as_chunks::<FIELDS>().0.iter().enumerate().map(|(index, fields)| {
                let at = [fields[0].into(), fields[1].into()];
                match heat {
                    Some(heat) => refined(at, |x, y| heat[(y * HEAT_SIDE + x) * LANDMARKS + index]),
                    None => Landmark { at, strength: logistic(fields[3]) },
                }
            });
        Ok(Landmarks {
            points: points.collect(),
            world: of_length(WORLD_LENGTH).map_or(Vec::new(), |world| world.as_chunks().0.to_vec()),
            presence: f64::from(outputs[1][0]).clamp(0.0, 1.0),
        })
    }

    /// Each output's numbers: as many as it should have, and all finite.
    pub(super) fn outputs(&self, picture: Vec<f32>) -> Result<Vec<Vec<f32>>> {
        let mut picture = Tensor::from_data(&[1, SIDE, SIDE, 3], picture);
        if self.channels_first {
            picture.permute(&[0, 3, 1, 2]);
        }
        let input = (self.input, picture.into());
        let values = self.plan.run(&self.model, input, &self.outputs)?;
        let lengths = self.outputs.iter().map(|&id| shape(&self.model, id).into_iter().product());
        let numbers = |(value, length): (rten::Value, usize)| {
            let numbers = value.into_tensor::<f32>().map(|tensor| tensor.into_data());
            numbers
                .filter(|numbers| numbers.len() == length && numbers.iter().all(|n| n.is_finite()))
                .ok_or_else(|| Problem::ModelGivesOther.into())
        };
        values.into_iter().zip(lengths).map(numbers).collect()
    }
}

fn logistic(logit: f32) -> f64 {
    1.0 / (1.0 + (-f64::from(logit)).exp())
}

/// Moves a landmark to the centre of the heat round it, if there is enough.
fn refined(at: [f64; 2], heat: impl Fn(usize, usize) -> f32) -> Landmark {
    if !at.iter().all(|place| (0.0..SIDE as f64).contains(place)) {
        return Landmark { at, strength: 0.0 };
    }
    let cell = (SIDE / HEAT_SIDE) as f64;
    let [columns, rows] = at.map(|place| {
        let middle = (place / cell) as usize;
        middle.saturating_sub(HEAT_REACH)..(middle + HEAT_REACH + 1).min(HEAT_SIDE)
    });
    let (mut peak, mut total, mut moment) = (0f64, 0.0, [0.0; 2]);
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let weight = logistic(heat(x, y));
        peak = peak.max(weight);
        total += weight;
        moment = [moment[0] + weight * x as f64, moment[1] + weight * y as f64];
    }
    let at = if peak >= LEAST_HEAT { moment.map(|sum| cell * sum / total) } else { at };
    Landmark { at, strength: peak }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_landmark_moves_to_a_hot_spot_nearby_but_not_to_a_faint_or_far_one() {
        let spot = |logit: f32| move |x, y| if (x, y) == (11, 20) { logit } else { -40.0 };
        let near = refined([38.0, 85.0], spot(2.0));
        assert!((near.at[0] - 44.0).abs() < 1e-9 && (near.at[1] - 80.0).abs() < 1e-9);
        assert!((near.strength - 0.8808).abs() < 1e-4);
        assert_eq!(refined([38.0, 85.0], spot(-1.0)).at, [38.0, 85.0]);
        assert!(refined([100.0, 85.0], spot(2.0)).strength < 1e-9);
        assert_eq!(refined([-1.0, 256.0], spot(2.0)).strength, 0.0);
    }
}
