//! All the joints together, from one frame to the next.

use nalgebra::Matrix2;
use rayon::prelude::*;

use super::flow::Pyramid;
use super::geometry::{Canvas, Motion, Spot, Step};
use super::plan::{owner, slot};
use super::point::{Estimate, Point};
use super::rope::Rope;
use super::skeleton::{Belief, Bond, settle};
use crate::clip::{Clip, Kind};
use crate::terms::{Frame, Joint};

/// What is to be done with a joint in a frame.
#[derive(Debug, Clone, Copy)]
pub enum Task {
    /// It is placed there, and will be followed from there.
    Start(Spot),
    Follow,
    /// It is not being tracked, but may be known.
    Given(Option<Spot>),
}

/// How one frame leads to the next.
pub struct Change<'a> {
    /// Takes the background from the frame before to this one.
    pub camera: Motion,
    pub pyramids: Option<[&'a Pyramid; 2]>,
}

/// Everything is listed by slot.
pub struct Follower {
    /// The length of each person's links.
    links: Vec<f64>,
    has_rope: bool,
    bonds: Vec<Bond>,
    points: Vec<Option<Point>>,
    estimates: Vec<Option<Estimate>>,
}

impl Follower {
    pub fn new(clip: &Clip, links: &[f64]) -> Follower {
        let slots = 0..links.len() * Joint::ALL.len();
        Follower {
            has_rope: clip.kind == Kind::Tug,
            bonds: Bond::all(clip, links),
            links: links.to_vec(),
            points: slots.clone().map(|_| None).collect(),
            estimates: slots.map(|_| None).collect(),
        }
    }

    /// Where each joint is in the latest frame.
    pub fn estimates(&self) -> &[Option<Estimate>] {
        &self.estimates
    }

    pub fn step(&mut self, frame: Frame, canvas: Canvas, change: &Change, tasks: &[Task]) {
        for (point, task) in self.points.iter_mut().zip(tasks) {
            point.take_if(|_| !matches!(task, Task::Follow));
        }
        self.points.iter_mut().flatten().for_each(|point| point.move_with(&change.camera));
        self.bonds.iter_mut().for_each(|bond| bond.move_with(&change.camera));

        self.seek(canvas, change, tasks);
        self.check(frame);
        self.settle(frame, canvas);
        for slot in 0..tasks.len() {
            let limbs = self.limbs(slot);
            if let (Some(point), Some(estimate)) = (&mut self.points[slot], self.estimates[slot]) {
                point.arrive(estimate.at);
                point.turn_with(limbs);
            }
        }
        let start = |(slot, task): (usize, &Task)| match *task {
            Task::Start(at) => Some((slot, Estimate::certain(at))),
            _ => None,
        };
        self.restart(canvas, &tasks.iter().enumerate().filter_map(start).collect::<Vec<_>>());
    }

    /// Puts those slots at those places in the latest frame, and follows them from there with the
    /// looks and the limb lengths that they then have.
    pub fn restart(&mut self, canvas: Canvas, starts: &[(usize, Estimate)]) {
        for &(slot, estimate) in starts {
            self.estimates[slot] = Some(estimate);
        }
        let start = |&(slot, estimate): &(usize, Estimate)| {
            Point::start(
                self.canvas_of(slot, canvas, &Motion::identity()),
                estimate,
                self.limbs(slot),
                self.links[owner(slot).0],
            )
        };
        let started: Vec<_> = starts.par_iter().map(start).collect();
        for (&(slot, _), point) in starts.iter().zip(started) {
            self.points[slot] = Some(point);
        }
        for index in 0..self.bonds.len() {
            let bond = &self.bonds[index];
            let is_new = !bond.has_rest() || starts.iter().any(|(s, _)| bond.ends.contains(s));
            if let Some(ends) = self.trusted_ends(bond).filter(|_| is_new) {
                self.bonds[index].learn(ends);
            }
        }
    }

    pub fn trusted(&self, slot: usize) -> Option<Spot> {
        self.estimates[slot].filter(Estimate::is_trusted).map(|estimate| estimate.at)
    }

    fn trusted_ends(&self, bond: &Bond) -> Option<[Spot; 2]> {
        Some([self.trusted(bond.ends[0])?, self.trusted(bond.ends[1])?])
    }

    /// From a joint to the trusted ones below and above it in the same body. A wrist has none:
    /// the elbow is not known, so nothing says which way the arm leaves it.
    fn limbs(&self, of: usize) -> [Option<Step>; 2] {
        let (person, joint) = owner(of);
        [(joint as usize).checked_sub(1), Some(joint as usize + 1)].map(|index| {
            let other = *Joint::BODY.get(index?).filter(|_| joint != Joint::Wrist)?;
            Some(self.trusted(slot(person, other))? - self.trusted(of)?)
        })
    }

