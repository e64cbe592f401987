use super::framing::Shot;
use super::journey::JourneyRig;
use super::*;
use crate::pilot::Autopilot;
use crate::rules::{Body, Input, PlayState, modes};
use crate::view::terrain::Terrain;
use crate::view::units::in_tiles;
use dorayaki_level::{Course, Grid, LevelData, Marker, MarkerKind, TILE, Tile};
use shared::sim::math::{ivec2, vec2};
use shared::sim::{Outcome, Pilot, Rules, Setup, TICK_RATE, seconds};

/// A screen, the zoom that it starts at, and about what its HUD and controls leave.
#[derive(Clone, Copy)]
struct Screen {
    size: Vec2,
    zoom: f32,
    play_area: PlayArea,
}

const fn screen(width: f32, height: f32, zoom: f32, top: f32, bottom: f32) -> Screen {
    Screen {
        size: vec2(width, height),
        zoom,
        play_area: PlayArea { top, bottom },
    }
}

const SIDEWAYS: Screen = screen(844.0, 390.0, 1.0, 56.0, 296.0);
const UPRIGHT: Screen = screen(390.0, 844.0, 2.0, 96.0, 607.0);
const SCREENS: [Screen; 3] = [screen(854.0, 480.0, 1.0, 56.0, 391.0), SIDEWAYS, UPRIGHT];

/// The height of the ledge on which `cliff` starts him.
const LEDGE: f32 = 30.0;

/// Films a game, a frame to a tick.
struct Crew {
    rig: JourneyRig,
    screen: Screen,
    ground_y: f32,
}

impl Crew {
    fn new(game: &DorayakiDash, screen: Screen) -> Self {
        let mut terrain = Terrain::default();
        terrain.load(&game.level);
        Self {
            rig: JourneyRig::default(),
            screen,
            ground_y: terrain.ground_y(None),
        }
    }

    fn film(&mut self, game: &DorayakiDash) -> Shot {
        let target = CameraTarget {
            feet: in_tiles(game.hero.body.position),
            ground_y: self.ground_y,
            zoom: self.screen.zoom,
            play_area: self.screen.play_area,
        };
        let dt = 1.0 / TICK_RATE as f32;
        self.rig.follow(game, target, dt, self.screen.size)
    }

    fn play(&mut self, game: &mut DorayakiDash, input: Input, ticks: u32) -> Vec<Shot> {
        let tick = |_| {
            game.tick(input, &mut Vec::new());
            self.film(game)
        };
        (0..ticks).map(tick).collect()
    }
}

/// A ledge up to column 40, a drop of six tiles to column 60, a pit to column 120, and low ground.
fn cliff(start: i32, scroll: u16) -> DorayakiDash {
    let size = ivec2(160, 60);
    let mut grid = Grid {
        size,
        tiles: vec![Tile::Air; (size.x * size.y) as usize],
    };
    for (columns, height) in [(0..40, LEDGE), (40..60, LEDGE - 6.0), (120..160, 2.0)] {
        for x in columns {
            (0..height as i32).for_each(|y| grid.set(ivec2(x, y), Tile::Ground));
        }
    }
    // The level ends a little over its highest tile.
    grid.set(ivec2(0, 50), Tile::Hard);
    let marker = |kind, x| Marker {
        kind,
        cell: ivec2(x, 40),
        end_cell: ivec2(x, 40),
    };
    let level = LevelData {
        grid,
        markers: vec![
            marker(MarkerKind::Start, start),
            marker(MarkerKind::Flagpole, 150),
        ],
        clock: 400,
        course: Course {
            scroll,
            ..Course::default()
        },
    };
    let mut setup = Setup::new::<DorayakiDash>("journey", 1);
    setup.content = level.encode();
    DorayakiDash::start(&setup).unwrap()
}

fn running() -> Input {
    Input {
        run: 1,
        ..Input::default()
    }
}

#[test]
fn an_ordinary_jump_does_not_move_it() {
    for screen in SCREENS {
        let mut game = cliff(20, 0);
        let mut crew = Crew::new(&game, screen);
        let at_rest = crew.play(&mut game, Input::default(), 1)[0].focus.y;
        let mut jump = Input {
            jump: true,
            jump_pressed: true,
            ..Input::default()
        };
        let mut highest = LEDGE;
        for _ in 0..seconds(1.5) {
            let frame = crew.play(&mut game, jump, 1)[0];
            jump.jump_pressed = false;
            highest = highest.max(game.hero.body.position.y / TILE);
            assert!((frame.focus.y - at_rest).abs() < 0.05, "{}", frame.focus.y);
        }
        assert!(highest > LEDGE + 4.0, "{highest}");
    }
}

#[test]
fn it_shows_the_floor_of_a_drop_before_he_steps_off() {
    let shows_floor = |start| {
        let game = cliff(start, 0);
        Crew::new(&game, SIDEWAYS).film(&game).visible.y < LEDGE - 6.5
    };
    assert!(shows_floor(38));
    assert!(!shows_floor(20));
}

