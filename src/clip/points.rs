//! The marked joints.

use std::collections::BTreeMap;

use crate::terms::{Frame, Joint, Pixel, words};

words! {
    /// Who put a point where it is.
    Source {
        Manual = "manual",
        Tracked = "tracked",
        Model = "model",
        Imported = "imported",
    }
}

/// What is said of one joint of one person in one frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    Seen {
        at: Pixel,
        source: Source,
        confidence: Option<f64>,
        /// Of a tracked point: [`super::Anchors::checksum`] when it was tracked.
        tracked_from: Option<u32>,
    },
    /// The user said that it cannot be seen.
    Hidden,
}

/// Whether it is where tools put a missing point. They use 0, 0 too, which may be an origin.
pub fn is_placeholder(at: Pixel) -> bool {
    let is_nines = |value: f64| {
        [-999.0, -999.9, 65_535.0].contains(&value)
            || [9999.0, 9999.9, 9999.99, 99_999.0].contains(&value.abs())
    };
    // In one coordinate alone, these may well be positions.
    let is_stand_in = |value: f64| {
        [-1.0, -99.0, -99.9, -99.99, -100.0, -1000.0].contains(&value)
            || [999.0, 999.9, 999.99, 999.999].contains(&value.abs())
            || value.abs() >= 9999.0
    };
    at.x == at.y && is_stand_in(at.x) || is_nines(at.x) || is_nines(at.y)
}

impl Mark {
    /// A tracked or suggested point with less confidence than this awaits review, and is not analysed.
    pub const DOUBTFUL_BELOW: f64 = 0.5;

    pub fn placed(at: Pixel) -> Mark {
        Mark::Seen { at, source: Source::Manual, confidence: None, tracked_from: None }
    }

    pub fn position(self) -> Option<Pixel> {
        match self {
            Mark::Seen { at, .. } => Some(at),
            Mark::Hidden => None,
        }
    }

    /// Its position, if tracking may start from it.
    pub fn anchor(self) -> Option<Pixel> {
        let is_tracked = matches!(self, Mark::Seen { source: Source::Tracked, .. });
        self.position().filter(|_| !is_tracked && !self.is_doubtful())
    }

    pub fn tracked_from(self) -> Option<u32> {
        match self {
            Mark::Seen { tracked_from, .. } => tracked_from,
            Mark::Hidden => None,
        }
    }

    /// Whether the user made it, so that nothing automatic may change it.
    pub fn is_users(self) -> bool {
        matches!(self, Mark::Hidden | Mark::Seen { source: Source::Manual, .. })
    }

    pub fn is_doubtful(self) -> bool {
        matches!(self, Mark::Seen { source: Source::Tracked | Source::Model, confidence: Some(c), .. }
            if c < Self::DOUBTFUL_BELOW)
    }
}

/// Every mark of a clip. A person is their index in the roster.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Points {
    marks: BTreeMap<(usize, Joint, Frame), Mark>,
}

impl Points {
    pub fn get(&self, frame: Frame, person: usize, joint: Joint) -> Option<Mark> {
        self.marks.get(&(person, joint, frame)).copied()
    }

    /// Sets or removes a mark, and returns the one that was there.
    pub fn set(
        &mut self,
        frame: Frame,
        person: usize,
        joint: Joint,
        mark: Option<Mark>,
    ) -> Option<Mark> {
        match mark {
            Some(mark) => self.marks.insert((person, joint, frame), mark),
            None => self.marks.remove(&(person, joint, frame)),
        }
    }

    /// One joint's marks, by rising frame.
    pub fn track(
        &self,
        person: usize,
        joint: Joint,
    ) -> impl DoubleEndedIterator<Item = (Frame, Mark)> {
        let all_frames = (person, joint, 0)..=(person, joint, Frame::MAX);
        self.marks.range(all_frames).map(|(&(_, _, frame), &mark)| (frame, mark))
    }

    /// Every mark, by person, then joint, then frame.
    pub fn iter(&self) -> impl Iterator<Item = (Frame, usize, Joint, Mark)> {
        self.marks.iter().map(|(&(person, joint, frame), &mark)| (frame, person, joint, mark))
    }

    /// The first and last frames that have a mark.
    pub fn span(&self) -> Option<[Frame; 2]> {
        let frames = || self.iter().map(|(frame, ..)| frame);
        Some([frames().min()?, frames().max()?])
    }

    /// With person `i` turned into `new_index[i]`, or left out.
    pub fn renumbered(&self, new_index: &[Option<usize>]) -> Points {
        let renumber = |(frame, person, joint, mark)| {
            Some((frame, new_index.get::<usize>(person).copied()??, joint, mark))
        };
        self.iter().filter_map(renumber).collect()
    }
}

impl FromIterator<(Frame, usize, Joint, Mark)> for Points {
    fn from_iter<I: IntoIterator<Item = (Frame, usize, Joint, Mark)>>(marks: I) -> Points {
        let keyed = |(frame, person, joint, mark)| ((person, joint, frame), mark);
        Points { marks: marks.into_iter().map(keyed).collect() }
    }
}
