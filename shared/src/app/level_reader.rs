//! Reads a player's own level with the files that it names, and finds the mode that plays it.

use super::files::{about, read_small, within_the_limit};
use super::level_importer::LevelImporter;
use super::level_watch::LevelWatch;
use super::session::Level;
use super::tools::ReadSibling;
use super::{Game, compat};
use crate::platform;
use crate::sim::{Mode, Rules};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

pub const NOT_GIVEN: &str = "choose or drop all the files at once";

/// Reads a whole file, within the limit.
pub type Read = fn(&Path) -> Result<Vec<u8>, String>;

/// The level in these bytes, and what its maker should know.
pub fn import<G: Game>(
    bytes: &[u8],
    file: &Path,
    read_sibling: ReadSibling,
    preferred: Option<&'static Mode>,
) -> Result<(Level, Option<String>), String> {
    let modes = compat::modes::<G>();
    match (G::LEVEL_IMPORTER, G::LEVEL_FILE) {
        (Some(importer), _) => {
            let level = (importer.import)(bytes, read_sibling)?;
            let own = || modes.find(level.modes.first()?);
            let mode = preferred
                .filter(|it| level.modes.contains(&it.id))
                .or_else(own);
            Ok(((mode.unwrap_or(&modes.all[0]), level.content), level.notice))
        }
        (None, Some(kind)) => {
            let content = match G::LEVEL_READER {
                Some(read) => read(bytes, &file.to_string_lossy()),
                None => (kind.read)(bytes, read_sibling),
            };
            Ok(((&modes.all[kind.mode], content?), None))
        }
        (None, None) => Err("this game has no levels of one's own".into()),
    }
}

/// The one that the command line names. Its notice is printed, and kept in the watch.
pub fn read_argument<G: Game>(
    file: Option<&Path>,
    mode: Option<usize>,
) -> Result<(Option<Level>, Option<LevelWatch>), String> {
    let Some(file) = file.filter(|_| G::LEVEL_FILE.is_some()) else {
        return Ok((None, None));
    };
    if G::LEVEL_IMPORTER.is_none() {
        let level = read_small(file).and_then(|bytes| {
            import::<G>(
                &bytes,
                file,
                &|name| read_named(&folder_of(file).join(name)),
                None,
            )
        });
        return Ok((Some(level.map_err(|error| about(file, error))?.0), None));
    }
    let preferred = mode.map(|index| &compat::modes::<G>().all[index]);
    let mut watch = LevelWatch::new(file, Vec::new(), preferred);
    // The level itself may come through a pipe.
    let level = read::<G>(&mut watch, read_small, read_named).map_err(|it| about(file, it))?;
    if let Some(notice) = &watch.notice {
        platform::warn(&format!("{}: {}", G::Rules::GAME, about(file, notice)));
    }
    Ok((Some(level), Some(watch)))
}

/// Reads it afresh, and notes in `watch` what came of that.
pub fn read<G: Game>(
    watch: &mut LevelWatch,
    read_level: Read,
    read_sibling: Read,
) -> Result<Level, String> {
    watch.forget_files();
    let file = watch.file.clone();
    watch.add_file(&file);
    let bytes = read_level(&file)?;
    let preferred = watch.preferred;
    let shared = RefCell::new(&mut *watch);
    let find = |path: &str| find_sibling(path, &mut shared.borrow_mut(), read_sibling);
    let (level, notice) = import::<G>(&bytes, &file, &find, preferred)?;
    watch.content = level.1.clone();
    watch.notice = notice;
    Ok(level)
}

/// By its path from the level, or else by its name alone: among the companions, or beside it.
fn find_sibling(path: &str, watch: &mut LevelWatch, read: Read) -> Result<Vec<u8>, String> {
    let folder = folder_of(&watch.file);
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let has_the_name = |file: &&PathBuf| {
        file.file_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let places = [
        Some(folder.join(path)),
        watch.companions.iter().find(has_the_name).cloned(),
        (name != path).then(|| folder.join(name)),
    ];
    let mut first_error = None;
    for file in places.into_iter().flatten() {
        watch.add_file(&file);
        match read(&file) {
            Ok(bytes) => return Ok(bytes),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.unwrap_or_default())
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// A file that a level names. Opening a pipe or a terminal would hang.
fn read_named(file: &Path) -> Result<Vec<u8>, String> {
    match file.metadata() {
        Ok(found) if !found.is_file() => Err("not a file".into()),
        _ => read_small(file),
    }
}

/// A file that the player has chosen or dropped, or on the desktop one near it.
pub fn read_given(file: &Path) -> Result<Vec<u8>, String> {
    if platform::CAPABILITIES.has_paths {
        return read_named(file);
    }
    let bytes = platform::read_given_file(file).ok_or(NOT_GIVEN)?;
    within_the_limit(bytes)
}

pub fn has_extension(importer: &LevelImporter, file: &Path) -> bool {
    let is_it = |wanted| {
        file.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    importer.extensions.iter().any(is_it)
}

/// Among files that have been chosen or dropped together.
pub fn find_level<'a>(importer: &LevelImporter, files: &'a [PathBuf]) -> Option<&'a PathBuf> {
    /// Each takes a moment to tell by what it holds.
    const MAX_OPENED: usize = 32;
    let is_level = |file: &&PathBuf| read_given(file).is_ok_and(|it| (importer.is_level)(&it));
    let named = files.iter().find(|file| has_extension(importer, file));
    named.or_else(|| files.iter().take(MAX_OPENED).find(is_level))
}
