//! Saves as files in the user's data folder.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;

use crate::play::saves::{Storage, Unavailable};

/// What the name of a save starts with until it is whole.
const DRAFT: &str = ".tmp";
/// No other window is still writing a draft as old as this.
const ABANDONED: Duration = Duration::from_secs(3600);

pub struct Disk {
    folder: Option<PathBuf>,
}

impl Disk {
    pub fn open() -> Self {
        let folder = ProjectDirs::from("", "", "goraku").map(|folders| folders.data_dir().to_owned());
        folder.as_deref().inspect(|folder| sweep(folder));
        Self { folder }
    }

    fn folder(&self) -> Result<&PathBuf, Unavailable> {
        self.folder.as_ref().ok_or(Unavailable)
    }

    /// A key may come from an imported file, and must not lead out of the folder.
    fn path(&self, key: &str) -> Result<PathBuf, Unavailable> {
        if key.contains(['/', '\\', ':']) {
            return Err(Unavailable);
        }
        Ok(self.folder()?.join(format!("{key}.json")))
    }
}

/// Removes the drafts of processes that were killed while saving.
fn sweep(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(ABANDONED) {
            _ = fs::remove_file(file.path());
        }
    }
}

impl From<io::Error> for Unavailable {
    fn from(_: io::Error) -> Self {
        Self
    }
}

fn if_present<T>(result: io::Result<T>) -> Result<Option<T>, Unavailable> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => Ok(Some(result?)),
    }
}

impl Storage for Disk {
    fn keys(&self, prefix: &str) -> Result<Vec<String>, Unavailable> {
        let files = if_present(fs::read_dir(self.folder()?))?.into_iter().flatten().flatten();
        Ok(files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned()))
            .filter(|key| key.starts_with(prefix))
            .collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(if_present(fs::read(self.path(key)?))?.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    /// A rename is all or nothing, so being killed here leaves the earlier save whole.
    fn write(&mut self, key: &str, text: &str) -> Result<(), Unavailable> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(DRAFT, self.folder()?)?;
        file.write_all(text.as_bytes())?;
        // After a power cut, the new name could otherwise be on disk without its contents.
        file.as_file().sync_data()?;
        file.persist(self.path(key)?).map_err(|failure| failure.error)?;
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Unavailable> {
        if_present(fs::remove_file(self.path(key)?)).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_is_one_file_and_nothing_else_is_left() {
        let home = tempfile::tempdir().unwrap();
        let mut disk = Disk { folder: Some(home.path().join("new")) };
        assert_eq!((disk.keys(""), disk.read("a.b")), (Ok(vec![]), Ok(None)));
        disk.write("a.b", "one").unwrap();
        disk.write("a.b", "two").unwrap();
        assert_eq!((disk.keys(""), disk.read("a.b")), (Ok(vec!["a.b".into()]), Ok(Some("two".into()))));
        disk.remove("a.b").unwrap();
        assert_eq!(fs::read_dir(home.path().join("new")).unwrap().count(), 0);
        assert_eq!(disk.write("../a", "one"), Err(Unavailable));
    }
}
