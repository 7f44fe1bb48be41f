//! Runs a network in stages: `rten` up to each depthwise convolution, and then [`Depthwise`].

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use rten::{Model, NodeId, Value};
use rten_tensor::Tensor;
use rten_tensor::prelude::*;

use super::depthwise::Depthwise;
use super::layers::{depthwise, padded, range};
use super::onnx::Node;
use crate::error::{Refusal as _, Result};
use crate::tracking::problems::Problem;

/// Planning searches all the nodes' inputs and outputs for each value and each stage, so a network
/// with more of those is run in one go, and layers after the last stage are left to `rten`.
const MOST_CONNECTIONS: usize = 10_000;
const MOST_STAGES: usize = 256;

/// How to run one network.
#[derive(Default)]
pub struct Plan {
    stages: Vec<Stage>,
    /// `rten` may have optimised away a value that a stage needs, such as a sum with zero. That
    /// shows only in a run, and would show again in every other.
    has_failed: AtomicBool,
}

/// The work up to and including one depthwise layer.
struct Stage {
    /// What `rten` computes: the layer's input, and whatever on the way there is read again later.
    computed: Vec<NodeId>,
    layer: Depthwise,
    input: NodeId,
    output: NodeId,
    /// The values that nothing later reads.
    spent: Vec<NodeId>,
}

/// The stages on the way to `outputs`. `nodes` are the model's, in running order.
pub fn plan(model: &Model, nodes: &[Node], outputs: &[NodeId]) -> Plan {
    let connections: usize = nodes.iter().map(|node| node.inputs.len() + node.outputs.len()).sum();
    if connections > MOST_CONNECTIONS {
        return Plan::default();
    }
    let ids = |names: &[String]| names.iter().filter_map(|name| model.find_node(name)).collect();
    let reads: Vec<Vec<NodeId>> = nodes.iter().map(|node| ids(&node.inputs)).collect();
    let writes: Vec<Vec<NodeId>> = nodes.iter().map(|node| ids(&node.outputs)).collect();
    let writer: HashMap<NodeId, usize> = (writes.iter().enumerate())
        .flat_map(|(node, values)| values.iter().map(move |&value| (value, node)))
        .collect();
    // Takes the pending nodes that these values depend on, and marks them as no longer pending.
    let take_ancestors = |values: &[NodeId], is_pending: &mut [bool]| {
        let (mut values, mut taken) = (values.to_vec(), Vec::new());
        while let Some(value) = values.pop() {
            if let Some(&node) = writer.get(&value).filter(|&&node| is_pending[node]) {
                is_pending[node] = false;
                taken.push(node);
                values.extend(&reads[node]);
            }
        }
        taken
    };
    // A node is pending while the outputs need it and no stage runs it.
    let mut is_pending = vec![false; nodes.len()];
    for node in take_ancestors(outputs, &mut vec![true; nodes.len()]) {
        is_pending[node] = true;
    }
    let is_read = |value: &NodeId, is_pending: &[bool]| {
        let mut readers = reads.iter().zip(is_pending);
        outputs.contains(value) || readers.any(|(own, &pending)| pending && own.contains(value))
    };
    let sole_reader = |value: NodeId| {
        let mut readers = (0..nodes.len()).filter(|&node| reads[node].contains(&value));
        readers.next().filter(|_| readers.next().is_none() && !outputs.contains(&value))
    };

    let (mut stages, mut held) = (Vec::new(), Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        let found = is_pending[index].then(|| depthwise(model, node)).flatten();
        let Some((mut layer, mut input, mut output)) = found else { continue };
        // The layer takes on the `Clip` and the `Pad` before it and the `Clip` after it, each of
        // which would pass through memory once more, on one thread.
        let mut own = vec![index];
        let feeder = |value| sole_reader(value).and(writer.get(&value).copied());
        if let Some(node) = feeder(input).filter(|&node| is_pending[node])
            && let Some([size, padding]) = padded(model, &nodes[node], &layer)
        {
            (layer.input, layer.padding, input) = (size, padding, reads[node][0]);
            own.push(node);
        }
        if let Some(node) = feeder(input).filter(|&node| is_pending[node])
            && let Some(range) = range(model, &nodes[node])
        {
            (layer.ranges[0], input) = (range, reads[node][0]);
            own.push(node);
        }
        if let Some(node) = sole_reader(output)
            && let (Some(range), &[clipped]) = (range(model, &nodes[node]), &writes[node][..])
        {
            (layer.ranges[1], output) = (range, clipped);
            own.push(node);
        }
        let earlier = take_ancestors(&[input], &mut is_pending);
        let written = earlier.into_iter().flat_map(|node| writes[node].iter().copied());
        let computed: Vec<_> = written.filter(|value| is_read(value, &is_pending)).collect();
        own.into_iter().for_each(|node| is_pending[node] = false);
        held.extend(computed.iter().chain([&output]));
        let spent = held.extract_if(.., |value| !is_read(value, &is_pending)).collect();
        stages.push(Stage { computed, layer, input, output, spent });
        if stages.len() == MOST_STAGES {
            break;
        }
    }
    Plan { stages, ..Plan::default() }
}

