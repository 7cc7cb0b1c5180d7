//! Letting time pass: orders go on in Rust, and a script wakes only when its unit has something to decide.

use super::{
    Helmsman, Id, Notice, NoticeKind, Progress, Value, Vocabulary,
    error::Fault,
    language::Program,
    mind::{Deed, Event, MAX_EVENTS, MAX_SET_ASIDE, Task},
    notice::showable,
    run::{Game, Run, Wishes},
    sandbox,
};
use crate::{Budget, Limits, Meter};

/// What waking costs before the script's first line, in steps.
const STEPS_TO_WAKE: usize = 10;

/// How often a unit runs a task again in one tick. It is enough to go back through all that are set aside, and
/// stops a task that keeps interrupting itself with one that has nothing to do.
const MAX_RERUNS: usize = 2 * MAX_SET_ASIDE;

/// Why a function of a script runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Idle,
    Event,
    Task,
}

/// The steps that scripts may still take in this tick.
struct Allowance {
    steps: usize,
    /// The first unit that wanted to wake when there were none left.
    first_denied: Option<Id>,
}

impl Allowance {
    fn admits(&mut self, unit: Id) -> bool {
        if self.steps == 0 {
            self.first_denied.get_or_insert(unit);
        }
        self.steps > 0
    }
}

