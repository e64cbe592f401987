//! How a player's own Tiled map is opened, and what they are told of it.

use crate::rules::modes::{ADVENTURE, JOURNEY};
use shared::app::{ImportedLevel, LevelImporter, ReadSibling};
use shared::ui::Text;

const SCENERY: Text = Text::new(
    "Tiles and objects with no class, left out as scenery: {}",
    "没有类别的图块和对象已略过：{} 个",
);

pub const IMPORTER: LevelImporter = LevelImporter {
    extensions: &["tmj", "tmx"],
    is_level: dorayaki_tiled::is_map,
    import,
    open: Text::new("Open a Map", "打开地图"),
    hint: Text::new(
        "Or drop a Tiled map here. It reloads whenever you save it.",
        "也可以拖入 Tiled 地图，保存后会自动载入。",
    ),
    up: Text::new("Up", "上一级"),
    reloaded: Text::new("The map has been loaded again", "地图已重新载入"),
};

fn import(file: &[u8], read_sibling: ReadSibling) -> Result<ImportedLevel, String> {
    let map = dorayaki_tiled::import_map(file, read_sibling)?;
    let scenery = (map.scenery > 0).then(|| SCENERY.with(map.scenery));
    Ok(ImportedLevel {
        content: map.content,
        modes: if map.needs_journey {
            &[JOURNEY.id]
        } else {
            &[ADVENTURE.id, JOURNEY.id]
        },
        notice: match (scenery, map.fault) {
            (Some(scenery), Some(fault)) => Some(format!("{scenery}; {fault}")),
            (scenery, fault) => scenery.or(fault),
        },
    })
}
