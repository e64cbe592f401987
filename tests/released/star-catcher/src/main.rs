//! Star Catcher.

fn main() -> std::process::ExitCode {
    star_catcher::main()
}
