//! One frame of a battle: its input, its progress and its picture.

use super::{
    Companion, Layout,
    advice::Advice,
    buttons::Buttons,
    card::Card,
    cursor::CellCursor,
    help::{Help, LogPage},
    sidebar::Sidebar,
};
use crate::{
    record::GameId,
    rules::{Cell, UnitId},
    screens::{
        Next, Shared,
        battle::{Battle, Command, Preview, Why},
        board::View,
        menus::{End, Pause},
        options::ANIMATION_SPEEDS,
        parts::overrides,
        sound::Cue,
    },
};
use creator_engine::prelude::*;
use std::mem;

/// How much faster the animations run while Shift is held.
const HURRY: f32 = 6.0;
const REFUSAL_SECONDS: f32 = 2.5;

/// Shows and plays [`Shared::battle`].
#[derive(Default)]
pub(crate) struct BattleScene {
    companions: Vec<Box<dyn Companion>>,
    shows_threat: bool,
    /// The game that the fields below belong to.
    game: Option<GameId>,
    view: View,
    cursor: CellCursor,
    preview: Preview,
    advice: Advice,
    /// Why the last command did nothing, and for how many more seconds that is shown.
    refusal: Option<(Why, f32)>,
    /// Whether the person has asked once to end the turn with idle units.
    is_warned: bool,
    /// The unit that was selected in the last frame.
    selected: Option<UnitId>,
    /// So that a player who has closed the result can look at the final position.
    end_shown: bool,
}

impl BattleScene {
    /// Adds a companion.
    pub fn with(mut self, companion: impl Companion + 'static) -> Self {
        self.companions.push(Box::new(companion));
        self
    }

    /// The cell that was pointed at in the last update.
    pub fn pointed_at(&self) -> Option<Cell> {
        self.cursor.pointer.map(|pointer| pointer.cell)
    }

    /// A restart, a load or the console can replace the battle at any time.
    fn notice_new_game(&mut self, battle: &Battle) {
        let game = Some(battle.record().id());
        if self.game != game {
            let companions = mem::take(&mut self.companions);
            *self = Self { companions, game, shows_threat: self.shows_threat, ..Self::default() };
        }
    }

    fn move_view_and_cursor(&mut self, battle: &Battle, ctx: &mut Context) {
        let board = Layout::of(ctx.screen()).board;
        let headroom = self.companions.iter().map(|companion| companion.headroom()).sum();
        self.view.update(
            &battle.stage,
            Rect::between(board.min() + vec2(0.0, headroom), board.max()),
            true,
            ctx,
        );

        let home = battle.selected().or(battle.idle_units().next()).map(|unit| unit.at).unwrap_or_default();
        if let Some(cell) = self.cursor.update(self.view.hovered(ctx), home, battle.state(), ctx) {
            self.view.look_at(cell);
        }
        let selected = battle.selected();
        if mem::replace(&mut self.selected, selected.map(|unit| unit.id)) != self.selected
            && let Some(unit) = selected
        {
            self.view.look_at(unit.at);
        }
    }

    /// The command that the person gave in this frame, by a button, the mouse or a key.
    fn read_command(&self, ctx: &mut Context, shared: &Shared) -> Option<Command> {
        let is_possible = &|command| self.check(command, &shared.battle).is_ok();
        let button =
            Buttons { shared, shows_threat: self.shows_threat, is_warned: self.is_warned, is_possible }
                .show(ctx);
        let click = self.cursor.pointer.filter(|_| ctx.input.pressed(MouseButton::Left)).map(Command::Click);
        let right_click = (ctx.input.pressed(MouseButton::Right) && is_possible(Command::Cancel))
            .then_some(Command::Cancel);
        let key = Command::from_keys(&ctx.input, self.cursor.pointer).map(|command| match command {
            // With nothing left to put away, Escape does what it does in every other game.
            Command::Cancel if !is_possible(command) => Command::Menu,
            _ => command,
        });
        button.or(click).or(right_click).or(key)
    }

    fn check(&self, command: Command, battle: &Battle) -> Result<(), Why> {
        let is_allowed = self.companions.iter().all(|companion| companion.allows(command, battle));
        if battle.awaits_person() && command.is_an_order() && !is_allowed {
            Err(Why::NotNow)
        } else {
            battle.check(command)
        }
    }

