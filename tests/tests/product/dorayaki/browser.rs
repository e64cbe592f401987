//! With two thumbs, in Chromium.

use super::{GAME, game, yard};
use harness::{Browser, Device, Player, output_of};
use serde_json::Value;
use std::fs;

fn phone(size: (u32, u32)) -> Device {
    Device {
        size,
        ratio: 1.0,
        touch: true,
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn two_thumbs_run_and_jump_at_once_upright_and_sideways() {
    let browser = Browser::start(GAME);
    for size in [(390, 844), (844, 390)] {
        let width = f64::from(size.0);
        let height = f64::from(size.1);
        let left = (43.0, height - 76.0);
        let right = (129.0, height - 76.0);
        let jump = (width - 55.0, height - 58.0);
        let mut tab = browser.new_tab(phone(size));
        if size.0 > size.1 {
            // It then takes the renderer for a GPU, and starts with the shaders of its highest quality.
            tab.before_load("const ask = WebGLRenderingContext.prototype.getParameter;
        WebGLRenderingContext.prototype.getParameter = function (name) { return name == 0x9246 ? 'GPU' : ask.call(this, name); };");
        }
        tab.open("trace");
        tab.press("start");
        tab.wait_for("play");
        tab.touch("touchStart", &[right]);
        tab.touch("touchStart", &[right, jump]);
        tab.wait_until("a running jump", |state| {
            state["stats"]["x"].as_i64() > Some(66) && state["stats"]["y"].as_i64() > Some(70)
        });
        tab.touch("touchMove", &[left, jump]);
        tab.wait_for_stat("x", |x| x == 6);
        tab.touch("touchEnd", &[]);
        tab.press("zoom");
        // An upright phone starts at x2 and goes round to x1, and the next tab remembers that.
        let step = if size.0 < size.1 { 1 } else { 2 };
        tab.wait_for_script(&format!("localStorage['pocket-arcade/{GAME}/settings.json']?.includes('\"zoom\",\"value\":{step}')"));
        tab.press("restart");
        tab.wait_for_stat("x", |x| x == 56);
        tab.open("simulate&ticks=0");
    }
    assert_eq!(browser.take_complaints(), [""; 0]);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_fire_buttons_push_him_once_he_has_the_cannon() {
    let browser = Browser::start(GAME);
    let site = browser.file("site");
    fs::write(site.join("yard.tmj"), yard()).unwrap();
    fs::copy(
        super::asset("dorayaki-tiles.tsj"),
        site.join("dorayaki-tiles.tsj"),
    )
    .unwrap();
    // The pilot fetches it, and its run is taken over.
    let simulate = |ticks| {
        output_of(&mut game(
            &site,
            &format!("simulate --seed 1 --level yard.tmj --ticks {ticks} --record armed.replay"),
        ))
    };
    let line = (1..100)
        .map(|seconds| simulate(seconds * 30))
        .find(|line| line.contains(r#""cannon":1"#))
        .unwrap();
    let line: Value = serde_json::from_str(&line).unwrap();

    let mut tab = browser.new_tab(phone((390, 844)));
    tab.open(&format!(
        "simulate&seed=1&level=yard.tmj&ticks={}",
        line["ticks"]
    ));
    assert_eq!(tab.wait_until("the result", |_| true), line);
    tab.open("trace&replay=armed.replay");
    tab.wait_for_tick(line["ticks"].as_u64().unwrap());
    tab.press("take-over");
    tab.press("resume");
    tab.wait_for("play");
    tab.touch("touchStart", &[(43.0, 768.0)]);
    tab.wait_for_stat("x", |x| x < 28);
    tab.touch("touchEnd", &[]);
    tab.touch("touchStart", &[(272.0, 740.0)]);
    tab.wait_for_stat("x", |x| x > 100);
    assert_eq!(browser.take_complaints(), [""; 0]);
}
