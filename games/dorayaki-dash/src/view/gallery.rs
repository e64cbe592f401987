//! The screen that turns the models round.

use super::animations::Animation;
use super::models::hero::{self, Expression, Outfit};
use super::models::king::{Mood, Pose};
use super::models::mouse::{self, Gait};
use super::models::{blocks, items, nature, particles};
use super::skins;
use super::specs::{EnemyView, ItemView, RideView, Riding};
use super::time_of_day::NOON;
use super::{art, strings};
use crate::rules::{Item, King};
use dorayaki_level::{EnemyKind, KingKind};
use shared::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent};
use shared::draw::{Canvas, Color, Rect, TextStyle, Viewport, centered, inset};
use shared::input::{Event, MouseButton, Phase, Pointer};
use shared::scene::{
    Camera, DrawStyle, Material, Mesh, Renderer, Scene, Shape, Transform, Vec3, vec3,
};
use shared::sim::math::{Vec2, sin, vec2};
use shared::ui::layout::{cut_bottom, cut_left, cut_right, cut_top, halves};
use shared::ui::{Button, Text, Ui, ease};
use std::f32::consts::{FRAC_PI_4, PI};

/// One of the hero's animations, as the gallery offers it.
struct HeroClip {
    label: Text,
    animation: Animation,
    cycles_per_second: f32,
}

const HERO_CLIPS: [HeroClip; 5] = [
    HeroClip {
        label: strings::STAND,
        animation: Animation::Idle,
        cycles_per_second: 0.5,
    },
    HeroClip {
        label: strings::RUN,
        animation: Animation::Run,
        cycles_per_second: 2.2,
    },
    HeroClip {
        label: strings::JUMP,
        animation: Animation::Jump,
        cycles_per_second: 1.0,
    },
    HeroClip {
        label: strings::PANIC,
        animation: Animation::Panic,
        cycles_per_second: 3.5,
    },
    HeroClip {
        label: strings::CHEER,
        animation: Animation::Cheer,
        cycles_per_second: 1.2,
    },
];
const GAITS: [(Text, Gait); 3] = [
    (strings::STAND, Gait::Stand),
    (strings::RUN, Gait::Run),
    (strings::LEAP, Gait::Leap),
];
const MOODS: [(Text, Mood); 3] = [
    (Text::new("Smug", "得意"), Mood::Smug),
    (Text::new("Angry", "生气"), Mood::Fierce),
    (Text::new("Dizzy", "头晕"), Mood::Dizzy),
];
const FACES: [(Text, Expression); 4] = [
    (strings::CALM, Expression::Calm),
    (strings::WIDE_EYED, Expression::WideEyed),
    (strings::SCREAMING, Expression::Screaming),
    (strings::HAPPY, Expression::Delighted),
];

/// Unlike the level's blocks, these have back faces.
static BRICK: Mesh = Mesh::new(blocks::brick);
static QUESTION: Mesh = Mesh::new(blocks::question);
static PLINTH: Mesh = Mesh::new(plinth);

pub struct Gallery<G> {
    /// The view's own, so that nothing is sent to the GPU twice.
    renderer: fn(&mut G) -> &mut Renderer,
    turntable: Turntable,
}

impl<G> Gallery<G> {
    pub fn new(renderer: fn(&mut G) -> &mut Renderer) -> Self {
        Self {
            renderer,
            turntable: Turntable::default(),
        }
    }
}

impl<G: Game> Screen<G> for Gallery<G> {
    /// Scripts that read `--trace` know it by this name.
    fn name(&self) -> &'static str {
        "extra"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.dimming(0.0).hide_game().pointers()
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        if let ScreenEvent::Unused(&Event::Pointer {
            pointer: Pointer::Mouse(MouseButton::Left) | Pointer::Finger(_),
            phase,
            at,
            ..
        }) = event
        {
            self.turntable.drag(phase, at.x);
        }
        None
    }

    fn draw_backdrop(&mut self, canvas: &mut Canvas, cx: &mut ScreenContext<G>) {
        let outfit = skins::outfit(cx.skin());
        self.turntable
            .draw((self.renderer)(cx.view), outfit, canvas);
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        self.turntable.update(cx.controls().right_stick().x, cx.dt);
        self.turntable.draw_panel(ui).then_some(Command::Pop)
    }
}

