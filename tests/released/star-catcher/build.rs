//! Bakes the game's art and glyphs.

fn main() {
    #[cfg(feature = "app")]
    bake::game();
}
