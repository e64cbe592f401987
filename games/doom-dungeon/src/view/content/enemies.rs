//! How each kind of enemy is named, drawn and heard.

use crate::rules::EnemyKind;
use crate::view::models::{EnemyModel, enemies};
use crate::view::sounds;
use shared::audio::Sound;
use shared::draw::Color;
use shared::ui::Text;

pub struct EnemyView {
    pub name: Text,
    /// Its name with an article.
    pub in_sentence: Text,
    /// How to beat it, for the guide or for a boss's banner.
    pub hint: Text,
    /// When a boss's weak point opens, which takes the hint's place in a descent.
    pub descent_hint: Option<Text>,
    pub model: &'static EnemyModel,
    pub blood: Color,
    /// How fast its parts fly apart when it dies, in metres a tick.
    pub gib_speed: f32,
    pub spawn_sound: &'static Sound,
    pub wind_up_sound: &'static Sound,
    pub death_sound: &'static Sound,
}

impl EnemyView {
    pub const fn of(kind: EnemyKind) -> &'static Self {
        match kind {
            EnemyKind::Grunt => &GRUNT,
            EnemyKind::Runner => &RUNNER,
            EnemyKind::Brute => &BRUTE,
            EnemyKind::Shooter => &SHOOTER,
            EnemyKind::Wrecker => &WRECKER,
            EnemyKind::Stoker => &STOKER,
            EnemyKind::Matriarch => &MATRIARCH,
            EnemyKind::ShieldBearer => &SHIELD_BEARER,
            EnemyKind::Mortar => &MORTAR,
            EnemyKind::Flyer => &FLYER,
            EnemyKind::Healer => &HEALER,
            #[cfg(test)]
            EnemyKind::Trial => &SHOOTER,
        }
    }
}

static GRUNT: EnemyView = EnemyView {
    name: Text::new("Grunt", "突击兵"),
    in_sentence: Text::new("a grunt", "突击兵"),
    hint: Text::new(
        "It explodes a moment after it dies. Get out of the red circle.",
        "死后片刻会爆炸，离开红圈。",
    ),
    descent_hint: None,
    model: &enemies::GRUNT,
    blood: Color::from_hex(0xd81830),
    gib_speed: 0.13,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::SNARL,
    death_sound: &sounds::FUSE,
};

static RUNNER: EnemyView = EnemyView {
    name: Text::new("Runner", "疾行者"),
    in_sentence: Text::new("a runner", "疾行者"),
    hint: Text::new(
        "Crouch under its pounce. If it pins you, mash Jump.",
        "蹲下可躲飞扑。被压住就连按跳跃。",
    ),
    descent_hint: None,
    model: &enemies::RUNNER,
    blood: Color::from_hex(0xff7a10),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::SHRIEK,
    death_sound: &sounds::KILL,
};

static BRUTE: EnemyView = EnemyView {
    name: Text::new("Brute", "重装兵"),
    in_sentence: Text::new("a brute", "重装兵"),
    hint: Text::new(
        "Step out of its charge, and it stuns itself on a wall.",
        "闪开冲锋，它会撞墙晕倒。",
    ),
    descent_hint: None,
    model: &enemies::BRUTE,
    blood: Color::from_hex(0xff4a18),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::BELLOW,
    death_sound: &sounds::KILL,
};

static SHOOTER: EnemyView = EnemyView {
    name: Text::new("Shooter", "射手"),
    in_sentence: Text::new("a shooter", "射手"),
    hint: Text::new(
        "Crouch under its orbs, and shoot its tongue.",
        "蹲下可躲光球，舌头可以射断。",
    ),
    descent_hint: None,
    model: &enemies::SHOOTER,
    blood: Color::from_hex(0x9a3cf0),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::HUM,
    death_sound: &sounds::KILL,
};