impl Plan {
    /// The values of the `outputs` that it was made for.
    pub fn run(
        &self,
        model: &Model,
        input: (NodeId, Value),
        outputs: &[NodeId],
    ) -> Result<Vec<Value>> {
        self.in_stages_or_whole(|stages| run_stages(model, stages, input.clone(), outputs))
    }

    fn in_stages_or_whole<T>(&self, mut run: impl FnMut(&[Stage]) -> Result<T>) -> Result<T> {
        if !self.stages.is_empty() && !self.has_failed.load(Ordering::Relaxed) {
            match run(&self.stages) {
                Err(_) => self.has_failed.store(true, Ordering::Relaxed),
                values => return values,
            }
        }
        run(&[])
    }
}

fn run_stages(
    model: &Model,
    stages: &[Stage],
    input: (NodeId, Value),
    outputs: &[NodeId],
) -> Result<Vec<Value>> {
    let compute = |held: &HashMap<NodeId, Value>, wanted: &[NodeId]| {
        let given = held.iter().map(|(&id, value)| (id, value.as_view().into())).collect();
        model.run(given, wanted, None).map_err(|error| Problem::ModelDoesNotRun.because(error))
    };
    // On `rten`'s own threads, so that no stage has to wake them.
    rten::thread_pool().run(|| {
        let mut held = HashMap::from([input]);
        for Stage { computed, layer, input, output, spent } in stages {
            let values = compute(&held, computed)?;
            held.extend(computed.iter().copied().zip(values));
            let shape = |[height, width]: [usize; 2]| [1, layer.biases.len(), height, width];
            let input = held.get(input).and_then(|value| value.as_tensor_view::<f32>());
            let input = input.filter(|input| input.shape() == shape(layer.input));
            let filtered = layer.apply(&input.ok_or(Problem::ModelGivesOther)?.to_slice());
            held.insert(*output, Tensor::from_data(&shape(layer.output), filtered).into());
            held.retain(|id, _| !spent.contains(id));
        }
        compute(&held, outputs)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stages_that_have_failed_are_not_tried_again() {
        let layer = Depthwise {
            input: [1; 2],
            output: [1; 2],
            filter: [1; 2],
            strides: [1; 2],
            padding: [0; 2],
            ranges: [[0.0, 1.0]; 2],
            weights: vec![1.0],
            biases: vec![0.0],
        };
        let [input, output] = [0, 1].map(NodeId::from_u32);
        let stage = Stage { computed: Vec::new(), layer, input, output, spent: Vec::new() };
        let (plan, mut tried) = (Plan { stages: vec![stage], ..Plan::default() }, Vec::new());
        for stages_work in [true, false, false] {
            let run = |stages: &[Stage]| {
                tried.push(stages.len());
                if stages_work || stages.is_empty() {
                    Ok(())
                } else {
                    Err(Problem::ModelDoesNotRun.into())
                }
            };
            plan.in_stages_or_whole(run).unwrap();
        }
        assert_eq!(tried, [1, 1, 0, 0]);
    }
}
