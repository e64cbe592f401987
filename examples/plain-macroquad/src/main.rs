//! Keep the ball up. The loop and the drawing are macroquad's; the score, the HUD and the touch
//! buttons are `shared`'s. Run it with `cargo run -p plain-macroquad`.

use macroquad::prelude::*;
use shared::Overlay;
use shared::draw::{Align, Canvas, TextStyle};
use shared::input::{Action, Side, TouchControl};
use shared::sim::{Chain, Score};
use shared::ui::{Theme, hud, icons, words};

const THEME: Theme = Theme::dark(0x1b1b4d, 0x5246c8, 0xffd23f, 0x100f30, 0xc4c0f5);

static LEFT: Action = Action::new("left", words::LEFT, &[KeyCode::Left, KeyCode::A]);
static RIGHT: Action = Action::new("right", words::RIGHT, &[KeyCode::Right, KeyCode::D]);
static TOUCH: [TouchControl; 2] = [
    TouchControl::button(&LEFT, &icons::LEFT).at(Side::Left, 56.0, 56.0),
    TouchControl::button(&RIGHT, &icons::RIGHT).at(Side::Right, 56.0, 56.0),
];

// Places are shares of the window, and speeds are those per second.
const PADDLE_Y: f32 = 0.78;
const PADDLE_WIDTH: f32 = 0.22;
const PADDLE_SPEED: f32 = 1.1;
const GRAVITY: f32 = 0.9;
const BOUNCE_SPEED: f32 = 1.05;
const LIVES: u32 = 3;

struct Game {
    paddle: f32,
    ball: Vec2,
    velocity: Vec2,
    lives: u32,
    score: Score,
    /// Bounces in a row. Each is worth more than the last.
    chain: Chain,
}

#[macroquad::main("Keep It Up")]
async fn main() -> Result<(), String> {
    let mut overlay = Overlay::new(&[&LEFT, &RIGHT], &TOUCH)?;
    let mut game = Game::new();
    loop {
        let steer = overlay.update().axis(&LEFT, &RIGHT);
        game.update(steer, get_frame_time().min(0.05));
        game.draw();
        overlay.draw(&THEME, |canvas| game.draw_hud(canvas));
        next_frame().await;
    }
}

impl Game {
    fn new() -> Self {
        Self {
            paddle: 0.5,
            ball: vec2(0.5, 0.2),
            velocity: Vec2::ZERO,
            lives: LIVES,
            score: Score::default(),
            chain: Chain::default(),
        }
    }

    fn update(&mut self, steer: f32, dt: f32) {
        let reach = PADDLE_WIDTH / 2.0;
        self.paddle = (self.paddle + steer * PADDLE_SPEED * dt).clamp(reach, 1.0 - reach);
        let was_above = self.ball.y < PADDLE_Y;
        self.velocity.y += GRAVITY * dt;
        self.ball += self.velocity * dt;
        if !(0.0..1.0).contains(&self.ball.x) {
            self.velocity.x = self.velocity.x.copysign(0.5 - self.ball.x);
        }
        if was_above && self.ball.y >= PADDLE_Y && (self.ball.x - self.paddle).abs() < reach {
            self.velocity = vec2(rand::gen_range(-0.3, 0.3), -BOUNCE_SPEED);
            self.chain.extend(u32::MAX);
            self.score.award(10, self.chain.links().into());
        } else if self.ball.y > 1.1 {
            self.lose_a_life();
        }
    }

    fn lose_a_life(&mut self) {
        let before = std::mem::replace(self, Self::new());
        if before.lives > 1 {
            self.lives = before.lives - 1;
            self.score = before.score;
        }
    }

    fn draw(&self) {
        let window = vec2(screen_width(), screen_height());
        let ball = self.ball * window;
        let paddle = vec2(self.paddle - PADDLE_WIDTH / 2.0, PADDLE_Y) * window;
        clear_background(THEME.panel);
        draw_circle(ball.x, ball.y - 14.0, 14.0, THEME.accent);
        draw_rectangle(paddle.x, paddle.y, PADDLE_WIDTH * window.x, 14.0, SKYBLUE);
    }

    fn draw_hud(&self, canvas: &mut Canvas) {
        let safe = canvas.viewport().safe;
        let lives = hud::anchored(safe, vec2(0.0, 0.0), vec2(110.0, 32.0));
        hud::icon_row(canvas, lives, &icons::STAR, self.lives, &THEME);
        let plate = hud::anchored(safe, vec2(1.0, 0.0), vec2(170.0, 44.0));
        hud::plate(canvas, plate, &THEME);
        let style = TextStyle::display(24.0);
        let chain = format!("×{}", self.chain.links() + 1);
        canvas.text(
            &chain,
            plate.center() - vec2(58.0, 0.0),
            style.color(THEME.accent),
        );
        let score = hud::grouped(self.score.points());
        canvas.text(
            &score,
            plate.center() + vec2(72.0, 0.0),
            style.align(Align::Right),
        );
    }
}
