//! The scenes: title, game, pause, and game over.

use crate::{
    FIELD, Shared, controls, hud,
    scores::Entry,
    sky::{CRUISE, WARP},
    world::World,
};
use creator_engine::prelude::*;

type Next = Result<Transition<Shared>>;

const HEADING: TextStyle = TextStyle::new().font(Font::BOLD).size(56.0).centered();
const NOTE: TextStyle = TextStyle::new().size(18.0).color(Color::hex(0xb4c3e8)).centered();
const SECTOR_TINTS: [Color; 3] = [Color::WHITE, Color::hex(0x70ffc8), Color::hex(0xffc070)];

#[derive(Default)]
pub struct Title {
    /// The place in the table that was just won.
    newest: Option<usize>,
}

impl Scene<Shared> for Title {
    fn enter(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<()> {
        ctx.audio.play_music(shared.sounds.title_music, 1.0);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Next {
        shared.sky.update(CRUISE / 3.0, Color::WHITE, ctx.dt());
        let mut next = Transition::stay();
        Group::menu().at(rect(160.0, 270.0, 470.0, 310.0)).padding(30.0).gap(22.0).show(ctx, |ctx| {
            if ctx.ui.button("Start").clicked() {
                ctx.audio.play(shared.sounds.power);
                next = Transition::replace(Play::new(shared)).fade(0.5);
            }
            shared.volumes.sliders(ctx, shared.sounds.select);
            if ctx.ui.button("Quit").clicked() {
                next = Transition::quit();
            }
        });
        Ok(next)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        shared.sky.draw(canvas, &shared.art);
        canvas.sprite(shared.art.logo, vec2(FIELD.center().x, 140.0 + 5.0 * canvas.time().sin())).centered();
        shared.scores.draw(canvas, rect(650.0, 270.0, 470.0, 310.0), self.newest);
        canvas.text(controls::HELP, vec2(FIELD.center().x, 640.0)).style(NOTE).color(Color::WHITE);
        let tips = "Green gems multiply your score. Golden pods hold prizes. Only your cockpit can be hit.";
        canvas.text(tips, vec2(FIELD.center().x, 674.0)).style(NOTE);
    }
}

pub struct Play {
    pub world: World,
    /// Lets the last explosion be seen.
    ending: Timer,
}

impl Play {
    fn new(shared: &Shared) -> Self {
        Self { world: World::new(shared), ending: Timer::once(2.0) }
    }

    fn result(&self) -> Entry {
        let World { score, wave, .. } = self.world;
        Entry { name: "Pilot".into(), points: score.points, sector: wave.sector(), wave: wave.number() }
    }
}

impl Scene<Shared> for Play {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Next {
        let controls = controls::read(ctx);
        self.world.update(ctx, &controls);

        let (wave, sounds) = (self.world.wave, &shared.sounds);
        let speed = if wave.time < -0.8 { WARP } else { CRUISE };
        let tint = if wave.is_boss() { Color::hex(0xff6a6a) } else { SECTOR_TINTS[(wave.sector() - 1) % 3] };
        shared.sky.update(speed, tint, ctx.dt());
        ctx.audio.play_music(if wave.is_boss() { sounds.boss_music } else { sounds.battle_music }, 1.0);

        Ok(if self.world.ship.lives == 0 && self.ending.tick(ctx.dt()) {
            Transition::push(GameOver::new(self.result(), shared))
        } else if controls.pause || !ctx.input.focused() {
            Transition::push(Pause(self.result()))
        } else {
            Transition::stay()
        })
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        shared.sky.draw(canvas, &shared.art);
        self.world.draw(canvas, &shared.art);
        canvas.on_screen(|canvas| hud::draw(canvas, &self.world, shared));
    }
}

/// Holds the result so far, in case the player gives up.
struct Pause(Entry);

impl Scene<Shared> for Pause {
    fn enter(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<()> {
        ctx.audio.pause(SoundGroup::EFFECTS);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Next {
        let (mut resume, mut give_up) = (controls::read(ctx).pause, false);
        Group::menu().anchor(Anchor::Center).width(460.0).show(ctx, |ctx| {
            resume |= ctx.ui.button("Resume").clicked();
            shared.volumes.sliders(ctx, shared.sounds.select);
            give_up = ctx.ui.button("Give up").clicked();
        });
        if give_up {
            ctx.audio.stop(SoundGroup::EFFECTS);
            return Ok(Transition::replace(GameOver::new(self.0.clone(), shared)));
        }
        if resume {
            ctx.audio.resume(SoundGroup::EFFECTS);
            return Ok(Transition::pop());
        }
        Ok(Transition::stay())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.rect(FIELD, Color::BLACK.alpha(0.6));
        canvas.text("PAUSED", vec2(FIELD.center().x, 160.0)).style(HEADING);
        canvas.text(controls::HELP, vec2(FIELD.center().x, 640.0)).style(NOTE);
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

struct GameOver {
    result: Entry,
    /// The place that the score has earned in the table, if any.
    place: Option<usize>,
    name: TextField,
}

impl GameOver {
    fn new(result: Entry, shared: &Shared) -> Self {
        let style = TextStyle::new().font(Font::MONO).size(28.0);
        let name = TextField::new().max_length(12).placeholder("Your name").style(style).keep_focus();
        Self { place: shared.scores.place_for(result.points), result, name }
    }
}

impl Scene<Shared> for GameOver {
    fn enter(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<()> {
        ctx.audio.stop_music(0.5);
        ctx.audio.play(shared.sounds.over);
        if self.place.is_some() {
            self.name.focus(ctx);
        }
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Next {
        // The fire key may still be down, and its spaces would fill the field.
        if self.name.text().trim().is_empty() {
            self.name.clear();
        }
        let named =
            self.place.is_some() && self.name.update(ctx, rect(490.0, 420.0, 300.0, 50.0)).submitted();
        if !(named || ctx.input.pressed(Key::Enter) || ctx.input.pressed(Pad::Start)) {
            return Ok(Transition::stay());
        }
        if let Some(place) = self.place {
            if !self.name.text().trim().is_empty() {
                self.result.name = self.name.text().trim().into();
            }
            shared.scores.insert(ctx, place, self.result.clone());
        }
        ctx.audio.play(shared.sounds.select);
        Ok(Transition::replace_all(Title { newest: self.place }).fade(0.6))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let line = |y| vec2(FIELD.center().x, y);
        canvas.rect(FIELD, Color::BLACK.alpha(0.7));
        canvas.text("GAME OVER", line(190.0)).style(HEADING).color(Color::CORAL);
        let Entry { points, sector, wave, .. } = self.result;
        canvas.text(points, line(270.0)).style(HEADING);
        canvas.text(format_args!("Sector {sector}, wave {wave}"), line(320.0)).style(NOTE);
        if let Some(place) = self.place {
            let praise = format_args!("Place {} in the high scores!", place + 1);
            canvas.text(praise, line(385.0)).style(NOTE).size(24.0).color(Color::GOLD);
            self.name.draw(canvas);
        }
        canvas.text("Enter  continue", line(510.0)).style(NOTE);
    }

    fn is_see_through(&self) -> bool {
        true
    }
}
