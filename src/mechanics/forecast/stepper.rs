//! The forecast's step in `f32`, for a pilar in each lane. It must follow [`super::Reference`].
//!
//! No lane's result depends on what the other lanes hold.

use pulp::Simd;

use super::articulated::{Ascent, Descent, Member};
use super::lanes::Lanes;
use super::{Ending, Law, Moment, Plan};

/// The control of one joint. Angles and rates are relative to the link below.
#[derive(Clone, Copy)]
struct Control<S: Simd> {
    weight: [Lanes<S>; 2],
    gain: Lanes<S>,
    limits: [Lanes<S>; 2],
    stops: [Lanes<S>; 2],
    stop_limits: [Lanes<S>; 2],
    /// The link's own turn to the balanced pose, and the joint's.
    shift: Lanes<S>,
    balanced: Lanes<S>,
    angle: Lanes<S>,
    rate: Lanes<S>,
    acceleration: Lanes<S>,
    /// −1 at the lower limit, 1 at the upper, else 0.
    saturation: Lanes<S>,
    /// The torque with no limit and no acceleration.
    wish: Lanes<S>,
    /// A stop's torque, and the inertia that takes it implicitly.
    stop: [Lanes<S>; 2],
}

impl<S: Simd> Control<S> {
    /// The joint's torque at no acceleration, and the inertia that its muscles and its stop add.
    /// `muscle` is that of a unit of gain.
    #[inline(always)]
    fn drive(&self, muscle: Lanes<S>) -> [Lanes<S>; 2] {
        let zero = muscle.all(0.0);
        let torque = self.saturation.below(zero, self.limits[0], self.wish);
        let torque = zero.below(self.saturation, self.limits[1], torque);
        let free = zero.all(1.0) - self.saturation.abs();
        [torque + self.stop[0], free.mul_add(muscle * self.gain, self.stop[1])]
    }
}

/// A workspace for pilars of one number of links.
pub struct Stepper<'a, S: Simd> {
    law: &'a Law,
    chain: Vec<Member<S>>,
    controls: Vec<Control<S>>,
    /// The reflex torques of the last delay: a ring with a row for each step.
    reflexes: Vec<Lanes<S>>,
    row: usize,
    /// The steps that each pilar has taken.
    pub steps: Lanes<S>,
    /// 1 where a pilar has fallen or settled, else 0.
    pub ended: Lanes<S>,
}

