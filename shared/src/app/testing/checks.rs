//! Checks of a game's tables.

use crate::app::screens::with_keys;
use crate::app::{Game, preferences};
use crate::audio::review::review;
use crate::i18n::Language;
use crate::store::Settings;

/// A faulty song would only be silent.
pub fn check_songs<G: Game>() {
    for (index, song) in G::SONGS.iter().enumerate() {
        assert_eq!(review(song).err(), None, "song {index}");
    }
}

/// A gap that names no action would be shown as it is.
pub fn check_guide<G: Game>() {
    let bindings = preferences::load_bindings::<G>(&Settings::default());
    for language in [Language::English, Language::Chinese] {
        language.make_current();
        for tip in G::GUIDE.iter().flat_map(|chapter| chapter.1) {
            let sentence = with_keys(tip.2, &bindings);
            assert!(!sentence.contains('{'), "{sentence}");
        }
    }
}
