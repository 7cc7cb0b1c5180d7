//! The map editor.
//!
//! Input changes the draft in a `Document`, a `Review` checks each new draft, and the picture shows the review.

mod commands;
mod dialog;
mod document;
mod forms;
mod hand;
mod layout;
mod opening;
mod palette;
mod picture;
mod review;
mod saving;
mod sidebar;
mod symmetry;
mod tools;
mod trial;

use super::{
    Next, Shared,
    board::{Marks, Stage, View},
    sound::{Cue, Music},
};
use crate::{scenario::MapFile, tr};
use commands::Command;
use creator_engine::{input::Event, prelude::*};
use dialog::{Answer, Dialog, Errand};
use document::{Document, Origin};
use hand::Hand;
use layout::Panels;
use review::Review;

pub(crate) struct Editor {
    document: Document,
    review: Review,
    hand: Hand,
    dialog: Option<Dialog>,
    /// Red's and blue's players in a test battle.
    players: [usize; 2],
    is_in_trial: bool,
    /// The frame of its last update, which tells whether another screen lies over it.
    updated_in: u64,
    /// What has just happened. It is shown in place of the advice until the next change.
    news: Option<String>,
    stage: Stage,
    view: View,
    marks: Marks,
}

impl Editor {
    pub fn new(shared: &Shared) -> Result<Self> {
        let document = Document::new(forms::first_map(shared.overrides.rules()));
        let review = Review::of(document.draft())?;
        Ok(Self {
            stage: Stage::new(&review.state),
            document,
            review,
            hand: Hand::default(),
            dialog: None,
            players: [0, 2],
            is_in_trial: false,
            updated_in: 0,
            news: None,
            view: View::default(),
            marks: Marks::default(),
        })
    }

    /// Reads the panels, the keys and the mouse, and gives the command that they ask for.
    fn read_input(&mut self, panels: &Panels, ctx: &mut Context, shared: &Shared) -> Option<Command> {
        let mut events = ctx.input.events().iter().chain(ctx.ui.taken());
        let is_new_gesture = |event: &Event| match event {
            // With Space held, the arrows draw one stroke.
            Event::KeyDown(press) => {
                !press.repeat && (press.key == Key::Space || !ctx.input.held(Key::Space))
            }
            _ => matches!(event, Event::MouseDown(_)),
        };
        if events.any(is_new_gesture) {
            self.document.end_step();
        }
        let clicked = [
            commands::toolbar(panels.toolbar, &self.document, &shared.art, ctx),
            palette::show(panels.palette, &mut self.hand.kit, &shared.art, ctx),
            self.show_sidebar(panels.sidebar, &shared.art, ctx),
        ];
        if self.dialog.is_some() {
            self.hand.forget_places();
            return None;
        }
        palette::read_keys(&mut self.hand.kit, ctx);
        let (before, hovered) = (self.hand.cursor, self.view.hovered(ctx).map(|(cell, _)| cell));
        self.hand.update(hovered, &mut self.document, ctx, shared);
        if let Some(cell) = self.hand.cursor.filter(|&cell| self.hand.is_on_keys && before != Some(cell)) {
            self.view.look_at(cell);
        }
        if ctx.input.pressed(Key::Escape) && self.hand.selected.take().is_some() {
            return None;
        }
        clicked.into_iter().flatten().next().or_else(|| commands::from_keys(ctx))
    }

    fn obey(&mut self, command: Command, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let document = &mut self.document;
        let answer = match command {
            Command::Leave => Answer::carefully(Errand::Leave, document),
            Command::New => Answer::Ask(Dialog::New(forms::NewMap::default())),
            Command::Open => Answer::Ask(Dialog::Open(opening::Opening::new(ctx))),
            Command::Save => saving::save(document, None),
            Command::SaveAs => saving::ask_for_name(document, None),
            Command::Resize => Answer::Ask(Dialog::Resize(forms::Resize::new(document.draft()))),
            Command::Terms => Answer::Ask(Dialog::Terms(forms::Terms::new(document.draft()))),
            Command::Help => Answer::Ask(Dialog::Help),
            Command::Undo | Command::Redo => {
                if command == Command::Undo {
                    document.undo()
                } else {
                    document.redo()
                }
                shared.sounds.play(ctx, Cue::Undo);
                Answer::Close
            }
            Command::Mirror => {
                let mut mirrored = document.draft().clone();
                self.hand.kit.symmetry.mirror(&mut mirrored);
                match hand::excess(document.draft(), &mirrored) {
                    Some(excess) => ctx.notify(excess),
                    None => drop(document.edit(|draft| *draft = mirrored)),
                }
                Answer::Close
            }
            Command::Try => return self.start_trial(ctx, shared),
        };
        Ok(self.follow(answer, ctx, shared))
    }

