//! The console as a game that wraps another.

use crate::{
    Arguments, Command, Error, Reply, Value, Variable, builtins,
    interpreter::Interpreter,
    view::{Dropdown, StatsPanel},
};
use creator_engine::{input::Event, prelude::*};
use std::{
    any::Any,
    mem,
    ops::{Deref, DerefMut},
};

/// A game with a drop-down console. It dereferences to the game, so a test reads the game's fields directly.
///
/// ```
/// use creator_console::{Console, Execute};
/// use creator_engine::prelude::*;
///
/// struct Miner {
///     gold: u32,
/// }
/// # impl Game for Miner { fn draw(&self, _: &mut Canvas) {} }
///
/// let mut console = Console::new(Miner { gold: 0 });
/// console.variable("gold", "What is in the purse", |game| &mut game.gold);
///
/// let mut game = Harness::new(Config::new("Miner"), |_| Ok(console))?;
/// game.execute("set gold 500")?;
/// assert_eq!(game.gold, 500);
/// # Result::<()>::Ok(())
/// ```
pub struct Console<G> {
    interpreter: Interpreter<G>,
    dropdown: Dropdown,
    stats: StatsPanel,
    has_started: bool,
    /// Whether the game runs in this frame.
    game_runs: bool,
    /// Whether this frame is to be saved, and so shows no console.
    is_photographed: bool,
}

impl<G: 'static> Console<G> {
    /// Wraps `game`. The key left of 1 opens the console, under any keyboard layout.
    pub fn new(game: G) -> Self {
        let mut interpreter = Interpreter::new(game);
        builtins::add_all(&mut interpreter);
        Self {
            interpreter,
            dropdown: Dropdown::new(),
            stats: StatsPanel::default(),
            has_started: false,
            game_runs: true,
            is_photographed: false,
        }
    }

    /// Chooses the key that opens and closes the console, and what must be held with it.
    /// With [`Activation::None`] no key does, while binds, files and saved variables still work.
    #[must_use]
    pub fn activation(mut self, activation: Activation, key: Key) -> Self {
        self.dropdown.set_activation(activation, key);
        self
    }

    /// Adds a command, replacing any of the same name, even a built-in one.
    ///
    /// `signature` is its name and then a name for each argument, such as `"spawn COUNT COLOR"`.
    /// `function` gets the game, the context and the typed [`Arguments`], and returns a [`Reply`].
    /// Its error is printed, and does not end the game.
    ///
    /// ```
    /// # use creator_engine::prelude::*;
    /// # struct World { hero: Vec2 }
    /// # let mut console = creator_console::Console::new(World { hero: Vec2::ZERO });
    /// console.command("warp X Y", "Moves the hero", |world, _ctx, (x, y): (f32, f32)| {
    ///     world.hero = vec2(x, y);
    ///     Ok(())
    /// });
    /// ```
    pub fn command<A: Arguments, R: Reply>(
        &mut self,
        signature: &str,
        help: &str,
        function: impl Fn(&mut G, &mut Context, A) -> Result<R> + 'static,
    ) -> &mut Command<G> {
        self.interpreter.add(Command::new(signature, help, move |interpreter, ctx, arguments| {
            function(&mut interpreter.game, ctx, arguments)
        }))
    }

    /// Makes a field of the game a variable, replacing any of the same name.
    /// What the field holds now is what `reset` gives it.
    pub fn variable<T: Value + Clone + PartialEq>(
        &mut self,
        name: &str,
        help: &str,
        field: impl Fn(&mut G) -> &mut T + 'static,
    ) -> &mut Variable<G, T> {
        let variable = Variable::new(name, help, Box::new(field), &mut self.interpreter.game);
        let entry = self.interpreter.variables.entry(name.to_lowercase()).insert_entry(Box::new(variable));
        let added: &mut dyn Any = entry.into_mut().as_mut();
        added.downcast_mut().expect("it was inserted with this type")
    }

    /// Queues commands, one or many lines of them, to run before the game's next `update`.
    pub fn submit(&mut self, text: &str) {
        self.interpreter.submit(text);
    }

    /// Runs commands at once, and returns what they replied, or the first error.
    /// Those after an error still run, and those after a `wait` are queued.
    pub fn execute_now(&mut self, ctx: &mut Context, text: &str) -> Result<String, Error> {
        self.prepare(ctx);
        let result = self.interpreter.execute(ctx, text);
        self.settle(ctx, 0.0);
        result
    }

    /// Whether the console is down, and has the keyboard.
    pub fn is_open(&self) -> bool {
        self.dropdown.is_open()
    }

    /// The lines of the scrollback, oldest first.
    pub fn output(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.interpreter.output.lines.iter().map(|line| line.text.as_str())
    }

    /// Brings back what earlier runs saved.
    fn prepare(&mut self, ctx: &mut Context) {
        self.interpreter.restore_variables(ctx);
        if !mem::replace(&mut self.has_started, true) {
            self.dropdown.load_history(ctx, &mut self.interpreter);
            self.interpreter.submit_startup_file(ctx);
        }
    }

    /// Passes on what commands and the game have changed, `seconds` after the last time.
    fn settle(&mut self, ctx: &mut Context, seconds: f32) {
        self.interpreter.wishes.pass_on(ctx);
        self.interpreter.pause.settle(ctx);
        self.interpreter.save_variables(ctx, seconds);
        self.interpreter.output.read_log();
    }
}