static SHIELD_BEARER: EnemyView = EnemyView {
    name: Text::new("Shield-bearer", "盾兵"),
    in_sentence: Text::new("a shield-bearer", "盾兵"),
    hint: Text::new(
        "Flank it, wait for its bash, or break the shield with the shotgun or a blast.",
        "绕到侧面，等它盾击，或用霰弹枪和爆炸破盾。",
    ),
    descent_hint: None,
    model: &enemies::SHIELD_BEARER,
    blood: Color::from_hex(0x3c78ff),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::enemies::CLANK,
    death_sound: &sounds::enemies::CLATTER,
};

static MORTAR: EnemyView = EnemyView {
    name: Text::new("Mortar", "炮兵"),
    in_sentence: Text::new("a mortar", "炮兵"),
    hint: Text::new(
        "No cover stops its shells. Use the sniper, or get close.",
        "掩体挡不住炮弹。用狙击枪，或冲到近处打。",
    ),
    descent_hint: None,
    model: &enemies::MORTAR,
    blood: Color::from_hex(0x20c8c8),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::enemies::CRANK,
    death_sound: &sounds::enemies::CLATTER,
};

static FLYER: EnemyView = EnemyView {
    name: Text::new("Flyer", "飞行者"),
    in_sentence: Text::new("a flyer", "飞行者"),
    hint: Text::new(
        "Step out of its dive, and shoot it while it is low.",
        "闪开俯冲，在它低飞时射击。",
    ),
    descent_hint: None,
    model: &enemies::FLYER,
    blood: Color::from_hex(0xffe030),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::enemies::SCREECH,
    death_sound: &sounds::enemies::SQUAWK,
};

static HEALER: EnemyView = EnemyView {
    name: Text::new("Healer", "治疗者"),
    in_sentence: Text::new("a healer", "治疗者"),
    hint: Text::new(
        "Its beam heals the others. Hit it once, and the beam breaks.",
        "光束会治疗敌人，击中它即可打断。",
    ),
    descent_hint: None,
    model: &enemies::HEALER,
    blood: Color::from_hex(0x70ffb8),
    gib_speed: 0.05,
    spawn_sound: &sounds::PORTAL,
    wind_up_sound: &sounds::enemies::SHIMMER,
    death_sound: &sounds::enemies::WILT,
};

static WRECKER: EnemyView = EnemyView {
    name: Text::new("The Wrecker", "碎城者"),
    in_sentence: Text::new("the Wrecker", "碎城者"),
    hint: Text::new("Jump over its shock waves", "跳起躲开冲击波"),
    descent_hint: Some(Text::new(
        "Its chest opens after a shock wave or a crash",
        "冲击波或撞墙后，弱点暴露",
    )),
    model: &enemies::WRECKER,
    blood: Color::from_hex(0x50d8d0),
    gib_speed: 0.05,
    spawn_sound: &sounds::ROAR,
    wind_up_sound: &sounds::BELLOW,
    death_sound: &sounds::ROAR,
};

static STOKER: EnemyView = EnemyView {
    name: Text::new("The Stoker", "焚炉者"),
    in_sentence: Text::new("the Stoker", "焚炉者"),
    hint: Text::new("Put a wall between you and its fire", "用墙挡住它的火焰"),
    descent_hint: Some(Text::new(
        "Its furnace opens after a stream of fire",
        "喷火之后，弱点暴露",
    )),
    model: &enemies::STOKER,
    blood: Color::from_hex(0xff9020),
    gib_speed: 0.05,
    spawn_sound: &sounds::ROAR,
    wind_up_sound: &sounds::BELLOW,
    death_sound: &sounds::ROAR,
};

static MATRIARCH: EnemyView = EnemyView {
    name: Text::new("The Matriarch", "巢母"),
    in_sentence: Text::new("the Matriarch", "巢母"),
    hint: Text::new("Crouch when her brood pounces", "幼体飞扑时蹲下"),
    descent_hint: Some(Text::new(
        "Her heart opens after she calls her brood",
        "召出幼体后，弱点暴露",
    )),
    model: &enemies::MATRIARCH,
    blood: Color::from_hex(0x8ce030),
    gib_speed: 0.05,
    spawn_sound: &sounds::ROAR,
    wind_up_sound: &sounds::BELLOW,
    death_sound: &sounds::ROAR,
};
