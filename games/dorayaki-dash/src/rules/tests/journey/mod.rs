mod daily;
mod king;
mod mice;
mod parts;
mod pocket;
mod progress;
mod properties;

use super::*;
use crate::rules::modes;

const POCKET: Input = Input {
    pocket: true,
    ..STILL
};

/// Flat ground 100 tiles long, with the start in column 20 and a flagpole in column 90.
struct Map(LevelData);

fn map() -> Map {
    let size = ivec2(100, 30);
    let tiles = vec![Tile::Air; (size.x * size.y) as usize];
    let data = LevelData {
        grid: Grid { size, tiles },
        markers: Vec::new(),
        clock: 400,
        course: Default::default(),
    };
    Map(data)
        .fill([0, 0], [99, 1], Tile::Ground)
        .place([20, 2], MarkerKind::Start)
        .place([90, 2], MarkerKind::Flagpole)
}

impl Map {
    fn fill(mut self, [left, bottom]: [i32; 2], [right, top]: [i32; 2], tile: Tile) -> Self {
        for x in left..=right {
            (bottom..=top).for_each(|y| self.0.grid.set(ivec2(x, y), tile));
        }
        self
    }

    fn tile(self, cell: [i32; 2], tile: Tile) -> Self {
        self.fill(cell, cell, tile)
    }

    fn span(mut self, from: [i32; 2], to: [i32; 2], kind: MarkerKind) -> Self {
        self.0.markers.push(Marker {
            kind,
            cell: from.into(),
            end_cell: to.into(),
        });
        self
    }

    fn place(self, cell: [i32; 2], kind: MarkerKind) -> Self {
        self.span(cell, cell, kind)
    }

    fn mouse(self, cell: [i32; 2], kind: EnemyKind) -> Self {
        self.place(cell, MarkerKind::Enemy(kind))
    }

    fn setup(&self, mode: &str) -> Setup {
        let mut setup = Setup::new::<DorayakiDash>(mode, 1);
        setup.content = self.0.encode();
        setup
    }

    fn start(self) -> Rig {
        start(&self.setup("journey"))
    }

    fn start_with_assist(self) -> Rig {
        let mut setup = self.setup("journey");
        setup.set_option(&modes::ASSIST, 1);
        start(&setup)
    }
}

fn start(setup: &Setup) -> Rig {
    Rig {
        game: DorayakiDash::start(setup).unwrap(),
        events: Vec::new(),
    }
}

fn built_in(level: usize) -> Rig {
    let mut setup = Setup::new::<DorayakiDash>("journey", 1);
    setup.set_option(&modes::LEVEL, level - 1);
    start(&setup)
}

impl Rig {
    /// The events since the last call, but for his own jumps, landings and shots.
    fn news(&mut self) -> Vec<Event> {
        let is_his = |it: &Event| {
            matches!(
                it,
                Event::Jumped { .. } | Event::Landed { .. } | Event::Fired { .. }
            )
        };
        self.events.drain(..).filter(|it| !is_his(it)).collect()
    }

    /// The ticks until there is news, and that news.
    #[track_caller]
    fn next_news(&mut self, input: Input) -> (u32, Vec<Event>) {
        self.events.clear();
        let news = |tick| Some((tick, self.play(input, 1).news())).filter(|it| !it.1.is_empty());
        (1..2000).find_map(news).expect("nothing happened")
    }

    fn machinery(&self) -> &crate::rules::world::Machinery {
        self.world.machinery.as_ref().unwrap()
    }

    fn tile_at(&self, x: i32, y: i32) -> Tile {
        self.world.blocks.grid.get(ivec2(x, y))
    }
}
