//! The menu over a battle.

use super::{
    End,
    options::OptionsPage,
    shelf::{Purpose, Shelf},
};
use crate::{
    screens::{FADE, Next, Shared, or_notify},
    tr,
};
use creator_engine::prelude::*;

/// Pushed by the battle scene, which stands still under it.
pub(crate) struct Pause;

impl Scene<Shared> for Pause {
    fn update(&mut self, ctx: &mut Context, shared: &mut Shared) -> Result<Next> {
        // Loading would also close what a try-out was started from, such as the editor.
        let is_kept = !shared.battle.record().throwaway;
        Ok(Group::dialog(tr!("menu.pause.title")).width(360.0).align(Align::Center).show(ctx, |ctx| {
            let mut next = Next::stay();
            let resume = ctx.ui.button(tr!("menu.pause.resume")).selected(true).shortcut(Key::Escape);
            if resume.clicked() {
                next = Next::pop();
            }
            if shared.battle.has_shown_its_end() {
                if ctx.ui.button(tr!("menu.pause.result")).clicked() {
                    next = Next::replace(End::of(&shared.battle));
                }
            } else if is_kept
                && ctx.ui.button(tr!("menu.pause.save")).disabled(shared.battle.is_over()).clicked()
            {
                next = Next::push(Shelf::new(Purpose::Save, shared));
            }
            if is_kept && ctx.ui.button(tr!("menu.pause.load")).clicked() {
                next = Next::push(Shelf::new(Purpose::Load, shared));
            }
            if ctx.ui.button(tr!("menu.title.options")).clicked() {
                next = Next::push(OptionsPage::new(ctx));
            }
            ctx.ui.separator();
            if ctx.ui.button(tr!("menu.pause.restart")).clicked() {
                next = or_notify(restart(shared), ctx);
            }
            if ctx.ui.button(tr!("menu.pause.leave")).clicked() {
                next = Next::pop_many(2).fade(FADE);
            }
            if is_kept {
                if ctx.ui.button(tr!("menu.pause.quit")).clicked() {
                    next = quit(ctx, shared);
                }
                let size = ctx.ui.theme.text_size * 0.85;
                ctx.ui.label(tr!("menu.pause.kept")).dim().text_size(size);
            }
            next
        }))
    }

    fn is_see_through(&self) -> bool {
        true
    }
}

/// Starts the same game from its first position, and goes back to the battle scene.
pub(super) fn restart(shared: &mut Shared) -> Result<Next> {
    shared.battle = shared.battle.restarted()?;
    Ok(Next::pop().fade(FADE))
}

pub(crate) fn quit(ctx: &mut Context, shared: &mut Shared) -> Next {
    if shared.games.may_quit(ctx) { Next::quit() } else { Next::stay() }
}
