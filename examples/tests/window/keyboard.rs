//! Real key presses under several layouts. Keys are given by X11 key code, which is a place on the keyboard.

use anyhow::Result;
use std::{path::PathBuf, process::Command, sync::LazyLock};
use xtask::{
    desktop::Desktop,
    program::{Program, wait_for},
};

/// Each place under the name that it has on a US keyboard.
const KEY_CODES: [(&str, u8); 22] = [
    ("q", 24),
    ("w", 25),
    ("e", 26),
    ("t", 28),
    ("y", 29),
    ("u", 30),
    ("i", 31),
    ("[", 34),
    ("enter", 36),
    ("ctrl", 37),
    ("a", 38),
    ("s", 39),
    ("d", 40),
    ("`", 49),
    ("shift", 50),
    ("z", 52),
    ("c", 54),
    ("v", 55),
    (".", 60),
    ("=", 21),
    ("altgr", 108),
    ("end", 115),
];

struct Keyboard {
    game: Program,
    desktop: Desktop,
}

impl Keyboard {
    /// The probe under a layout, with a field that `opener` opens and closes.
    fn start(layout: &str, opener: &str) -> Result<Self> {
        static PROBE: LazyLock<PathBuf> =
            LazyLock::new(|| xtask::cargo::build(&["--example", "typing_probe"]).expect("the probe builds"));
        let desktop = Desktop::start(800, 600)?;
        // The server's first made-up key press resets the layout.
        desktop.press("shift")?;
        desktop.run(&format!("setxkbmap {layout}"))?;
        let game = desktop
            .open(Command::new(&*PROBE).arg(opener).env("LC_ALL", "C.UTF-8").env_remove("XMODIFIERS"))?;
        Ok(Self { game, desktop })
    }

    /// Presses keys such as `a ctrl+c`, all within a frame or two, and waits for a line from the probe.
    fn expect(&mut self, keys: &str, line: &str) -> Result<()> {
        let code = |name| KEY_CODES.iter().find(|(known, _)| *known == name).expect("a listed key").1;
        let mut command = String::from("xdotool");
        for chord in keys.split(' ') {
            let downs = chord.split('+').map(|name| format!(" keydown --delay 0 {}", code(name)));
            command.extend(
                downs.chain(chord.rsplit('+').map(|name| format!(" keyup --delay 0 {}", code(name)))),
            );
        }
        self.desktop.run(&command)?;
        self.wait_for(line)
    }

    /// Fails at once if the next line of that kind is another.
    fn wait_for(&mut self, line: &str) -> Result<()> {
        let kind = line.split(' ').next().unwrap_or_default();
        assert_eq!(self.game.expect_line(line, |printed| printed.starts_with(kind))?, line);
        Ok(())
    }
}

