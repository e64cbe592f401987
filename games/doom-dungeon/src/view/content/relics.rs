//! How each relic and capstone is named, explained, drawn and heard.

use crate::rules::{Build, Family, Perk, Relic};
use crate::view::art;
use crate::view::sounds::{self, relics as own};
use shared::audio::Sound;
use shared::draw::Sprite;
use shared::ui::Text;

pub struct PerkView {
    pub name: Text,
    /// What it does.
    pub sentence: Text,
    pub icon: &'static Sprite,
    /// These two come each time that it triggers.
    pub sound: &'static Sound,
    pub flourish: Flourish,
}

/// What shows that a perk has triggered, in its family's colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Flourish {
    Sparks,
    /// A shock wave along the floor.
    Wave,
    /// Drops that fly to the player.
    Drain,
    /// A cut across the victim.
    Slash,
    /// The gun lights up, which suits what comes with every shot.
    Gleam,
    /// Streaks at the edges of the view.
    Rush,
}

impl PerkView {
    pub const fn of(perk: Perk) -> Self {
        match perk {
            Perk::Relic(relic) => of_relic(relic),
            Perk::Capstone(family) => of_capstone(family),
        }
    }
}

pub const fn family_of(perk: Perk) -> Family {
    match perk {
        Perk::Relic(relic) => relic.family(),
        Perk::Capstone(family) => family,
    }
}

/// Family by family, with each capstone after its relics.
pub fn perks_of(build: Build) -> impl Iterator<Item = Perk> {
    Family::ALL.into_iter().flat_map(move |family| {
        let relics = build.relics().filter(move |it| it.family() == family);
        let capstone = build.has_capstone(family).then_some(Perk::Capstone(family));
        relics.map(Perk::Relic).chain(capstone)
    })
}

