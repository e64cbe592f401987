//! The challenges. Their words may tease a secret, and never explain one.

use super::enemies::{Enemy, EnemyState};
use super::events::Event;
use super::game::DorayakiDash;
use super::journey::Journey;
use super::medals::Medal;
use super::modes::{ADVENTURE, JOURNEY, LEVELS_CLEARED};
use super::play_state::PlayState;
use super::records;
use crate::levels;
use shared::i18n::Text;
use shared::sim::{Career, Challenge, seconds};

/// In hundredths of a tile a second. No running is this fast.
const HIGH_SPEED: u64 = 2000;
const QUICK_TICKS: u32 = seconds(30.0);

type Row = Challenge<DorayakiDash, Event>;

pub const TABLE: &[Row] = &[
    Row::new(
        "stomp",
        Text::new("Look Out Below", "从天而降"),
        Text::new("Land on a mouse.", "踩到一只老鼠。"),
        |_, events| events.iter().any(|it| matches!(it, Event::Stomped { .. })),
    ),
    Row::new(
        "snack",
        Text::new("Snack Time", "点心时间"),
        Text::new(
            "Bump a dorayaki out of a block.",
            "从砖块里顶出一个铜锣烧。",
        ),
        |_, events| {
            events.iter().any(|it| {
                matches!(
                    it,
                    Event::Dorayaki {
                        from_block: true,
                        ..
                    }
                )
            })
        },
    ),
    Row::new(
        "item",
        Text::new("What Have We Here?", "这是什么？"),
        Text::new(
            "Pick up something that is not for eating.",
            "拿到一样不能吃的东西。",
        ),
        |game, _| game.scoreboard.items_taken.count() > 0,
    ),
    Row::new(
        "checkpoint",
        Text::new("Halfway There", "跑完一半"),
        Text::new("Reach the checkpoint.", "到达中途点。"),
        |game, _| game.world.respawn_point != game.level.start,
    )
    .in_modes(&[ADVENTURE])
    .proven_by(loops_proven),
    Row::new(
        "loop-1",
        Text::new("Through the Door", "开门出发"),
        Text::new("Clear the first loop.", "通关第 1 周目。"),
        |game, _| game.flow.state.is_past_goal(),
    )
    .in_modes(&[ADVENTURE])
    .proven_by(loops_proven),
    Row::new(
        "flagpole",
        Text::new("Top of the Pole", "旗杆之顶"),
        Text::new("Catch the flagpole near its top.", "跳到旗杆的最高一段。"),
        |game, _| is_high_on_flagpole(game),
    )
    .in_modes(&[ADVENTURE]),
    Row::new(
        "fright",
        Text::new("Silver Lining", "吓一跳"),
        Text::new("Put a fright to good use.", "害怕也有害怕的用处。"),
        |_, events| events.contains(&Event::Jumped { frightened: true }),
    ),
    Row::new(
        "unharmed",
        Text::new("Not a Scratch", "一命通关"),
        Text::new(
            "Clear a loop without losing a life.",
            "不失去生命，通关一个周目。",
        ),
        |game, _| game.flow.state.is_past_goal() && game.tally.last_death.is_none(),
    )
    .in_modes(&[ADVENTURE]),
    Row::new(
        "pocket",
        Text::new("Saved for Later", "留着再用"),
        Text::new(
            "Put a gadget in the pocket, and take it out again.",
            "把道具放进口袋，再拿出来。",
        ),
        |_, events| events.iter().any(|it| matches!(it, Event::Unpocketed(_))),
    )
    .in_modes(&[JOURNEY]),
    Row::counted(
        "golden",
        Text::new("Sweet Tooth", "甜食家"),
        Text::new(
            "Find a level's three golden dorayaki in one run.",
            "一次找到一关里的三个金色铜锣烧。",
        ),
        3,
        |game, _| game.journey.as_ref().map_or(0, Journey::golden_count),
    )
    .in_modes(&[JOURNEY]),
    Row::counted(
        "stomp-chain",
        Text::new("Stepping Stones", "三连踩"),
        Text::new("Stomp three times without landing.", "不落地连踩三次。"),
        3,
        |game, _| game.hero.stomps.links(),
    ),
    Row::new(
        "room",
        Text::new("Off the Beaten Track", "别有洞天"),
        Text::new(
            "Find a place where the sun never shines.",
            "找到一个见不到天空的地方。",
        ),
        |game, _| game.hero.room.is_some(),
    )
    .in_modes(&[ADVENTURE]),
    Row::new(
        "hidden",
        Text::new("Out of Thin Air", "无中生有"),
        Text::new(
            "Find something where there was nothing.",
            "在什么都没有的地方有所发现。",
        ),
        |_, events| events.iter().any(|it| matches!(it, Event::Revealed(_))),
    ),
    Row::counted(
        "shell",
        Text::new("Strike!", "全中！"),
        Text::new(
            "Make one mouse bowl over four others.",
            "用一只老鼠撞倒另外四只。",
        ),
        4,
        |game, _| most_shell_victims(game),
    ),
    Row::new(
        "combo",
        Text::new("Better Together", "一加一大于二"),
        Text::new("Find out what an ability combo is.", "完成一次能力组合。"),
        |game, _| game.loops.current.combos > 0,
    ),
    Row::new(
        "peaceful",
        Text::new("Live and Let Live", "和平相处"),
        Text::new(
            "Clear a loop without defeating a mouse.",
            "不打倒一只老鼠，通关一个周目。",
        ),
        |game, _| game.flow.state.is_past_goal() && !game.tally.has_defeated,
    )
    .in_modes(&[ADVENTURE]),
    Row::new(
        "speed",
        Text::new("Faster Than Feet", "比跑还快"),
        Text::new(
            "Reach a top speed of 20 tiles a second.",
            "最高速度达到每秒 20 格。",
        ),
        |game, _| game.loops.current.top_speed_in_hundredths() >= HIGH_SPEED,
    )
    .proven_by(|career| (career.personal_best(records::TOP_SPEED) >= Some(HIGH_SPEED)).into()),
    Row::counted(
        "loop-3",
        Text::new("Night Shift", "夜行者"),
        Text::new("Clear loop 3.", "通关第 3 周目。"),
        3,
        |game, _| loops_cleared(game),
    )
    .in_modes(&[ADVENTURE])
    .proven_by(loops_proven),
    Row::new(
        "quick",
        Text::new("Express Delivery", "特快专递"),
        Text::new(
            "Clear the first loop in under 30 seconds.",
            "在 30 秒内通关第 1 周目。",
        ),
        |game, _| {
            let first = game.loops.cleared(game.flow.state).next();
            first.is_some_and(|stats| stats.ticks < QUICK_TICKS)
        },
    )
    .in_modes(&[ADVENTURE])
    .proven_by(|career| {
        let best = career.personal_best(&records::loop_time(1));
        best.is_some_and(|ticks| ticks < QUICK_TICKS.into()).into()
    }),
    Row::new(
        "chain-life",
        Text::new("Chain Reaction", "连锁反应"),
        Text::new(
            "Keep a chain going until it gives a life.",
            "连续打倒老鼠，直到加一条生命。",
        ),
        |game, _| game.world.enemies.headway.chain_lives > 0,
    )
    .in_modes(&[ADVENTURE]),
    Row::counted(
        "sky",
        Text::new("Head in the Clouds", "天外有天"),
        Text::new(
            "Find three of the sky's secrets in one loop.",
            "在一个周目里发现天上的三个秘密。",
        ),
        3,
        |game, _| game.tally.sky_blocks,
    )
    .in_modes(&[ADVENTURE]),
    Row::new(
        "king",
        Text::new("Uncrowned", "打败鼠王"),
        Text::new(
            "Clear one of the Mouse King's levels at the first try.",
            "一次不倒下，通过鼠王的关卡。",
        ),
        |game, _| {
            cleared_level(game).is_some_and(|it| it.deaths == 0) && game.world.king().is_some()
        },
    )
    .in_modes(&[JOURNEY]),
    Row::new(
        "gold-medal",
        Text::new("Golden Time", "黄金时间"),
        Text::new(
            "Clear a level in its gold medal's time.",
            "在金牌时间内通过一关。",
        ),
        |game, _| {
            cleared_level(game).is_some()
                && Medal::for_time(game.milliseconds(), &game.level) == Some(Medal::Gold)
        },
    )
    .in_modes(&[JOURNEY]),
    Row::counted(
        LEVELS_CLEARED,
        Text::new("Journey's End", "旅程的终点"),
        Text::new(
            "Clear the Journey's levels, one after another.",
            "一关接一关，走完旅程。",
        ),
        levels::JOURNEY.len() as u32,
        |game, _| {
            cleared_level(game)
                .and_then(|it| it.level_number)
                .unwrap_or(0) as u32
        },
    )
    .in_modes(&[JOURNEY])
    .proven_by(levels_proven),
    Row::counted(
        "loop-5",
        Text::new("Against the Tide", "鼠口脱险"),
        Text::new("Clear loop 5.", "通关第 5 周目。"),
        5,
        |game, _| loops_cleared(game),
    )
    .in_modes(&[ADVENTURE])
    .proven_by(loops_proven),
    Row::of_career(
        "all-golden",
        Text::new("Golden Feast", "金色大餐"),
        Text::new("Find every golden dorayaki.", "找到所有金色铜锣烧。"),
        3 * levels::JOURNEY.len() as u32,
        goldens_found,
    )
    .in_modes(&[JOURNEY]),
];

