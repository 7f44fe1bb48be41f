//! What the page may open: the one clip that was named and its views, or what a folder holds.
//!
//! A name from a request is only ever compared with these; it never becomes a path by itself.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;

use super::contents::{Contents, Entry, entries, holds_only_frames, name_of};
use super::failure::{Answer, Failure};
use super::new_clips::{clip_for, new_clip, save_new};
use super::open_clip::OpenClip;
use super::threads::lock;
use super::views;
use crate::clip::Clip;
use crate::error::{Act, Error, Result};
use crate::files::{folder_of, is_same_file, relative_to};

pub struct Folder {
    path: PathBuf,
    /// The name of the clip that was asked for, if one was.
    only: Option<String>,
    /// By the names that they were opened under. A clip and its footage share one.
    clips: Mutex<HashMap<String, Arc<OpenClip>>>,
    /// Held while a clip is found or created, which may wait for ffprobe; `clips` never is.
    opening: Mutex<()>,
}

#[derive(Serialize)]
pub struct Listing {
    folder: String,
    only: Option<String>,
    entries: Vec<Entry>,
}

/// The clips of one attempt.
#[derive(Serialize)]
pub struct Views {
    main: String,
    others: Vec<String>,
    /// Which of those was asked about.
    this: String,
    /// The videos and photos in the folder that could be added.
    footage: Vec<String>,
}

impl Folder {
    pub fn open(path: Option<&Path>, is_film: bool) -> Result<Folder> {
        let at = |path: &Path| Folder {
            path: path.into(),
            only: None,
            clips: Mutex::default(),
            opening: Mutex::default(),
        };
        let Some(path) = path else { return Ok(at(Path::new("."))) };
        let metadata = path.metadata().map_err(|error| Error::io(Act::Read, path, &error))?;
        if metadata.is_dir() && !is_film && !holds_only_frames(path) {
            return Ok(at(path));
        }
        let clip = clip_for(path, folder_of(path))?;
        let open = Arc::new(OpenClip::open(&clip, false)?);
        let clips = HashMap::from([path, &clip].map(|path| (name_of(path), open.clone())));
        Ok(Folder { only: Some(name_of(&clip)), clips: clips.into(), ..at(folder_of(&clip)) })
    }

    pub fn only(&self) -> Option<&str> {
        self.only.as_deref()
    }

    /// The folder, unless only one clip of it may be opened.
    pub fn whole(&self) -> Answer<&Path> {
        if self.only.is_none() { Ok(&self.path) } else { Err(Failure::NotFound) }
    }

    /// The path of something in the folder or below it, and whether it is a clip.
    pub fn listed(&self, name: &str) -> Answer<(PathBuf, bool)> {
        let entries = Contents::of(self.whole()?)?.entries;
        let entry = entries.iter().find(|entry| entry.name == name).ok_or(Failure::NotFound)?;
        Ok((self.path.join(name), entry.is_clip))
    }

    /// The paths of one clip or more.
    pub fn listed_clips(&self, names: &[String]) -> Answer<Vec<PathBuf>> {
        let entries = Contents::of(self.whole()?)?.entries;
        let is_clip = |name: &String| entries.iter().any(|one| one.is_clip && one.name == *name);
        if names.is_empty() || names.len() > entries.len() || !names.iter().all(is_clip) {
            return Err(Failure::NotFound);
        }
        Ok(names.iter().map(|name| self.path.join(name)).collect())
    }

    /// Starts one more clip of a clip's footage, which may show several pilars, and names it.
    pub fn another_clip(&self, name: &str) -> Answer<String> {
        let first = Clip::load(&self.listed_clips(&[name.to_owned()])?[0])?;
        let footage = first.resolve(first.media.as_ref().ok_or(Failure::NotFound)?);
        let mut clip = new_clip(&footage, &first.path, &self.path)?;
        (clip.date, clip.simulated) = (first.date, first.simulated);
        (clip.fps, clip.slow_motion) = (first.fps, first.slow_motion);
        Ok(self.name_for(&save_new(clip)?))
    }

    /// The clips, and the footage that has none yet.
    pub fn listing(&self) -> Result<Listing> {
        let mut entries = if self.only.is_some() { Vec::new() } else { entries(&self.path)? };
        let has_clip: Vec<_> = entries.iter().filter_map(|entry| entry.media.clone()).collect();
        entries.retain(|entry| !has_clip.contains(&entry.name));
        let folder = name_of(&self.path.canonicalize().unwrap_or_default());
        Ok(Listing { folder, only: self.only.clone(), entries })
    }

