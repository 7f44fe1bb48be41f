//! Which of a file's points is which joint.

use std::collections::BTreeMap;

use super::Options;
use super::detections::{Detections, Naming};
use super::doubts::Doubt;
use super::numbering::around_number;
use super::people::Instance;
use super::problems::Problem;
use super::skeleton::Skeleton;
use crate::error::{Error, Place, Result};
use crate::files::{did_you_mean, fold, parse_decimal, quoted, unguarded, whole};
use crate::lang::Phrase;
use crate::terms::{Joint, Pixel, Side};

/// What a point is to a clip.
#[derive(Debug, Clone, PartialEq)]
pub struct Target {
    /// Whose it is, where the point's own name says so.
    pub person: Option<String>,
    pub joint: Joint,
    /// `None` for a point that stands for both sides.
    pub side: Option<Side>,
}

impl Target {
    /// Reads `left_knee`, `RKnee`, `genoll dret`, `ankle2`, `segon knee` or `Pau:LHip`.
    pub fn parse(name: &str) -> Option<Target> {
        if let Some((person, part)) = name.rsplit_once(':') {
            let person = Some(unguarded(person.trim()).to_owned()).filter(|p| !p.is_empty());
            return Some(Target { person, ..Target::parse(part)? });
        }
        let mut words = words(name);
        let numbered = words.last().and_then(|(_, word)| match word.as_str() {
            "1" => Some(Side::Right),
            "2" => Some(Side::Left),
            word => side_named(word),
        });
        if numbered.is_some() {
            words.pop();
        }
        let (mut start, word) = words.pop()?;
        let (joint, glued) = joint_named(&word)?;
        let mut side = numbered.or(glued);
        if let Some((before, word)) = words.last().filter(|_| side.is_none()) {
            side = side_named(word);
            if side.is_some() || ["mid", "c", "center", "centre"].contains(&word.as_str()) {
                start = *before;
            }
        }
        let person = name[..start].trim_end_matches(|c: char| !c.is_alphanumeric()).trim();
        Some(Target { person: is_somebody(person).then(|| person.to_owned()), joint, side })
    }
}

/// Whether what comes before a joint's name says more than that it is one, as `PoseLandmark.` does not.
fn is_somebody(prefix: &str) -> bool {
    const PLAIN: &str = "mp solutions pose landmark landmarks keypoint keypoints kp joint";
    words(prefix).iter().any(|(_, word)| PLAIN.split(' ').all(|plain| plain != word))
}

/// Each word, folded, with its offset. Words also end where the case rises or digits begin.
pub fn words(name: &str) -> Vec<(usize, String)> {
    let letters: Vec<_> = name.char_indices().collect();
    let mut words: Vec<(usize, String)> = Vec::new();
    for (i, &(offset, letter)) in letters.iter().enumerate() {
        let before = if i == 0 { ' ' } else { letters[i - 1].1 };
        let lower_follows = letters.get(i + 1).is_some_and(|next| next.1.is_lowercase());
        let continues = before.is_alphanumeric()
            && before.is_numeric() == letter.is_numeric()
            && !(letter.is_uppercase() && (before.is_lowercase() || lower_follows));
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some((_, word)) if continues => word.push(letter),
            _ => words.push((offset, letter.into())),
        }
    }
    words.into_iter().map(|(offset, word)| (offset, fold(&word))).collect()
}

pub fn side_named(word: &str) -> Option<Side> {
    match word {
        "l" | "left" | "esq" | "esquerre" | "esquerra" | "izq" | "izquierdo" | "izquierda" => {
            Some(Side::Left)
        }
        "r" | "right" | "dret" | "dreta" | "der" | "derecho" | "derecha" => Some(Side::Right),
        _ => None,
    }
}

/// Also with its side glued on, as in `lknee`.
fn joint_named(word: &str) -> Option<(Joint, Option<Side>)> {
    let glued = |side| Some((Joint::parse(word.strip_prefix(side)?)?, side_named(side)));
    ["", "l", "r", "left", "right", "mid"].into_iter().find_map(glued)
}

