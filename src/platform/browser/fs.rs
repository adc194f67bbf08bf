//! Files, which `files.js` holds in memory and copies to IndexedDB.
//!
//! A path that begins with a slash is a stored file. A bare name is one of the player's own files: reading it gives the
//! file that they have chosen or dropped, and saving it starts a download. A folder exists while it has a file in it.

use std::{
    collections::BTreeSet,
    io::{self, Cursor, ErrorKind, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::{StandardFolders, StorageTrouble};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = deleteFile)]
    fn delete_file(path: &str);
    #[wasm_bindgen(js_name = pathsStartingWith)]
    fn paths_starting_with(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = sizeOfFile)]
    fn size_of_file(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = secondsSinceWritten)]
    fn seconds_since_written(path: &str) -> Option<f64>;
    #[wasm_bindgen(js_name = storageTrouble)]
    fn name_of_storage_trouble() -> Option<String>;
    #[wasm_bindgen(js_name = idOfThisTab)]
    fn id_of_this_tab() -> String;
}

fn key_of(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().into_owned()
}

/// Lists every file in `folder` and in its subfolders, relative to `folder`.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let prefix = key_of(folder.join(""));
    paths_starting_with(&prefix).iter().map(|path| PathBuf::from(&path[prefix.len()..])).collect()
}

fn random_name() -> String {
    format!("{:016x}", rand::random::<u64>())
}

pub fn standard_folders() -> Option<StandardFolders> {
    let home = PathBuf::from("/maze-race");
    Some(StandardFolders { config: home.clone(), data: home, downloads: PathBuf::new(), documents: PathBuf::new() })
}

pub fn installed_web_build() -> Option<PathBuf> {
    None
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    Ok(read_file(&key_of(path)).ok_or(ErrorKind::NotFound)?)
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    read(path).map(Cursor::new)
}

pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_file(&key_of(path), bytes);
    Ok(())
}

pub fn size(path: &Path) -> io::Result<u64> {
    Ok(size_of_file(&key_of(path)).ok_or(ErrorKind::NotFound)? as u64)
}

pub fn is_file(path: &Path) -> io::Result<bool> {
    size(path).map(|_| true)
}

pub fn is_dir(path: &Path) -> bool {
    path.has_root() && !files_under(path).is_empty()
}

/// A download never replaces a file, so only a stored file counts.
pub fn exists(path: &Path) -> bool {
    path.has_root() && size(path).is_ok() || is_dir(path)
}

pub fn age(path: &Path) -> Option<Duration> {
    Some(Duration::from_secs_f64(seconds_since_written(&key_of(path))?.max(0.0)))
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let first_part = |file: &PathBuf| Some(folder.join(file.iter().next()?));
    let entries: BTreeSet<PathBuf> = files_under(folder).iter().filter_map(first_part).collect();
    entries.into_iter().collect()
}

pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

pub fn create_dir(path: impl AsRef<Path>) -> io::Result<()> {
    let path = path.as_ref();
    if exists(path) { Err(ErrorKind::AlreadyExists.into()) } else { save(&path.join(".folder"), &[]) }
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    delete_file(&key_of(path));
    Ok(())
}

pub fn remove_dir_all(folder: impl AsRef<Path>) -> io::Result<()> {
    let folder = folder.as_ref();
    files_under(folder).iter().try_for_each(|file| remove_file(folder.join(file)))
}

/// Renames a file or a folder.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    let (from, to) = (from.as_ref(), to.as_ref());
    if is_dir(from) {
        return files_under(from).iter().try_for_each(|file| rename(from.join(file), to.join(file)));
    }
    save(to, &read(from)?)?;
    remove_file(from)
}

pub fn storage_trouble() -> Option<StorageTrouble> {
    name_of_storage_trouble().map(|name| if name == "full" { StorageTrouble::Full } else { StorageTrouble::Refused })
}

/// A folder that is deleted when this is dropped.
pub struct TempDir(PathBuf);

pub fn tempdir_in(folder: impl AsRef<Path>) -> io::Result<TempDir> {
    Ok(TempDir(folder.as_ref().join(format!(".tmp{}", random_name()))))
}

impl TempDir {
    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        _ = remove_dir_all(&self.0);
    }
}

/// No lock is needed, because [`use_files`](super::background::use_files) keeps the other tabs waiting.
pub enum Lock {}

pub fn lock(_: &Path) -> io::Result<Option<Lock>> {
    Ok(None)
}

/// A file that only this tab can claim, also after it has been reloaded. Its name begins with the tab's id.
pub struct ClaimedFile(PathBuf);

impl ClaimedFile {
    pub fn create_in(folder: &Path, extension: &str) -> io::Result<Self> {
        Ok(Self(folder.join(format!("{}-{}.{extension}", id_of_this_tab(), random_name()))))
    }

    pub fn claim(path: &Path) -> Option<Self> {
        path.file_name()?.to_str()?.starts_with(&id_of_this_tab()).then(|| Self(path.into()))
    }

    pub fn reader(&self) -> io::Result<impl Read> {
        open(&self.0)
    }

    pub fn rewrite(&mut self, bytes: &[u8]) -> io::Result<()> {
        save(&self.0, bytes)
    }
}
