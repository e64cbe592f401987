//! Which sound an event plays, and which song goes with the state of the game.

use super::enemies::EnemyStyle;
use super::items::RewardStyle;
use super::medals::{self, HAUL_GAP};
use super::overdrive::WARNING_TICKS;
use super::planes::PlaneStyle;
use super::sounds::{self, MEDAL_NOTES};
use super::stages::{self, StageStyle};
use crate::rules::{Event, FIELD_SIZE, PlaneWar, StagePhase};
use shared::audio::{Audio, Placement, Song, Sound};
use shared::sim::math::Vec2;
use shared::sim::{Outcome, Rules, TICK_RATE, seconds};

/// The medals' notes come no faster than this, however many are taken at once.
const NOTE_TICKS: u32 = 4;
/// More would still be playing when the medals are long gone.
const MAX_NOTES_DUE: u32 = 8;
/// A long run of notes circles through so many at the top of the scale.
const TOP_NOTES: usize = 4;
/// Caravan ends on the boss's song, and ticks off its last seconds.
const FINALE_TICKS: u32 = seconds(30.0);
const COUNTDOWN_TICKS: u32 = seconds(10.0);

#[derive(Default)]
pub struct Cues {
    medal_notes: Arpeggio,
    has_ended: bool,
}

impl Cues {
    pub fn play(&mut self, game: &PlaneWar, events: &[Event], audio: &mut Audio) {
        for &event in events {
            match (sound(game, event), source(event)) {
                (Some(sound), Some(at)) => {
                    audio.play_at(sound, Placement::on_screen(at.x, 0.0, FIELD_SIZE.x))
                }
                (Some(sound), None) => audio.play(sound),
                (None, _) => {}
            }
        }
        let is_taken = |event: &&Event| matches!(event, Event::MedalTaken { .. });
        let taken = events.iter().filter(is_taken).count() as u32;
        if let Some(note) = self.medal_notes.tick(taken, medals::worth(&game.world)) {
            audio.play(&MEDAL_NOTES[note]);
        }
        if game.outcome() == Outcome::Unfinished {
            if is_counting_down(game) {
                audio.play(&sounds::TICK);
            }
        } else if !std::mem::replace(&mut self.has_ended, true) {
            if game.world.hero.lives == 0 {
                audio.play(&sounds::GAME_OVER);
            } else if game.caravan().is_some() {
                audio.play(&sounds::FANFARE);
            }
        }
    }
}

/// Turns the medals of a haul into a rising run of notes.
#[derive(Default)]
struct Arpeggio {
    notes_due: u32,
    next: usize,
    ticks_since_note: u32,
}

impl Arpeggio {
    /// Returns a note to play. A run starts higher the more the medals are `worth`, from 0 to 1.
    fn tick(&mut self, taken: u32, worth: f32) -> Option<usize> {
        self.notes_due = (self.notes_due + taken).min(MAX_NOTES_DUE);
        self.ticks_since_note = self.ticks_since_note.saturating_add(1);
        if self.notes_due == 0 || self.ticks_since_note < NOTE_TICKS {
            return None;
        }
        if self.ticks_since_note > HAUL_GAP {
            self.next = (worth * 5.0) as usize;
        } else if self.next == MEDAL_NOTES.len() {
            self.next -= TOP_NOTES;
        }
        self.notes_due -= 1;
        self.ticks_since_note = 0;
        self.next += 1;
        Some(self.next - 1)
    }
}

/// Whether this tick is a beat of the end of Overdrive, or of Caravan.
fn is_counting_down(game: &PlaneWar) -> bool {
    let is_beat =
        |left: u32, from, interval| (1..=from).contains(&left) && left.is_multiple_of(interval);
    let overdrive = game.world.overdrive.as_ref();
    overdrive.is_some_and(|it| is_beat(it.ticks_left, WARNING_TICKS, WARNING_TICKS / 3))
        || (game.caravan()).is_some_and(|it| is_beat(it.ticks_left, COUNTDOWN_TICKS, TICK_RATE))
}