/// The target of each of the file's parts, from `--skeleton`, their names and `--map`.
pub fn targets(file: &mut Detections, options: &Options) -> Result<Vec<Option<Target>>> {
    let mut targets = match skeleton(file, options)? {
        Some(guess) if options.skeleton.is_none() && options.map.is_empty() => {
            let targets = by_place(guess, file).ok().filter(|own| !are_jumbled(file, own, options));
            targets.ok_or(Problem::UnlikeSkeleton { count: file.parts.len() })?
        }
        Some(skeleton) => by_place(skeleton, file)?,
        None => by_name(file, options),
    };
    let named = targets.clone();
    // A pilar has no use for wrists, unless someone marked one for both hands on purpose.
    for target in targets.iter_mut().filter(|_| !options.tug) {
        target.take_if(|t| t.joint == Joint::Wrist && (t.side.is_some() || !file.curated));
    }
    apply_map(&mut targets, &file.parts, &named, &options.map)?;
    let is_missing = |joint: &Joint| targets.iter().flatten().all(|t| t.joint != *joint);
    let missing: Vec<_> = Joint::BODY.into_iter().filter(is_missing).map(Phrase::from).collect();
    let parts = listed(&file.parts);
    if missing.len() == 3 && options.map.is_empty() {
        return Err(Problem::JointsMissing { joints: missing, parts }.into());
    } else if missing.len() == 4 && options.map.is_empty() {
        let example = file.parts.first().map_or("POINT", String::as_str);
        let example = example.chars().take(40).filter(|&c| c != '\'').collect();
        return Err(Problem::UnnamedJoints { parts, example }.into());
    }
    if !missing.is_empty() {
        file.doubts.push(Doubt::ImportJointsMissing { joints: missing, parts });
    } else if file.naming == Naming::Names && options.skeleton.is_none() && options.map.is_empty() {
        let unknown =
            file.parts.iter().zip(&named).filter(|(n, t)| t.is_none() && !is_other_part(n));
        let parts = listed(&Vec::from_iter(unknown.map(|(name, _)| name.clone())));
        file.doubts.extend((!parts.is_empty()).then_some(Doubt::ImportUnknownPoints { parts }));
    }
    Ok(targets)
}

/// `knee 1` and `knee 2` are one person's two knees, unless they have sides of their own or lie too
/// far apart for that.
fn by_name(file: &mut Detections, options: &Options) -> Vec<Option<Target>> {
    let numbered = |name: &String| {
        let (before, number, after) = around_number(name)?;
        // A `#` is ours, and only makes a name unique.
        let is_mapped = options.map.iter().any(|entry| entry.contains(name.as_str()));
        let is_free = after.is_empty() && !before.ends_with('#') && !is_mapped;
        Some((number, Target::parse(before).filter(|own| is_free && own.person.is_none())?))
    };
    let numbered: Vec<_> = file.parts.iter().map(numbered).collect();
    let named =
        || numbered.iter().zip(&file.parts).filter_map(|(own, name)| Some((own.as_ref()?, name)));
    let twins = named().find_map(|((number, target), first)| {
        let (_, second) = named().find(|(other, _)| other.0 != *number && other.1 == *target)?;
        Some((
            target.side,
            Doubt::ImportNumberedPeople { first: quoted(first), second: quoted(second) },
        ))
    });
    let doubt = twins.filter(|(side, _)| side.is_some() || lie_apart(file, &numbered));
    let are_people = doubt.is_some();
    file.doubts.extend(doubt.map(|(_, doubt)| doubt));
    let target = |(own, name): (Option<(u64, Target)>, &String)| match own.filter(|_| are_people) {
        Some((number, target)) => Some(Target { person: Some(number.to_string()), ..target }),
        None => Target::parse(name),
    };
    numbered.into_iter().zip(&file.parts).map(target).collect()
}

/// Whether, in most frames, even the nearest joints of two numbers are too far apart for one body.
fn lie_apart(file: &Detections, numbered: &[Option<(u64, Target)>]) -> bool {
    /// As a share of the length from ankle to shoulder. Shoulders are a third of it apart.
    const WIDEST: f64 = 0.4;
    let apart = file.bodies.iter().filter_map(|body| {
        let mut marks = BTreeMap::<_, Vec<_>>::new();
        for &(part, mark) in &body.points {
            let Some((number, target)) = &numbered[part] else { continue };
            marks.entry(number).or_default().push((target.joint, target.side, mark));
        }
        let mut outlines =
            marks.into_values().map(|marks| Instance { identity: None, marks }.outline());
        let (a, b) = (outlines.next()?, outlines.next()?);
        let gaps = a.joints.iter().zip(b.joints).filter_map(|(&a, b)| Some(a?.distance(b?)));
        Some(gaps.reduce(f64::min)? > WIDEST * a.length?.max(b.size()))
    });
    let (yes, all) = apart.fold((0, 0), |(yes, all), apart| (yes + usize::from(apart), all + 1));
    2 * yes > all
}

/// Whether it is one of the points that pose models give, and for which a clip has no use.
fn is_other_part(name: &str) -> bool {
    const PARTS: &str = "nose eye ear mouth face head forehead chin neck chest thorax spine pelvis \
                         elbow hand thumb index pinky finger foot heel toe";
    words(name).iter().any(|(_, word)| PARTS.split(' ').any(|part| word.ends_with(part)))
}

