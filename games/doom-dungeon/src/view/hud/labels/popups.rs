//! What floats up from a hit or a kill: damage, points, ammunition and the sign of a shield.

use crate::rules::{DamageSource, DoomDungeon, Event, raised};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::palette::{GOLD, THEME};
use arrayvec::ArrayVec;
use shared::draw::{Align, Canvas, Color, TextStyle, WHITE};
use shared::sim::math::{Vec2, Vec3, progress, vec2};
use shared::ui::{ease, hud};

const POINTS_TICKS: f32 = 55.0;
const DAMAGE_TICKS: f32 = 36.0;
const AMMO_TICKS: f32 = 40.0;
const MAX_NUMBERS: usize = 12;
/// In a descent, kills this near in time and in metres share one figure.
const SHARED_TICKS: f32 = 20.0;
const SHARED_DISTANCE: f32 = 6.0;
/// A figure is left out if it would be this near another, across and up.
const ELBOW_ROOM: Vec2 = vec2(36.0, 18.0);

#[derive(Default)]
pub struct Popups {
    points: ArrayVec<PointsPopup, 12>,
    damage: ArrayVec<DamageNumber, MAX_NUMBERS>,
    ammo: ArrayVec<Mark, 4>,
    /// What has just been told of the hit at that point, whose own event follows.
    verdict: Option<(Vec3, Emphasis)>,
    /// The last bullet that a shield stopped.
    blocked: Option<Mark>,
}

struct PointsPopup {
    position: Vec3,
    points: u64,
    age: f32,
}

/// A point, and the ticks since something happened there.
struct Mark {
    position: Vec3,
    age: f32,
}

/// The total of a burst of hits on one enemy.
struct DamageNumber {
    enemy_id: u32,
    position: Vec3,
    damage: f32,
    emphasis: Emphasis,
    /// Since the last of the hits.
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    /// Not from the player's gun: fire, an arc or a blast.
    Indirect,
    Blunted,
    Plain,
    Head,
    WeakPoint,
}

impl Popups {
    pub fn tick(&mut self) {
        let grow = |age: &mut f32, life: f32| {
            *age += 1.0;
            *age < life
        };
        self.points.retain(|it| grow(&mut it.age, POINTS_TICKS));
        self.damage.retain(|it| grow(&mut it.age, DAMAGE_TICKS));
        self.ammo.retain(|it| grow(&mut it.age, AMMO_TICKS));
        self.blocked.take_if(|it| !grow(&mut it.age, DAMAGE_TICKS));
        // No hit has followed the deflection.
        if let Some((position, Emphasis::Blunted)) = self.verdict.take() {
            self.blocked = Some(Mark { position, age: 0.0 });
        }
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        let is_descent = game.ruleset.descent.is_some();
        match *event {
            Event::Deflected { at } => self.verdict = Some((at, Emphasis::Blunted)),
            Event::HitWeakPoint { at } => self.verdict = Some((at, Emphasis::WeakPoint)),
            Event::Hit {
                enemy,
                at,
                damage,
                in_head,
                source,
            } => {
                let emphasis = match self.verdict.take() {
                    Some((point, emphasis)) if point == at => emphasis,
                    _ if in_head => Emphasis::Head,
                    _ if is_descent && !matches!(source, DamageSource::Weapon(_)) => {
                        Emphasis::Indirect
                    }
                    _ => Emphasis::Plain,
                };
                let number = DamageNumber {
                    enemy_id: enemy.id,
                    position: at,
                    damage,
                    emphasis,
                    age: 0.0,
                };
                self.add_damage(number);
            }
            Event::Killed { enemy, points } if points > 0 => {
                let position = raised(enemy.head(game.ruleset), 0.3);
                let shared = self.points.iter_mut().find(|it| {
                    is_descent
                        && it.age < SHARED_TICKS
                        && it.position.distance(position) < SHARED_DISTANCE
                });
                match shared {
                    Some(popup) => popup.points += points,
                    None => {
                        _ = self.points.try_push(PointsPopup {
                            position,
                            points,
                            age: 0.0,
                        })
                    }
                }
            }
            Event::Finished(enemy) | Event::Exposed(enemy) => {
                // Clear of a weak point.
                let position = raised(enemy.feet(game.ruleset), 1.2);
                let _ = self.ammo.try_push(Mark { position, age: 0.0 });
            }
            _ => {}
        }
    }

    /// The gun's figure is kept apart from the rest, and always finds room.
    fn add_damage(&mut self, mut number: DamageNumber) {
        let same = |it: &DamageNumber| {
            it.enemy_id == number.enemy_id && it.is_direct() == number.is_direct()
        };
        if let Some(index) = self.damage.iter().position(same) {
            number.damage += self.damage.remove(index).damage;
        } else if self.damage.is_full()
            && let Some(index) = self.damage.iter().position(|it| !it.is_direct())
        {
            self.damage.remove(index);
        }
        let _ = self.damage.try_push(number);
    }

