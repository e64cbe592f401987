//! The challenges, from the first minute to mastery.

use super::difficulty::Difficulty;
use super::enemies::EnemyKind;
use super::events::Event;
use super::game::PlaneWar;
use super::modes::{ARCADE, CARAVAN, CHECKPOINTS, CLASSIC};
use shared::i18n::Text;
use shared::sim::{Career, Challenge, Outcome, TICK_RATE, seconds};

pub const ALL: &[Challenge<PlaneWar, Event>] = &[
    Challenge::counted(
        "both-sides",
        Text::new("Left and right", "左右开火"),
        Text::new(
            "Shoot down a plane on the left, and one on the right.",
            "在左侧和右侧各击落一架敌机。",
        ),
        2,
        |game: &PlaneWar, _| {
            game.world
                .tally
                .has_kill_on_side
                .map(u32::from)
                .iter()
                .sum()
        },
    ),
    Challenge::new(
        "pack",
        Text::new("Handle with care", "小心炸药"),
        Text::new(
            "Shoot an explosive pack in classic.",
            "在经典模式中打中一个炸药包。",
        ),
        |game: &PlaneWar, events| {
            game.world.tally.has_moved
                && events.iter().any(|it| matches!(it, Event::Rewarded { .. }))
        },
    )
    .in_modes(&[CLASSIC]),
    Challenge::new(
        "large-plane",
        Text::new("The bigger they are", "以小打大"),
        Text::new("Shoot down a large plane.", "击落一架大型敌机。"),
        |game, events| has_downed(EnemyKind::Large, game, events),
    ),
    Challenge::counted(
        "none-shall-pass",
        Text::new("None shall pass", "一架不放"),
        Text::new(
            "Down 25 planes in a row in classic, letting none past.",
            "在经典模式中连续击落 25 架敌机，一架不放过。",
        ),
        25,
        |game: &PlaneWar, _| game.world.tally.kill_streak,
    )
    .in_modes(&[CLASSIC]),
    Challenge::counted(
        "overdrive",
        Text::new("Gold rush", "点弹成金"),
        Text::new(
            "Turn 50 bullets into medals in one Overdrive.",
            "在一次超载中把 50 发子弹变成勋章。",
        ),
        50,
        |game: &PlaneWar, _| game.world.overdrive.as_ref().map_or(0, |it| it.medals_made),
    )
    .in_modes(&[ARCADE, CARAVAN]),
    Challenge::counted(
        "big-bomb",
        Text::new("Just in time", "一弹清屏"),
        Text::new(
            "Clear 30 bullets with one bomb in arcade.",
            "在街机模式中用一个清屏弹清除 30 发子弹。",
        ),
        30,
        bullets_bombed,
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        "grazes",
        Text::new("Close shave", "擦身而过"),
        Text::new(
            "Graze 25 bullets on one life in arcade.",
            "在街机模式中用一条生命擦弹 25 次。",
        ),
        25,
        |game: &PlaneWar, _| game.world.tally.graze_streak,
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        "two-minutes",
        Text::new("Holding the line", "越飞越远"),
        Text::new("Last two minutes in classic.", "在经典模式中飞行 120 秒。"),
        120,
        |game, _| seconds_flown(game),
    )
    .in_modes(&[CLASSIC])
    .proven_by(longest_classic),
    Challenge::new(
        "five-lives",
        Text::new("Lives to spare", "生命有余"),
        Text::new(
            "Have five lives at once in classic.",
            "在经典模式中同时有 5 条生命。",
        ),
        |game: &PlaneWar, _| game.world.tally.has_moved && game.world.hero.lives >= 5,
    )
    .in_modes(&[CLASSIC]),
    Challenge::counted(
        "clean-minute",
        Text::new("Not a scratch", "一命不失"),
        Text::new(
            "Fly the first minute of classic without losing a life.",
            "经典模式的前 60 秒不失去生命。",
        ),
        60,
        |game: &PlaneWar, _| match game.world.tally.lives_lost {
            0 => seconds_flown(game),
            _ => 0,
        },
    )
    .in_modes(&[CLASSIC]),
    Challenge::counted(
        "chain",
        Text::new("Chain reaction", "连连击落"),
        Text::new(
            "Raise the chain to ×5 in arcade.",
            "在街机模式中把连击提升到 ×5。",
        ),
        5,
        |game: &PlaneWar, _| game.world.scoring.multiplier(game.world.ruleset),
    )
    .in_modes(&[ARCADE]),
    Challenge::new(
        "full-power",
        Text::new("All guns blazing", "火力全开"),
        Text::new(
            "Raise your guns to the top level in arcade.",
            "在街机模式中把火力升到最高。",
        ),
        |game: &PlaneWar, _| game.world.hero.weapon_level + 1 == game.world.hero.spec.weapons.len(),
    )
    .in_modes(&[ARCADE]),
    Challenge::new(
        "boss",
        Text::new("Giant slayer", "击落首领"),
        Text::new("Shoot down a boss in arcade.", "在街机模式中击落一个首领。"),
        |game, events| has_downed(EnemyKind::Boss, game, events),
    )
    .in_modes(&[ARCADE])
    .proven_by(arcade_wins),
    Challenge::new(
        "dismantle",
        Text::new("Piece by piece", "全部击破"),
        Text::new(
            "Break every part of a stage's boss.",
            "击破关卡首领的所有部件。",
        ),
        |_, events: &[Event]| {
            events.iter().any(|it| {
                matches!(
                    it,
                    Event::Dismantled {
                        kind: EnemyKind::Boss,
                        ..
                    }
                )
            })
        },
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        "top-medal",
        Text::new("Not one dropped", "一个不落"),
        Text::new(
            "Take 180 medals in a row, which raises them to 1,000.",
            "连续拿到 180 个勋章，让它升到 1,000 分。",
        ),
        180,
        |game: &PlaneWar, _| game.world.medals.streak,
    )
    .in_modes(&[ARCADE, CARAVAN]),
    Challenge::new(
        "train",
        Text::new("End of the line", "火车到站"),
        Text::new(
            "Blow up the engine of an armoured train.",
            "击破装甲火车的车头。",
        ),
        |game, events| has_downed(EnemyKind::Locomotive, game, events),
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        "caravan",
        Text::new("Next, please", "下一个"),
        Text::new(
            "Get through 22 formations in Caravan.",
            "在限时模式中打完 22 个编队。",
        ),
        22,
        |game: &PlaneWar, _| {
            game.caravan().map_or(0, |it| it.formations_cleared)
                * u32::from(game.world.tally.has_moved)
        },
    )
    .in_modes(&[CARAVAN]),
    Challenge::new(
        "clean-boss",
        Text::new("Untouchable", "全身而退"),
        Text::new(
            "Down a boss without a bomb or a lost life.",
            "不用清屏弹、不失去生命，击落一个首领。",
        ),
        |game: &PlaneWar, events| {
            has_downed(EnemyKind::Boss, game, events) && !game.world.tally.boss_has_cost
        },
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        "five-minutes",
        Text::new("Eye of the storm", "蓝天之星"),
        Text::new("Last five minutes in classic.", "在经典模式中飞行 300 秒。"),
        300,
        |game, _| seconds_flown(game),
    )
    .in_modes(&[CLASSIC])
    .proven_by(longest_classic),
    Challenge::new(
        "third-stage",
        Text::new("Northern lights", "飞向极夜"),
        Text::new("Reach the third stage of arcade.", "飞到街机模式的第三关。"),
        |game: &PlaneWar, _| game.arcade().is_some_and(|it| it.stage_index == 2),
    )
    .in_modes(&[ARCADE])
    .proven_by(arcade_wins),
    Challenge::new(
        "quick-boss",
        Text::new("Short work", "快速击落"),
        Text::new(
            "Down a boss within 30 seconds of the warning.",
            "在警告后 30 秒内击落一个首领。",
        ),
        |game: &PlaneWar, events| {
            has_downed(EnemyKind::Boss, game, events)
                && game.world.ticks - game.world.tally.boss_announced_at <= seconds(30.0)
        },
    )
    .in_modes(&[ARCADE]),
    Challenge::counted(
        CHECKPOINTS,
        Text::new("The long way north", "一路向前"),
        Text::new(
            "Reach each stage and boss, which opens it for practice.",
            "飞到每个关卡和首领，之后就可以练习。",
        ),
        8,
        |game: &PlaneWar, _| game.arcade().map_or(0, |it| it.checkpoint as u32),
    )
    .in_modes(&[ARCADE])
    .proven_by(|career| arcade_wins(career) * 8),
    Challenge::new(
        "win",
        Text::new("Rule the skies", "称霸蓝天"),
        Text::new("Win arcade.", "通关街机模式。"),
        |game, _| has_won(game),
    )
    .in_modes(&[ARCADE])
    .proven_by(arcade_wins),
    Challenge::new(
        "no-bombs",
        Text::new("Guns only", "只用子弹"),
        Text::new(
            "Win arcade without using a bomb.",
            "不用清屏弹，通关街机模式。",
        ),
        |game: &PlaneWar, _| has_won(game) && game.world.tally.bombs_used == 0,
    )
    .in_modes(&[ARCADE]),
    Challenge::new(
        "no-miss",
        Text::new("Perfect flight", "一命通关"),
        Text::new(
            "Win arcade without losing a life.",
            "不失去生命，通关街机模式。",
        ),
        |game: &PlaneWar, _| has_won(game) && game.world.tally.lives_lost == 0,
    )
    .in_modes(&[ARCADE]),
    Challenge::new(
        "win-hard",
        Text::new("Ace of aces", "空战之王"),
        Text::new("Win arcade on hard.", "通关困难的街机模式。"),
        |game: &PlaneWar, _| has_won(game) && game.world.difficulty == Difficulty::Hard,
    )
    .in_modes(&[ARCADE]),
];

