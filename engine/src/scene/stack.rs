//! The stack that runs the scenes.

use super::{Scene, Transition, transition::Change};
use crate::{Camera, Canvas, Color, Context, Game, Rect, Shake};
use anyhow::Result;
use std::{any, mem};

/// A [`Game`] made of a stack of [`Scene`]s and the state that they share.
///
/// Each scene has a `ctx.camera` of its own: it starts unmoved, and is as it was left when the scene returns.
///
/// ```
/// # use creator_engine::prelude::*;
/// struct Title;
///
/// impl Scene<u32> for Title {
///     fn draw(&self, canvas: &mut Canvas, best: &u32) {
///         canvas.text(format_args!("Best score {best}"), vec2(20.0, 20.0));
///     }
/// }
///
/// let mut game = Harness::new(Config::new("Scenes"), |_| Ok(Scenes::new(120, Title)))?;
/// game.frame()?;
/// assert!(game.shows("Best score 120"));
/// # Result::<()>::Ok(())
/// ```
pub struct Scenes<S: 'static = ()> {
    /// The state that every scene gets.
    pub shared: S,
    stack: Vec<Layer<S>>,
    /// Waits for the next frame, and for the curtain to close.
    next: Change<S>,
    curtain: Curtain,
    /// Whether the next fixed step would carry key presses that were meant for the scene before.
    stale_input: bool,
}

struct Layer<S: 'static> {
    scene: Box<dyn Scene<S>>,
    /// While the scene is covered: its camera, and the screen that this was set for.
    view: Option<(Camera, Rect)>,
}

struct Curtain {
    color: Color,
    opacity: f32,
    /// Whether the change that is waiting needs no curtain.
    cut: bool,
    /// How long it takes to close, and again to open.
    seconds: f32,
}

impl<S: 'static> Scenes<S> {
    /// A stack that starts with `first`.
    pub fn new(shared: S, first: impl Scene<S>) -> Self {
        let curtain = Curtain { color: Color::BLACK, opacity: 0.0, cut: true, seconds: 0.0 };
        Self { shared, stack: Vec::new(), next: Transition::push(first).change, curtain, stale_input: false }
    }

    /// Makes a transition from outside the scenes, for a test or a console command.
    /// It takes the place of one that is still waiting.
    pub fn go(&mut self, transition: Transition<S>) {
        if !matches!(transition.change, Change::Stay) {
            self.next = transition.change;
            self.stale_input = true;
            // A cut in the middle of a fade-in lets the fade go on.
            self.curtain.cut = transition.seconds == 0.0;
            if !self.curtain.cut {
                (self.curtain.color, self.curtain.seconds) = (transition.color, transition.seconds / 2.0);
            }
        }
    }

    /// The topmost scene of type `T`, if the stack holds one. The first scene is there from the first frame on.
    pub fn find<T: Scene<S>>(&self) -> Option<&T> {
        self.stack.iter().rev().find_map(|layer| (&*layer.scene as &dyn any::Any).downcast_ref())
    }

    /// Like [`find`](Self::find), to change it.
    pub fn find_mut<T: Scene<S>>(&mut self) -> Option<&mut T> {
        self.stack.iter_mut().rev().find_map(|layer| (&mut *layer.scene as &mut dyn any::Any).downcast_mut())
    }

    fn is_changing(&self) -> bool {
        !matches!(self.next, Change::Stay)
    }

    fn change(&mut self, ctx: &mut Context) -> Result<()> {
        let screen = ctx.screen();
        match mem::replace(&mut self.next, Change::Stay) {
            Change::Stack { remove, add } if add.is_some() || remove < self.stack.len() => {
                // The first scene gets the camera as the game's start left it.
                if let Some(top) = self.stack.last_mut() {
                    let camera = mem::replace(&mut ctx.camera, Camera::new(screen));
                    top.view = Some((Camera { shaking: Shake::default(), ..camera }, screen));
                }
                self.stack.truncate(self.stack.len().saturating_sub(remove));
                self.stack.extend(add.map(|scene| Layer { scene, view: None }));
            }
            _ => {
                ctx.quit();
                self.next = Change::Quit;
                return Ok(());
            }
        }
        let Some(top) = self.stack.last_mut() else { return Ok(()) };
        ctx.camera = top.camera(screen).unwrap_or(ctx.camera);
        top.view = None;
        top.scene.enter(ctx, &mut self.shared)
    }
}

impl<S: 'static> Game for Scenes<S> {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        let closing = self.is_changing() && !self.curtain.cut;
        self.curtain.update(closing, ctx.real_dt());
        if self.is_changing() && (!closing || self.curtain.opacity >= 1.0) {
            self.change(ctx)?;
        }
        if self.is_changing() {
            ctx.ui.keep_widgets();
        } else if let Some(top) = self.stack.last_mut() {
            let transition = top.scene.update(ctx, &mut self.shared)?;
            self.go(transition);
        }
        Ok(())
    }

    fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
        if !mem::take(&mut self.stale_input)
            && !self.is_changing()
            && let Some(top) = self.stack.last_mut()
        {
            let transition = top.scene.fixed_update(ctx, &mut self.shared)?;
            self.go(transition);
            self.stale_input = false;
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let lowest = self.stack.iter().rposition(|layer| !layer.scene.is_see_through()).unwrap_or(0);
        for layer in &self.stack[lowest..] {
            let camera = layer.camera(canvas.screen()).unwrap_or(canvas.camera());
            canvas.with_camera(camera, |canvas| layer.scene.draw(canvas, &self.shared));
        }
    }

    fn draw_overlay(&self, canvas: &mut Canvas) {
        if let Some(top) = self.stack.last() {
            top.scene.draw_overlay(canvas, &self.shared);
        }
        if self.curtain.opacity > 0.0 {
            canvas.rect(canvas.screen(), self.curtain.color.alpha(self.curtain.opacity));
        }
    }

    fn may_close(&mut self, ctx: &mut Context) -> bool {
        let mut answers =
            self.stack.iter_mut().rev().map(|layer| layer.scene.on_close(ctx, &mut self.shared));
        let Some(objection) = answers.find(|answer| !matches!(answer.change, Change::Quit)) else {
            return true;
        };
        self.go(objection);
        false
    }
}

impl<S: 'static> Layer<S> {
    fn camera(&self, screen: Rect) -> Option<Camera> {
        let (mut camera, old_screen) = self.view?;
        camera.resize_screen(old_screen, screen);
        Some(camera)
    }
}

impl Curtain {
    fn update(&mut self, closing: bool, dt: f32) {
        let step = if self.seconds > 0.0 { dt / self.seconds } else { 1.0 };
        self.opacity = (self.opacity + if closing { step } else { -step }).clamp(0.0, 1.0);
    }
}