    /// The frame as that joint is to see it. `camera` has moved since the estimates were made.
    fn canvas_of<'a>(&self, of: usize, canvas: Canvas<'a>, camera: &Motion) -> Canvas<'a> {
        let (person, joint) = owner(of);
        let wrists = (0..self.links.len())
            .filter_map(|person| Some(camera * self.trusted(slot(person, Joint::Wrist))?));
        let near = self.estimates[of].filter(|_| self.has_rope && joint != Joint::Wrist);
        let rope = |near: Estimate| {
            Rope::through(&wrists.collect::<Vec<_>>(), near.at, self.links[person])
        };
        Canvas { rope: near.and_then(rope), ..canvas }
    }

    /// The joints that are bound to this one in that frame.
    fn neighbours(&self, slot: usize, frame: Frame) -> impl Iterator<Item = usize> {
        let bonds = self.bonds.iter().filter(move |b| b.holds_in(frame) && b.ends.contains(&slot));
        bonds.flat_map(|bond| bond.ends).filter(move |&end| end != slot)
    }

    /// Each point for itself.
    fn seek(&mut self, canvas: Canvas, change: &Change, tasks: &[Task]) {
        let mut flowed = vec![None; tasks.len()];
        if let Some([before, now]) = change.pyramids {
            let place = |s| Some((s, (self.trusted(s)?, self.points[s].as_ref()?.expected())));
            let (slots, places): (Vec<_>, Vec<_>) = (0..tasks.len()).filter_map(place).unzip();
            for (slot, at) in slots.into_iter().zip(before.flow(now, &places)) {
                flowed[slot] = at;
            }
        }
        let canvases: Vec<_> =
            (0..tasks.len()).map(|slot| self.canvas_of(slot, canvas, &change.camera)).collect();
        let seek = |(slot, point): (usize, &mut Option<Point>)| match tasks[slot] {
            Task::Start(at) | Task::Given(Some(at)) => Some(Estimate::certain(at)),
            Task::Given(None) => None,
            Task::Follow => Some(point.as_mut()?.seek(canvases[slot], flowed[slot])),
        };
        self.estimates = self.points.par_iter_mut().enumerate().map(seek).collect();
    }

    /// Doubts the points that look right but cannot be.
    fn check(&mut self, frame: Frame) {
        let (mut strangers, mut suspects) = (Vec::new(), Vec::new());
        for bond in self.bonds.iter().filter(|bond| bond.holds_in(frame)) {
            if self.trusted_ends(bond).is_some_and(|ends| bond.is_broken(ends)) {
                let followed =
                    bond.ends.into_iter().filter_map(|e| Some((e, self.points[e].as_ref()?)));
                let (known, new): (Vec<_>, Vec<_>) =
                    followed.partition(|(_, point)| point.was_seen);
                // Between two that were followed here, nothing tells which is wrong: the
                // background also looks as it did.
                suspects.extend(known.iter().filter(|_| new.is_empty()).map(|(slot, _)| slot));
                strangers.extend(new.iter().map(|(slot, _)| slot));
            }
        }
        self.doubt(&suspects);
        self.doubt(&strangers);
        for slot in strangers {
            self.points[slot].iter_mut().for_each(Point::disown);
        }
        // A point that was placed beside the limb stays perfectly on the background when the
        // person goes. Only a neighbour can vouch for a still one.
        let is_alone = |&slot: &usize| {
            let mut known =
                self.neighbours(slot, frame).filter_map(|n| self.estimates[n]).peekable();
            self.points[slot].as_ref().is_some_and(Point::is_still)
                && known.peek().is_some()
                && !known.any(|other| other.is_trusted())
        };
        self.doubt(&(0..self.points.len()).filter(is_alone).collect::<Vec<_>>());
    }

    fn doubt(&mut self, slots: &[usize]) {
        for &slot in slots {
            self.estimates[slot].iter_mut().for_each(Estimate::doubt);
        }
    }

    /// Lets the bonds fix what the picture leaves open, and carry the lost points along.
    fn settle(&mut self, frame: Frame, canvas: Canvas) {
        let drift = |slot: usize| {
            let neighbours = self.neighbours(slot, frame).filter_map(|n| self.points[n].as_ref());
            let moves: Vec<_> = neighbours.filter_map(Point::movement).collect();
            moves.iter().sum::<Step>() / moves.len().max(1) as f64
        };
        let belief = |slot: usize| match &self.points[slot] {
            Some(point) => Some(point.belief().unwrap_or_else(|| point.guess(drift(slot)))),
            None => {
                Some(Belief { at: self.trusted(slot)?, information: Matrix2::identity() * 1e6 })
            }
        };
        let beliefs: Vec<_> = (0..self.points.len()).map(belief).collect();
        let bonds: Vec<_> = self.bonds.iter().filter(|bond| bond.holds_in(frame)).collect();
        for (slot, at) in settle(&beliefs, &bonds).into_iter().enumerate() {
            if let (Some(_), Some(estimate), Some(at)) =
                (&self.points[slot], &mut self.estimates[slot], at)
            {
                estimate.at = canvas.clamp(at);
            }
        }
    }
}
