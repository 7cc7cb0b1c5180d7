//! Loading shaders, and what is said about a wrong one.

use super::{assets::game_in, *};
use proptest::prelude::*;
use std::fs;

const GOOD: &str = "struct Params { amount: f32, color: vec3f }
fn shade(pixel: Pixel, params: Params) -> vec4f {
    return vec4f(params.color, params.amount) * sample(pixel.uv);
}
";

fn load(text: impl AsRef<[u8]>) -> Result<Shader> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("волна.wgsl"), text)?;
    Ok(game_in(folder.path()).ctx().assets.shader("волна.wgsl")?)
}

#[test]
fn each_mistake_is_named_with_the_users_file_and_line() {
    let cases: [(String, &[&str]); 17] = [
        (GOOD.replace("uv);", "uv)"), &["line 4", "expected `;`"]),
        (GOOD.replace("sample", "sampel"), &["line 3", "Did you mean `sample`?"]),
        (GOOD.replace("params.color", "params.colour"), &["line 3", "Did you mean `color`?"]),
        (GOOD.replace("pixel.uv", "pixel.color"), &["line 3", "Argument 0 value doesn't match the type."]),
        (GOOD.replace("uv);", "uv).rg;"), &["line 3", "with vec4f and vec2f."]),
        (GOOD.replace(";\n}", ";\n"), &["line 3", "the end of the file"]),
        (GOOD.replace("shade", "main"), &["no function `shade`", "fn shade(pixel: Pixel) -> vec4f"]),
        ("\nfn shade(uv: vec2f) -> vec4f { return uv.xyxy; }".into(), &["line 2", "`shade` must be"]),
        ("\nfn shade(pixel: Pixel) -> vec4f { }".into(), &["line 2", "return"]),
        (GOOD.replace("vec3f }", "vec3f, m: mat2x2f }"), &["line 1", "`m` must be"]),
        (
            GOOD.replace(" }", ", a: f32, b: f32, c: f32, d: f32, e: f32, f: f32, g: f32 }"),
            &["line 1", "at most 8"],
        ),
        (format!("{GOOD}@group(0) @binding(0) var<uniform> time: f32;"), &["line 5", "second argument"]),
        (
            format!("{GOOD}@fragment fn main() -> @location(0) vec4f {{ return vec4f(); }}"),
            &["line 5", "`main`"],
        ),
        (format!("{GOOD}fn sample() {{}}"), &["line 5", "`sample`"]),
        (
            format!("{GOOD}fn saturate(x: f32) -> f32 {{ return x; }}"),
            &["line 5", "`saturate` is built into"],
        ),
        (format!("{GOOD}const max = 1.0;"), &["line 5", "`max` is built into"]),
        ("void main() {\n gl_FragColor = vec4(1.0);\n}".into(), &["line 1", "GLSL"]),
    ];
    for (text, parts) in cases {
        let message = load(&text).expect_err(&text).to_string();
        assert_mentions(&message, &[&["волна.wgsl"], parts].concat());
        assert!(!message.contains("creator_"), "{message}");
    }
}

#[test]
fn a_file_as_windows_saves_it_loads_and_keeps_its_line_numbers() {
    let windows = |text: &str| format!("\u{feff}// Волна\n\n{text}// the end").replace('\n', " \r\n");
    load(windows(GOOD)).unwrap();
    assert_mentions(load(windows(&GOOD.replace("sample", "x"))).unwrap_err(), &["line 5"]);
    assert_mentions(load(b"// \xe2\xee\xeb").unwrap_err(), &["UTF-8"]);
}

#[test]
fn the_engines_own_names_are_free_for_the_game() {
    let names = ["view", "page", "rotate", "plain", "values", "current", "Quad", "ADD", "project", "point"];
    load(names.map(|name| format!("fn {name}() {{}}\n")).concat() + GOOD).unwrap();
}

#[test]
fn huge_and_deeply_nested_text_is_refused() {
    let returning = |value: String| load(format!("fn shade(p: Pixel) -> vec4f {{ return {value}; }}"));
    assert_mentions(returning(" ".repeat(70_000)).unwrap_err(), &["64 KB"]);
    assert!(returning("(".repeat(20_000)).is_err());
    assert!(returning("- ".repeat(20_000) + "p.color").is_err());
    assert_mentions(returning("p.tint+".repeat(9000) + "p.color").unwrap_err(), &["line 1", "500 operators"]);
    returning("p.color".to_string() + &"+1".repeat(490)).unwrap();
}

#[test]
fn no_long_chain_overflows_the_stack() {
    let shader =
        |body: String| format!("fn shade(p: Pixel) -> vec4f {{ let a = p.color; {body} return a; }}");
    let constants = |count| (0..count).map(|n| format!("const c{n}=c{};", n + 1)).collect::<String>();
    let elses = |count| "if true {}".to_string() + &"else if true {}".repeat(count);
    let cases = [
        (shader(format!("_ = a{};", "+max(a,a)".repeat(6000))), "500 operators"),
        (shader(format!("_ = a{};", "+array<f32,1>()[0]".repeat(3000))), "500 operators"),
        (shader(format!("_ = {}a{};", "(".repeat(50), ("+a".repeat(400) + ")").repeat(50))), "500 operators"),
        (shader(format!("/* // */ _ = a{};", "+a".repeat(9000))), "500 operators"),
        (shader(format!("//\r _ = a{};", "+a".repeat(9000))), "500 operators"),
        (shader(elses(4000)), "500 `else`s"),
        (constants(3000), "500 functions"),
    ];
    for (text, expected) in cases {
        assert_mentions(load(text).unwrap_err(), &["line 1", expected]);
    }

    let table = format!("const table = array({});", "vec2f(-1.0, 0.5), ".repeat(900));
    let longest =
        shader(format!("{} else {{ _ = a{}; }} /* {} */", elses(499), "+a".repeat(500), "-.".repeat(900)));
    // The stack of the main thread on Windows.
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let text = format!("{}const c490=1; {table} {longest}", constants(490));
    thread.spawn(|| load(text).map(drop)).unwrap().join().unwrap().unwrap();
}

#[test]
fn a_wrong_parameter_is_shown_on_screen_once() -> Result<()> {
    let mut game = blank();
    let shader = game.ctx().assets.add_shader(GOOD)?.with("amonut", 1.0).with("color", 1.0);
    draw(&mut game, move |canvas| canvas.post_process(shader));
    game.frame()?;
    assert!(game.shows("`amonut`, which this shader does not have. Did you mean `amount`?"));
    assert!(game.shows("`color` a number. Give it a Color"));
    game.frames(900)?;
    assert!(game.texts().is_empty());
    Ok(())
}

#[test]
fn no_damage_to_a_shader_panics() {
    let game = std::cell::RefCell::new(blank());
    proptest!(seeded(100), |(at in 0..GOOD.len(), cut in 0..6usize, added in "[ -~я\n]{0,3}")| {
        let text = format!("{}{added}{}", &GOOD[..at], &GOOD[GOOD.len().min(at + cut)..]);
        if let Err(creator_engine::Error::Parse { line: Some(line), .. }) = game.borrow_mut().ctx().assets.add_shader(&text) {
            prop_assert!(line <= text.lines().count());
        }
    });
}