const fn of_relic(relic: Relic) -> PerkView {
    match relic {
        Relic::ShortFuse => PerkView {
            name: Text::new("Short Fuse", "短引信"),
            sentence: Text::new(
                "Grunts that are caught in a blast explode too.",
                "被炸到的突击兵会随即爆炸。",
            ),
            icon: &art::RELIC_SHORT_FUSE,
            sound: &own::FIZZ,
            flourish: Flourish::Sparks,
        },
        Relic::BlastRider => PerkView {
            name: Text::new("Blast Rider", "火箭跳"),
            sentence: Text::new(
                "Blasts launch you. Those of grunts and barrels no longer hurt.",
                "爆炸会把你送上天，突击兵和油桶不再伤你。",
            ),
            icon: &art::RELIC_BLAST_RIDER,
            sound: &own::WHOOSH,
            flourish: Flourish::Rush,
        },
        Relic::Tinder => PerkView {
            name: Text::new("Tinder", "火星"),
            sentence: Text::new(
                "Shooting an unhurt enemy sets it alight.",
                "射中满血的敌人，会使它着火。",
            ),
            icon: &art::RELIC_TINDER,
            sound: &own::IGNITE,
            flourish: Flourish::Sparks,
        },
        Relic::HotMagazine => PerkView {
            name: Text::new("Hot Magazine", "爆破弹匣"),
            sentence: Text::new(
                "Reload after half a magazine or more to throw a grenade.",
                "打出半个弹匣后，换弹时会发射炸弹。",
            ),
            icon: &art::RELIC_HOT_MAGAZINE,
            sound: &sounds::LAUNCH,
            flourish: Flourish::Gleam,
        },
        Relic::PowderKeg => PerkView {
            name: Text::new("Powder Keg", "火药桶"),
            sentence: Text::new(
                "Every enemy explodes when it dies.",
                "所有敌人死后都会爆炸。",
            ),
            icon: &art::RELIC_POWDER_KEG,
            sound: &own::FIZZ,
            flourish: Flourish::Sparks,
        },
        Relic::Minelayer => PerkView {
            name: Text::new("Minelayer", "布雷"),
            sentence: Text::new("Crouch to lay a mine.", "蹲下即可放置地雷。"),
            icon: &art::RELIC_MINELAYER,
            sound: &own::ARM,
            flourish: Flourish::Sparks,
        },
        Relic::Fork => PerkView {
            name: Text::new("Fork", "分叉闪电"),
            sentence: Text::new(
                "A headshot arcs to two more enemies.",
                "爆头放出闪电，再击中两个敌人。",
            ),
            icon: &art::RELIC_FORK,
            sound: &own::CRACKLE,
            flourish: Flourish::Sparks,
        },
        Relic::Thunderclap => PerkView {
            name: Text::new("Thunderclap", "震天雷"),
            sentence: Text::new(
                "A hit with a magazine's last round stuns all near it.",
                "弹匣的最后一发命中时，震晕它周围的敌人。",
            ),
            icon: &art::RELIC_THUNDERCLAP,
            sound: &own::CLAP,
            flourish: Flourish::Wave,
        },
        Relic::ClosedCircuit => PerkView {
            name: Text::new("Closed Circuit", "闭合回路"),
            sentence: Text::new("A headshot costs no ammunition.", "爆头不消耗弹药。"),
            icon: &art::RELIC_CLOSED_CIRCUIT,
            sound: &own::PING,
            flourish: Flourish::Gleam,
        },
        Relic::Capacitor => PerkView {
            name: Text::new("Capacitor", "电容"),
            sentence: Text::new(
                "Hold your fire for a moment, and the next shot hits far harder.",
                "停火片刻后，下一发的伤害大大加强。",
            ),
            icon: &art::RELIC_CAPACITOR,
            sound: &own::CHARGE,
            flourish: Flourish::Gleam,
        },
        Relic::LightningRod => PerkView {
            name: Text::new("Lightning Rod", "天雷"),
            sentence: Text::new(
                "A streak of hits with no miss calls down a bolt.",
                "连续命中会引来一道天雷。",
            ),
            icon: &art::RELIC_LIGHTNING_ROD,
            sound: &own::CLAP,
            flourish: Flourish::Sparks,
        },
        Relic::LiveWire => PerkView {
            name: Text::new("Live Wire", "高压线"),
            sentence: Text::new(
                "Swap guns, and your first shot arcs through the crowd.",
                "换枪后的第一发命中时，放出连锁闪电。",
            ),
            icon: &art::RELIC_LIVE_WIRE,
            sound: &own::CRACKLE,
            flourish: Flourish::Sparks,
        },
        Relic::Thirst => PerkView {
            name: Text::new("Thirst", "嗜血"),
            sentence: Text::new(
                "Close kills heal you, but health no longer returns by itself.",
                "近身击杀可回血，但生命不再自动恢复。",
            ),
            icon: &art::RELIC_THIRST,
            sound: &own::GULP,
            flourish: Flourish::Drain,
        },
        Relic::LastStand => PerkView {
            name: Text::new("Last Stand", "死战"),
            sentence: Text::new(
                "The lower your health, the harder your shots hit.",
                "生命越低，射击的伤害越高。",
            ),
            icon: &art::RELIC_LAST_STAND,
            sound: &own::THROB,
            flourish: Flourish::Gleam,
        },
        Relic::Spite => PerkView {
            name: Text::new("Spite", "血刺"),
            sentence: Text::new(
                "When you are hurt, you wound and stun all near you.",
                "受伤时，反击并震晕周围的敌人。",
            ),
            icon: &art::RELIC_SPITE,
            sound: &sounds::SLAM,
            flourish: Flourish::Wave,
        },
        Relic::Payback => PerkView {
            name: Text::new("Payback", "以血还血"),
            sentence: Text::new(
                "Shoot back at once to regain the health that a hit took.",
                "受伤后快速还击，可取回失去的生命。",
            ),
            icon: &art::RELIC_PAYBACK,
            sound: &own::THROB,
            flourish: Flourish::Drain,
        },
        Relic::BloodPrice => PerkView {
            name: Text::new("Blood Price", "血弹"),
            sentence: Text::new(
                "Any empty gun but the pistol refills at once, for a little health.",
                "弹匣打空时消耗生命，即刻装满（手枪除外）。",
            ),
            icon: &art::RELIC_BLOOD_PRICE,
            sound: &own::GULP,
            flourish: Flourish::Gleam,
        },
        Relic::Cleaver => PerkView {
            name: Text::new("Cleaver", "屠刀"),
            sentence: Text::new(
                "Weakened enemies within reach die, and give ammunition.",
                "自动击杀近身的重伤敌人，并补给弹药。",
            ),
            icon: &art::RELIC_CLEAVER,
            sound: &own::CHOP,
            flourish: Flourish::Slash,
        },
        Relic::Slide => PerkView {
            name: Text::new("Slide", "滑行"),
            sentence: Text::new(
                "Crouch in a sprint to slide, which reloads your gun.",
                "加速跑时蹲下即可滑行，同时换弹。",
            ),
            icon: &art::RELIC_SLIDE,
            sound: &own::SKID,
            flourish: Flourish::Rush,
        },
        Relic::Skyshot => PerkView {
            name: Text::new("Skyshot", "空中射击"),
            sentence: Text::new(
                "Shots from the air pierce, and hit harder.",
                "在空中射击可穿透敌人，伤害更高。",
            ),
            icon: &art::RELIC_SKYSHOT,
            sound: &own::PING,
            flourish: Flourish::Gleam,
        },
        Relic::Updraft => PerkView {
            name: Text::new("Updraft", "腾空"),
            sentence: Text::new("Jump again in the air.", "可在空中再跳一次。"),
            icon: &art::RELIC_UPDRAFT,
            sound: &own::WHOOSH,
            flourish: Flourish::Rush,
        },
        Relic::Meteor => PerkView {
            name: Text::new("Meteor", "流星"),
            sentence: Text::new(
                "Land from a high jump to hurt all near you.",
                "高跳后着地，震伤周围的敌人。",
            ),
            icon: &art::RELIC_METEOR,
            sound: &sounds::SLAM,
            flourish: Flourish::Wave,
        },
        Relic::Tailwind => PerkView {
            name: Text::new("Tailwind", "疾风"),
            sentence: Text::new(
                "A kill refills your stamina, and speeds up your feet and guns.",
                "击杀可回满耐力，并加快移动和射击。",
            ),
            icon: &art::RELIC_TAILWIND,
            sound: &own::WHOOSH,
            flourish: Flourish::Rush,
        },
        Relic::Ram => PerkView {
            name: Text::new("Ram", "冲撞"),
            sentence: Text::new(
                "Sprint into an enemy to knock it back and stun it.",
                "加速跑时可撞飞并撞晕敌人。",
            ),
            icon: &art::RELIC_RAM,
            sound: &sounds::SLAM,
            flourish: Flourish::Slash,
        },
    }
}

