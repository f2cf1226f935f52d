//! Files in the user's downloads folder, which stands in for a file dialog.

use std::fs::{self, DirEntry};
use std::io::Write;
use std::path::{Path, PathBuf};

use directories::UserDirs;

/// The downloads folder, or else the home folder.
pub fn folder() -> PathBuf {
    let pick =
        |user: UserDirs| user.download_dir().filter(|it| it.is_dir()).unwrap_or(user.home_dir()).to_owned();
    UserDirs::new().map(pick).unwrap_or_default()
}

/// Writes a file under a name of its own, so that no earlier one is lost, and returns its path.
pub fn save(folder: &Path, name: &str, text: &str) -> Option<PathBuf> {
    let (stem, extension) = name.split_at(name.rfind('.')?);
    let mut file =
        tempfile::Builder::new().prefix(&format!("{stem}-")).suffix(extension).tempfile_in(folder).ok()?;
    file.write_all(text.as_bytes()).ok()?;
    file.as_file().sync_data().ok()?;
    Some(file.keep().ok()?.1)
}

/// The newest JSON file whose name starts so. Its text is missing if it is over the limit.
pub fn newest(folder: &Path, prefix: &str, limit: usize) -> Option<Option<String>> {
    let suits = |file: &DirEntry| {
        let name = file.file_name().to_string_lossy().to_lowercase();
        name.starts_with(prefix) && name.ends_with(".json")
    };
    let files = fs::read_dir(folder).ok()?.flatten().filter(suits).map(|file| file.path());
    let path = files
        .filter(|path| path.is_file())
        .max_by_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok())?;
    Some(read(&path, limit))
}

/// A file's text, unless it is over the limit. One that cannot be read is blank.
pub fn read(path: &Path, limit: usize) -> Option<String> {
    let is_too_long = fs::metadata(path).is_ok_and(|file| file.len() > limit as u64);
    (!is_too_long).then(|| encoding_rs::UTF_8.decode(&fs::read(path).unwrap_or_default()).0.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_replaces_no_other_and_the_newest_is_picked() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path();
        assert_eq!(newest(folder, "a-", 9), None);
        let [first, _] = ["one", "two"].map(|text| save(folder, "a-1.json", text).unwrap());
        fs::File::options().write(true).open(&first).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        save(folder, "b-1.json", "other").unwrap();
        assert_eq!(fs::read_to_string(first).unwrap(), "one");
        assert_eq!([9, 2].map(|limit| newest(folder, "a-", limit)), [Some(Some("two".into())), Some(None)]);
    }
}