    fn obey(&mut self, command: Command, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        let battle = &mut shared.battle;
        self.refusal = self.check(command, battle).err().map(|why| (why, REFUSAL_SECONDS));
        if self.refusal.is_some() {
            shared.sounds.play(ctx, Cue::Refuse);
            return None;
        }
        let was_warned = mem::take(&mut self.is_warned);
        match command {
            Command::Menu => return Some(Next::push(Pause)),
            Command::Help => return Some(Next::push(Help::default())),
            Command::Log => return Some(Next::push(LogPage::default())),
            Command::Threat => self.shows_threat = !self.shows_threat,
            Command::Skip => battle.stage.skip(),
            Command::Speed => {
                let speed = &mut shared.options.animation_speed;
                *speed =
                    ANIMATION_SPEEDS.into_iter().find(|faster| faster > speed).unwrap_or(ANIMATION_SPEEDS[0]);
            }
            Command::NextTarget => {
                let targets = &self.preview.marks.targets;
                let next = targets.iter().skip_while(|&&cell| Some(cell) != self.pointed_at()).nth(1);
                self.point_at(next.or(targets.first()).copied());
            }
            Command::EndTurn if !was_warned && battle.has_more_to_do() => {
                self.is_warned = true;
                shared.sounds.play(ctx, Cue::Notice);
                return None;
            }
            order => battle.obey(order, ctx),
        }
        if command == Command::NextUnit {
            self.point_at(battle.selected().map(|unit| unit.at));
        }
        if let Some(cue) = cue(command, battle, self.selected) {
            shared.sounds.play(ctx, cue);
        }
        self.companions.iter_mut().for_each(|companion| companion.obeyed(command, battle));
        None
    }

    fn point_at(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell {
            self.cursor.jump_to(cell);
            self.view.look_at(cell);
        }
    }

    /// Brings the marks on the board and the words under it up to date.
    fn explain(&mut self, battle: &Battle, ctx: &Context) {
        self.preview.update(battle, self.cursor.pointer, self.shows_threat);
        self.is_warned &= battle.awaits_person();
        let idle = battle.idle_units().filter(|_| self.is_warned).map(|unit| unit.at);
        let beacons = self.companions.iter().filter_map(|companion| companion.beacon(battle));
        self.preview.marks.beacons = beacons.chain(idle).collect();

        self.refusal =
            self.refusal.map(|(why, seconds)| (why, seconds - ctx.real_dt())).filter(|&(_, left)| left > 0.0);
        let refusal = self.refusal.map(|(why, _)| why);
        let guidance = self.companions.iter().find_map(|companion| companion.advice());
        self.advice = Advice::new(battle, &self.preview, refusal, self.is_warned, guidance, &ctx.input);
    }

    /// The screen that follows the game, once its last event has been shown.
    fn finish(&mut self, ctx: &mut Context, shared: &mut Shared) -> Option<Next> {
        if !shared.battle.has_shown_its_end() || mem::replace(&mut self.end_shown, true) {
            return None;
        }
        let chosen = self.companions.iter_mut().find_map(|companion| companion.finish(ctx, shared));
        Some(chosen.unwrap_or_else(|| Next::push(End::of(&shared.battle))))
    }
}

impl Scene<Shared> for BattleScene {
    fn enter(&mut self, ctx: &mut Context, _: &mut Shared) -> Result<()> {
        ctx.ui.leave_tab_to_game(true);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let mut next = (shared.hooks.in_every_battle)(ctx, shared);
        for companion in &mut self.companions {
            next = next.or(companion.update(ctx, shared)?);
        }
        self.notice_new_game(&shared.battle);
        let before = self.cursor.pointer.map(|pointer| pointer.cell);
        self.move_view_and_cursor(&shared.battle, ctx);
        // Pointing elsewhere asks a new question, whose answer must not wait for the old refusal.
        self.refusal.take_if(|_| self.cursor.pointer.map(|pointer| pointer.cell) != before);
        if let Some(command) = self.read_command(ctx, shared) {
            next = next.or(self.obey(command, ctx, shared));
        }
        let hurry = if ctx.input.modifiers().shift { HURRY } else { 1.0 };
        shared.battle.advance(shared.options.animation_speed * hurry, &shared.sounds, ctx);
        shared.sounds.music(ctx, shared.battle.music());
        self.explain(&shared.battle, ctx);
        Ok(next.or_else(|| self.finish(ctx, shared)).unwrap_or_else(Next::stay))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let Shared { battle, art, .. } = shared;
        battle.stage.draw(canvas, art, &self.preview.marks);
        canvas.on_screen(|canvas| {
            let layout = Layout::of(canvas.screen());
            let briefing = self.companions.iter().find_map(|companion| companion.briefing());
            overrides::draw_badge(canvas, layout.board, battle.overrides());
            self.advice.draw(canvas, art, layout.strip);
            Sidebar { battle, art, briefing }.draw(canvas, &layout);
            Card { battle, art, pointed_at: self.pointed_at() }.draw(canvas, layout.card);
        });
    }

    fn draw_overlay(&self, canvas: &mut Canvas, shared: &Shared) {
        self.companions.iter().for_each(|companion| companion.draw_overlay(canvas, shared));
    }
}

/// The sound of a command. Moves and deeds make their own, on the stage.
fn cue(command: Command, battle: &Battle, was_selected: Option<UnitId>) -> Option<Cue> {
    match (command, battle.orders.unit()) {
        (Command::Undo, _) => Some(Cue::Undo),
        (Command::Hint | Command::PlayForMe, _) => Some(Cue::Hint),
        (Command::Cancel, _) => Some(Cue::Deselect),
        (Command::Deed(_), _) => Some(Cue::Select),
        (_, selected) => (selected.is_some() && selected != was_selected).then_some(Cue::Select),
    }
}
