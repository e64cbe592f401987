//! Dorayaki Dash.

fn main() -> std::process::ExitCode {
    dorayaki_dash::main()
}
