//! The materials of the weapons and the hands, in each of the player's skins.

use shared::scene::Material;

#[derive(Clone, Copy)]
pub enum Finish {
    Standard,
    Jade,
    Magma,
}

/// Each is named for what it is in the standard finish.
pub struct Palette {
    pub steel: Material,
    pub gunmetal: Material,
    pub black: Material,
    pub wood: Material,
    pub brass: Material,
    pub paint: Material,
    pub shell: Material,
    pub stripe: Material,
    pub light: Material,
    pub glove: Material,
    pub fingers: Material,
    pub armour: Material,
}

impl Finish {
    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Standard => &STANDARD,
            Self::Jade => &JADE,
            Self::Magma => &MAGMA,
        }
    }
}

/// A weapon fills a fifth of the view, so it glows a little and never goes wholly dark.
const fn material(color: u32, gloss: f32) -> Material {
    Material::matte(color).gloss(gloss).glow(0.25)
}

const STANDARD: Palette = Palette {
    steel: material(0xb8c0d4, 0.7),
    gunmetal: material(0x606478, 0.6),
    black: material(0x2a2a38, 0.4),
    wood: material(0xb0602c, 0.3),
    brass: material(0xffc850, 0.8),
    paint: material(0xff8a24, 0.4),
    shell: material(0xe8f0f4, 0.5),
    stripe: Material::matte(0x2f7fe0),
    light: Material::unlit(0x60f0ff),
    glove: material(0x48404c, 0.15),
    fingers: material(0xd89870, 0.1),
    armour: material(0x5c9060, 0.4),
};

const JADE: Palette = {
    let jade = material(0x28d0a0, 0.9).glow(0.4);
    let ivory = material(0xf8f4e4, 0.5).glow(0.4);
    Palette {
        steel: jade,
        gunmetal: material(0x14a080, 0.8).glow(0.4),
        black: material(0x10403c, 0.5),
        wood: ivory,
        paint: ivory,
        shell: jade,
        stripe: ivory,
        light: Material::unlit(0xffe080),
        glove: material(0x14544c, 0.2),
        armour: ivory,
        ..STANDARD
    }
};

const MAGMA: Palette = {
    let obsidian = material(0x241c2c, 0.9);
    let lava = material(0xff5a10, 0.3).glow(0.9);
    let embers = Material::unlit(0xffc030);
    Palette {
        steel: material(0x3c2c40, 0.9),
        gunmetal: obsidian,
        black: lava,
        wood: material(0x781828, 0.5),
        brass: embers,
        paint: obsidian,
        shell: obsidian,
        stripe: embers,
        light: embers,
        glove: material(0x781828, 0.2),
        fingers: material(0x3c2c40, 0.6),
        armour: obsidian,
    }
};
