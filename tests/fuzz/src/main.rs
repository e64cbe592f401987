//! What cargo-fuzz runs. `FUZZ_PARSER` names the parser, and `FUZZ_CORPUS` the folder for its seeds.

#![no_main]

use fuzz::{Games, Parser};
use std::cell::RefCell;
use std::path::PathBuf;
use std::{env, fs};

thread_local! {
    static GAMES: RefCell<Games> = RefCell::default();
    static PARSER: Parser = env::var("FUZZ_PARSER")
        .ok()
        .and_then(|name| Parser::named(&name))
        .expect("FUZZ_PARSER names a parser");
}

fn write_the_seeds(games: &mut Games) {
    let corpus = PathBuf::from(env::var_os("FUZZ_CORPUS").expect("FUZZ_CORPUS names a folder"));
    for (index, seed) in PARSER.with(|it| it.seeds(games)).iter().enumerate() {
        fs::write(corpus.join(format!("seed-{index}")), seed).expect("the folder is there");
    }
}

libfuzzer_sys::fuzz_target!(init: GAMES.with_borrow_mut(write_the_seeds), |bytes: &[u8]| {
    GAMES.with_borrow_mut(|games| PARSER.with(|it| it.accepts(bytes, games)));
});
