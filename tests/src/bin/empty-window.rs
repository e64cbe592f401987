//! An empty macroquad window, against which a game's start is timed.

fn main() {
    let config = macroquad::conf::Conf::from(macroquad::window::Conf {
        window_width: 1280,
        window_height: 720,
        ..Default::default()
    });
    macroquad::Window::from_config(config, async {
        loop {
            println!(r#"{{"screen":"empty"}}"#);
            macroquad::window::next_frame().await;
        }
    });
}