/// The first few names, for a message.
pub fn listed(names: &[String]) -> String {
    let first: Vec<_> = names.iter().take(30).map(|name| quoted(name)).collect();
    first.join(", ") + if names.len() > first.len() { "…" } else { "" }
}

fn skeleton(file: &mut Detections, options: &Options) -> Result<Option<Skeleton>> {
    if options.skeleton.is_some() || file.naming == Naming::Names {
        return Ok(options.skeleton);
    }
    let count = file.parts.len();
    let mut fitting = Skeleton::ALL.iter().filter(|s| s.counts().contains(&count));
    match (fitting.next(), fitting.next()) {
        (only, None) => Ok(only.copied()),
        _ if looks_like_body25(file) => {
            file.doubts.push(Doubt::ImportSkeletonGuessed);
            Ok(Some(Skeleton::Body25))
        }
        _ if !options.map.is_empty() => Ok(None),
        _ => Err(Problem::WhichBody25.into()),
    }
}

/// Whether 25 points are BODY_25's: there, point 8 lies between the hips (9 and 12) and point 1
/// between the shoulders (2 and 5). In BODY_25B those are an elbow and an eye.
fn looks_like_body25(file: &Detections) -> bool {
    let fits = file.bodies.iter().filter_map(|body| {
        let at = |part| body.points.iter().find(|point| point.0 == part)?.1.position();
        let middle = |a, b| Some(Pixel::towards(at(a)?, at(b)?, 0.5));
        let (hips, shoulders) = (middle(9, 12)?, middle(2, 5)?);
        let miss = hips.distance(at(8)?) + shoulders.distance(at(1)?);
        Some(miss < 0.1 * hips.distance(shoulders))
    });
    let (yes, all) = fits.fold((0, 0), |(yes, all), fits| (yes + usize::from(fits), all + 1));
    yes * 5 > all * 4
}

/// Whether most bodies have their ankles beyond their shoulders, as seen from their hips. So it is
/// when 17 of OpenPose's 18 points are read as COCO's, whose ankles are then eyes or ears.
fn are_jumbled(file: &Detections, targets: &[Option<Target>], options: &Options) -> bool {
    const SAMPLE: usize = 1000;
    let bodies = file.bodies.iter().step_by(file.bodies.len() / SAMPLE + 1);
    let beyond = bodies.filter_map(|body| {
        let mark =
            |&(part, mark): &(usize, _)| targets[part].as_ref().map(|t| (t.joint, t.side, mark));
        let trusted = body.points.iter().filter(|point| !options.is_junk(&point.1));
        let body = Instance { identity: None, marks: trusted.filter_map(mark).collect() };
        let at = |joint| body.pair(joint).rough();
        let (ankle, hip, top) = (at(Joint::Ankle)?, at(Joint::Hip)?, at(Joint::Shoulder)?);
        Some((ankle.x - top.x) * (hip.x - top.x) + (ankle.y - top.y) * (hip.y - top.y) < 0.0)
    });
    let (yes, all) = beyond.fold((0, 0), |(yes, all), beyond| (yes + usize::from(beyond), all + 1));
    2 * yes > all
}

/// Each point's number, if most names are alike but for one, as `7`, `7.0` and `kp_7` are.
fn numbers(parts: &[String]) -> Option<Vec<Option<usize>>> {
    fn split(name: &str) -> Option<((&str, &str), usize)> {
        if let Some(number) = parse_decimal(name) {
            return Some((("", ""), whole(number).ok()? as usize));
        }
        let (before, number, after) = around_number(name)?;
        Some(((before, after), number.try_into().ok()?))
    }
    let splits: Vec<_> = parts.iter().map(|name| split(name)).collect();
    let forms = || splits.iter().flatten().map(|(form, _)| form);
    let usual =
        forms().find(|&form| 2 * forms().filter(|&own| own == form).count() > parts.len())?;
    Some(splits.iter().map(|own| own.filter(|own| own.0 == *usual).map(|own| own.1)).collect())
}

