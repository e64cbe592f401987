//! Writes a file that the command line named.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// If it fails, it leaves no new file, and an old one as it was.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return replace(&real_place(path).ok_or(error)?, bytes, None);
        }
        opened => opened?,
    };
    let found = old.metadata()?;
    if !found.is_file() {
        return match old.write_all(bytes) {
            // A closed pipe is the reader's choice.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written,
        };
    }
    let Some(place) = real_place(path) else {
        return overwrite(old, bytes);
    };
    drop(old);
    match replace(&place, bytes, Some(found.permissions())) {
        // Its folder is another's, or it is mounted by itself, as in a container.
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::PermissionDenied
                    | ErrorKind::ResourceBusy
                    | ErrorKind::ReadOnlyFilesystem
            ) =>
        {
            overwrite(File::options().write(true).open(path)?, bytes)
        }
        replaced => replaced,
    }
}

/// Where its links lead. It is `None` for the likes of `/dev/stdout`, which mean a file that is open
/// already, and whose holder would not see a new one.
fn real_place(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent()?;
        let is_of_descriptors =
            |real: PathBuf| real.starts_with("/proc") || real == Path::new("/dev/fd");
        if folder.canonicalize().is_ok_and(is_of_descriptors) {
            return None;
        }
        match path.read_link() {
            Ok(target) => path = folder.join(target),
            Err(_) => return Some(path),
        }
    }
    None
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let moment = macroquad::miniquad::date::now().to_bits();
    let scratch = path.with_file_name(format!(".{}-{moment:x}.tmp", std::process::id()));
    let mut file = File::create_new(&scratch)?;
    if let Some(permissions) = permissions {
        // Some file systems have none.
        let _ = file.set_permissions(permissions);
    }
    // Some say that they are full only when they are made to store it.
    let written = file.write_all(bytes).and_then(|()| file.sync_data());
    drop(file);
    written
        .and_then(|()| fs::rename(&scratch, path))
        .inspect_err(|_| _ = fs::remove_file(&scratch))
}

/// What needs new room is written first, so that a full disk leaves the old bytes alone.
fn overwrite(mut file: File, bytes: &[u8]) -> io::Result<()> {
    let length = file.seek(io::SeekFrom::End(0))?;
    let (start, rest) = bytes.split_at(length.min(bytes.len() as u64) as usize);
    file.write_all(rest)
        .inspect_err(|_| _ = file.set_len(length))?;
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)
}