#[test]
#[ignore = "needs Xvfb and a GPU; run `cargo xtask test`"]
fn wasd_and_the_console_key_are_the_same_places_under_every_layout() -> Result<()> {
    // Under de the console key is a dead circumflex, and under ru the letter ё.
    for (layout, letters) in
        [("us", "wasd"), ("ru", "цфыв"), ("fr", "zqsd"), ("de", "wasd"), ("us dvorak", ",aoe")]
    {
        let mut keyboard = Keyboard::start(layout, "Backquote")?;
        for (key, letter) in ["w", "a", "s", "d"].into_iter().zip(letters.chars()) {
            keyboard.expect(key, &format!("game got {} as [{letter}]", key.to_uppercase()))?;
        }
        let a = letters.chars().nth(1).unwrap_or_default();
        keyboard.expect("` a enter", &format!("line [{a}]"))?;
        keyboard.expect("`", "closed with []")?;
        keyboard.expect("a", &format!("game got A as [{a}]"))?;
        // Again, but with time for the input method to be turned on.
        keyboard.expect("`", "opened")?;
        keyboard.expect("a enter", &format!("line [{a}]"))?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb and a GPU; run `cargo xtask test`"]
fn a_letter_that_opens_a_field_is_not_typed_even_when_held() -> Result<()> {
    let mut keyboard = Keyboard::start("us", "T")?;
    keyboard.desktop.run("xset r rate 100 50")?;
    keyboard.desktop.run("xdotool keydown 28 sleep 0.4 keyup 28")?;
    keyboard.expect("a enter", "line [a]")?;
    keyboard.desktop.run("xdotool keydown 38 sleep 0.4 keyup 38 key 36")?;
    keyboard.game.expect("line [aaa").map(drop)
}

#[test]
#[ignore = "needs Xvfb and a GPU; run `cargo xtask test`"]
fn copy_and_paste_follow_the_latin_letter_or_else_the_place() -> Result<()> {
    for (layout, keys, line) in [
        ("us", "s d ctrl+a ctrl+c end ctrl+v enter", "line [sdsd]"),
        ("ru", "s d ctrl+a ctrl+c end ctrl+v enter", "line [ывыв]"),
        ("fr", "s d ctrl+q ctrl+c end ctrl+v ctrl+v ctrl+w enter", "line [sdsd]"),
        ("de", "s d ctrl+a ctrl+c end ctrl+v ctrl+v ctrl+y enter", "line [sdsd]"),
        // The places of C, V and Z hold J, K and a semicolon, and do nothing.
        ("us dvorak", "s d ctrl+a ctrl+i end ctrl+. ctrl+v ctrl+z enter", "line [oeoe]"),
    ] {
        let mut keyboard = Keyboard::start(layout, "Backquote")?;
        keyboard.expect("`", "opened")?;
        keyboard.expect(keys, line)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb, xclip and a GPU; run `cargo xtask test`"]
fn text_goes_to_and_from_other_programs() -> Result<()> {
    let mut keyboard = Keyboard::start("ru", "Backquote")?;
    let read = "xclip -selection clipboard -out";
    keyboard.expect("` s d ctrl+a ctrl+c enter", "line [ыв]")?;
    wait_for("the copy", || Ok(keyboard.desktop.run(read).ok().filter(|text| text == "ыв")))?;

    let file = keyboard.desktop.folder().join("copied.txt");
    std::fs::write(&file, "два\r\nслова\r\n")?;
    let _owner = Program::start(
        keyboard.desktop.command("xclip").args(["-quiet", "-selection", "clipboard"]).arg(file),
    )?;
    wait_for("xclip", || Ok(keyboard.desktop.run(read).ok().filter(|text| text.starts_with("два"))))?;
    keyboard.expect("ctrl+v enter", "line [два слова]")
}

#[test]
#[ignore = "needs Xvfb and a GPU; run `cargo xtask test`"]
fn dead_keys_and_altgr_type_each_character_once() -> Result<()> {
    for (layout, keys, line) in [
        ("fr", "s shift+[ u s [ e altgr+e enter", "line [süsê€]"),
        ("de", "s = e altgr+q s enter", "line [sé@s]"),
    ] {
        let mut keyboard = Keyboard::start(layout, "Backquote")?;
        // The first time before the input method is turned on, and the second time through it.
        keyboard.expect(&format!("` {keys}"), line)?;
        keyboard.expect(keys, line)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs Xvfb and a GPU; run `cargo xtask test`"]
fn no_key_stays_held_after_a_layout_switch_or_a_release_in_another_window() -> Result<()> {
    let mut keyboard = Keyboard::start("us", "Backquote")?;
    keyboard.desktop.run("xdotool keydown 25")?;
    keyboard.wait_for("held [W]")?;
    keyboard.desktop.run("setxkbmap ru")?;
    keyboard.desktop.run("xdotool keyup 25")?;
    keyboard.wait_for("held []")?;

    let window = keyboard.desktop.run("xdotool getactivewindow")?;
    keyboard.desktop.run("xdotool keydown 40")?;
    keyboard.wait_for("held [D]")?;
    keyboard.desktop.run(&format!("xdotool windowminimize --sync {window}"))?;
    keyboard.wait_for("held []")?;
    keyboard.desktop.run(&format!("xdotool keyup 40 windowactivate --sync {window} keydown 39"))?;
    keyboard.wait_for("held [S]")
}
