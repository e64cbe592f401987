//! `likeness IN OUT` names the functions of a wasm file so that, sorted by name, like ones are
//! neighbours. `wasm-opt --reorder-functions-by-name` then moves them.
//!
//! A compressor pays less for bytes that repeat the nearer they are.

mod order;

use std::error::Error;
use std::{env, fs};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, from, to] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: likeness IN OUT, where IN has no names yet".into());
    };
    let mut wasm = fs::read(from)?;
    names_by_likeness(&wasm)?.append_to(&mut wasm);
    Ok(fs::write(to, wasm)?)
}

fn names_by_likeness(wasm: &[u8]) -> wasmparser::Result<NameSection> {
    let mut imported = 0;
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut places = vec![0; bodies.len()];
    for (place, function) in order::by_likeness(&bodies).into_iter().enumerate() {
        places[function] = place;
    }
    let mut functions = NameMap::new();
    // Imported functions take the first numbers.
    for (number, place) in (imported..).zip(places) {
        functions.append(number, &format!("{place:06}"));
    }
    let mut names = NameSection::new();
    names.functions(&functions);
    Ok(names)
}