fn seconds_flown(game: &PlaneWar) -> u32 {
    game.world.ticks / TICK_RATE * u32::from(game.world.tally.has_moved)
}

fn has_won(game: &PlaneWar) -> bool {
    game.world.outcome == Outcome::Won
}

/// Ramming pays no points, and does not count.
fn has_downed(target: EnemyKind, game: &PlaneWar, events: &[Event]) -> bool {
    let is_kill = |event: &Event| matches!(*event, Event::Destroyed { kind, points: 1.., .. } if kind == target);
    game.world.tally.has_moved && events.iter().any(is_kill)
}

/// The bullets that a bomb clears follow it among the events.
fn bullets_bombed(_: &PlaneWar, events: &[Event]) -> u32 {
    let from_bomb = events
        .iter()
        .skip_while(|it| !matches!(it, Event::BombDropped { .. }));
    from_bomb
        .filter(|it| matches!(it, Event::BulletCleared { .. } | Event::MedalMade { .. }))
        .count() as u32
}

/// In seconds.
fn longest_classic(career: &Career) -> u32 {
    career
        .runs_in(&[CLASSIC])
        .map(|run| run.ticks / TICK_RATE)
        .max()
        .unwrap_or(0)
}

fn arcade_wins(career: &Career) -> u32 {
    career.runs_in(&[ARCADE]).filter(|run| run.won).count() as u32
}
