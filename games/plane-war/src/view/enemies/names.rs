//! What the bosses and the mid-bosses are called.

use crate::rules::{EnemyKind, StageId};
use crate::view::stages::StageStyle;
use shared::ui::Text;

/// The stage's mid-boss if `kind` is one or a part of one, and otherwise its boss.
pub fn boss_name(kind: EnemyKind, stage: StageId) -> Text {
    if !matches!(kind, EnemyKind::MidBoss | EnemyKind::GunPod) {
        return StageStyle::of(stage).boss_name;
    }
    match stage {
        StageId::CoralSea => Text::new("Barracuda", "梭鱼"),
        StageId::AmberDunes => Text::new("Dust Devil", "沙魔"),
        StageId::PolarNight => Text::new("Snow Owl", "雪枭"),
    }
}
