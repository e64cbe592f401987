//! How each elite trait is named and drawn.

use crate::rules::EliteTrait;
use crate::view::art;
use crate::view::models::{elites, enemies};
use shared::draw::Sprite;
use shared::scene::Mesh;
use shared::ui::Text;

pub struct EliteView {
    pub name: Text,
    /// For the guide.
    pub hint: Text,
    pub icon: &'static Sprite,
    pub regalia: Regalia,
}

/// Copies of a mesh, which stand evenly round the body and face outward.
pub struct Regalia {
    pub mesh: &'static Mesh,
    pub count: u32,
    pub size: f32,
    /// As a fraction of the head's.
    pub height: f32,
    /// From the body's side.
    pub gap: f32,
    /// In radians a second.
    pub spin: f32,
}

impl EliteView {
    pub const fn of(elite: EliteTrait) -> &'static Self {
        match elite {
            EliteTrait::Armored => &ARMORED,
            EliteTrait::Swift => &SWIFT,
            EliteTrait::Splitting => &SPLITTING,
            EliteTrait::Vengeful => &VENGEFUL,
        }
    }
}

static ARMORED: EliteView = EliteView {
    name: Text::new("Armoured", "装甲"),
    hint: Text::new(
        "An elite whose plates blunt bullets. Aim for the head, or use the sniper.",
        "身体很难打穿的精英。瞄准头部，或用狙击枪。",
    ),
    icon: &art::ELITE_ARMORED,
    regalia: Regalia {
        mesh: &elites::PLATE,
        count: 5,
        size: 0.36,
        height: 0.55,
        gap: 0.15,
        spin: 1.2,
    },
};

static SWIFT: EliteView = EliteView {
    name: Text::new("Swift", "疾速"),
    hint: Text::new(
        "An elite that moves and attacks faster. Stop it with the shotgun.",
        "移动和攻击都更快的精英。用霰弹枪打断它。",
    ),
    icon: &art::ELITE_SWIFT,
    regalia: Regalia {
        mesh: &elites::VANES,
        count: 2,
        size: 1.0,
        height: 0.75,
        gap: -0.1,
        spin: 0.0,
    },
};

static SPLITTING: EliteView = EliteView {
    name: Text::new("Splitting", "分裂"),
    hint: Text::new(
        "An elite that leaves two runners behind. Kill it from a distance.",
        "死后分裂成两个疾行者的精英。离远再打。",
    ),
    icon: &art::ELITE_SPLITTING,
    regalia: Regalia {
        mesh: &elites::EGG,
        count: 2,
        size: 0.34,
        height: 0.95,
        gap: 0.25,
        spin: 0.0,
    },
};

static VENGEFUL: EliteView = EliteView {
    name: Text::new("Vengeful", "复仇"),
    hint: Text::new(
        "An elite that shells you as it dies. Run forward or back.",
        "死后向你发射炮弹的精英。向前或向后跑。",
    ),
    icon: &art::ELITE_VENGEFUL,
    regalia: Regalia {
        mesh: &enemies::SHELL,
        count: 3,
        size: 0.24,
        height: 1.12,
        gap: 0.3,
        spin: 2.2,
    },
};
