//! Checks of a game's tables.

use crate::app::screens::with_keys;
use crate::app::{Game, ModeTab, compat, picks, preferences};
use crate::audio::review::review;
use crate::i18n::Language;
use crate::sim::Rules;
use crate::store::Settings;

/// A faulty song would only be silent.
pub fn check_songs<G: Game>() {
    for (index, song) in G::SONGS.iter().enumerate() {
        assert_eq!(review(song).err(), None, "song {index}");
    }
}

/// A gap that names no action would be shown as it is.
pub fn check_guide<G: Game>() {
    for mode in compat::modes::<G>()
        .all
        .iter()
        .filter(|_| !G::MODE_TABS.is_empty())
    {
        let chapter = ModeTab::find(G::MODE_TABS, mode).map(|tab| tab.chapter);
        assert!(
            chapter.is_some_and(|it| it < G::GUIDE.len()),
            "{} has no tab or no chapter",
            mode.id
        );
    }
    let bindings = preferences::load_bindings::<G>(&Settings::default());
    for language in [Language::English, Language::Chinese] {
        language.make_current();
        for tip in G::GUIDE.iter().flat_map(|chapter| chapter.1) {
            let sentence = with_keys(tip.2, &bindings);
            assert!(!sentence.contains('{'), "{sentence}");
        }
    }
}

/// An id that is not plain would not survive a file, and a lock with no challenge would never open.
pub fn check_challenges<G: Game>() {
    let check_ids = |ids: Vec<&str>| {
        for (index, id) in ids.iter().enumerate() {
            assert!(crate::store::is_token(id), "'{id}' is not a plain id");
            assert!(!ids[..index].contains(id), "'{id}' is used twice");
        }
    };
    let challenges = Vec::from_iter(G::Rules::CHALLENGES.iter().map(|it| it.id));
    let mut lock_lists = vec![Vec::from_iter(G::SKINS.iter().map(|skin| skin.lock))];
    for mode in compat::modes::<G>().all {
        check_ids((mode.options.iter().map(|it| it.id).chain([picks::LOOK])).collect());
        for option in mode.options {
            check_ids(option.values.iter().map(|value| value.id).collect());
            lock_lists.push(option.values.iter().map(|value| value.lock).collect());
        }
    }
    for locks in lock_lists {
        assert_eq!(
            locks.first().copied().flatten(),
            None,
            "a default is locked"
        );
        for lock in locks.into_iter().flatten() {
            assert!(challenges.contains(&lock.challenge), "{lock:?} has no key");
        }
    }
    check_ids(G::SKINS.iter().map(|skin| skin.id).collect());
    check_ids(challenges);
}
