//! What a game adds to the command line.

use super::arguments;
use super::files::{about, read_small};
use super::session::fresh_random;
use crate::platform;
use pico_args::Arguments;

/// A command of the game's own.
pub struct Tool {
    /// Its name and arguments, as `--help` shows them. The first word calls it.
    pub usage: &'static str,
    /// One sentence.
    pub purpose: &'static str,
    /// Reads its arguments, calls [`ToolCall::finish`], and does its work. An error is one line.
    pub run: fn(&mut ToolCall) -> Result<(), String>,
}

/// The option that plays a file, which can also be dropped on the window.
#[derive(Clone, Copy)]
pub struct LevelFile {
    /// Such as `--level`.
    pub option: &'static str,
    /// A few words for `--help`.
    pub purpose: &'static str,
    /// The index of the mode that plays it.
    pub mode: usize,
    /// Turns the file into a run's [content](crate::sim::Setup::content), or says what is wrong.
    pub read: fn(&[u8], ReadSibling) -> Result<Vec<u8>, String>,
}

/// Turns a file's bytes and its name into a run's content. An error is in the player's language.
pub type ReadNamed = fn(&[u8], &str) -> Result<Vec<u8>, String>;

/// Reads a file that a level names, by its path from the level's folder.
pub type ReadSibling<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// A [`Tool`]'s arguments and its output.
pub struct ToolCall {
    pub(super) arguments: Arguments,
    /// From here on, an error is not the command line's.
    pub(super) finished: bool,
}

impl ToolCall {
    /// Whether the flag was given.
    pub fn flag(&mut self, name: &'static str) -> bool {
        self.arguments.contains(name)
    }

    /// An option's value. If `read` refuses it, the error says that it needs what is `wanted`.
    pub fn option<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, String> {
        arguments::value(&mut self.arguments, name, wanted, read)
    }

    /// The same for one that must be given.
    pub fn required<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, String> {
        self.option(name, wanted, read)?
            .ok_or_else(|| format!("{name} is missing; it needs {wanted}"))
    }

    /// `--seed`, or a fresh one.
    pub fn seed(&mut self) -> Result<u64, String> {
        Ok(arguments::seed(&mut self.arguments)?.unwrap_or_else(|| fresh_random().seed()))
    }

    /// Refuses any argument that has not been read.
    pub fn finish(&mut self) -> Result<(), String> {
        arguments::finish(self.arguments.clone())?;
        self.finished = true;
        Ok(())
    }

    /// Finishes with a last argument that names a file, and hands its bytes to `read`.
    pub fn finish_with_file<T>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, String>,
    ) -> Result<T, String> {
        let (name, bytes) = self.finish_with_named_file()?;
        read(&bytes).map_err(|error| about(name.as_ref(), error))
    }

    /// The same, but it gives the file's name and its bytes.
    pub fn finish_with_named_file(&mut self) -> Result<(String, Vec<u8>), String> {
        let file =
            arguments::free_path(&mut self.arguments).ok_or("the name of a file is missing")?;
        self.finish()?;
        let bytes = read_small(&file).map_err(|error| about(&file, error))?;
        Ok((file.display().to_string(), bytes))
    }

    /// Makes an error the command line's after all, as when a file leaves an option needed.
    pub fn blame_arguments(&mut self) {
        self.finished = false;
    }

    /// Finishes with a last argument that names a folder, and writes there the files that `make`
    /// gives, by name. It prints their paths.
    pub fn finish_with_folder(
        &mut self,
        make: fn() -> Vec<(&'static str, Vec<u8>)>,
    ) -> Result<(), String> {
        let folder = arguments::free_path(&mut self.arguments)
            .filter(|folder| !folder.to_string_lossy().starts_with('-'))
            .ok_or("the name of a folder is missing")?;
        self.finish()?;
        std::fs::create_dir_all(&folder).map_err(|error| about(&folder, error))?;
        for (name, bytes) in make() {
            let file = folder.join(name);
            platform::write_file(&file, &bytes).map_err(|error| about(&file, error))?;
            self.print(&file.to_string_lossy());
        }
        Ok(())
    }

    /// Prints a line. Returns false once nobody reads them, or they cannot be written, for which
    /// the command then fails.
    pub fn print(&self, line: &str) -> bool {
        platform::print(line)
    }
}
