//! Converted models against LiteRT 2.3.0, Google's own runtime, and damaged models against panics.

use flatbuffers::{FlatBufferBuilder, TableFinishedWIPOffset, WIPOffset};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::to_onnx;
use crate::error::Result;
use crate::tracking::model::network::{Network, SIDE};

type Written = WIPOffset<TableFinishedWIPOffset>;

enum Field<'a> {
    Byte(u8),
    Int(i32),
    Bytes(&'a [u8]),
    Ints(&'a [i32]),
    Table(Written),
    Tables(&'a [Written]),
    Absent,
}
use Field::{Absent, Byte, Bytes, Int, Ints, Table, Tables};

/// Writes TensorFlow Lite files with the `flatbuffers` crate, so not with the code under test.
#[derive(Default)]
struct Builder {
    file: FlatBufferBuilder<'static>,
    buffers: Vec<Written>,
    tensors: Vec<Written>,
    codes: Vec<Written>,
    operators: Vec<Written>,
}

impl Builder {
    fn table(&mut self, fields: &[Field]) -> Written {
        let child = |field: &Field| match field {
            Bytes(bytes) => Some(self.file.create_vector(bytes).as_union_value()),
            Ints(ints) => Some(self.file.create_vector(ints).as_union_value()),
            Tables(tables) => Some(self.file.create_vector(tables).as_union_value()),
            Table(table) => Some(table.as_union_value()),
            Byte(_) | Int(_) | Absent => None,
        };
        let children: Vec<_> = fields.iter().map(child).collect();
        let start = self.file.start_table();
        for ((field, child), slot) in fields.iter().zip(children).zip((4..).step_by(2)) {
            match (field, child) {
                (_, Some(child)) => self.file.push_slot_always(slot, child),
                (&Byte(byte), _) => self.file.push_slot_always(slot, byte),
                (&Int(int), _) => self.file.push_slot_always(slot, int),
                _ => {}
            }
        }
        self.file.end_table(start)
    }

    fn tensor(&mut self, shape: &[i32], element: u8, data: &[u8]) -> i32 {
        let index = self.tensors.len() as i32;
        let buffer = self.table(&[if data.is_empty() { Absent } else { Bytes(data) }]);
        let tensor = self.table(&[Ints(shape), Byte(element), Int(index)]);
        self.buffers.push(buffer);
        self.tensors.push(tensor);
        index
    }

    fn ints(&mut self, shape: &[i32], values: &[i32]) -> i32 {
        self.tensor(shape, 2, &values.iter().flat_map(|n| n.to_le_bytes()).collect::<Vec<_>>())
    }

    fn weights(&mut self, shape: &[i32]) -> i32 {
        let values = (0..shape.iter().product()).map(|i: i32| (i * 37 % 23 - 10) as f32 / 20.0);
        self.tensor(shape, 0, &values.flat_map(f32::to_le_bytes).collect::<Vec<_>>())
    }

    /// Half-precision weights between ±0.125 and ±2, behind the operator that widens them.
    fn half_weights(&mut self, shape: &[i32]) -> i32 {
        let bits = |i: i32| (0x3000 + i * 997 % 0x1000 + i % 7 % 2 * 0x8000) as u16;
        let data: Vec<u8> =
            (0..shape.iter().product()).flat_map(|i| bits(i).to_le_bytes()).collect();
        let halves = self.tensor(shape, 1, &data);
        self.operator(6, &[halves], (0, &[]), shape)
    }

    fn operator(
        &mut self,
        code: u8,
        inputs: &[i32],
        options: (u8, &[Field]),
        shape: &[i32],
    ) -> i32 {
        let output = self.tensor(shape, 0, &[]);
        let (index, fields) = (Int(self.codes.len() as i32), Table(self.table(options.1)));
        let code = self.table(&[Byte(code)]);
        let operator = self.table(&[index, Ints(inputs), Ints(&[output]), Byte(options.0), fields]);
        self.codes.push(code);
        self.operators.push(operator);
        output
    }

    /// A 1 × 1 convolution to `count` numbers in a row.
    fn head(&mut self, input: i32, count: i32) -> i32 {
        let inputs = [input, self.weights(&[count, 1, 1, 4]), self.weights(&[count])];
        let picture = self.operator(3, &inputs, (1, &[Byte(1), Int(1), Int(1)]), &[1, 1, 1, count]);
        let shape = self.ints(&[2], &[1, count]);
        self.operator(22, &[picture, shape], (0, &[]), &[1, count])
    }

    fn finish(mut self, input: i32, outputs: &[i32]) -> Vec<u8> {
        let [buffers, tensors, codes, operators] =
            [&self.buffers, &self.tensors, &self.codes, &self.operators].map(Vec::clone);
        let graph =
            self.table(&[Tables(&tensors), Ints(&[input]), Ints(outputs), Tables(&operators)]);
        let model =
            self.table(&[Int(3), Tables(&codes), Tables(&[graph]), Absent, Tables(&buffers)]);
        self.file.finish(model, Some("TFL3"));
        self.file.finished_data().to_vec()
    }
}

/// Takes and gives what BlazePose does, through each of its operators, with heights unlike widths.
fn small_model(last_operator: u8, bottom_padding: i32) -> Vec<u8> {
    let mut b = Builder::default();
    let input = b.tensor(&[1, 256, 256, 3], 0, &[]);
    let pool = [Byte(1), Int(16), Int(32), Int(3), Int(2)];
    let pooled = b.operator(17, &[input], (5, &pool), &[1, 8, 16, 3]);
    let padding = b.ints(&[4, 2], &[0, 0, 0, bottom_padding, 1, 3, 0, 0]);
    let padded = b.operator(34, &[pooled, padding], (22, &[]), &[1, 10, 20, 3]);
    let inputs = [padded, b.half_weights(&[4, 3, 2, 3]), b.half_weights(&[4])];
    let wide = b.operator(3, &inputs, (1, &[Byte(0), Int(2), Int(1), Byte(3)]), &[1, 10, 10, 4]);
    let inputs = [wide, b.weights(&[1, 3, 5, 4]), b.weights(&[4])];
    let small = b.operator(4, &inputs, (2, &[Byte(0), Int(2), Int(2), Int(1)]), &[1, 5, 5, 4]);
    let inputs = [small, b.ints(&[2], &[10, 10])];
    let large = b.operator(23, &inputs, (15, &[Absent, Absent, Byte(0), Byte(1)]), &[1, 10, 10, 4]);
    let sum = b.operator(0, &[wide, large], (11, &[Byte(1)]), &[1, 10, 10, 4]);
    let inputs = [sum, b.weights(&[1, 10, 10, 4]), b.weights(&[4])];
    let features = b.operator(4, &inputs, (2, &[Byte(1), Int(1), Int(1), Int(1)]), &[1, 1, 1, 4]);
    let (landmarks, logit) = (b.head(features, 195), b.head(features, 1));
    let presence = b.operator(last_operator, &[logit], (0, &[]), &[1, 1]);
    b.finish(input, &[presence, landmarks])
}

fn outputs(tflite: &[u8]) -> Result<Vec<Vec<f32>>> {
    let network = Network::load(&to_onnx(tflite)?)?;
    network.outputs((0..SIDE * SIDE * 3).map(|i| (i * 7 % 251) as f32 / 250.0).collect())
}

#[test]
fn a_converted_model_gives_what_litert_gives() {
    let outputs = outputs(&small_model(14, 2)).unwrap();
    let litert = [2.698077, -7.505634, -0.667535, 10.69647, 2.673576, 0.936913];
    for (ours, theirs) in outputs[0][..5].iter().chain(&outputs[1]).zip(litert) {
        assert!((ours - theirs).abs() < 1e-3, "{ours} against {theirs}");
    }
}

#[test]
fn unknown_operators_and_huge_values_are_refused() {
    let refusal = |model: Vec<u8>| outputs(&model).unwrap_err().to_string();
    assert!(refusal(small_model(25, 2)).contains("operator with code 25"));
    assert!(refusal(small_model(14, 1 << 20)).contains("not a BlazePose"));
    assert!(refusal(small_model(14, -1)).contains("padding"));

    let mut b = Builder::default();
    let input = b.tensor(&[1, 256, 256, 3], 0, &[]);
    let padding = b.ints(&[4, 2], &[0, 0, 0, 1 << 20, 0, 0, 0, 0]);
    let padded = b.operator(34, &[input, padding], (22, &[]), &[1, 256 + (1 << 20), 256, 3]);
    assert!(refusal(b.finish(input, &[padded])).contains("too much memory"));
}

#[test]
fn paddings_whose_sum_overflows_are_refused() {
    let mut file = to_onnx(&small_model(14, 2)).unwrap();
    let pads = |pads: [i64; 8]| pads.map(i64::to_le_bytes).concat();
    let at = file.windows(64).position(|bytes| bytes == pads([0, 0, 0, 1, 0, 0, 2, 3])).unwrap();
    file[at..at + 64].copy_from_slice(&pads([0, i64::MAX, 0, 1, 0, i64::MAX, 2, 3]));
    assert!(Network::load(&file).is_err_and(|error| error.to_string().contains("padding")));
}

#[test]
fn a_model_cut_short_anywhere_is_refused() {
    let model = small_model(14, 2);
    // The last bytes only align the file.
    for length in (0..model.len() - 8).step_by(7) {
        assert!(to_onnx(&model[..length]).is_err(), "{length} bytes");
    }
}

/// Runs `check` on copies of `file` with a few numbers changed, and counts those that it accepts.
/// `CASTELL_FUZZ_RUNS` asks for a longer search.
fn accepted_mutants(file: &[u8], check: impl Fn(&[u8]) -> bool) -> (usize, usize) {
    let runs = std::env::var("CASTELL_FUZZ_RUNS").map_or(600, |runs| runs.parse().unwrap());
    let mutant = |seed| {
        let (mut random, mut file) = (ChaCha8Rng::seed_from_u64(seed), file.to_vec());
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..file.len() - 4);
            let edges = [0, 1, 2, 5, -1, 64, 1 << 20, i32::MAX, i32::MIN];
            match random.random_range(0..3) {
                0 => file[at] = random.random(),
                1 => file[at] ^= 1 << random.random_range(0..8),
                _ => {
                    let edge = edges[random.random_range(0..edges.len())];
                    file[at & !3..][..4].copy_from_slice(&edge.to_le_bytes());
                }
            }
        }
        file
    };
    ((0..runs as u64).filter(|&seed| check(&mutant(seed))).count(), runs)
}

#[test]
fn mutated_tflite_files_run_or_are_refused() {
    let (accepted, runs) = accepted_mutants(&small_model(14, 2), |file| outputs(file).is_ok());
    assert!(0 < accepted && accepted < runs, "{accepted} of {runs}");
}

#[test]
fn mutated_onnx_files_run_or_are_refused() {
    let works = |file: &[u8]| {
        Network::load(file).and_then(|network| network.run(vec![0.5; SIDE * SIDE * 3])).is_ok()
    };
    let (accepted, runs) = accepted_mutants(&to_onnx(&small_model(14, 2)).unwrap(), works);
    assert!(0 < accepted && accepted < runs, "{accepted} of {runs}");
}