impl<'a, S: Simd> Stepper<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, links: usize, law: &'a Law) -> Self {
        let zero = Lanes::splat(simd, 0.0);
        let control = Control {
            weight: [zero; 2],
            gain: zero,
            limits: [zero; 2],
            stops: [zero; 2],
            stop_limits: [zero; 2],
            shift: zero,
            balanced: zero,
            angle: zero,
            rate: zero,
            acceleration: zero,
            saturation: zero,
            wish: zero,
            stop: [zero; 2],
        };
        Stepper {
            law,
            chain: vec![Member::idle(simd); links],
            controls: vec![control; links],
            reflexes: vec![zero; links * (law.delay_steps + 1)],
            row: 0,
            steps: zero,
            ended: zero,
        }
    }

    /// Starts a pilar in a lane.
    pub fn load(&mut self, lane: usize, plan: &Plan) {
        let (mut rate_below, mut shift_below) = (0.0, 0.0);
        let slots = self.chain.iter_mut().zip(&mut self.controls);
        for ((member, control), planned) in slots.zip(&plan.links) {
            let link = &planned.link;
            member.mass.set(lane, link.mass_kg);
            member.inertia.set(lane, link.inertia_at_joint());
            member.rate.set(lane, planned.rate);
            for i in 0..2 {
                member.moment[i].set(lane, link.mass_kg * link.centre[i]);
                member.next[i].set(lane, link.next[i]);
                control.weight[i].set(lane, planned.weight[i]);
                control.limits[i].set(lane, planned.limits[i]);
                control.stops[i].set(lane, planned.stops[i]);
                control.stop_limits[i].set(lane, planned.stop_limits[i]);
            }
            control.gain.set(lane, planned.gain);
            control.shift.set(lane, planned.shift);
            control.balanced.set(lane, planned.shift - shift_below);
            control.angle.set(lane, 0.0);
            control.rate.set(lane, planned.rate - rate_below);
            control.saturation.set(lane, 0.0);
            (rate_below, shift_below) = (planned.rate, planned.shift);
        }
        self.steps.set(lane, 0.0);
    }

    /// Stills a lane that has no more work, so that it asks for no more passes.
    pub fn clear(&mut self, lane: usize) {
        for (member, control) in self.chain.iter_mut().zip(&mut self.controls) {
            let pairs = [&mut member.moment, &mut member.next, &mut control.weight];
            pairs.into_iter().flatten().for_each(|value| value.set(lane, 0.0));
            for value in [&mut member.rate, &mut control.gain, &mut control.rate] {
                value.set(lane, 0.0);
            }
        }
    }

    /// Where a lane's pilar is now.
    pub fn moment(&self, lane: usize) -> Moment {
        let turns = self.controls.iter().scan(0.0, |turn, control| {
            *turn += control.angle.get(lane);
            Some(*turn)
        });
        Moment {
            time_s: self.steps.get(lane) * self.law.step_s,
            turns: turns.collect(),
            rates: self.chain.iter().map(|member| member.rate.get(lane)).collect(),
        }
    }

    /// How a lane's pilar ended, if it has. One whose numbers have broken down does not hold.
    pub fn ending(&self, lane: usize) -> Option<Ending> {
        if self.ended.get(lane) == 0.0 {
            return None;
        }
        let turned = self.controls.iter().map(|control| control.angle.get(lane).abs());
        let (joint, most) = turned.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let stands = (most as f32) < self.law.fall_rad as f32;
        Some(if stands { Ending::Holds } else { Ending::Falls(joint) })
    }

    /// One step of every lane. The workspace outgrows the first-level cache, so each sweep along
    /// the chain does all that it can.
    #[inline(always)]
    pub fn step(&mut self) {
        let muscle = self.steps.all(self.law.step_s * self.law.implicit_damping_s());
        self.control_and_descend(muscle);
        let mut passes = 1;
        while self.ascend(muscle) && passes < Law::MOST_PASSES {
            let mut descent = Descent::new(muscle.all(0.0));
            for (link, joint) in self.chain.iter_mut().zip(&self.controls).rev() {
                descent.take(link, joint.drive(muscle));
            }
            passes += 1;
        }
        self.integrate();
    }

    /// Each joint's `wish`, as `Reference::control_torques`, and its stop's torque; and with them
    /// the first descent.
    #[inline(always)]
    fn control_and_descend(&mut self, muscle: Lanes<S>) {
        let (law, n, zero) = (self.law, self.controls.len(), self.steps.all(0.0));
        let waited = self.steps - zero.all(law.delay_steps as f64);
        let u = (waited * zero.all(1.0 / law.recovery_steps)).clamp([zero, zero.all(1.0)]);
        let share = u * u * u.mul_from(zero.all(2.0), zero.all(3.0));
        let (stiffness, damping) = (zero.all(law.stiffness), zero.all(law.implicit_damping_s()));
        let reflex = [zero.all(law.reflex_stiffness), zero.all(law.reflex_damping_s)];
        let dt = zero.all(law.step_s);
        let stop = zero.all(law.stop_stiffness);
        let stop_inertia = stop * dt * dt;
        let newest = self.row * n;
        self.row = if self.row == law.delay_steps { 0 } else { self.row + 1 };
        let oldest = self.row * n;
        let (mut holding, mut descent) = (zero, Descent::new(zero));
        for (k, (link, joint)) in self.chain.iter_mut().zip(&mut self.controls).enumerate().rev() {
            let (sin, cos) = (share * joint.shift).sin_cos();
            holding = joint.weight[1].mul_from(sin, joint.weight[0].mul_add(cos, holding));
            let error = share.mul_from(joint.balanced, joint.angle);
            self.reflexes[newest + k] = reflex[0].mul_add(error, reflex[1] * joint.rate);
            // Before one delay has passed, the ring still holds the lane's previous pilar.
            let late = waited.below(zero, zero, self.reflexes[oldest + k]);
            let feedback = stiffness.mul_add(error, damping.mul_add(joint.rate, late));
            joint.wish = joint.gain.mul_from(feedback, holding);
            let ahead = dt.mul_add(joint.rate, joint.angle);
            let spring = stop * joint.gain * (ahead.clamp(joint.stops) - ahead);
            let torque = spring.clamp(joint.stop_limits);
            let elastic = zero.below(spring.abs(), stop_inertia * joint.gain, zero);
            joint.stop = [torque, torque.abs().below(spring.abs(), zero, elastic)];
            descent.take(link, joint.drive(muscle));
        }
    }

    /// Finds the accelerations under the present guess of which joints are at a limit, mends the
    /// guess, and says whether it changed.
    #[inline(always)]
    fn ascend(&mut self, muscle: Lanes<S>) -> bool {
        let (zero, one) = (muscle.all(0.0), muscle.all(1.0));
        let (mut changed, mut ascent) = (zero, Ascent::new(zero.all(self.law.gravity)));
        for (link, joint) in self.chain.iter().zip(&mut self.controls) {
            joint.acceleration = ascent.acceleration(link);
            let wanted = (muscle * joint.gain).mul_from(joint.acceleration, joint.wish);
            let side = wanted.below(joint.limits[0], zero.all(-1.0), zero);
            let side = joint.limits[1].below(wanted, one, side);
            let side = (side * joint.saturation).below(zero, zero, side);
            changed = changed.max((side - joint.saturation).abs());
            joint.saturation = side;
        }
        changed.any_positive()
    }

    #[inline(always)]
    fn integrate(&mut self) {
        let (law, zero) = (self.law, self.steps.all(0.0));
        let (one, dt) = (zero.all(1.0), zero.all(law.step_s));
        let [mut rate, mut turned, mut unrest] = [zero; 3];
        for (link, joint) in self.chain.iter_mut().zip(&mut self.controls) {
            joint.rate = dt.mul_add(joint.acceleration, joint.rate);
            joint.angle = dt.mul_add(joint.rate, joint.angle);
            rate = rate + joint.rate;
            link.rate = rate;
            let (sin, cos) = (dt * rate).sin_cos();
            for [x, y] in [&mut link.moment, &mut link.next] {
                (*x, *y) = (y.mul_from(sin, *x * cos), x.mul_add(sin, *y * cos));
            }
            turned = turned.max(joint.angle.abs());
            let off = (joint.angle - joint.balanced).abs().max(joint.rate.abs());
            unrest = unrest.max(off + joint.saturation.abs());
        }
        self.steps = self.steps + one;
        let settled = unrest.below(zero.all(law.settled_rad), one, zero);
        let settled = self.steps.below(zero.all(law.recovered_step() as f64), zero, settled);
        // A sum keeps a NaN that `max` would drop.
        self.ended = rate.mul_add(zero, turned).below(zero.all(law.fall_rad), settled, one);
    }
}
