//! Featherstone's articulated-body algorithm for a planar chain: O(n), with no allocation.
//!
//! Every quantity is taken at its link's lower joint, along the world's axes, so nothing is rotated
//! between links. It must give the accelerations that `dense::Equations` gives.

use pulp::Simd;

use super::lanes::Lanes;

/// One link of the chain.
#[derive(Clone, Copy)]
pub struct Member<S: Simd> {
    pub mass: Lanes<S>,
    /// About the lower joint.
    pub inertia: Lanes<S>,
    /// The mass times the centre's place.
    pub moment: [Lanes<S>; 2],
    pub next: [Lanes<S>; 2],
    /// dθ/dt.
    pub rate: Lanes<S>,
    /// θ̈ = r₀ + r₁ θ̈ of the link below − (r₂, r₃) · the joint's linear acceleration.
    response: [Lanes<S>; 4],
}

impl<S: Simd> Member<S> {
    /// A link that stays where it is, for lanes that have no pilar.
    #[inline(always)]
    pub fn idle(simd: S) -> Self {
        let (zero, one) = (Lanes::splat(simd, 0.0), Lanes::splat(simd, 1.0));
        Member {
            mass: zero,
            inertia: one,
            moment: [zero; 2],
            next: [zero; 2],
            rate: zero,
            response: [zero; 4],
        }
    }
}

/// The first sweep, from the top down. To turn at α while its joint accelerates at a, all that is
/// above a joint needs the moment j α + h · a + n and the force h α + M a + p. This holds j, h, M, n
/// and p of the links taken in so far, as they are felt through the lowest one's joint.
pub struct Descent<S: Simd>([Lanes<S>; 9]);

impl<S: Simd> Descent<S> {
    #[inline(always)]
    pub fn new(zero: Lanes<S>) -> Self {
        Descent([zero; 9])
    }

    /// Takes in the next link, whose joint gives `torque` − `armature` × its acceleration.
    #[inline(always)]
    pub fn take(&mut self, link: &mut Member<S>, [torque, armature]: [Lanes<S>; 2]) {
        let [mut j, mut hx, mut hy, mxx, mxy, myy, mut n, mut px, mut py] = self.0;
        // Move to this link's joint: the child's accelerates at a + α (−ry, rx) − ω² r.
        let ([rx, ry], [cx, cy]) = (link.next, link.moment);
        let spin = link.rate * link.rate;
        px = spin.mul_from(mxx.mul_add(rx, mxy * ry), px);
        py = spin.mul_from(mxy.mul_add(rx, myy * ry), py);
        n = spin.mul_from(hx.mul_add(rx, hy * ry), rx.mul_add(py, ry.mul_from(px, n)));
        let moved_x = mxx.mul_from(ry, mxy.mul_add(rx, hx));
        let moved_y = mxy.mul_from(ry, myy.mul_add(rx, hy));
        j = rx.mul_add(hy + moved_y, ry.mul_from(hx + moved_x, j + link.inertia));
        (hx, hy) = (moved_x - cy, moved_y + cx);
        (px, py) = (spin.mul_from(cx, px), spin.mul_from(cy, py));

        // Let the joint turn, and keep what is felt through it.
        let yielding = j.all(1.0) / (j + armature);
        let (free, coupled) = ((torque - n) * yielding, armature * yielding);
        let (gx, gy) = (hx * yielding, hy * yielding);
        link.response = [free, coupled, gx, gy];
        self.0 = [
            j * coupled,
            hx * coupled,
            hy * coupled,
            gx.mul_from(hx, mxx + link.mass),
            gx.mul_from(hy, mxy),
            gy.mul_from(hy, myy + link.mass),
            armature.mul_from(free, torque),
            free.mul_add(hx, px),
            free.mul_add(hy, py),
        ];
    }
}

/// The second sweep, from the ground up.
pub struct Ascent<S: Simd> {
    /// θ̈ of the last link, and the linear acceleration of the joint at its top.
    alpha: Lanes<S>,
    linear: [Lanes<S>; 2],
}

impl<S: Simd> Ascent<S> {
    /// Gravity is the ground accelerating upward.
    #[inline(always)]
    pub fn new(gravity: Lanes<S>) -> Self {
        Ascent { alpha: gravity.all(0.0), linear: [gravity.all(0.0), gravity] }
    }

    /// The acceleration of the next link's angle from the link below.
    #[inline(always)]
    pub fn acceleration(&mut self, link: &Member<S>) -> Lanes<S> {
        let ([free, coupled, gx, gy], [rx, ry]) = (link.response, link.next);
        let (below, [ax, ay], spin) = (self.alpha, self.linear, link.rate * link.rate);
        let alpha = gy.mul_from(ay, gx.mul_from(ax, coupled.mul_add(below, free)));
        let linear =
            [alpha.mul_from(ry, spin.mul_from(rx, ax)), alpha.mul_add(rx, spin.mul_from(ry, ay))];
        *self = Ascent { alpha, linear };
        alpha - below
    }
}