    fn start_trial(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        let Ok(position) = self.document.draft().position() else {
            self.news = Some(tr!("editor.trial.mend_first").into());
            shared.sounds.play(ctx, Cue::Refuse);
            return Ok(Next::stay());
        };
        self.is_in_trial = true;
        trial::start(position, self.players, ctx, shared)
    }

    fn follow(&mut self, answer: Answer, ctx: &mut Context, shared: &Shared) -> Next {
        self.dialog = None;
        match answer {
            Answer::Close => {}
            Answer::Ask(dialog) => self.dialog = Some(dialog),
            Answer::Saved => {
                let is_playable = self.review.is_playable();
                self.news = Some(
                    if is_playable { tr!("editor.save.done") } else { tr!("editor.save.unplayable") }.into(),
                );
                shared.sounds.play(ctx, Cue::Notice);
            }
            Answer::Run(Errand::Leave) => return Next::pop(),
            Answer::Run(Errand::Quit) => return Next::quit(),
            Answer::Run(Errand::Start(draft)) => self.take_up(Document::new(*draft)),
            Answer::Run(Errand::Open(origin)) => match Document::open(origin, shared.overrides.rules()) {
                Ok(document) => self.take_up(document),
                Err(cause) => self.dialog = Some(Dialog::Failure { title: tr!("editor.open.failed"), cause }),
            },
        }
        Next::stay()
    }

    fn take_up(&mut self, document: Document) {
        (self.document, self.view) = (document, View::default());
        self.hand.forget_places();
    }

    /// Brings the checks and the picture up to date with the draft.
    fn refresh(&mut self) -> Result<()> {
        if self.document.take_news() {
            self.review = Review::of(self.document.draft())?;
            self.stage.show(&self.review.state);
            let cells = self.review.problems.iter().filter_map(|problem| problem.cell());
            self.marks.problems =
                cells.filter(|&cell| self.document.draft().terrain.contains(cell)).collect();
            self.news = None;
        }
        self.hand.mark(self.document.draft(), &mut self.marks);
        // The stage has only the units that are possible.
        let misplaced =
            self.review.problems.iter().filter_map(|problem| self.document.draft().unit_at(problem.cell()?));
        let misplaced = misplaced.filter(|unit| self.review.state.unit_at(unit.at).is_none());
        self.marks.ghosts.extend(misplaced.map(|unit| (unit.side, unit.kind, unit.at)));
        Ok(())
    }
}

impl Scene<Shared> for Editor {
    fn enter(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<()> {
        if std::mem::take(&mut self.is_in_trial) {
            self.news = trial::result(shared.battle.state());
        }
        ctx.ui.leave_tab_to_game(false);
        shared.sounds.music(ctx, Music::Menu);
        Ok(())
    }

    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        self.updated_in = ctx.frame();
        let panels = Panels::of(ctx.screen());
        let command = self.read_input(&panels, ctx, shared);
        let dropped =
            ctx.input.dropped_files().next().map(|path| Errand::Open(Origin::File(MapFile::at(path))));
        let answer = match &mut self.dialog {
            Some(dialog) => dialog.show(&mut self.document, shared.overrides.rules(), ctx),
            None => dropped.map(|errand| Answer::carefully(errand, &self.document)),
        };
        let next = match (answer, command) {
            (Some(answer), _) => self.follow(answer, ctx, shared),
            (None, Some(command)) => self.obey(command, ctx, shared)?,
            (None, None) => Next::stay(),
        };
        self.refresh()?;
        self.stage.update(1.0, &shared.sounds, ctx);
        // Ctrl+S is not the S that scrolls.
        let is_steerable = self.dialog.is_none() && !ctx.input.modifiers().command();
        self.view.update(&self.stage, panels.board.grown(-6.0), is_steerable, ctx);
        Ok(next)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.draw_map(canvas, shared);
        canvas.on_screen(|canvas| self.draw_panels(canvas, shared));
    }

    fn on_close(&mut self, ctx: &mut Context, _: &mut Shared) -> Next {
        if !self.document.is_unsaved() {
            Next::quit()
        } else if self.is_in_trial || ctx.frame() > self.updated_in + 1 {
            Next::push(saving::Closing::new(self.document.clone()))
        } else {
            self.dialog = Some(Dialog::Unsaved(Errand::Quit));
            Next::stay()
        }
    }
}