#[test]
fn it_does_not_follow_him_down_a_pit() {
    let mut game = cliff(50, 0);
    let mut crew = Crew::new(&game, SIDEWAYS);
    crew.film(&game);
    game.hero.body.position.x = 80.0 * TILE;
    while game.flow.state == PlayState::Playing {
        let frame = crew.play(&mut game, Input::default(), 1)[0];
        assert!(frame.focus.y > LEDGE - 7.0, "{}", frame.focus.y);
    }
    assert!(game.hero.body.position.y < 0.0);
}

#[test]
fn an_upright_phone_shows_where_a_jump_of_nine_tiles_lands() {
    let mut game = cliff(5, 0);
    let frames = Crew::new(&game, UPRIGHT).play(&mut game, running(), seconds(2.0));
    let ahead = frames.last().unwrap().visible.right() - game.hero.body.position.x / TILE;
    assert!(ahead > 9.5, "{ahead}");
}

#[test]
fn the_rift_is_in_view_for_its_last_five_tiles() {
    for screen in SCREENS {
        let mut game = cliff(20, 40);
        let mut crew = Crew::new(&game, screen);
        crew.play(&mut game, running(), seconds(0.5));
        let mut near_frames = 0;
        while game.flow.state == PlayState::Playing {
            let frame = crew.play(&mut game, Input::default(), 1)[0];
            let rift = game.world.machinery.as_ref().unwrap().rift.unwrap().x / TILE;
            if game.hero.body.position.x / TILE - rift < 5.0 {
                near_frames += 1;
                assert!(frame.visible.x < rift, "{} and {rift}", frame.visible.x);
            }
        }
        assert!(near_frames > 30);
    }
}

#[test]
fn through_every_level_it_keeps_the_hero_and_the_king_in_view_and_never_jerks() {
    for index in 0..12 {
        let mut setup = Setup::new::<DorayakiDash>("journey", 1);
        setup.set_option(&modes::LEVEL, index);
        let mut game = DorayakiDash::start(&setup).unwrap();
        let mut pilot = Autopilot::default();
        let mut crews = SCREENS.map(|screen| (Crew::new(&game, screen), None::<Vec2>));
        for tick in 0..seconds(90.0) {
            game.tick(pilot.steer(&game), &mut Vec::new());
            if game.outcome() != Outcome::Unfinished {
                break;
            }
            for (crew, last_center) in &mut crews {
                if game.flow.state != PlayState::Playing {
                    crew.rig = JourneyRig::default();
                    *last_center = None;
                    continue;
                }
                let camera = crew.film(&game);
                let Screen {
                    size, play_area, ..
                } = crew.screen;
                let place = format!("level {}, tick {tick}, {size}", index + 1);
                let under_hud = camera.focus.y + (camera.focus_line - play_area.top) / camera.scale;
                let shows = |body: Body, hitbox: Vec2, top: f32| {
                    let (feet, size) = (body.position / TILE, hitbox / TILE);
                    let corners = [-0.5, 0.5].map(|side| feet + Vec2::X * side * size.x);
                    corners.iter().all(|&it| camera.visible.contains(it)) && feet.y + size.y < top
                };
                assert!(
                    shows(game.hero.body, game.hero.hitbox(), under_hud),
                    "{place}"
                );
                // It takes a second to frame the arena.
                let king = game.world.king().filter(|it| it.is_fighting());
                if let Some(king) = king.filter(|it| it.hits > 0 || it.ticks > seconds(1.0)) {
                    let top = camera.visible.bottom() - 1.5;
                    assert!(shows(king.body, king.spec.hitbox, top), "{place}: the King");
                }
                let center = camera.focus;
                let step = last_center
                    .replace(center)
                    .map_or(0.0, |it| it.distance(center));
                assert!(step < 0.75, "{place}: {step}");
            }
        }
    }
}

#[test]
fn a_high_flier_still_sees_the_height_that_he_must_land_at() {
    for screen in SCREENS {
        let mut game = cliff(30, 0);
        let mut crew = Crew::new(&game, screen);
        crew.play(&mut game, Input::default(), seconds(2.0));
        game.hero.gadgets.flight_ticks = seconds(20.0);
        let rising = Input {
            jump: true,
            ..Input::default()
        };
        while game.hero.body.position.y < (LEDGE + 10.0) * TILE {
            crew.play(&mut game, rising, 1);
        }
        game.hero.body.velocity = Vec2::ZERO;
        game.hero.body.previous = game.hero.body.position;
        let shots = Vec::from_iter((0..seconds(2.0)).map(|_| crew.film(&game)));
        let bottom = shots.last().unwrap().visible.y;
        assert!(bottom < LEDGE, "{bottom}");
    }
}
