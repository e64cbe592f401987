//! Everything that flies.

use super::{THEME, art, stage};
use crate::rules::{Body, Caliber, Enemy, FIELD, Item, ItemKind, Kind, PlaneWar, Reward};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Sprite, SpriteParams, WHITE};
use shared::sim::math::{Vec2, lerp, progress, sin, vec2};
use shared::sim::{Outcome, Rules};

const SHADOW_OFFSET: Vec2 = vec2(20.0, 34.0);
const HERO_NOZZLES: [Vec2; 2] = [vec2(-11.5, 58.0), vec2(11.5, 58.0)];
/// The width of the hero's picture on its sheet.
const HERO_WIDTH: f32 = 102.0;

/// A kind of plane: its picture, and where its moving parts are.
pub struct Model {
    sprite: &'static Sprite,
    /// Each has a twin on the other wing, unless it is in the middle.
    engines: &'static [(Engine, Vec2, f32)],
    /// Where its damage shows, in the order in which it appears.
    pub wounds: &'static [Vec2],
    pub paint: Color,
}

#[derive(Clone, Copy)]
enum Engine {
    Propeller,
    Rotor,
    Jet,
}

const fn model(
    sprite: &'static Sprite,
    paint: u32,
    engines: &'static [(Engine, Vec2, f32)],
    wounds: &'static [Vec2],
) -> Model {
    Model {
        sprite,
        engines,
        wounds,
        paint: Color::from_hex(paint),
    }
}

const BOSS_WOUNDS: &[Vec2] = &[
    vec2(-60.0, -8.0),
    vec2(52.0, 2.0),
    vec2(14.0, -44.0),
    vec2(-16.0, 24.0),
    vec2(68.0, -18.0),
];

/// In the order of `Kind`, with one boss for each stage.
static MODELS: [Model; 8] = [
    model(
        &art::SMALL,
        0xf2503f,
        &[(Engine::Propeller, vec2(0.0, 26.0), 1.0)],
        &[],
    ),
    model(
        &art::MEDIUM,
        0xff9d2b,
        &[(Engine::Propeller, vec2(21.0, 32.0), 1.0)],
        &[vec2(-22.0, 2.0), vec2(31.0, 4.0), vec2(2.0, -8.0)],
    ),
    model(
        &art::LARGE,
        0x8a6ae0,
        &[
            (Engine::Propeller, vec2(30.0, 34.0), 0.9),
            (Engine::Propeller, vec2(53.0, 26.0), 0.9),
        ],
        &[
            vec2(-42.0, -4.0),
            vec2(30.0, 2.0),
            vec2(4.0, 20.0),
            vec2(62.0, -6.0),
            vec2(-5.0, -40.0),
        ],
    ),
    model(
        &art::DART,
        0xffd23f,
        &[(Engine::Jet, vec2(0.0, -26.0), 0.9)],
        &[],
    ),
    model(
        &art::GYRO,
        0x2fb58c,
        &[(Engine::Rotor, vec2(0.0, 2.0), 1.15)],
        &[vec2(-9.0, 6.0), vec2(18.0, 6.0)],
    ),
    model(
        &art::SHARK,
        0xf2503f,
        &[
            (Engine::Propeller, vec2(56.0, 52.0), 1.5),
            (Engine::Propeller, vec2(100.0, 38.0), 1.4),
        ],
        BOSS_WOUNDS,
    ),
    model(
        &art::SCORPION,
        0x2fb58c,
        &[(Engine::Rotor, vec2(108.0, 0.0), 1.0)],
        BOSS_WOUNDS,
    ),
    model(
        &art::WRAITH,
        0x8a6ae0,
        &[
            (Engine::Jet, vec2(35.0, -90.0), 1.5),
            (Engine::Jet, vec2(65.0, -76.0), 1.2),
        ],
        BOSS_WOUNDS,
    ),
];

