//! What challenges unlock, in the player's words.

use super::{Game, strings};
use crate::i18n::Text;
use crate::sim::{Challenge, Lock, Modes, Rules, Setup};
use crate::store::Progress;

/// The names of the looks and the options' values that these challenges unlock, if any.
pub fn unlocked_by<G: Game>(challenges: &[&str], modes: Modes) -> Option<String> {
    let skins = G::SKINS.iter().map(|skin| (skin.name, skin.lock));
    let plain = modes.all.iter().filter(|mode| mode.tick_box.is_none());
    let values = plain.flat_map(|mode| mode.options).flat_map(|it| it.values);
    let needs_one = |lock: Lock| lock.steps == u32::MAX && challenges.contains(&lock.challenge);
    let all = skins.chain(values.map(|value| (value.name, value.lock)));
    let names = all.filter(|it| it.1.is_some_and(needs_one)).map(|it| it.0);
    // Two modes may share an option.
    let mut unique = Vec::new();
    for name in names.map(Text::get) {
        if !unique.contains(&name) {
            unique.push(name);
        }
    }
    (!unique.is_empty()).then(|| unique.join(strings::COMMA.get()))
}

/// Of the challenge that opens it.
pub fn name_of_key<R: Rules>(lock: Lock) -> &'static str {
    let challenge = R::CHALLENGES.iter().find(|it| it.id == lock.challenge);
    challenge.map_or("", |it| it.name.get())
}

pub fn how_to_open<R: Rules>(lock: Lock, progress: &Progress) -> String {
    let Some(challenge) = R::CHALLENGES.iter().find(|it| it.id == lock.challenge) else {
        return String::new();
    };
    let how = strings::LABELLED.with_each(&[&challenge.name.get(), &challenge.deed.get()]);
    match lock.steps.min(challenge.goal) {
        1 => how,
        goal => format!("{how} {}/{goal}", progress.steps(challenge.id)),
    }
}

/// The toast for the challenges with these indices.
pub fn cheer<G: Game>(earned: &[usize], modes: Modes) -> String {
    let all = G::Rules::CHALLENGES;
    let news = match earned {
        [one] => strings::EARNED.with(all[*one].name.get()),
        _ => strings::EARNED_MANY.with(earned.len()),
    };
    let ids = Vec::from_iter(earned.iter().map(|&index| all[index].id));
    match unlocked_by::<G>(&ids, modes) {
        Some(names) => strings::UNLOCKED.with_each(&[&news, &names]),
        None => news,
    }
}

pub fn count_earned<R: Rules>(progress: &Progress) -> usize {
    let earned = R::CHALLENGES.iter().filter(|it| progress.has_earned(it.id));
    earned.count()
}

/// Of those still open: the one that is furthest past halfway, or else the easiest. Those of
/// the run's own mode come first.
pub fn nearest<R: Rules>(
    setup: &Setup,
    progress: &Progress,
) -> Option<&'static Challenge<R, R::Event>> {
    let nearness = |challenge: &&Challenge<R, R::Event>| {
        let percent = u64::from(progress.steps(challenge.id)) * 100 / u64::from(challenge.goal);
        (challenge.applies_to(setup), percent.max(49))
    };
    let open = (R::CHALLENGES.iter().rev()).filter(|it| !progress.has_earned(it.id));
    open.max_by_key(nearness)
}