    /// Where each figure goes. An indirect one gives way to any other.
    fn lay_out(&self, camera: &CameraFrame) -> ArrayVec<(&DamageNumber, Vec2), MAX_NUMBERS> {
        let mut placed = ArrayVec::<(_, Vec2), MAX_NUMBERS>::new();
        for is_direct in [true, false] {
            for number in self.damage.iter().filter(|it| it.is_direct() == is_direct) {
                let Some(anchor) = camera.project(number.position) else {
                    continue;
                };
                let is_clear =
                    |(_, other): &(_, Vec2)| (anchor - *other).abs().cmpgt(ELBOW_ROOM).any();
                if is_direct || placed.iter().all(is_clear) {
                    placed.push((number, anchor));
                }
            }
        }
        placed
    }

    pub fn draw(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        for (number, anchor) in self.lay_out(camera) {
            number.draw(anchor, camera.alpha, canvas);
        }
        for popup in &self.points {
            popup.draw(camera, canvas);
        }
        for mark in &self.ammo {
            mark.draw_ammo(camera, canvas);
        }
        if let Some(mark) = &self.blocked {
            mark.draw_shield(camera, canvas);
        }
    }
}

impl PointsPopup {
    fn draw(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        let Some(anchor) = camera.project(self.position) else {
            return;
        };
        let t = (self.age + camera.alpha) / POINTS_TICKS;
        let text = format!("+{}", hud::grouped(self.points));
        let position = anchor - vec2(0.0, 16.0 + 36.0 * ease::out(t));
        let style = TextStyle::display(24.0)
            .color((WHITE, GOLD))
            .outline(3.0, THEME.ink);
        canvas.faded(progress(t, 1.0, 0.7), |canvas| {
            canvas.text(&text, position, style)
        });
    }
}

impl Mark {
    fn draw_shield(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        if let Some(anchor) = camera.project(self.position) {
            canvas.faded(
                progress(self.age, DAMAGE_TICKS, DAMAGE_TICKS / 2.0),
                |canvas| canvas.icon(&art::BLOCKED, anchor + vec2(48.0, 0.0), 24.0),
            );
        }
    }

    /// Rounds spring out of the enemy, and fly into the gun.
    fn draw_ammo(&self, camera: &CameraFrame, canvas: &mut Canvas) {
        let area = canvas.viewport().area;
        let from = camera.project(self.position).unwrap_or(area.center());
        let gun = area.point() + area.size() * vec2(0.68, 0.85);
        for index in 0..3 {
            let t = progress(
                self.age + camera.alpha - 3.0 * index as f32,
                0.0,
                AMMO_TICKS - 6.0,
            );
            let spring = vec2(40.0 * (index as f32 - 1.0), 24.0) * ease::out(t * 3.0);
            let position = (from + spring).lerp(gun, t * t * t);
            canvas.faded(progress(t, 0.0, 0.1) * progress(t, 1.0, 0.9), |canvas| {
                canvas.icon(&art::AMMUNITION, position, 32.0)
            });
        }
    }
}

impl DamageNumber {
    fn is_direct(&self) -> bool {
        self.emphasis != Emphasis::Indirect
    }

    fn draw(&self, anchor: Vec2, alpha: f32, canvas: &mut Canvas) {
        let t = (self.age + alpha) / DAMAGE_TICKS;
        let text = (self.damage.round() as u32).to_string();
        // Beside the hit, so that the enemy stays in view.
        let mut position = anchor + vec2(40.0, 4.0) + vec2(10.0, -12.0) * ease::out(t);
        let style = match self.emphasis {
            Emphasis::Indirect => TextStyle::display(14.0).color(Color::from_hex(0xffe0b0)),
            Emphasis::Blunted => TextStyle::display(14.0).color(Color::from_hex(0xb8c8e0)),
            Emphasis::Plain => TextStyle::display(18.0).color(WHITE),
            Emphasis::Head => TextStyle::display(23.0).color(THEME.accent),
            Emphasis::WeakPoint => {
                position.x += 24.0;
                TextStyle::display(34.0).color((WHITE, GOLD))
            }
        };
        let style = style.align(Align::Left).outline(2.5, THEME.ink);
        canvas.faded(progress(t, 1.0, 0.6), |canvas| {
            if self.emphasis == Emphasis::Blunted {
                canvas.icon(&art::ELITE_ARMORED, position - vec2(10.0, 0.0), 15.0);
            }
            canvas.text(&text, position, style)
        });
    }
}

#[test]
fn the_guns_figure_is_kept_whole_while_a_crowd_burns() {
    let mut popups = Popups::default();
    let mut hit = |enemy_id, emphasis| {
        popups.add_damage(DamageNumber {
            enemy_id,
            position: Vec3::ZERO,
            damage: 10.0,
            emphasis,
            age: 0.0,
        })
    };
    for _ in 0..2 {
        (0..30).for_each(|enemy_id| hit(enemy_id, Emphasis::Indirect));
        hit(7, Emphasis::Plain);
    }
    let direct = popups.damage.iter().filter(|it| it.is_direct());
    assert!(direct.map(|it| (it.enemy_id, it.damage)).eq([(7, 20.0)]));
}
