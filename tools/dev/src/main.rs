//! The parts of `build.sh` that a shell cannot do.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: arcade-tools serve FOLDER | icon SHEET.svg PIXELS OUT.png";
const PORT: u16 = 8080;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve", folder] => serve(folder),
        ["icon", sheet, pixels, out] => icon(sheet, pixels, out),
        _ => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("arcade-tools: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve(folder: &str) -> Result<(), Box<dyn Error>> {
    let site = arcade_tools::Site::bind(Path::new(folder), PORT)
        .map_err(|error| format!("{folder}: {error}"))?;
    println!("Open {} in a browser. Ctrl+C stops the server.", site.url());
    site.serve();
    Ok(())
}

/// Renders the sheet's `#icon`.
fn icon(sheet: &str, pixels: &str, out: &str) -> Result<(), Box<dyn Error>> {
    let pixels: u32 = pixels.parse().map_err(|_| USAGE)?;
    let svg = std::fs::read_to_string(sheet).map_err(|error| format!("{sheet}: {error}"))?;
    let tree = Tree::from_str(&svg, &Options::default())?;
    let node = tree
        .node_by_id("icon")
        .ok_or(format!("{sheet} has no #icon"))?;
    let bounds = node.abs_layer_bounding_box().ok_or("#icon draws nothing")?;
    let scale = pixels as f32 / bounds.width().max(bounds.height());
    let mut pixmap = Pixmap::new(pixels, pixels).ok_or(USAGE)?;
    resvg::render_node(
        node,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap.save_png(out)?)
}