impl<W: 'static> Helmsman<W> {
    /// Lets `seconds` pass for every unit of a real-time game. Call it once a frame or fixed step.
    pub fn tick(&mut self, world: &mut W, seconds: f32) {
        self.crew.notices.pass_time(seconds);
        let mut allowance = Allowance { steps: self.sandbox.steps_per_tick.max(1), first_denied: None };
        let (Ok(first) | Err(first)) = self.crew.index_of(self.crew.first_to_wake);
        let mut someone_fell = false;
        for index in (first..self.crew.minds.len()).chain(0..first) {
            someone_fell |= !self.advance(world, index, seconds, &mut allowance, |_, _| false);
        }
        self.crew.first_to_wake = allowance.first_denied.unwrap_or_default();
        if someone_fell {
            self.forget_the_fallen(world);
        }
    }

    /// Lets `units` play one turn of a turn-based game: the leaders first, and otherwise in the order given.
    /// A turn lasts a time of 1, and no unit is put off to the next.
    pub fn take_turn(&mut self, world: &mut W, units: &[Id]) {
        self.take_turn_within(world, units, &Limits::new(Budget::Work(u64::MAX)));
    }

    /// Like [`take_turn`](Self::take_turn), for a [`Player`](crate::Player). Cancelling ends the turn before the
    /// next unit. Once a time budget is spent, the other units only carry on with the orders that they have, and
    /// a [mistake](NoticeKind::Mistake) says so.
    ///
    /// A turn of fewer steps than one wake or one tick [may take](super::Sandbox) is never cut short, so an
    /// ordinary script plays the same on any machine. A work budget counts actions tried, and scripts try none.
    pub fn take_turn_within(&mut self, world: &mut W, units: &[Id], limits: &Limits) {
        self.take_turn_until(world, units, limits, |_, _| false);
    }

    /// Like [`take_turn_within`](Self::take_turn_within), but a unit stops after the order that makes `has_acted` hold.
    pub(super) fn take_turn_until(
        &mut self,
        world: &mut W,
        units: &[Id],
        limits: &Limits,
        has_acted: impl Fn(&W, Id) -> bool + Copy,
    ) {
        let clock = matches!(limits.budget, Budget::Time(_)).then(|| Meter::start(limits));
        self.crew.notices.begin_turn();
        self.forget_the_fallen(world);
        let crew = &self.crew;
        let mut indices: Vec<usize> = units.iter().filter_map(|&unit| crew.index_of(unit).ok()).collect();
        indices.sort_by_cached_key(|&index| {
            crew.group_of(index).is_none_or(|group| group.members.first() != Some(&crew.minds[index].id))
        });
        let mut allowance = Allowance { steps: usize::MAX, first_denied: None };
        let free_steps = self.sandbox.steps_per_wake.max(self.sandbox.steps_per_tick);
        for index in indices {
            if limits.cancel.is_cancelled() {
                return;
            }
            if usize::MAX - allowance.steps > free_steps && clock.as_ref().is_some_and(Meter::is_spent) {
                allowance.steps = 0;
            }
            self.advance(world, index, 1.0, &mut allowance, has_acted);
        }
        if let Some(mind) = allowance.first_denied.and_then(|unit| self.crew.mind(unit)) {
            let message = format!(
                "the turn's time ran out before unit {} could think. Make the script do less, or raise the budget.",
                mind.id.0
            );
            let script = &self.scripts[mind.script];
            let line = script.running().and_then(|program| program.line_of("think")).unwrap_or(1);
            self.crew.notices.add(NoticeKind::Mistake, &script.name, line, &message);
        }
    }

    fn forget_the_fallen(&mut self, world: &W) {
        self.crew.retain(|unit| (self.vocabulary.exists)(world, unit));
    }

    /// One unit's tick. Returns whether the unit is still in the world.
    fn advance(
        &mut self,
        world: &mut W,
        index: usize,
        time: f32,
        allowance: &mut Allowance,
        has_acted: impl Fn(&W, Id) -> bool,
    ) -> bool {
        let mind = &mut self.crew.minds[index];
        let me = mind.id;
        if !(self.vocabulary.exists)(world, me) {
            return false;
        }
        if self.scripts[mind.script].running().is_none() {
            return true;
        }
        if mind.task.as_ref().is_some_and(Task::is_over) {
            mind.resume();
        }
        if let Some(left) = &mut mind.alarm {
            *left -= time;
            if *left <= 0.0 {
                mind.alarm = None;
                mind.tell("on_alarm", &[]);
            }
        }
        // A unit makes up its mind once a tick. Otherwise quick orders would repeat without end.
        let mut decided = !mind.events.is_empty() && self.hear_events(world, index, allowance);
        let mut reruns = 0;
        loop {
            let mind = &mut self.crew.minds[index];
            match &mut mind.task {
                Some(task) if !task.orders.is_empty() => {
                    if !self.carry_out(world, index, time) {
                        return true;
                    }
                    // The order may have been its unit's last act.
                    if !(self.vocabulary.exists)(world, me) {
                        return false;
                    }
                    if has_acted(world, me) {
                        return true;
                    }
                }
                _ if decided || reruns == MAX_RERUNS => return true,
                Some(task) if !task.again => mind.resume(),
                _ if !allowance.admits(me) => return true,
                Some(task) => {
                    task.again = false;
                    reruns += 1;
                    let (name, arguments) = (task.name.clone(), task.arguments.clone());
                    decided = self.wake(world, index, Cause::Task, name, arguments, allowance);
                }
                None => {
                    self.wake(world, index, Cause::Idle, "think".into(), Vec::new(), allowance);
                    decided = true;
                }
            }
        }
    }

    /// Returns whether an event made the unit decide what to do.
    fn hear_events(&mut self, world: &W, index: usize, allowance: &mut Allowance) -> bool {
        let mut decided = false;
        // Events that these ones cause wait for the next tick.
        for _ in 0..self.crew.minds[index].events.len() {
            let mind = &mut self.crew.minds[index];
            if mind.events.is_empty() || !allowance.admits(mind.id) {
                break;
            }
            let Event { handler, arguments } = mind.events.remove(0);
            decided |= self.wake(world, index, Cause::Event, handler, arguments, allowance);
        }
        decided
    }

    /// Works on the current order. Returns whether the unit has time for more in this tick.
    #[inline]
    fn carry_out(&mut self, world: &mut W, index: usize, time: f32) -> bool {
        let mind = &mut self.crew.minds[index];
        let Some(task) = &mut mind.task else { return true };
        let Some(order) = task.orders.last_mut() else { return true };
        let exists = |thing| (self.vocabulary.exists)(world, thing);
        if order.arguments.iter().any(|argument| argument.names_the_gone(&exists)) {
            task.end();
            return true;
        }
        let progress = match (order.deed, &mut order.arguments[..]) {
            (Deed::Game(deed), arguments) => {
                mind.target = arguments.iter().find_map(Value::thing);
                self.vocabulary.orders[deed](world, mind.id, arguments, time)
            }
            (Deed::Wait, [Value::Number(left)]) if *left > 0.0 => {
                *left -= f64::from(time);
                Progress::Working
            }
            (Deed::Wait, _) => Progress::Done,
        };
        match progress {
            Progress::Working => false,
            Progress::Done => task.orders.pop().is_some(),
            Progress::Refused(reason) => {
                let (script, line) = (&self.scripts[mind.script], order.line);
                task.end();
                task.refusal = Some(reason.clone());
                if script.running().is_some_and(|program| program.has("on_refused", 1)) {
                    mind.tell("on_refused", &[Value::Text(reason)]);
                } else {
                    let message = format!("the order is refused: {reason}");
                    self.crew.notices.add(NoticeKind::Refused, &script.name, line, &message);
                }
                false
            }
        }
    }

    /// Runs a function of the unit's script, and the tasks that it starts. Returns whether the unit is done
    /// deciding for this tick.
    fn wake(
        &mut self,
        world: &W,
        index: usize,
        cause: Cause,
        name: String,
        arguments: Vec<Value>,
        allowance: &mut Allowance,
    ) -> bool {
        let script = &self.scripts[self.crew.minds[index].script];
        let Some(program) = script.running() else { return true };
        let game = (&self.vocabulary, world);
        // A reload can remove a task's function, and a task or event about a thing that is gone has no point.
        let is_pointless = arguments.iter().filter_map(Value::thing).any(|thing| !game.exists(thing));
        if is_pointless || !program.has(&name, arguments.len()) {
            return false;
        }
        let mut run = Run {
            game: &game,
            crew: &mut self.crew,
            unit: index,
            wishes: &mut Wishes::default(),
            memory_bytes: self.sandbox.memory_bytes,
            file: &script.name,
            line: 1,
        };
        let function = Task { name, arguments, ..Task::default() };
        let (result, steps) =
            sandbox::metered(self.sandbox.steps_per_wake, || decide(program, &mut run, function, cause));
        allowance.steps = allowance.steps.saturating_sub(steps);
        while let Some(name) = self.crew.minds[index].forgotten.pop_first() {
            let Some(line) = program.line_of(&name) else { continue };
            let message = format!(
                "a unit forgot `{name}`: it keeps only the last {MAX_EVENTS} events and {MAX_SET_ASIDE} interrupted tasks."
            );
            self.crew.notices.add(NoticeKind::Mistake, &script.name, line, &message);
        }
        result.unwrap_or_else(|fault| {
            self.fail(index, &fault);
            true
        })
    }

    #[cold]
    fn fail(&mut self, index: usize, fault: &Fault) {
        let (script_index, line) = (self.crew.minds[index].script, fault.line.unwrap_or(1));
        let script = &mut self.scripts[script_index];
        if !fault.runaway {
            return self.crew.notices.add(NoticeKind::Mistake, &script.name, line, &fault.cause);
        }
        let (kind, file) = (NoticeKind::Suspended, script.name.clone());
        let message = showable(&format!("suspended until it is saved again: {}", fault.cause));
        self.crew.notices.add(kind, &file, line, &message);
        script.suspended = Some(Notice { kind, file, line, message });
        for mind in self.crew.minds.iter_mut().filter(|mind| mind.script == script_index) {
            mind.drop_tasks();
            mind.events.clear();
        }
    }
}

