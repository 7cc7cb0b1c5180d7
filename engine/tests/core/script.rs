//! Input written as text.

use super::*;

#[derive(Default)]
struct Desk {
    held_frames: u32,
    clicks: Vec<Vec2>,
    name: TextField,
}

impl Game for Desk {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.held_frames += u32::from(ctx.input.held(Key::Left));
        if ctx.input.pressed(MouseButton::Left) || ctx.input.pressed(MouseButton::Right) {
            self.clicks.push(ctx.input.mouse());
        }
        ctx.ui.text_field(&mut self.name);
        if ctx.ui.button("Give up").clicked() {
            ctx.quit();
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(format_args!("Held {}", self.held_frames), Vec2::ZERO);
    }
}

fn play(script: &str) -> Result<Harness<Desk>> {
    let mut game = Harness::new(Config::new("Desk"), |_| Ok(Desk::default()))?;
    game.frame()?;
    game.play_script(script)?;
    Ok(game)
}

#[test]
fn every_step_does_what_it_says() -> Result<()> {
    let game = play(
        "\u{feff}hold left; wait 3; expect Held 3; until Held 9; release Left;\r\n\r\n\
         CLICK 10 20 ; move 30.5 40; tap MouseRight\ntap Tab; type Алёна 2; click Give up",
    )?;
    assert_eq!((game.held_frames, game.name.text()), (9, "Алёна 2"));
    assert_eq!(game.clicks, [vec2(10.0, 20.0), vec2(30.5, 40.0)]);
    assert!(game.has_quit());
    Ok(())
}

#[test]
fn a_step_that_fails_is_named_with_the_cause() {
    let cases = [
        ("wiat 3", "Did you mean `wait`?"),
        ("wait soon", "whole number"),
        ("tap", "something must follow"),
        ("tap Spcae", "Did you mean `Space`?"),
        ("move 10", "two numbers"),
        ("random 10 soon", "whole numbers"),
        ("random 10 without Escap", "Did you mean `Escape`?"),
        ("click Play", "not on the screen"),
        ("expect Held 1", "Held 0"),
    ];
    let complaint = |script: &str| format!("{:#}", play(script).err().expect("an error"));
    for (step, cause) in cases {
        assert_mentions(complaint(&format!("wait 1; {step}")), &["step 2", step, cause]);
    }
    assert_mentions(complaint("click Give up; wait 1"), &["step 2", "has quit"]);
}

#[test]
fn a_step_that_reads_the_screen_may_come_before_the_first_frame() -> Result<()> {
    let fresh = || Harness::new(Config::new("Desk"), |_| Ok(Desk::default()));
    let mut game = fresh()?;
    game.click_text("Give up")?;
    assert!(game.has_quit());

    let mut game = fresh()?;
    game.play_script("expect Held 0; expect Give up")?;
    assert_eq!(game.ctx().frame(), 1);
    Ok(())
}
