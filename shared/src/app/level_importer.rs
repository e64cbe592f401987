//! What a game declares so that players can make levels in an editor.

use super::tools::ReadSibling;
use crate::i18n::Text;

/// It adds to [`Game::LEVEL_FILE`](super::Game::LEVEL_FILE), whose `read` and `mode` it stands in
/// for. The title gets a button that opens a level together with the files that it names, and on
/// the desktop the level is loaded again when one of them is saved.
#[derive(Clone, Copy)]
pub struct LevelImporter {
    /// Of a level's file, in lower case and with no dot.
    pub extensions: &'static [&'static str],
    /// Whether a file with another extension is a level, and not one that a level names.
    pub is_level: fn(&[u8]) -> bool,
    /// Reads the file, or says what is wrong.
    pub import: fn(&[u8], ReadSibling) -> Result<ImportedLevel, String>,
    /// The title's button.
    pub open: Text,
    /// Under the desktop's list of files.
    pub hint: Text,
    /// That list's button for the parent folder.
    pub up: Text,
    /// The toast after a save.
    pub reloaded: Text,
}

/// What a [`LevelImporter`] has made of a file.
pub struct ImportedLevel {
    /// A run's [content](crate::sim::Setup::content).
    pub content: Vec<u8>,
    /// The ids of the modes that can play it. The first does, unless the player has chosen another.
    pub modes: &'static [&'static str],
    /// What its maker should know, such as that something has been left out.
    pub notice: Option<String>,
}
