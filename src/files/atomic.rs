//! Writes that leave either the old file or the new one.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use crate::error::{Error, Result};

/// The temporary files of this process. Held while one is made and while a batch is committed.
static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn temporary_files() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a process that is about to exit: lets a commit finish, removes what is only staged, and
/// blocks all later writes.
pub fn abandon_writes() {
    let files = temporary_files();
    for path in files.iter() {
        let _ = std::fs::remove_file(path);
    }
    std::mem::forget(files);
}

/// Replaces one file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut batch = Batch::new();
    batch.write(path, bytes)?;
    batch.commit()
}

/// Files that belong together. All are written under temporary names and take their real ones
/// only in [`Batch::commit`]; a batch that is dropped leaves nothing behind.
#[derive(Default)]
pub struct Batch {
    staged: Vec<(TempPath, PathBuf)>,
}

impl Batch {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write_with(path, |out| out.write_all(bytes))
    }

    /// Stages the file that `fill` writes, creating its folder if need be.
    pub fn write_with(
        &mut self,
        path: &Path,
        fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
    ) -> Result<()> {
        // What a link points to is replaced, not the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let stage = || {
            let mut out = BufWriter::new(temporary_beside(&target)?);
            fill(&mut out)?;
            let file = out.into_inner().map_err(|error| error.into_error())?;
            file.as_file().sync_all()?;
            Ok(file.into_temp_path())
        };
        let staged = stage().map_err(|error| Error::io("write", path, &error))?;
        self.staged.push((staged, target));
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        let mut temporary = temporary_files();
        // The one failure to rename that can be foreseen must not leave half of the batch in place.
        if let Some((_, path)) = self.staged.iter().find(|(_, path)| path.is_dir()) {
            return Err(Error::io("write", path, &std::io::ErrorKind::IsADirectory.into()));
        }
        for (staged, path) in self.staged {
            staged.persist(&path).map_err(|failure| Error::io("write", &path, &failure.error))?;
        }
        temporary.retain(|path| path.exists());
        Ok(())
    }
}

/// An empty hidden file in `path`'s folder, with the permissions that `path` has or would get.
fn temporary_beside(path: &Path) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut temporary = temporary_files();
    let file = tempfile::Builder::new()
        .prefix(".castell-")
        .suffix(".tmp")
        .make_in(folder, |name| std::fs::File::create_new(name))?;
    temporary.push(file.path().to_owned());
    if let Ok(old) = std::fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}
