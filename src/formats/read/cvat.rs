//! CVAT's XML 1.1: skeletons in images or in tracks.

use roxmltree::Node;

use super::xml::{self, child_text, children};
use crate::clip::Mark;
use crate::error::Result;
use crate::files::{quoted, whole};
use crate::formats::Options;
use crate::formats::detections::{Body, Detections, seen};
use crate::formats::doubts::Doubt;
use crate::formats::numbering::{chosen_video, of_pictures};
use crate::formats::problems::Problem;
use crate::limits;

/// The confidence of a point that the labeller marked as occluded: placed, but not seen.
const OCCLUDED: f64 = 0.5;

pub fn parse(root: Node, options: &Options) -> Result<Detections> {
    let mut file = Detections::new("CVAT", options);
    name_parts(root, &mut file)?;
    let mut sizes = Vec::new();
    let mut interpolated = 0;
    let task = Task::chosen(root, options)?;
    let is_ours = |holder: &Node| {
        task.as_ref().is_none_or(|task| holder.attribute("task_id").is_none_or(|id| id == task.id))
    };
    let holders: Vec<_> = root.children().filter(is_ours).collect();
    let mut of_images = image_numbers(&holders, task.as_ref(), &mut file, options)?.into_iter();
    for holder in holders {
        let is_image = holder.has_tag_name("image");
        let mut number = None;
        if is_image {
            number = of_images.next().flatten();
            if number.is_none() {
                continue;
            }
            sizes.extend(size(holder, |name| holder.attribute(name))?);
        }
        for skeleton in children(holder, "skeleton") {
            let number = number.map_or_else(|| frame(skeleton, "frame", task.as_ref()), Ok)?;
            let identity = holder.attribute("id").filter(|_| !is_image).map(str::to_owned);
            let points = points(skeleton, &mut file, &mut interpolated)?;
            file.push(Body { number, identity, points })
                .map_err(|error| xml::locate(skeleton, error))?;
        }
    }
    let described = task.map_or(root, |task| task.node);
    if let Some(original) = described.descendants().find(|node| node.has_tag_name("original_size"))
    {
        sizes.extend(size(original, |name| child_text(original, name))?);
    }
    file.unrelated = sizes.iter().any(|size| *size != sizes[0]);
    if file.unrelated {
        file.doubts.push(Doubt::ImportUnrelatedPictures);
    } else {
        file.take_size(sizes.first().copied());
    }
    if interpolated > 0 {
        file.doubts.push(Doubt::ImportInterpolated { count: interpolated });
    }
    Ok(file)
}

/// One video of a project.
struct Task<'a> {
    node: Node<'a, 'a>,
    id: &'a str,
    /// A project numbers the frames of all its tasks in one run.
    first: u64,
}

impl<'a> Task<'a> {
    fn chosen(root: Node<'a, 'a>, options: &Options) -> Result<Option<Task<'a>>> {
        let lists = root.descendants().filter(|node| node.has_tag_name("tasks"));
        let (mut tasks, mut first) = (Vec::new(), 0_u64);
        for node in lists.flat_map(|list| children(list, "task")) {
            let text = |name| child_text(node, name).unwrap_or_default();
            let name = format!("{} ({}, {})", text("name"), text("source"), text("id"));
            tasks.push((name, Task { node, id: text("id"), first }));
            first = first.saturating_add(text("size").parse().unwrap_or(0));
        }
        // A task in which nobody is labelled is no rival.
        tasks.retain(|(_, task)| {
            root.children().any(|holder| {
                holder.attribute("task_id") == Some(task.id)
                    && children(holder, "skeleton").next().is_some()
            })
        });
        let name =
            chosen_video(tasks.iter().map(|(name, _)| name.as_str()), options)?.map(str::to_owned);
        Ok(tasks.into_iter().find(|(own, _)| Some(own) == name.as_ref()).map(|(_, task)| task))
    }
}

/// The frame in an attribute, counted from the start of its task.
fn frame(node: Node, attribute: &str, task: Option<&Task>) -> Result<u64> {
    let [frame] = xml::numbers(node, node.attribute(attribute), ';')?;
    let frame = u64::from(whole(frame).map_err(|error| xml::locate(node, error))?);
    Ok(frame.checked_sub(task.map_or(0, |task| task.first)).unwrap_or(frame))
}

/// An image's id only counts those that were uploaded, so its name comes first.
fn image_numbers(
    holders: &[Node],
    task: Option<&Task>,
    file: &mut Detections,
    options: &Options,
) -> Result<Vec<Option<u64>>> {
    let images = || holders.iter().filter(|holder| holder.has_tag_name("image"));
    let ids = images().map(|&image| frame(image, "id", task)).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = images().map(|image| image.attribute("name").unwrap_or_default()).collect();
    // Cameras name photos by the date, which is no frame.
    let is_date = |name: &&str| {
        crate::formats::numbering::number_in(name).is_some_and(|n| limits::frame(n).is_err())
    };
    if let Some(name) = names.iter().copied().find(is_date)
        && options.footage.pictures.is_empty()
    {
        let doubt = Doubt::ImportDatedPictures { name: quoted(name) };
        file.doubts.extend((names.len() > 1).then_some(doubt));
        return Ok(ids.into_iter().map(Some).collect());
    }
    of_pictures(&names, Some(ids), file, options)
}

/// The skeleton's own order comes first, whatever the order of the elements.
fn name_parts(root: Node, file: &mut Detections) -> Result<()> {
    for node in root.descendants() {
        let in_skeleton = node.parent().is_some_and(|parent| parent.has_tag_name("skeleton"));
        let label = match node.tag_name().name() {
            "label" => child_text(node, "parent").and(child_text(node, "name")),
            "points" if in_skeleton => node.attribute("label"),
            _ => None,
        };
        label.map(|label| file.part(label)).transpose()?;
    }
    if file.parts.is_empty() {
        return Err(Problem::NoSkeletons.into());
    }

    Ok(())
}

fn size<'a>(node: Node, get: impl Fn(&str) -> Option<&'a str>) -> Result<Option<[u32; 2]>> {
    let side = |name| get(name)?.parse().ok().filter(|&side: &u32| side > 0);
    let size = side("width").zip(side("height")).map(<[u32; 2]>::from);
    size.map_or(Ok(()), limits::picture).map_err(|error| xml::locate(node, error))?;
    Ok(size)
}

/// Counts in `interpolated` the points that CVAT worked out between key frames, and leaves them out.
fn points(
    skeleton: Node,
    file: &mut Detections,
    interpolated: &mut usize,
) -> Result<Vec<(usize, Mark)>> {
    let mut points = Vec::new();
    for point in children(skeleton, "points") {
        let flag = |name| point.attribute(name).or(skeleton.attribute(name));
        let Some(label) = point.attribute("label") else { continue };
        let part = file.part(label)?;
        if flag("outside") == Some("1") {
            points.push((part, Mark::Hidden));
        } else if flag("keyframe") == Some("0") {
            *interpolated += 1;
        } else {
            let [x, y] = xml::numbers(point, point.attribute("points"), ',')?;
            points.push((part, seen(x, y, (flag("occluded") == Some("1")).then_some(OCCLUDED))));
        }
    }
    Ok(points)
}