impl Model {
    pub fn of(kind: Kind, game: &PlaneWar) -> &'static Self {
        &MODELS[kind as usize + if kind == Kind::Boss { stage(game) } else { 0 }]
    }

    /// The wounds that show at this enemy's health. The first hit leaves the first.
    pub fn wounds_of(&self, enemy: &Enemy) -> &'static [Vec2] {
        let lost = (enemy.full_health - enemy.health) * self.wounds.len() as u32;
        let count = if enemy.kind == Kind::Boss {
            lost / enemy.full_health
        } else {
            lost.div_ceil(enemy.full_health)
        };
        &self.wounds[..count as usize]
    }
}

#[derive(Default)]
pub struct Planes {
    /// How far the hero leans, from -1 to 1.
    bank: f32,
    /// Ticks since the run ended. The rules have stopped, and the planes fly on out of sight.
    coasting: f32,
}

impl Planes {
    pub fn tick(&mut self, game: &PlaneWar) {
        let over = game.outcome() != Outcome::Unfinished;
        let lean = if over {
            0.0
        } else {
            (game.hero.body.velocity.x / 7.0).clamp(-1.0, 1.0)
        };
        self.bank = lerp(self.bank, lean, 0.18);
        self.coasting += f32::from(over);
    }

    /// Ticks on from the state of the rules: between -1 and 0 while the run lasts.
    fn lead(&self, frame: &Frame) -> f32 {
        frame.alpha - 1.0 + (self.coasting - 1.0).max(0.0)
    }

    fn place(&self, body: Body, frame: &Frame) -> Vec2 {
        body.at + body.velocity * self.lead(frame)
    }

    /// The hero leaves by the top when it has won.
    fn hero_place(&self, game: &PlaneWar, frame: &Frame) -> Vec2 {
        let (body, lead) = (game.hero.body, self.lead(frame));
        body.at + body.velocity * lead.min(0.0) - vec2(0.0, 0.12 * lead.max(0.0) * lead)
    }

    fn enemy_pose(&self, enemy: &Enemy, frame: &Frame) -> (Vec2, Vec2) {
        let velocity = enemy.body.velocity;
        let heading = match enemy.kind {
            Kind::Small | Kind::Dart => velocity + vec2(0.0, 0.01),
            _ => vec2(velocity.x * 0.04, 1.0),
        };
        // A hit knocks it back a little, which shows even when flashes are off.
        let recoil = vec2(
            0.0,
            -3.0 * hit_glow(enemy) * f32::from(self.coasting == 0.0 && enemy.kind != Kind::Boss),
        );
        (
            self.place(enemy.body, frame) + recoil,
            heading.normalize_or(Vec2::Y),
        )
    }

    pub fn draw(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let shadow = |params: SpriteParams| {
            params
                .stretch(0.7, 0.7)
                .flash(1.0)
                .tint(THEME.ink.with_alpha(0.2))
        };
        let hero_scale = game.hero.craft.size.x / HERO_WIDTH;
        for enemy in &game.enemies {
            let (at, heading) = self.enemy_pose(enemy, frame);
            canvas.sprite(
                Model::of(enemy.kind, game).sprite,
                shadow(SpriteParams::at(at + SHADOW_OFFSET).toward(heading))
                    .fade(presence(at, frame)),
            );
        }
        if game.hero.lives > 0 {
            let params = SpriteParams::at(self.hero_place(game, frame) + SHADOW_OFFSET * 1.2)
                .scale(hero_scale);
            canvas.sprite(&art::HERO, shadow(self.banked(params)));
        }
        // The largest lie lowest, so that none hides a smaller one.
        let by_size = [
            Kind::Boss,
            Kind::Large,
            Kind::Medium,
            Kind::Gyro,
            Kind::Small,
            Kind::Dart,
        ];
        let of_kind = |kind| game.enemies.iter().filter(move |enemy| enemy.kind == kind);
        for enemy in by_size.into_iter().flat_map(of_kind) {
            canvas.faded(presence(enemy.body.at, frame), |canvas| {
                self.draw_enemy(enemy, Model::of(enemy.kind, game), frame, canvas)
            });
        }
        let time = game.ticks as f32 + self.lead(frame);
        for item in &game.items {
            let at = self.place(item.body, frame);
            canvas.faded(presence(at, frame), |canvas| {
                draw_item(item, at, time, canvas)
            });
        }
        for shot in &game.shots {
            let at = self.place(*shot, frame);
            let params = SpriteParams::at(at)
                .scale(hero_scale * 1.15)
                .stretch(1.25, 1.0)
                .toward(-shot.velocity);
            canvas.sprite(&art::SHOT, params.fade(progress(at.y, 0.0, 50.0)));
        }
        if game.hero.lives > 0 {
            canvas.placed(self.hero_place(game, frame), hero_scale, |canvas| {
                self.draw_hero(game, frame, hero_scale, canvas)
            });
        }
    }

