//! Many `f32`s that are worked on as one, with whichever vector instructions the processor has.
//!
//! Everything is inlined, so that it is compiled for the instructions chosen at run time. `pulp`'s
//! own `abs` and `select` for floats are not always, which doubles a step's cost, so these use bits.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::cast;
use pulp::Simd;

/// One number for each pilar in flight. It fills two registers, because the passes along a chain
/// wait on each link's result, and a second register keeps the processor busy meanwhile.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd> {
    simd: S,
    halves: [S::f32s; 2],
}

/// A method that applies one of `pulp`'s operations to both halves.
macro_rules! lanewise {
    ($(#[$doc:meta])* $vis:vis $name:ident($($other:ident),*) = $operation:ident) => {
        $(#[$doc])*
        #[inline(always)]
        $vis fn $name(self, $($other: Self),*) -> Self {
            let Lanes { simd, halves: [low, high] } = self;
            let low = simd.$operation(low, $($other.halves[0]),*);
            Lanes { simd, halves: [low, simd.$operation(high, $($other.halves[1]),*)] }
        }
    };
}

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = 2 * size_of::<S::f32s>() / size_of::<f32>();

    #[inline(always)]
    pub fn splat(simd: S, value: f64) -> Self {
        Lanes { simd, halves: [simd.splat_f32s(value as f32); 2] }
    }

    /// `value` in every lane, for the same instructions as `self`.
    #[inline(always)]
    pub fn all(self, value: f64) -> Self {
        Self::splat(self.simd, value)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> f64 {
        f64::from(bytemuck::cast_slice::<_, f32>(&self.halves)[lane])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: f64) {
        bytemuck::cast_slice_mut(&mut self.halves)[lane] = value as f32;
    }

    lanewise!(
        /// `self` × `by` + `to`.
        pub mul_add(by, to) = mul_add_e_f32s
    );
    lanewise!(
        /// `from` − `self` × `by`.
        pub mul_from(by, from) = negate_mul_add_e_f32s
    );
    lanewise!(min(other) = min_f32s);
    lanewise!(pub max(other) = max_f32s);

    #[inline(always)]
    pub fn abs(self) -> Self {
        let (Lanes { simd, halves: [low, high] }, size) =
            (self, self.simd.splat_u32s(u32::MAX >> 1));
        let low = cast(simd.and_u32s(cast(low), size));
        Lanes { simd, halves: [low, cast(simd.and_u32s(cast(high), size))] }
    }

    #[inline(always)]
    pub fn clamp(self, [least, most]: [Self; 2]) -> Self {
        self.max(least).min(most)
    }

    /// `then` where `self` < `bound`, and elsewhere `or`. NaN is below nothing.
    #[inline(always)]
    pub fn below(self, bound: Self, then: Self, or: Self) -> Self {
        let simd = self.simd;
        let low = simd.less_than_f32s(self.halves[0], bound.halves[0]);
        let high = simd.less_than_f32s(self.halves[1], bound.halves[1]);
        let low = simd.select_u32s(low, cast(then.halves[0]), cast(or.halves[0]));
        let high = simd.select_u32s(high, cast(then.halves[1]), cast(or.halves[1]));
        Lanes { simd, halves: [cast(low), cast(high)] }
    }

    #[inline(always)]
    pub fn any_positive(self) -> bool {
        self.simd.reduce_max_f32s(self.simd.max_f32s(self.halves[0], self.halves[1])) > 0.0
    }

    /// Taylor series: within 2e-6 up to 0.5 rad, and 8e-4 up to 1.2 rad.
    #[inline(always)]
    pub fn sin_cos(self) -> (Self, Self) {
        let (square, one) = (self * self, self.all(1.0));
        let sin = square.mul_add(self.all(1.0 / 120.0), self.all(-1.0 / 6.0));
        let cos = square.mul_add(self.all(-1.0 / 720.0), self.all(1.0 / 24.0));
        let cos = square.mul_add(cos, self.all(-0.5));
        (self * square.mul_add(sin, one), square.mul_add(cos, one))
    }
}

impl<S: Simd> Add for Lanes<S> {
    type Output = Self;
    lanewise!(add(other) = add_f32s);
}

impl<S: Simd> Sub for Lanes<S> {
    type Output = Self;
    lanewise!(sub(other) = sub_f32s);
}

impl<S: Simd> Mul for Lanes<S> {
    type Output = Self;
    lanewise!(mul(other) = mul_f32s);
}

impl<S: Simd> Div for Lanes<S> {
    type Output = Self;
    lanewise!(div(other) = div_f32s);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mechanics::forecast::plan::LARGEST_SHIFT;

    #[test]
    fn the_series_are_as_good_as_they_say() {
        for step in -240..=240 {
            let angle = LARGEST_SHIFT * f64::from(step) / 240.0;
            let (sin, cos) = Lanes::splat(pulp::Scalar::new(), angle).sin_cos();
            let error = (sin.get(0) - angle.sin()).abs().max((cos.get(1) - angle.cos()).abs());
            assert!(error < if angle.abs() <= 0.5 { 2e-6 } else { 8e-4 }, "{error} at {angle}");
        }
    }
}