/// What is on show, and how it is turned.
#[derive(Default)]
struct Turntable {
    exhibit: Exhibit,
    /// Which of the exhibit's kinds.
    kind: usize,
    /// The chosen tabs.
    animation: usize,
    face: usize,
    yaw: f32,
    target_yaw: f32,
    /// The last x of the pointer that is dragging the exhibit.
    drag_x: Option<f32>,
    time: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Exhibit {
    #[default]
    Hero,
    Mice,
    King,
    Gadgets,
    Toys,
}

impl Exhibit {
    const ALL: [Self; 5] = [
        Self::Hero,
        Self::Mice,
        Self::King,
        Self::Gadgets,
        Self::Toys,
    ];

    fn name(self) -> Text {
        match self {
            Self::Hero => strings::HERO,
            Self::Mice => Text::new("Mice", "老鼠"),
            Self::King => Text::new("King", "鼠王"),
            Self::Gadgets => Text::new("Items", "道具"),
            Self::Toys => strings::TOYS,
        }
    }

    /// The names of the models that it steps through.
    fn kinds(self) -> Vec<Text> {
        match self {
            Self::Hero | Self::Toys => Vec::new(),
            Self::Mice => EnemyKind::ALL
                .iter()
                .map(|&it| EnemyView::of(it).name)
                .collect(),
            Self::King => KingKind::ALL.map(|it| RideView::of(it).name).to_vec(),
            Self::Gadgets => Item::ALL.map(|it| ItemView::of(it).name).to_vec(),
        }
    }
}

fn plinth(shape: &mut Shape) {
    shape.detail(|shape| {
        shape.lathe(
            Material::matte(0x7fd63f),
            Transform::IDENTITY,
            &[(0.9, -0.13), (1.05, -0.13), (1.05, 0.0), (0.0, 0.0)],
            0.06,
        );
        for (top, color) in [(-0.1, 0xb9703a), (-0.22, 0xe6ab66), (-0.31, 0x9a5630)] {
            shape.lathe(
                Material::matte(color),
                Transform::at(0.0, top, 0.0),
                &[(0.9, -0.13), (1.0, -0.13), (1.0, 0.0), (0.9, 0.0)],
                0.03,
            );
        }
    });
    for (angle, color) in [
        (-1.1, 0xffffff),
        (1.9, 0xff8fb3),
        (2.3, 0xfff07a),
        (3.6, 0xffffff),
    ] {
        nature::flower(
            shape,
            Transform::IDENTITY
                .yaw(angle)
                .translate(0.0, 0.0, 0.85)
                .yaw(-angle)
                .scale(0.55),
            color,
        );
        nature::tuft(
            shape,
            Transform::IDENTITY
                .yaw(angle + 0.2)
                .translate(0.0, 0.0, 0.9)
                .scale(0.5),
        );
    }
}

/// The exhibit's area, and the panel's.
fn layout(viewport: &Viewport) -> (Rect, Rect) {
    let mut exhibit_area = inset(viewport.safe, 10.0);
    let panel = if viewport.is_wide() {
        let column = cut_right(
            &mut exhibit_area,
            (viewport.safe.w * 0.42).clamp(340.0, 420.0),
        );
        centered(column.center(), vec2(column.w, 296.0))
    } else {
        cut_bottom(&mut exhibit_area, 296.0)
    };
    (exhibit_area, panel)
}

impl Turntable {
    fn drag(&mut self, phase: Phase, x: f32) {
        self.drag_x = match (phase, self.drag_x) {
            (Phase::Down, _) => Some(x),
            (Phase::Move, Some(last)) => {
                self.target_yaw += (x - last) * 0.012;
                Some(x)
            }
            _ => None,
        };
    }

