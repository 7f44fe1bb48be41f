//! Two attempts, peak against peak.

use super::attempt::{Attempt, Index, IndexCurve};
use crate::clip::Kind;
use crate::terms::words;

/// However narrow their error bars, peaks nearer than this share of the larger count as the same.
const LEAST_DIFFERENCE: f64 = 0.05;

words! {
    /// How one attempt's peak stands to the reference's.
    Change {
        /// Higher by more than the error bars explain.
        Higher = "higher",
        /// Lower by more than they explain.
        Lower = "lower",
        /// Within them.
        Same = "same",
        /// One of the two has no such peak, or may have peaked unseen.
        Unknown = "unknown",
    }
}

words! {
    /// What a pair comes to, said of the attempt that is not the reference.
    Conclusion {
        NoSharedPlane = "no-shared-plane",
        OtherFallUnseen = "other-fall-unseen",
        ReferenceFallUnseen = "reference-fall-unseen",
        NotAllSeen = "not-all-seen",
        NoDifference = "no-difference",
        /// But a joint leaves the reference's band.
        SamePeaks = "same-peaks",
        WorseOnAll = "worse-on-all",
        BetterOnAll = "better-on-all",
        WorseOnSome = "worse-on-some",
        BetterOnSome = "better-on-some",
        /// Both ways, or in a match, where higher is not worse.
        Differ = "differ",
    }
}

impl Conclusion {
    /// `departs` says whether `other` leaves the reference's band.
    pub fn of(
        [reference, other]: [&Attempt; 2],
        changes: &[(Index, Change)],
        departs: bool,
    ) -> Conclusion {
        let count = |change: Change| changes.iter().filter(|pair| pair.1 == change).count();
        let (higher, lower) = (count(Change::Higher), count(Change::Lower));
        let is_pilar = reference.clip.kind == Kind::Pilar;
        match (higher, lower) {
            _ if reference.is_apart || other.is_apart => Self::NoSharedPlane,
            (0, _) if other.fall_unseen => Self::OtherFallUnseen,
            (0, 0) if reference.fall_unseen => Self::ReferenceFallUnseen,
            (0, 0) if reference.unknown_share > 0.0 || other.unknown_share > 0.0 => {
                Self::NotAllSeen
            }
            (0, 0) if !departs => Self::NoDifference,
            (0, 0) => Self::SamePeaks,
            (_, 0) if is_pilar && higher == changes.len() => Self::WorseOnAll,
            (0, _) if is_pilar && lower == changes.len() => Self::BetterOnAll,
            (_, 0) if is_pilar => Self::WorseOnSome,
            (0, _) if is_pilar => Self::BetterOnSome,
            _ => Self::Differ,
        }
    }
}

/// Each index of `other` against `reference`'s, both scaled.
pub fn changes(reference: &Attempt, other: &Attempt) -> Vec<(Index, Change)> {
    let is_whole = |attempt: &Attempt| attempt.unknown_share == 0.0 && !attempt.fall_unseen;
    let change = |curve: &IndexCurve| {
        let (before, after) =
            (Bar::of(reference.index(curve.index)?)?, Bar::of(other.index(curve.index)?)?);
        Some(match () {
            () if after.is_over(&before) && !reference.fall_unseen => Change::Higher,
            () if before.is_over(&after) && other.unknown_share == 0.0 => Change::Lower,
            () if [reference, other].map(is_whole) == [true; 2] => Change::Same,
            () => Change::Unknown,
        })
    };
    reference.indices.iter().map(|c| (c.index, change(c).unwrap_or(Change::Unknown))).collect()
}

/// A scaled peak, and how far its error bar reaches down and up.
struct Bar {
    value: f64,
    down: f64,
    up: f64,
}

impl Bar {
    fn of(curve: &IndexCurve) -> Option<Bar> {
        let estimate = curve.peak?.estimate;
        let value = estimate.value / curve.unit;
        let [low, high] = estimate.band.map_or([value; 2], |band| band.map(|end| end / curve.unit));
        Some(Bar { value, down: (value - low).max(0.0), up: (high - value).max(0.0) })
    }

    /// The two clips' errors are independent, so the facing halves of the bars add in quadrature.
    fn is_over(&self, other: &Bar) -> bool {
        self.value - other.value
            > self.down.hypot(other.up).max(LEAST_DIFFERENCE * self.value.abs())
    }
}
