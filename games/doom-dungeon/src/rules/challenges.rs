//! The challenges, from the first minute to mastery.

use super::bests::{FASTEST_WIN, FURTHEST_WAVE, HIGHEST_HEAT};
use super::content::{Act, Attack, EnemyKind, Family, Grab, Product, RoomPhase, Twist, Weapon};
use super::damage::DamageSource;
use super::events::Event;
use super::game::DoomDungeon;
use super::modes::{CAPSTONE, CLASSIC, DESCENT, HEAT_WINS, SHUFFLE, WEAK_POINT};
use shared::i18n::Text;
use shared::sim::math::Vec3;
use shared::sim::{Career, Challenge, Outcome, Rules, seconds};

/// These two unlock skins.
pub const FIRST_WAVE: &str = "first-wave";
pub const WIN: &str = "win";

const FAST_WIN_TICKS: u32 = seconds(17.0 * 60.0);

type Row = Challenge<DoomDungeon, Event>;

pub const ALL: &[Row] = &[
    Row::new(
        FIRST_WAVE,
        Text::new("Warm Welcome", "初战告捷"),
        Text::new("Clear the first wave.", "清空第一波敌人。"),
        |game, _| game.dungeon.wave > 1,
    )
    .proven_by(|career| has_passed(career, 1)),
    Row::new(
        "headshot",
        Text::new("Headhunter", "一枪爆头"),
        Text::new(
            "Kill an enemy with a shot to the head.",
            "爆头击杀一个敌人。",
        ),
        |_, events| kills(events).any(|kill| kill.in_head),
    ),
    Row::new(
        "chain-reaction",
        Text::new("Chain Reaction", "连锁爆炸"),
        Text::new(
            "Kill an enemy with a dead grunt's blast.",
            "用突击兵的爆炸炸死一个敌人。",
        ),
        |_, events| kills(events).any(|kill| kill.source == DamageSource::DeathBlast),
    ),
    Row::new(
        "shake-off",
        Text::new("Get Off Me", "挣脱"),
        Text::new(
            "Shake off a runner that has pinned you.",
            "被疾行者压住后挣脱。",
        ),
        |game, events| {
            events.contains(&Event::Held(Grab::Free))
                && game.player.struggles >= game.ruleset.grabs.presses_to_shake_off
        },
    ),
    Row::new(
        "duck",
        Text::new("Duck!", "低头躲过"),
        Text::new("Crouch under a runner's pounce.", "蹲下躲过疾行者的飞扑。"),
        |_, events| events.contains(&Event::Dodged(Attack::Pounce)),
    ),
    Row::new(
        "matador",
        Text::new("Matador", "斗牛士"),
        Text::new("Make a brute charge into a wall.", "引重装兵撞墙。"),
        |_, events| {
            events.iter().any(
                |event| matches!(event, Event::Stunned(enemy) if enemy.kind == EnemyKind::Brute),
            )
        },
    ),
    Row::new(
        "sever",
        Text::new("Tongue-Tied", "断舌"),
        Text::new("Sever a shooter's tongue.", "射断射手的舌头。"),
        |_, events| {
            events
                .iter()
                .any(|event| matches!(event, Event::Severed { .. }))
        },
    ),
    Row::new(
        "upgrade",
        Text::new("Money Well Spent", "物有所值"),
        Text::new("Buy an upgrade in a supply room.", "在补给房购买一次强化。"),
        |_, events| {
            events
                .iter()
                .any(|event| matches!(event, Event::Bought(Product::Upgrade(_))))
        },
    ),
    Row::new(
        "jump-quake",
        Text::new("Jump Rope", "一跃而过"),
        Text::new(
            "Jump over the Wrecker's shock wave.",
            "跳过碎城者的冲击波。",
        ),
        |_, events| events.contains(&Event::Dodged(Attack::Quake)),
    ),
    Row::new(
        "wrecker",
        Text::new("Wrecked", "走出废墟"),
        Text::new("Beat the Wrecker.", "击败碎城者。"),
        |game, _| game.scoreboard.bosses_beaten >= 1,
    )
    .proven_by(|career| has_passed(career, Act::Alleys.last_wave())),
    Row::new(
        CAPSTONE,
        Text::new("Full Set", "自成一派"),
        Text::new(
            "In Descent, gather three relics of one family.",
            "在深入模式集齐同系的三件遗物。",
        ),
        |_, events| (events.iter()).any(|event| matches!(event, Event::GainedCapstone(_))),
    )
    .in_modes(&[DESCENT]),
    Row::new(
        "trapper",
        Text::new("Trapper", "借刀杀人"),
        Text::new(
            "In Descent, kill an enemy with a trap.",
            "在深入模式用机关击杀敌人。",
        ),
        |_, events| kills(events).any(|kill| matches!(kill.source, DamageSource::Trap(_))),
    )
    .in_modes(&[DESCENT]),
    Row::new(
        WEAK_POINT,
        Text::new("Soft Spot", "直击弱点"),
        Text::new(
            "In Descent, hit a boss's weak point with the sniper.",
            "在深入模式用狙击枪击中首领弱点。",
        ),
        |game, events| {
            game.inventory.arsenal.equipped == Weapon::Sniper
                && (events.iter()).any(|event| matches!(event, Event::HitWeakPoint { .. }))
        },
    )
    .in_modes(&[DESCENT]),
    Row::new(
        "shield-breaker",
        Text::new("Door Knocker", "破盾"),
        Text::new("In Descent, break a shield.", "在深入模式打碎一面盾。"),
        |_, events| (events.iter()).any(|event| matches!(event, Event::BrokeShield(_))),
    )
    .in_modes(&[DESCENT]),
    Row::new(
        "long-shot",
        Text::new("Long Shot", "远程狙杀"),
        Text::new(
            "Kill with a sniper headshot from 20 metres.",
            "在 20 米外用狙击枪爆头击杀。",
        ),
        |game, events| {
            kills(events).any(|kill| {
                kill.in_head
                    && kill.source == DamageSource::Weapon(Weapon::Sniper)
                    && game.player.distance_to(kill.at) >= 20.0
            })
        },
    ),
    Row::counted(
        "three-in-one",
        Text::new("Three in One", "一石三鸟"),
        Text::new(
            "Kill three enemies at once with an item.",
            "用一个道具同时击杀三个敌人。",
        ),
        3,
        |_, events| {
            kills(events)
                .filter(|kill| matches!(kill.source, DamageSource::Item | DamageSource::Missile))
                .count() as u32
        },
    ),
    Row::counted(
        "full-chain",
        Text::new("Rampage", "连杀不停"),
        Text::new(
            "Chain nine kills, each within four seconds of the last.",
            "连杀九个敌人，每次间隔不过四秒。",
        ),
        9,
        |game, _| game.scoreboard.chain.links(),
    ),
    Row::new(
        "stoker",
        Text::new("Fire Out", "熄火"),
        Text::new("Beat the Stoker.", "击败焚炉者。"),
        |game, _| game.scoreboard.bosses_beaten >= 2,
    )
    .proven_by(|career| has_passed(career, Act::Incinerator.last_wave())),
    Row::new(
        "clean-room",
        Text::new("Not a Scratch", "全身而退"),
        Text::new(
            "Clear a room of act 2 or 3 without being hurt.",
            "无伤清空第二或第三关的一个房间。",
        ),
        |game, _| {
            let room = game.dungeon.room;
            game.dungeon.phase == RoomPhase::Cleared
                && room.act() != Act::Alleys
                && !game.dungeon.is_shop()
                && !game.tally.is_hurt_in_room
        },
    ),
    Row::new(
        "pistol-boss",
        Text::new("Sidearm", "手枪足够"),
        Text::new(
            "Beat a boss with the pistol alone.",
            "只用手枪击败一个首领。",
        ),
        |game, events| kills_boss(events) && !game.tally.has_used_more_than_sidearm,
    ),
    Row::new(
        WIN,
        Text::new("Out Alive", "活着出去"),
        Text::new("Beat the Matriarch, and win a run.", "击败巢母，通关一次。"),
        |game, _| has_won(game),
    )
    .proven_by(|career| fastest_win(career).is_some().into()),
    Row::new(
        "clean-boss",
        Text::new("Untouchable", "无伤首领"),
        Text::new(
            "Beat the Matriarch without being hurt in her room.",
            "无伤击败巢母。",
        ),
        |game, _| has_won(game) && !game.tally.is_hurt_in_room,
    ),
    Row::new(
        "no-purchase",
        Text::new("Tight Fist", "一毛不拔"),
        Text::new("Win without buying anything.", "不买任何东西通关。"),
        |game, _| has_won(game) && !game.tally.has_bought,
    ),
    Row::new(
        "fast-win",
        Text::new("In a Hurry", "速战速决"),
        Text::new(
            "Win Classic or Shuffle in under 17 minutes.",
            "在 17 分钟内通关经典或随机模式。",
        ),
        |game, _| has_won(game) && game.ticks < FAST_WIN_TICKS,
    )
    .proven_by(|career| {
        fastest_win(career)
            .is_some_and(|ticks| ticks < FAST_WIN_TICKS.into())
            .into()
    })
    .in_modes(&[CLASSIC, SHUFFLE]),
    Row::counted(
        "three-capstones",
        Text::new("Collector", "集大成者"),
        Text::new(
            "In Descent, hold three capstones at once.",
            "在深入模式同时集齐三个系。",
        ),
        3,
        |game, _| {
            let build = game.player.build;
            Family::ALL
                .into_iter()
                .filter(|&family| build.has_capstone(family))
                .count() as u32
        },
    )
    .in_modes(&[DESCENT]),
    Row::counted(
        HEAT_WINS,
        Text::new("Into the Fire", "烈火试炼"),
        Text::new(
            "Win Descent at each heat. A win opens the next.",
            "在每级热度通关深入模式，通关即开下一级。",
        ),
        Twist::ALL.len() as u32 + 1,
        |game, _| match &game.ruleset.descent {
            Some(descent) if has_won(game) => descent.heat + 1,
            _ => 0,
        },
    )
    .proven_by(|career| {
        career
            .personal_best(HIGHEST_HEAT)
            .map_or(0, |heat| heat.min(99) as u32 + 1)
    })
    .in_modes(&[DESCENT]),
];

/// A fatal hit on an enemy.
struct Kill {
    at: Vec3,
    in_head: bool,
    source: DamageSource,
}

fn kills(events: &[Event]) -> impl Iterator<Item = Kill> {
    events.iter().filter_map(|event| match *event {
        Event::Hit {
            enemy,
            at,
            in_head,
            source,
            ..
        } if enemy.health <= 0.0 => Some(Kill {
            at,
            in_head,
            source,
        }),
        _ => None,
    })
}

fn kills_boss(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Killed { enemy, .. } if enemy.is_boss()))
}

fn has_won(game: &DoomDungeon) -> bool {
    game.outcome() == Outcome::Won
}

/// A boss stands between the last wave of its act and the next.
fn has_passed(career: &Career, wave: u32) -> u32 {
    (career.personal_best(FURTHEST_WAVE) > Some(wave.into())).into()
}

fn fastest_win(career: &Career) -> Option<u64> {
    career.personal_best(FASTEST_WIN)
}