impl<G: Game + 'static> Game for Console<G> {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        self.prepare(ctx);
        self.game_runs = self.interpreter.pause.begin_frame();
        self.dropdown.read_input(ctx, &mut self.interpreter);
        for event in ctx.input.events() {
            if let Event::KeyDown(press) = event {
                self.interpreter.press(press);
            }
        }
        self.interpreter.run_queue(ctx);
        if self.game_runs {
            self.interpreter.game.update(ctx)?;
        } else {
            ctx.ui.keep_widgets();
        }
        self.settle(ctx, ctx.real_dt());
        self.is_photographed = self.interpreter.wishes.take_screenshot(ctx);
        self.dropdown.follow_output(ctx, &self.interpreter.output);
        self.stats.record(ctx);
        Ok(())
    }

    fn fixed_update(&mut self, ctx: &mut Context) -> Result<()> {
        if self.game_runs {
            self.interpreter.game.fixed_update(ctx)?;
        }
        if ctx.is_quitting() {
            self.interpreter.save_variables(ctx, 0.0);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.interpreter.game.draw(canvas);
    }

    fn draw_overlay(&self, canvas: &mut Canvas) {
        let Interpreter { game, output, pause, wishes, .. } = &self.interpreter;
        game.draw_overlay(canvas);
        if wishes.shows_stats {
            self.stats.draw(canvas, self.dropdown.look);
        }
        if !self.is_photographed {
            self.dropdown.draw(canvas, output);
            if pause.is_paused {
                self.dropdown.draw_pause_sign(canvas);
            }
        }
    }

    fn may_close(&mut self, ctx: &mut Context) -> bool {
        // A game that wants to ask something first must be running to do so.
        self.interpreter.pause.is_paused = false;
        self.interpreter.game.may_close(ctx)
    }
}

impl<G> Deref for Console<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.interpreter.game
    }
}

impl<G> DerefMut for Console<G> {
    fn deref_mut(&mut self) -> &mut G {
        &mut self.interpreter.game
    }
}

/// Lets a test run commands on a [`Harness`] that holds a [`Console`].
///
/// ```
/// use creator_console::{Console, Execute};
/// # use creator_engine::prelude::*;
/// # struct Farm;
/// # impl Game for Farm { fn draw(&self, _: &mut Canvas) {} }
///
/// let mut game = Harness::new(Config::new("Farm"), |_| Ok(Console::new(Farm)))?;
/// assert_eq!(game.execute("echo hello")?, "hello");
/// assert!(game.execute("ecko hello").is_err());
/// # Result::<()>::Ok(())
/// ```
pub trait Execute {
    /// Runs commands at once, as [`Console::execute_now`] does, and runs no frame.
    fn execute(&mut self, text: &str) -> Result<String, Error>;
}

impl<G: Game + 'static> Execute for Harness<Console<G>> {
    fn execute(&mut self, text: &str) -> Result<String, Error> {
        let (console, ctx) = self.game_and_ctx();
        console.execute_now(ctx, text)
    }
}