fn sound(game: &PlaneWar, event: Event) -> Option<&'static Sound> {
    let plane = PlaneStyle::of(game.world.hero.spec.plane);
    Some(match event {
        Event::Fired => plane.shot_sound,
        Event::Hit { .. } => &sounds::HIT,
        Event::Destroyed { kind, .. } => EnemyStyle::of(kind, stages::current(game)).death.sound,
        Event::Exploded { .. } => &sounds::MEDIUM_EXPLOSION,
        Event::Rewarded { reward, .. } => RewardStyle::of(reward).sound,
        Event::LifeLost { .. } => &sounds::HURT,
        Event::EnemyFired => &sounds::ENEMY_SHOT,
        Event::Grazed { .. } => &sounds::GRAZE,
        Event::BombDropped { .. } => plane.bomb_sound,
        Event::BossApproaching | Event::BossEscaped => &sounds::ALARM,
        Event::BossEnraged { .. } => &sounds::LARGE_EXPLOSION,
        Event::StageCleared { .. } => &sounds::FANFARE,
        Event::MidBossApproaching => &sounds::MID_BOSS_ALARM,
        Event::Dismantled { .. } => &sounds::FLOURISH,
        Event::FormationCleared { bonus: 1.. } => &sounds::FORMATION_CLEARED,
        Event::CloseKill { .. } if !game.world.is_overdrive_ready() => &sounds::CLOSE_KILL,
        Event::OverdriveReady => &sounds::OVERDRIVE_READY,
        Event::OverdriveStarted { .. } => &sounds::OVERDRIVE,
        Event::OverdriveEnded { .. } => &sounds::OVERDRIVE_END,
        Event::MedalMade { .. } => &sounds::MEDALS_MADE,
        Event::MedalTaken { points, .. } if medals::reaches_the_top(&game.world, points) => {
            &sounds::FLOURISH
        }
        Event::MedalMissed { streak: 1.., .. } => &sounds::MEDAL_MISSED,
        Event::ModulesOffered => &sounds::MODULES_OFFERED,
        Event::ModuleTaken { .. } => &sounds::MODULE_TAKEN,
        Event::RocketFired => &sounds::ROCKET,
        Event::Blasted { .. } => &sounds::BLAST,
        Event::ShieldBroken { .. } => &sounds::SHIELD_BROKEN,
        Event::ShieldRenewed => &sounds::SHIELD_RENEWED,
        Event::BulletCleared { .. }
        | Event::FormationCleared { .. }
        | Event::CloseKill { .. }
        | Event::MedalTaken { .. }
        | Event::MedalMissed { .. } => return None,
    })
}

/// What happens to the hero has none, so that it is never lost among the explosions.
fn source(event: Event) -> Option<Vec2> {
    match event {
        Event::Hit { at }
        | Event::Destroyed { at, .. }
        | Event::Exploded { at }
        | Event::Grazed { at }
        | Event::Blasted { at, .. }
        | Event::MedalMade { at }
        | Event::MedalMissed { at, .. } => Some(at),
        _ => None,
    }
}

/// A mid-boss has the song of its stage's boss.
pub fn song(game: &PlaneWar) -> Option<&'static Song> {
    let style = StageStyle::of(stages::current(game));
    let is_finale = game
        .caravan()
        .is_some_and(|it| it.ticks_left < FINALE_TICKS);
    match game.arcade().map(|spawner| spawner.phase) {
        Some(StagePhase::Warning | StagePhase::Cleared | StagePhase::Escaped) => None,
        Some(StagePhase::MidBoss | StagePhase::Boss) => Some(style.boss_song),
        None if is_finale => Some(style.boss_song),
        Some(StagePhase::Intro | StagePhase::Wave | StagePhase::Lull) | None => Some(style.song),
    }
}

/// The sky fills, Overdrive runs, Caravan's time runs out, or the last life is at stake.
pub fn danger(game: &PlaneWar) -> f32 {
    let world = &game.world;
    if world.is_in_overdrive() {
        return 1.0;
    }
    let sky = world.enemies.len() as f32 * 0.09 + world.bullets.len() as f32 * 0.012;
    let fight = (game.fight()).map_or(0.0, |fight| 0.4 + 0.2 * fight.phase as f32);
    let clock = (game.caravan()).map_or(0.0, |it| {
        1.0 - it.ticks_left as f32 / it.roster.duration as f32
    });
    sky.max(fight).max(clock) + 0.3 * f32::from(world.hero.lives == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ticks and the notes that come of taking so many medals in each tick.
    fn notes(taken: impl Fn(u32) -> u32, worth: f32) -> Vec<(u32, usize)> {
        let mut arpeggio = Arpeggio::default();
        (0..100).for_each(|_| assert_eq!(arpeggio.tick(0, worth), None));
        let play = |tick| Some((tick, arpeggio.tick(taken(tick), worth)?));
        (0..200).filter_map(play).collect()
    }

    #[test]
    fn fifty_medals_at_once_are_a_short_rising_run() {
        let expected: Vec<_> = (0..8).map(|note| (note as u32 * 4, note)).collect();
        assert_eq!(notes(|tick| 50 * u32::from(tick == 0), 0.0), expected);
    }

    #[test]
    fn a_long_haul_circles_at_the_top_and_the_next_starts_over() {
        let played = notes(|tick| u32::from(tick < 16 || tick == 150), 1.0);
        let played: Vec<_> = played.iter().map(|it| it.1).collect();
        assert_eq!(played, [5, 6, 7, 8, 9, 10, 7, 8, 9, 10, 7, 8, 5]);
    }
}
