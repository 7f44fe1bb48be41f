//! What every reader gives: bodies in frames, with the file's own points and numbers.

use std::collections::HashMap;

use super::doubts::Doubt;
use super::options::{Options, Placement, Units};
use super::problems::Problem;
use crate::clip::{Mark, Source, is_placeholder};
use crate::error::Result;
use crate::files::rounded;
use crate::limits;
use crate::terms::{Frame, Pixel};

/// One body in one frame.
#[derive(Debug, Clone)]
pub struct Body {
    /// The file's number for the frame.
    pub number: u64,
    /// The file's track, individual or annotation.
    pub identity: Option<String>,
    /// By index into [`Detections::parts`].
    pub points: Vec<(usize, Mark)>,
}

/// What the file's points are called.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Names,
    /// By the number that the file gives each, so some may be left out.
    Numbers,
    /// By their place in a pose model's output, from 0.
    ModelOrder,
}

/// A whole file.
#[derive(Debug)]
pub struct Detections {
    pub format: &'static str,
    pub parts: Vec<String>,
    indices: HashMap<String, usize>,
    pub naming: Naming,
    pub bodies: Vec<Body>,
    /// Someone put each person there on purpose, so there are no bystanders.
    pub curated: bool,
    /// Its people are named alike but for a number, as either a person or a tracker might.
    pub numbered_people: bool,
    /// Its tool measures from the picture's centre unless told otherwise.
    pub usually_centred: bool,
    /// Its tool's number for frame 0, for a file that starts too late to show it.
    pub usual_first: u64,
    /// Its pictures are not frames of one video.
    pub unrelated: bool,
    /// The file's number for frame 0.
    first: u64,
    first_is_given: bool,
    pub fps: Option<f64>,
    pub size: Option<[u32; 2]>,
    footage_size: Option<[u32; 2]>,
    pub pixels_per_metre: Option<f64>,
    /// Points that were left out for lying where tools put a missing one.
    pub placeholders: usize,
    pub doubts: Vec<Doubt>,
}

impl Detections {
    pub fn new(format: &'static str, options: &Options) -> Detections {
        Detections {
            format,
            parts: Vec::new(),
            indices: HashMap::new(),
            naming: Naming::Names,
            bodies: Vec::new(),
            curated: false,
            numbered_people: false,
            usually_centred: false,
            usual_first: 0,
            unrelated: false,
            first: options.first_frame.unwrap_or(0),
            first_is_given: options.first_frame.is_some(),
            fps: None,
            size: options.size,
            footage_size: options.footage.size,
            pixels_per_metre: None,
            placeholders: 0,
            doubts: Vec::new(),
        }
    }

    /// The index of the point with this name, which is added if it is new.
    pub fn part(&mut self, name: &str) -> Result<usize> {
        if let Some(&index) = self.indices.get(name) {
            return Ok(index);
        }
        if self.parts.len() == limits::PARTS {
            return Err(Problem::TooManyParts { limit: limits::PARTS }.into());
        }
        self.indices.insert(name.to_owned(), self.parts.len());
        self.parts.push(name.to_owned());
        Ok(self.parts.len() - 1)
    }

    /// Adds a point, and makes its name unique if need be.
    pub fn new_part(&mut self, name: &str) -> Result<usize> {
        match name.is_empty() || self.indices.contains_key(name) {
            true => self.part(&format!("{name}#{}", self.parts.len() + 1)),
            false => self.part(name),
        }
    }

    /// Takes the frame rate from frame numbers and their times.
    pub fn take_rate(&mut self, timed: impl Iterator<Item = (u64, f64)> + Clone) {
        let ends = timed.clone().min_by_key(|row| row.0).zip(timed.max_by_key(|row| row.0));
        let rate =
            ends.map(|(first, last)| rounded((last.0 - first.0) as f64 / (last.1 - first.1), 3));
        self.fps = rate.filter(|fps| (0.01..1e4).contains(fps));
    }

    /// Says how the format counts frames, unless the user has.
    pub fn count_from(&mut self, first: u64) {
        if !self.first_is_given {
            self.first = first;
        }
    }

    /// As [`Detections::count_from`], and no guess will change it.
    pub fn count_from_surely(&mut self, first: u64) {
        self.count_from(first);
        self.first_is_given = true;
    }

    /// For formats that count from 0 or from 1, going by the lowest number in the file.
    pub fn guess_first(&mut self, lowest: u64) {
        if !self.first_is_given && lowest > 0 {
            self.first = if lowest == 1 { 1 } else { self.usual_first };
            self.doubts.push(Doubt::ImportFirstFrame { lowest, frame: lowest - self.first });
        }
    }

    /// The clip's frame for one of the file's numbers.
    pub fn frame(&self, number: u64) -> Result<Frame> {
        let early = Problem::BeforeFirstFrame { number, first: self.first };
        limits::frame(number.checked_sub(self.first).ok_or(early)?)
    }

    /// Adds a body, unless it has no points.
    pub fn push(&mut self, mut body: Body) -> Result<()> {
        let count = body.points.len();
        body.points.retain(|(_, mark)| !mark.position().is_some_and(is_placeholder));
        body.points.shrink_to_fit();
        self.placeholders += count - body.points.len();
        self.frame(body.number)?;
        if self.bodies.len() == limits::BODIES {
            return Err(Problem::TooManyBodies { limit: limits::BODIES }.into());
        }
        if !body.points.is_empty() {
            self.bodies.push(body);
        }
        Ok(())
    }

    pub fn positions(&self) -> impl Iterator<Item = Pixel> {
        self.bodies.iter().flat_map(|body| &body.points).filter_map(|(_, mark)| mark.position())
    }