const fn of_capstone(family: Family) -> PerkView {
    match family {
        Family::Blast => PerkView {
            name: Text::new("Inferno", "焚天"),
            sentence: Text::new(
                "Blasts ignite, and what dies burning explodes.",
                "爆炸使敌人着火，着火的敌人死后爆炸。",
            ),
            icon: &art::CAPSTONE_BLAST,
            sound: &own::IGNITE,
            flourish: Flourish::Sparks,
        },
        Family::Storm => PerkView {
            name: Text::new("Tempest", "雷暴"),
            sentence: Text::new(
                "A kill by a gun throws an arc, and arcs stun.",
                "用枪击杀会放出闪电，闪电能击晕敌人。",
            ),
            icon: &art::CAPSTONE_STORM,
            sound: &own::CRACKLE,
            flourish: Flourish::Sparks,
        },
        Family::Blood => PerkView {
            name: Text::new("Undying", "不死"),
            sentence: Text::new(
                "Survive one fatal blow in each act.",
                "每关可挡下一次致命伤。",
            ),
            icon: &art::CAPSTONE_BLOOD,
            sound: &own::CAPSTONE,
            flourish: Flourish::Wave,
        },
        Family::Motion => PerkView {
            name: Text::new("Blur", "无影"),
            sentence: Text::new(
                "At a sprint or in the air, dodge a hit every few seconds.",
                "加速跑或在空中时，每隔数秒躲开一次攻击。",
            ),
            icon: &art::CAPSTONE_MOTION,
            sound: &own::DODGE,
            flourish: Flourish::Rush,
        },
    }
}