    fn update(&mut self, stick_x: f32, dt: f32) {
        self.time += dt;
        self.target_yaw += stick_x * 3.0 * dt;
        self.yaw = ease::damp(self.yaw, self.target_yaw, 12.0, dt);
    }

    /// Returns whether the player has closed it.
    fn draw_panel(&mut self, ui: &mut Ui) -> bool {
        let (_, panel) = layout(&ui.canvas.viewport());
        let mut area = ui.panel_at(panel);
        let is_closed = ui.header(&mut area, strings::GALLERY);
        let (left, right) = halves(cut_bottom(&mut area, 48.0));
        let names = Exhibit::ALL.map(|exhibit| exhibit.name().get());
        let chosen = self.exhibit as usize;
        if let Some(index) = ui.tabs(cut_top(&mut area, 44.0), "model", &names, chosen) {
            *self = Self {
                exhibit: Exhibit::ALL[index],
                face: self.face,
                time: self.time,
                ..Self::default()
            };
        }
        self.draw_stepper(ui, &mut area);
        let (animations, faces) = match self.exhibit {
            Exhibit::Hero => (
                HERO_CLIPS.map(|clip| clip.label.get()).to_vec(),
                FACES.map(|(label, _)| label.get()).to_vec(),
            ),
            Exhibit::King => (MOODS.map(|(label, _)| label.get()).to_vec(), Vec::new()),
            Exhibit::Mice => (GAITS.map(|(label, _)| label.get()).to_vec(), Vec::new()),
            Exhibit::Gadgets | Exhibit::Toys => Default::default(),
        };
        for (id, labels, chosen) in [
            ("pose", animations, &mut self.animation),
            ("face", faces, &mut self.face),
        ] {
            if !labels.is_empty() {
                *chosen = ui
                    .tabs(cut_top(&mut area, 42.0), id, &labels, *chosen)
                    .unwrap_or(*chosen);
            }
        }
        for (area, id, icon, direction) in [
            (left, "turn-left", &art::LEFT, -1.0),
            (right, "turn-right", &art::RIGHT, 1.0),
        ] {
            if ui.button(area, Button::new(id, strings::TURN.get()).icon(icon)) {
                self.target_yaw += direction * FRAC_PI_4;
            }
        }
        is_closed
    }

    /// The kind's name between two buttons, if the exhibit has kinds.
    fn draw_stepper(&mut self, ui: &mut Ui, area: &mut Rect) {
        let kinds = self.exhibit.kinds();
        let Some(name) = kinds.get(self.kind) else {
            return;
        };
        let mut row = cut_top(area, 44.0);
        for (area, id, icon, step) in [
            (
                cut_left(&mut row, 44.0),
                "previous",
                &art::LEFT,
                kinds.len() - 1,
            ),
            (cut_right(&mut row, 44.0), "next", &art::RIGHT, 1),
        ] {
            if ui.icon_button(area, id, icon) {
                self.kind = (self.kind + step) % kinds.len();
            }
        }
        ui.canvas.text(
            name.get(),
            row.center(),
            TextStyle::display(20.0).fit(row.w),
        );
    }