fn cleared_level(game: &DorayakiDash) -> Option<&Journey> {
    (game.journey.as_ref()).filter(|_| game.flow.state == PlayState::Cleared)
}

/// The last level that has a time.
fn levels_proven(career: &Career) -> u32 {
    let has_time = |&number: &usize| career.personal_best(&records::level_time(number)).is_some();
    (1..=levels::JOURNEY.len()).rfind(has_time).unwrap_or(0) as u32
}

fn goldens_found(career: &Career) -> u32 {
    let all = (1..=levels::JOURNEY.len())
        .flat_map(|number| [0, 1, 2].map(|index| records::golden(number, index)));
    all.filter(|name| career.personal_best(name).is_some())
        .count() as u32
}

fn loops_cleared(game: &DorayakiDash) -> u32 {
    game.loops.cleared(game.flow.state).count() as u32
}

/// Each loop that has ever been cleared has a time.
fn loops_proven(career: &Career) -> u32 {
    let has_time = |&number: &u32| career.personal_best(&records::loop_time(number)).is_some();
    (1..).take_while(has_time).count() as u32
}

fn is_high_on_flagpole(game: &DorayakiDash) -> bool {
    let PlayState::Sliding(from) = game.flow.state else {
        return false;
    };
    let top_band = game.ruleset.points.flagpole.last();
    top_band.is_some_and(|band| from.y - game.level.flagpole.y >= band.min_height)
}

fn most_shell_victims(game: &DorayakiDash) -> u32 {
    let victims = |enemy: &Enemy| match enemy.state {
        EnemyState::SlidingShell { victims } => victims,
        _ => 0,
    };
    game.world
        .enemies
        .alive
        .iter()
        .map(victims)
        .max()
        .unwrap_or(0)
}