/// A numbered point goes by its number, since a file may list only those that were seen.
fn by_place(skeleton: Skeleton, file: &mut Detections) -> Result<Vec<Option<Target>>> {
    let numbers = numbers(&file.parts);
    let named: Vec<_> = file.parts.iter().map(|name| Target::parse(name)).collect();
    // Joints' own names say more than the order in which they first appear.
    if numbers.is_none() && named.iter().flatten().count() > 2 {
        return Ok(named);
    }
    let mut places = numbers.clone().unwrap_or((0..file.parts.len()).map(Some).collect());
    let last = places.iter().flatten().copied().max().unwrap_or(0);
    let has_zero = places.contains(&Some(0));
    // Bare numbers with no gap are more likely the whole of a smaller skeleton.
    let is_numbered = numbers.is_some() && (file.naming == Naming::Names || last >= places.len());
    let fits = |count: usize| skeleton.counts().contains(&count);
    if !has_zero && fits(last) {
        places.iter_mut().flatten().for_each(|place| *place -= 1);
    } else if is_numbered && last < skeleton.counts()[0] {
        file.doubts.extend((!has_zero).then_some(Doubt::ImportPointsFromZero));
    } else if !fits(last.saturating_add(1)) {
        let count = last.saturating_add(usize::from(has_zero));
        return Err(Problem::OtherSkeleton { count, needed: skeleton.counts()[0] }.into());
    }
    let target = |place: usize| {
        let (joint, pair) =
            Joint::ALL.into_iter().zip(skeleton.pairs()).find(|(_, pair)| pair.contains(&place))?;
        Some(Target {
            person: None,
            joint,
            side: Some(if pair[0] == place { Side::Left } else { Side::Right }),
        })
    };
    Ok(places.into_iter().map(|place| target(place?)).collect())
}

/// A joint that is mapped comes from the mapped points alone.
fn apply_map(
    targets: &mut [Option<Target>],
    parts: &[String],
    named: &[Option<Target>],
    map: &[String],
) -> Result<()> {
    let mut mapped = Vec::new();
    for entry in map {
        let place = |error: Error| error.at(Place::Syntax(format!("--map {}", quoted(entry))));
        mapped.push(map_entry(parts, named, entry).map_err(place)?);
    }
    let same = |a: &Target, b: &Target| a.joint == b.joint && a.person == b.person;
    for target in targets.iter_mut() {
        target.take_if(|target| mapped.iter().any(|(_, other)| same(target, other)));
    }
    for (part, target) in &mapped {
        let shared: Vec<_> = mapped.iter().filter(|(_, other)| same(target, other)).collect();
        let side = match shared[..] {
            [_] => None,
            [first, _] => Some(if first.0 == *part { Side::Left } else { Side::Right }),
            _ => return Err(Problem::MapTooMany { joint: target.joint.into() }.into()),
        };
        targets[*part] = Some(Target { side, ..target.clone() });
    }
    Ok(())
}

/// `POINT=JOINT`, or the other way round if only that makes sense. POINT may also be the
/// joint that a numbered point is in its skeleton, as `named` has it.
fn map_entry(parts: &[String], named: &[Option<Target>], entry: &str) -> Result<(usize, Target)> {
    let Some((point, joint)) = entry.rsplit_once('=') else {
        return Err(Problem::MapWithoutEquals.into());
    };
    let find = |name: &str| {
        let exact = parts.iter().position(|part| part == name.trim());
        let alike = || parts.iter().position(|part| fold(part) == fold(name));
        let same_joint =
            || named.iter().position(|own| own.is_some() && *own == Target::parse(name));
        exact.or_else(alike).or_else(same_joint)
    };
    let read = |point, joint| Some((find(point)?, Target::parse(joint)?));
    read(point, joint).or_else(|| read(joint, point)).ok_or_else(|| match find(point) {
        None => {
            let known: Vec<_> = parts.iter().map(String::as_str).collect();
            Problem::MapUnknownPoint { point: quoted(point), advice: did_you_mean(point, &known) }
                .into()
        }
        Some(_) => {
            let advice = did_you_mean(joint, &Joint::ALL.map(Joint::name));
            Problem::MapUnknownJoint { joint: quoted(joint), advice }.into()
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_points_name_gives_its_person_side_and_joint() {
        let (left, right) = (Some(Side::Left), Some(Side::Right));
        for (name, person, side) in [
            ("left_knee", None, left),
            ("RKnee", None, right),
            ("LKNEE", None, left),
            ("knee_r", None, right),
            ("Genoll esquerre", None, left),
            ("knee2", None, left),
            ("MidKnee", None, None),
            ("PoseLandmark.LEFT_KNEE", None, left),
            ("Terç rodilla", Some("Terç"), None),
            ("left-1_right_knee", Some("left-1"), right),
            ("left:knee", Some("left"), None),
        ] {
            let target = Target { person: person.map(str::to_owned), joint: Joint::Knee, side };
            assert_eq!(Target::parse(name), Some(target), "{name}");
        }
        for name in ["", "left", "knee_angle", "ship", "left_elbow", "13"] {
            assert_eq!(Target::parse(name), None, "{name}");
        }
    }
}
