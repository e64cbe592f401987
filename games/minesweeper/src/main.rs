//! Minesweeper.

fn main() -> std::process::ExitCode {
    minesweeper::main()
}