    /// Leaves out whole numbers beyond the picture's top left corner, such as -1, 0, or -1 times
    /// its size. Where many points are negative, the origin is elsewhere and they are positions.
    pub fn drop_corner_placeholders(&mut self) {
        let is_stand_in = |at: Pixel| {
            [at.x, at.y].iter().all(|v| *v <= 0.0 && v.fract() == 0.0) && at.x + at.y < 0.0
        };
        let others = || self.positions().filter(|&at| !is_stand_in(at));
        let negative = others().filter(|at| at.x < 0.0 || at.y < 0.0).count();
        if self.pixels_per_metre.is_some() || 10 * negative >= others().count() {
            return;
        }
        for body in &mut self.bodies {
            let count = body.points.len();
            body.points.retain(|(_, mark)| !mark.position().is_some_and(is_stand_in));
            self.placeholders += count - body.points.len();
        }
    }

    /// The origin of pixels whose y counts upwards: the picture's lower left corner or its centre,
    /// whichever puts them in it.
    fn upward_origin(&mut self, size: Option<[u32; 2]>, highest: f64) -> Pixel {
        let known = size.map(|size| size.map(f64::from));
        let [width, height] = known.unwrap_or([f64::INFINITY, highest.ceil() + 101.0]);
        let outside = |origin: Pixel| {
            let is_inside = |at: &Pixel| {
                (0.0..=width).contains(&(origin.x + at.x))
                    && (0.0..=height).contains(&(origin.y - at.y))
            };
            self.positions().filter(|at| !is_inside(at)).count()
        };
        let (corner, centre) =
            (Pixel::new(0.0, height - 1.0), Pixel::new(width / 2.0, height / 2.0));
        let few = self.positions().count() / 10;
        let (count, fits_centre) = (outside(corner), known.is_some() && outside(centre) <= few);
        if fits_centre && (count > few || self.usually_centred) {
            self.doubts.push(Doubt::ImportCentred);
            return centre;
        }
        self.doubts.extend((count > few).then_some(Doubt::ImportOffPicture { count }));
        corner
    }

    /// Brings confidences within 0 to 1. Some models' pass 1 a little, and COCO's flags reach 2.
    pub fn bound_confidences(&mut self) {
        let points = self.bodies.iter_mut().flat_map(|body| &mut body.points);
        let (mut high, mut count) = (0, 0);
        for (_, mark) in points {
            if let Mark::Seen { confidence: Some(confidence), .. } = mark {
                (high, count) = (high + usize::from(*confidence > 20.0), count + 1);
            }
        }
        let whole = if 2 * high > count { 100.0 } else { 1.0 };
        self.doubts.extend((whole > 1.0).then_some(Doubt::ImportPerCent));
        for (_, mark) in self.bodies.iter_mut().flat_map(|body| &mut body.points) {
            if let Mark::Seen { confidence: Some(confidence), .. } = mark {
                *confidence = (*confidence / whole).clamp(0.0, 1.0);
            }
        }
    }

    /// The least and the greatest coordinates.
    pub fn bounds(&self) -> Option<[Pixel; 2]> {
        self.positions().map(|at| [at, at]).reduce(|[low, high], [at, _]| {
            [
                Pixel::new(low.x.min(at.x), low.y.min(at.y)),
                Pixel::new(high.x.max(at.x), high.y.max(at.y)),
            ]
        })
    }

    /// Takes the size that the file gives its pictures, which a tool may have resized.
    pub fn take_size(&mut self, stated: Option<[u32; 2]>) {
        self.size = self.size.or(stated);
        if let Some(sizes) = stated.zip(self.footage_size).filter(|sizes| sizes.0 != sizes.1) {
            let [own, footage] = [sizes.0, sizes.1].map(|[x, y]| format!("{x} × {y}"));
            self.doubts.push(Doubt::ImportOtherSize { own, footage });
        }
    }

    /// Turns the coordinates into pixels with y down. Lengths with no `placement` become
    /// millimetres, with a margin of 100 to the left of every point and above it.
    pub fn convert(&mut self, units: Units, placement: Option<Placement>) -> Result<()> {
        let Some([low, high]) = self.bounds() else { return Ok(()) };
        let size = self.size.or(self.footage_size);
        let (scale, origin) = match (units.per_metre(), units) {
            (Some(per_metre), _) => {
                let millimetres = |value: f64| (value * 1000.0 / per_metre).round();
                let origin = Pixel::new(100.0 - millimetres(low.x), 100.0 + millimetres(high.y));
                let placed = placement.unwrap_or(Placement { pixels_per_metre: 1000.0, origin });
                self.pixels_per_metre = Some(placed.pixels_per_metre);
                let scale = placed.pixels_per_metre / per_metre;
                ([scale, -scale], placed.origin)
            }
            (None, Units::PxUp) => ([1.0, -1.0], self.upward_origin(size, high.y)),
            (None, Units::Shares) => {
                (size.ok_or(Problem::SizeUnknown)?.map(f64::from), Pixel::new(0.0, 0.0))
            }
            (None, _) => return Ok(()),
        };
        for (_, mark) in self.bodies.iter_mut().flat_map(|body| &mut body.points) {
            if let Mark::Seen { at, .. } = mark {
                *at = Pixel::new(origin.x + scale[0] * at.x, origin.y + scale[1] * at.y);
            }
        }
        Ok(())
    }
}

/// An imported point.
pub fn seen(x: f64, y: f64, confidence: Option<f64>) -> Mark {
    Mark::Seen { at: Pixel::new(x, y), source: Source::Imported, confidence, tracked_from: None }
}
