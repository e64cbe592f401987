//! Doom Dungeon.

fn main() -> std::process::ExitCode {
    doom_dungeon::main()
}
