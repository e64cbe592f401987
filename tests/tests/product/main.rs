//! Tests of the whole product. Those that are ignored need what `./build.sh test` installs and
//! builds, and it runs them.

#![cfg(target_os = "linux")]

mod android;
mod browser;
mod command_line;
mod doom;
mod dorayaki;
mod golden;
mod minesweeper;
mod window;