    fn draw(&self, renderer: &mut Renderer, outfit: &'static Outfit, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let (exhibit_area, _) = layout(&viewport);
        let scale = (exhibit_area.size() / vec2(2.35, 2.45)).min_element();
        let camera = Camera::side_view(
            &viewport,
            Vec3::Y * 0.6,
            exhibit_area.center(),
            scale,
            (0.17, 0.0),
            12.0,
        );
        let mut light = NOON.light((vec3(-1.0, -0.1, -1.0), vec3(1.0, 1.7, 1.0)));
        light.fog.a = 0.0;
        canvas.rect(
            viewport.area,
            (Color::from_hex(0x4aa9f7), Color::from_hex(0xd8f3ff)),
        );
        renderer.draw(canvas, camera, &light, |scene| {
            let transform = Transform::IDENTITY.yaw(self.yaw + 0.3 * sin(self.time * 0.6));
            // The picture of a cage or a ride must stand further forward, to hide its outline.
            let is_deep = matches!(self.exhibit, Exhibit::Mice | Exhibit::King);
            let center = Vec3::Y * 0.9 + vec3(0.0, 0.1, 0.6) * f32::from(is_deep);
            scene.supersampled(center, 1.15, |scene| {
                self.draw_exhibit(scene, outfit, transform)
            });
            scene.add(&PLINTH, transform, DrawStyle::SOLID);
            for (Vec2 { x, y }, size) in [
                (vec2(-1.25, 0.45), 0.26),
                (vec2(1.2, 0.8), 0.2),
                (vec2(2.6, -0.4), 0.3),
            ] {
                scene.add(
                    &nature::CLOUD,
                    Transform::at(x + 0.1 * sin(self.time * 0.3 + x), y, -4.0).scale(size),
                    DrawStyle::BACKDROP,
                );
            }
            scene.add(
                &particles::HALO,
                Transform::at(0.0, -0.1, -5.0).scale(1.9),
                DrawStyle::TRANSPARENT.fade(0.9),
            );
        });
    }

    fn draw_exhibit(&self, scene: &mut Scene, outfit: &'static Outfit, transform: Transform) {
        let hop = |height: f32| transform.translate(0.0, height * sin(self.time * PI).abs(), 0.0);
        match self.exhibit {
            Exhibit::Hero => {
                let HeroClip {
                    animation,
                    cycles_per_second,
                    ..
                } = HERO_CLIPS[self.animation];
                let (_, face) = FACES[self.face];
                let face = if face == Expression::Calm && self.time % 3.2 > 3.08 {
                    Expression::Blink
                } else {
                    face
                };
                let pose = animation
                    .stance(self.time * cycles_per_second)
                    .pose(self.time * 2.5);
                scene.pose(
                    &hero::model(outfit, face),
                    pose,
                    hop(0.2 * f32::from(animation == Animation::Jump)),
                    DrawStyle::SOLID,
                );
            }
            Exhibit::King => {
                let pose = match MOODS[self.animation] {
                    (_, Mood::Dizzy) => Pose::dizzy(self.time),
                    (_, mood) => Pose {
                        mood,
                        ..Pose::at_ease(self.time)
                    },
                };
                let riding = Riding {
                    pose: Some(pose),
                    heading: 1.0,
                    hits_left: King::HITS_TO_WIN,
                    spin: self.time * 4.0,
                };
                let ride = RideView::of(KingKind::ALL[self.kind]);
                ride.draw(
                    scene,
                    transform.yaw(-0.3).scale(ride.gallery_scale),
                    &riding,
                    mouse::STYLE,
                );
            }
            Exhibit::Gadgets => {
                let mesh = ItemView::of(Item::ALL[self.kind]).pickup_mesh;
                scene.add(
                    mesh,
                    hop(0.05).translate(0.0, 0.85, 0.0).scale(1.5),
                    DrawStyle::SOLID,
                );
            }
            Exhibit::Mice => {
                let view = EnemyView::of(EnemyKind::ALL[self.kind]);
                let (_, gait) = GAITS[self.animation];
                let transform = hop(0.3 * f32::from(gait == Gait::Leap))
                    .yaw(0.5)
                    .scale(view.gallery_scale);
                let phase = self.time * gait.cycles_per_second();
                (view.draw)(scene, gait, phase, transform, mouse::STYLE);
            }
            Exhibit::Toys => {
                scene.add(
                    &BRICK,
                    transform.translate(-0.36, 0.33, 0.0).yaw(-0.25).scale(0.66),
                    DrawStyle::SOLID,
                );
                scene.add(
                    &QUESTION,
                    transform.translate(0.38, 0.33, 0.0).yaw(0.2).scale(0.66),
                    DrawStyle::SOLID,
                );
                scene.add(
                    &items::DORAYAKI,
                    hop(0.1)
                        .translate(0.0, 1.1, 0.0)
                        .roll(0.2)
                        .pitch(0.3)
                        .scale(1.25),
                    DrawStyle::SOLID,
                );
            }
        }
    }
}