    /// Opens a clip, or the clip of some footage, which is created if it is new.
    pub fn clip(&self, name: &str) -> Answer<Arc<OpenClip>> {
        let known = |name: &str| lock(&self.clips).get(name).cloned();
        if let Some(open) = known(name) {
            return Ok(open);
        }
        let is_its_view = |open: &Arc<OpenClip>| {
            let views = self.views(&open.saved().clip);
            views.main == name || views.others.iter().any(|other| other == name)
        };
        if self.listed(name).is_err() && !self.open_clips().iter().any(is_its_view) {
            return Err(Failure::NotFound);
        }
        let _opening = lock(&self.opening);
        let clip = clip_for(&self.path.join(name), &self.path)?;
        let open = match known(&self.name_for(&clip)) {
            Some(open) => open,
            None => Arc::new(OpenClip::open(&clip, self.only.is_none())?),
        };
        let names = [name.to_owned(), self.name_for(&clip)];
        lock(&self.clips).extend(names.map(|name| (name, open.clone())));
        Ok(open)
    }

    /// The views of the attempt that this clip shows, whether it is the main one or not.
    pub fn views(&self, clip: &Clip) -> Views {
        let folder = folder_of(&clip.path);
        let entries = entries(folder).unwrap_or_default();
        let lists_it = |entry: &&Entry| {
            entry.other_views.iter().any(|name| is_same_file(&folder.join(name), &clip.path))
        };
        let (this, name) =
            (self.name_for(&clip.path), |one: &Entry| self.name_for(&folder.join(&one.name)));
        let (main, others): (_, Vec<_>) =
            match entries.iter().find(lists_it).filter(|_| clip.other_views.is_empty()) {
                Some(main) => {
                    (name(main), main.other_views.iter().map(|n| folder.join(n)).collect())
                }
                None => (this.clone(), clip.other_views.iter().map(|n| clip.resolve(n)).collect()),
            };
        let others: Vec<_> = others.iter().map(|path| self.name_for(path)).collect();
        let shown = entries.iter().filter(|one| name(one) == main || others.contains(&name(one)));
        let shown: Vec<_> = shown.filter_map(|one| one.media.as_ref()).collect();
        let is_free = |entry: &&Entry| {
            let path = folder.join(&entry.name);
            !entry.is_clip && !shown.iter().any(|media| is_same_file(&folder.join(media), &path))
        };
        let footage = entries.iter().filter(is_free).map(|entry| entry.name.clone()).collect();
        Views { main, others, this, footage }
    }

    /// Finds or creates the clip of some footage, ready to be listed as a view, and names it.
    pub fn prepare_view(&self, main: &Clip, footage: &str) -> Answer<String> {
        if self.views(main).footage.iter().all(|name| name != footage) {
            return Err(Failure::NotFound);
        }
        let _opening = lock(&self.opening);
        let clip = clip_for(&folder_of(&main.path).join(footage), &self.path)?;
        views::prepare(&clip, main)?;
        Ok(name_of(&clip))
    }

    /// Frees what other clips keep, so that going through a season does not fill the memory.
    pub fn release_all_but(&self, kept: &Arc<OpenClip>) {
        for open in self.open_clips().iter().filter(|open| !Arc::ptr_eq(open, kept)) {
            open.release();
        }
    }

    fn open_clips(&self) -> Vec<Arc<OpenClip>> {
        lock(&self.clips).values().cloned().collect()
    }

    /// What requests call a file.
    fn name_for(&self, path: &Path) -> String {
        relative_to(&self.path, path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clips_checkpoints_go_when_another_clip_is_shown() {
        let path = tempfile::tempdir().unwrap();
        let folder = Folder::open(Some(path.path()), false).unwrap();
        let [first, second] = ["a.png", "b.png"].map(|name| {
            image::RgbImage::new(40, 60).save(path.path().join(name)).unwrap();
            folder.clip(name).ok().unwrap()
        });
        let kept = Arc::downgrade(&first.saved().checkpoints);
        folder.release_all_but(&first);
        assert!(kept.upgrade().is_some());
        folder.release_all_but(&second);
        assert!(kept.upgrade().is_none());
    }
}