/// Runs `function`, then each task that is started, and hands the orders given to the last of them.
fn decide(program: &Program, run: &mut Run, mut function: Task, cause: Cause) -> Result<bool, Fault> {
    let mut is_task = cause == Cause::Task;
    loop {
        sandbox::spend(STEPS_TO_WAKE).map_err(|fault| fault.or_line(program.line_of(&function.name)))?;
        for argument in &mut function.arguments {
            argument.forget_the_gone(&|thing| run.game.exists(thing));
        }
        program.call(&function.name, &function.arguments, run)?;
        let Some((next, interrupts)) = run.wishes.next.take() else { break };
        run.wishes.again = false;
        if let Some(task) = run.mind().task.as_mut().filter(|_| is_task) {
            // A task that interrupts itself comes back to its first line.
            task.again = true;
        }
        function = Task { name: next.name.clone(), arguments: next.arguments.clone(), ..Task::default() };
        run.mind().begin(next, interrupts);
        is_task = true;
    }
    let Wishes { orders, again, .. } = std::mem::take(run.wishes);
    if orders.is_empty() && !again {
        return Ok(false);
    }
    let mind = run.mind();
    if !is_task || mind.task.is_none() {
        // Orders straight from `think` or an event make a task named after that function.
        function.why = if cause == Cause::Event { "an event" } else { "nothing else to do" }.into();
        mind.begin(function, true);
    }
    if let Some(task) = &mut mind.task {
        (task.orders, task.again) = (orders.into_iter().rev().collect(), again);
    }
    Ok(true)
}

impl<W> Game for (&Vocabulary<W>, &W) {
    fn exists(&self, thing: Id) -> bool {
        (self.0.exists)(self.1, thing)
    }

    fn sense(&self, index: usize, me: Id, arguments: &[Value]) -> Result<Value, String> {
        self.0.senses[index](self.1, me, arguments)
    }
}
