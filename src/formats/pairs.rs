//! One point from a left and a right one, with no jump when either drops out.

use nalgebra::Vector2;

use crate::clip::Mark;
use crate::terms::{Frame, Pixel};

use super::detections::seen;

/// One joint in one frame, as the file has it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Pair {
    /// Left, then right.
    pub sides: [Option<Mark>; 2],
    /// A point that stands for both.
    pub centre: Option<Mark>,
}

type Offset = Vector2<f64>;

impl Pair {
    fn positions(&self) -> [Option<Offset>; 2] {
        self.sides.map(|side| side?.position().map(|at| Offset::new(at.x, at.y)))
    }

    /// Where the joint is, going by this frame alone.
    pub fn rough(&self) -> Option<Pixel> {
        match self.sides.map(|side| side?.position()) {
            [Some(left), Some(right)] => Some(left.towards(right, 0.5)),
            [left, right] => left.or(right).or(self.centre?.position()),
        }
    }

    fn confidence(&self) -> Option<f64> {
        let confidence = |mark: &Mark| match *mark {
            Mark::Seen { confidence, .. } => confidence,
            Mark::Hidden => None,
        };
        self.sides.iter().flatten().filter_map(confidence).reduce(f64::min)
    }
}

/// A frame in which the midpoint and half of the way from left to right are both known.
struct Anchor {
    frame: Frame,
    middle: Offset,
    half: Offset,
}

/// One mark for each frame of a joint's track, which is in rising order.
///
/// With both sides it is their midpoint. With one, it is that side moved by the half-width that
/// the pair has in the nearest frames before and after.
pub fn merged(track: &[(Frame, Pair)]) -> Vec<(Frame, Mark)> {
    let anchors = anchors(track);
    let mut last: Option<(Frame, Offset)> = None;
    let mark = |&(frame, pair): &(Frame, Pair)| {
        let at = match pair.positions() {
            [Some(left), Some(right)] => (left + right) / 2.0,
            [Some(left), None] => from_one_side(&anchors, frame, left, 1.0, last),
            [None, Some(right)] => from_one_side(&anchors, frame, right, -1.0, last),
            [None, None] => return Some((frame, pair.centre.or(pair.sides[0]).or(pair.sides[1])?)),
        };
        last = Some((frame, at));
        Some((frame, seen(at.x, at.y, pair.confidence())))
    };
    track.iter().filter_map(mark).collect()
}

fn anchors(track: &[(Frame, Pair)]) -> Vec<Anchor> {
    let anchor = |frame, left: Option<Offset>, right: Option<Offset>| {
        Some(Anchor { frame, middle: (left? + right?) / 2.0, half: (right? - left?) / 2.0 })
    };
    let both =
        |(frame, pair): &(Frame, Pair)| anchor(*frame, pair.positions()[0], pair.positions()[1]);
    let anchors: Vec<_> = track.iter().filter_map(both).collect();
    if !anchors.is_empty() {
        return anchors;
    }
    // Never seen together: the width shows where one side takes over from the other.
    let handover = |frames: &[(Frame, Pair)]| {
        let (before, after) = (frames[0].1.positions(), frames[1].1.positions());
        anchor(frames[1].0, before[0].or(after[0]), before[1].or(after[1]))
    };
    track.windows(2).filter(|w| w[1].0 - w[0].0 <= 3).filter_map(handover).collect()
}

/// `sign` is 1 if the point is labelled left and -1 if right. `last` is the result before it.
fn from_one_side(
    anchors: &[Anchor],
    frame: Frame,
    at: Offset,
    sign: f64,
    last: Option<(Frame, Offset)>,
) -> Offset {
    let index = anchors.partition_point(|anchor| anchor.frame < frame);
    let (before, after) = (anchors[..index].last(), anchors.get(index));
    let share = |from: Frame, to: Frame| f64::from(frame - from) / f64::from(to - from);
    let half = match (before, after) {
        (Some(a), Some(b)) => {
            // The labels may be swapped in either frame.
            let far = if a.half.dot(&b.half) < 0.0 { -b.half } else { b.half };
            a.half.lerp(&far, share(a.frame, b.frame))
        }
        (Some(only), None) | (None, Some(only)) => only.half,
        (None, None) => return at,
    };
    let expected = match (last, after) {
        (Some((from, last)), Some(b)) => last.lerp(&b.middle, share(from, b.frame)),
        (Some((_, last)), None) => last,
        (None, _) => after.map_or(at, |anchor| anchor.middle),
    };
    let (labelled, swapped) = (at + sign * half, at - sign * half);
    let miss = |candidate: Offset| (candidate - expected).norm();
    if 2.0 * miss(swapped) < miss(labelled) { swapped } else { labelled }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The merged x of a joint that moves 1 px a frame, with its sides at these offsets.
    fn misses(offsets: &[[Option<f64>; 2]]) -> Vec<f64> {
        let pair = |(frame, offsets): (Frame, &[Option<f64>; 2])| {
            let sides = offsets.map(|offset| Some(seen(f64::from(frame) + offset?, 5.0, None)));
            (frame, Pair { sides, centre: None })
        };
        let track: Vec<_> = (0..).zip(offsets).map(pair).collect();
        let miss = |(frame, mark): (Frame, Mark)| mark.position().unwrap().x - f64::from(frame);
        merged(&track).into_iter().map(miss).collect()
    }

    const L: Option<f64> = Some(-20.0);
    const R: Option<f64> = Some(20.0);

    #[test]
    fn losing_a_side_or_swapping_the_labels_makes_no_jump() {
        let track = [[L, None], [L, R], [None, R], [R, L], [L, None], [R, None], [L, R], [None, R]];
        assert_eq!(misses(&track), [0.0; 8]);
    }

    #[test]
    fn sides_that_are_never_seen_together_still_meet() {
        let misses = misses(&[[L, None], [L, None], [None, R], [None, R]]);
        assert!(misses.iter().all(|miss| miss.abs() <= 0.5), "{misses:?}");
    }
}