    fn banked(&self, params: SpriteParams) -> SpriteParams {
        params
            .stretch(1.0 - 0.2 * self.bank.abs(), 1.0)
            .rotate(self.bank * 0.12)
    }

    /// Its flames follow real time, so that it alone goes on moving in a pause.
    fn draw_hero(&self, game: &PlaneWar, frame: &Frame, scale: f32, canvas: &mut Canvas) {
        let hero = &game.hero;
        let blink = match hero.safe_for {
            0 => 1.0,
            _ if frame.reduced_motion => 0.6,
            left => {
                if left / 5 % 2 == 0 {
                    1.0
                } else {
                    0.35
                }
            }
        };
        let on_plane = |point: Vec2| {
            Vec2::from_angle(self.bank * 0.12)
                .rotate(point * vec2(1.0 - 0.2 * self.bank.abs(), 1.0))
        };
        let thrust =
            1.0 - (hero.body.velocity.y / 14.0).clamp(-0.5, 0.4) + self.coasting.min(30.0) / 20.0;
        for nozzle in HERO_NOZZLES {
            let flicker =
                1.0 + 0.2 * sin(frame.time * 43.0 + nozzle.x) + 0.1 * sin(frame.time * 71.0);
            canvas.light(
                on_plane(nozzle + vec2(0.0, 10.0)),
                22.0,
                Color::from_hex(0xff8a2b).with_alpha(0.4 * blink),
            );
            canvas.sprite(
                &art::FLAME,
                self.banked(SpriteParams::at(on_plane(nozzle)))
                    .stretch(1.0, thrust * flicker)
                    .fade(blink),
            );
        }
        let since_shot = hero.craft.reload - hero.reload;
        if since_shot < 3 && game.ticks >= hero.craft.reload && self.coasting == 0.0 {
            for (muzzle, _) in hero.muzzles() {
                let size = 1.0 - since_shot as f32 * 0.25;
                canvas.sprite(
                    &art::MUZZLE,
                    SpriteParams::at(muzzle / scale).stretch(size, size),
                );
            }
        }
        canvas.sprite(
            &art::HERO,
            self.banked(SpriteParams::at(Vec2::ZERO)).fade(blink),
        );
        if hero.safe_for > 0 && self.coasting == 0.0 {
            let left = hero.safe_for as f32 / game.tuning.safe_time as f32;
            canvas.ring(Vec2::ZERO, 74.0, 4.0, left, WHITE.with_alpha(0.75));
        }
    }

