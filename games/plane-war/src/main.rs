//! Plane War.

fn main() -> std::process::ExitCode {
    plane_war::main()
}