    fn draw_enemy(&self, enemy: &Enemy, model: &Model, frame: &Frame, canvas: &mut Canvas) {
        let (at, heading) = self.enemy_pose(enemy, frame);
        let time = enemy.age as f32 + self.lead(frame);
        let params =
            |part: Vec2| SpriteParams::at(at + (-heading.perp()).rotate(part)).toward(heading);
        // A boss is under fire all the time, and would never be seen through a full flash.
        let strength = if enemy.kind == Kind::Boss { 0.1 } else { 0.7 };
        let flash = if frame.reduced_motion || self.coasting > 0.0 {
            0.0
        } else {
            hit_glow(enemy) * strength
        };
        canvas.sprite(model.sprite, params(Vec2::ZERO).flash(flash));
        for &wound in model.wounds_of(enemy) {
            canvas.sprite(
                &art::SCORCH,
                params(wound).scale(if enemy.kind == Kind::Boss { 1.6 } else { 1.0 }),
            );
        }
        for &(engine, place, size) in model.engines {
            for side in [1.0, -1.0]
                .into_iter()
                .take(if place.x == 0.0 { 1 } else { 2 })
            {
                let (params, beat) = (
                    params(place * vec2(side, 1.0)).scale(size),
                    sin(time * 1.3 + place.x * side),
                );
                match engine {
                    Engine::Propeller => {
                        canvas.sprite(&art::PROPELLER, params.stretch(0.75 + 0.25 * beat, 1.0))
                    }
                    Engine::Rotor => {
                        canvas.sprite(&art::ROTOR, params.rotate(time * 0.33 * side).fade(0.7))
                    }
                    Engine::Jet => {
                        canvas.sprite(&art::FLAME, params.stretch(1.0, -0.85 - 0.2 * beat))
                    }
                }
            }
        }
    }

    /// The enemies' bullets lie over everything, and so does the core that they are after.
    pub fn draw_bullets(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        if game.campaign().is_some() && game.outcome() == Outcome::Unfinished {
            let (at, arcade) = (self.hero_place(game, frame), &game.tuning.arcade);
            if game.hero.slowed {
                canvas.disc(at, arcade.graze_radius, THEME.ink.with_alpha(0.3));
                canvas.ring(at, arcade.graze_radius, 1.5, 1.0, WHITE.with_alpha(0.9));
            }
            canvas.sprite(&art::CORE, SpriteParams::at(at));
        }
        for bullet in &game.bullets {
            let at = self.place(bullet.body, frame);
            let params = SpriteParams::at(at).fade(presence(at, frame));
            match bullet.caliber {
                Caliber::Pellet => canvas.sprite(&art::PELLET, params),
                Caliber::Needle => canvas.sprite(&art::NEEDLE, params.toward(bullet.body.velocity)),
                Caliber::Orb => canvas.sprite(&art::ORB, params),
            }
        }
    }
}

/// On the title nothing hides the field's sides and foot, so what crosses them fades.
fn presence(at: Vec2, frame: &Frame) -> f32 {
    if frame.demo {
        progress(at.x.min((FIELD - at).min_element()), -30.0, 10.0)
    } else {
        1.0
    }
}

/// 1 in the tick of a hit, and gone five ticks later.
fn hit_glow(enemy: &Enemy) -> f32 {
    enemy.hit_at.map_or(0.0, |hit_at| {
        progress((enemy.age - hit_at) as f32, 5.0, 0.0)
    })
}

fn draw_item(item: &Item, at: Vec2, time: f32, canvas: &mut Canvas) {
    let (sway, pulse) = (
        sin(time * 0.06 + item.body.at.x),
        0.5 + 0.5 * sin(time * 0.15),
    );
    match item.kind {
        ItemKind::Pack => {
            canvas.light(at, 62.0, THEME.accent.with_alpha(0.35 + 0.2 * pulse));
            canvas.sprite(&art::PACK, SpriteParams::at(at).rotate(sway * 0.14));
        }
        ItemKind::Bomb => {
            let danger = Color::from_hex(0xff2e3f);
            canvas.disc(at + vec2(0.0, 2.0), 36.0, danger.with_alpha(0.22));
            canvas.ring(
                at + vec2(0.0, 2.0),
                36.0 + 3.0 * pulse,
                2.5,
                1.0,
                danger.with_alpha(0.9),
            );
            canvas.sprite(&art::BOMB, SpriteParams::at(at).rotate(sway * 0.08));
        }
        ItemKind::Prize(reward) => {
            let sprite = match reward {
                Reward::Life => &art::PRIZE_LIFE,
                Reward::Bomb => &art::PRIZE_BOMB,
                Reward::Power | Reward::DoubleFire => &art::PRIZE_POWER,
            };
            canvas.light(at, 56.0, WHITE.with_alpha(0.3 + 0.25 * pulse));
            canvas.sprite(sprite, SpriteParams::at(at).rotate(sway * 0.16));
        }
    }
}
