//! The words that scripts have in every game.

use super::{
    Answer, Arguments, Id, NoticeKind, Point, Value,
    error::Fault,
    mind::Deed,
    run::Run,
    sandbox::{self, MAX_NAME},
    word::{Dictionary, EventWord, Meaning, Word},
};
use std::{f32::consts::TAU, sync::Arc};

pub(super) fn dictionary() -> Dictionary {
    let events = vec![
        EventWord::new("refused(reason)", "The game refused an order of this unit."),
        EventWord::new("alarm()", "The time given to `set_alarm` has passed."),
        EventWord::new("new_leader()", "This unit's group has another leader."),
    ];
    Dictionary { words: [tasks(), chance(), groups(), sums()].concat(), events }
}

fn tasks() -> Vec<Word> {
    vec![
        sense("me", "The unit that runs the script.", |run, ()| run.me()),
        sense("my", "The same, for `my.hits`.", |run, ()| run.me()),
        sense("task(unit)", "The name of the unit's task.", |run, unit| {
            Some(run.crew.mind(unit)?.task.as_ref()?.name.clone())
        }),
        sense("target(unit)", "The thing that the unit's latest order was aimed at.", |run, unit| {
            run.crew.mind(unit)?.target.filter(|&target| run.game.exists(target))
        }),
        command("wait(time)", "An order to do nothing for so many seconds, or turns.", |run, time: f64| {
            run.give(Deed::Wait, &[Value::Number(time)])
        }),
        command(
            "again()",
            "When its orders are done, run this task again instead of ending it.",
            |run, ()| {
                run.wishes.again = true;
                Ok(())
            },
        ),
        command("stop()", "Drop the task, its orders and the tasks set aside.", |run, ()| {
            *run.wishes = Default::default();
            run.mind().drop_tasks();
            Ok(())
        }),
        command("set_alarm(time)", "Run `on_alarm` after so many seconds, or turns.", |run, time| {
            run.mind().alarm = Some(time);
            Ok(())
        }),
        command("print(value)", "Show a value to the script's author.", |run, value: Value| {
            run.crew.notices.add(NoticeKind::Printed, run.file, run.line, &value.to_string());
            Ok(())
        }),
    ]
}

fn chance() -> Vec<Word> {
    vec![
        sense("one_time_in(times)", "True by chance: `one_time_in(10)`.", |run, times: f32| {
            run.dice().fraction() * times < 1.0
        }),
        sense("random(low, high)", "A number from `low` up to `high`.", |run, (low, high): (f64, f64)| {
            low + (high - low) * f64::from(run.dice().fraction())
        }),
        sense("random_direction", "A point 1 away from (0, 0), in any direction.", |run, ()| {
            let (y, x) = (run.dice().fraction() * TAU).sin_cos();
            Point { x, y }
        }),
        sense("any_of(list)", "One item by chance; nothing if there is none.", |run, list: Vec<Value>| {
            run.dice().pick(&list).cloned().unwrap_or_default()
        }),
    ]
}

fn groups() -> Vec<Word> {
    vec![
        sense("leader", "The leader of this unit's group.", |run, ()| run.members().next()),
        sense("members", "This unit's group: the leader, then the rest as they joined.", |run, ()| {
            run.members().collect::<Vec<Id>>()
        }),
        sense("group_name(unit)", "The name of the unit's group.", |run, unit| {
            run.crew.mind(unit)?.group.clone()
        }),
        sense("role(unit)", "The role that the unit has taken.", |run, unit| {
            run.crew.mind(unit)?.role.clone()
        }),
        command("join(name)", "Move to the group of this name. Its first member leads it.", |run, name| {
            let name = short_name(name)?;
            sandbox::spend(run.crew.join(run.unit, Some(&name)))
        }),
        command("leave()", "Leave the group.", |run, ()| sandbox::spend(run.crew.join(run.unit, None))),
        command("take_lead()", "Become the leader of the group.", |run, ()| {
            sandbox::spend(run.crew.take_lead(run.unit))
        }),
        command("take_role(role)", "Take a role, which is any name that you like.", |run, role| {
            run.mind().role = Some(short_name(role)?);
            Ok(())
        }),
    ]
}

fn sums() -> Vec<Word> {
    vec![
        pure("nothing", "No value: an empty memory, or a search that found nothing.", |()| Value::Nothing),
        pure("nobody", "The same as `nothing`.", |()| Value::Nothing),
        pure("min(a, b)", "The smaller number.", |(a, b)| f64::min(a, b)),
        pure("max(a, b)", "The larger number.", |(a, b)| f64::max(a, b)),
        pure("abs(number)", "The number without its sign.", f64::abs),
        pure("floor(number)", "The number rounded down.", f64::floor),
        pure("round(number)", "The nearest whole number.", f64::round),
        pure("sqrt(number)", "The square root.", f64::sqrt),
        pure("point(x, y)", "A point. Points add, subtract, and multiply by a number.", |(x, y)| Point {
            x,
            y,
        }),
        pure("x(point)", "How far right the point is.", |point: Point| point.x),
        pure("y(point)", "How far down the point is.", |point: Point| point.y),
        pure("len(list)", "How many items the list has.", |list: Vec<Value>| list.len()),
        pure("is_empty(list)", "Whether the list has no items.", |list: Vec<Value>| list.is_empty()),
        pure("contains(list, item)", "The same as `item in list`.", |(list, item): (Vec<Value>, Value)| {
            list.contains(&item)
        }),
    ]
}

fn short_name(name: String) -> Result<String, Fault> {
    if name.chars().count() > MAX_NAME {
        return Err(format!("a group's or role's name has at most {MAX_NAME} letters.").into());
    }
    Ok(super::notice::showable(&name))
}

fn pure<A: Arguments, R: Answer>(
    signature: &str,
    about: &str,
    work: impl Fn(A) -> R + Send + Sync + 'static,
) -> Word {
    let meaning = Meaning::Pure(Arc::new(move |values| Ok(work(arguments(values)?).into_value()?)));
    Word::new::<A, R>(signature, about, meaning)
}

fn sense<A: Arguments, R: Answer>(
    signature: &str,
    about: &str,
    look: impl Fn(&mut Run, A) -> R + Send + Sync + 'static,
) -> Word {
    let meaning =
        Meaning::OfUnit(Arc::new(move |run, values| Ok(look(run, arguments(values)?).into_value()?)));
    Word::new::<A, R>(signature, about, meaning)
}

fn command<A: Arguments>(
    signature: &str,
    about: &str,
    act: impl Fn(&mut Run, A) -> Result<(), Fault> + Send + Sync + 'static,
) -> Word {
    let meaning =
        Meaning::OfUnit(Arc::new(move |run, values| act(run, arguments(values)?).map(|()| Value::Nothing)));
    Word::new::<A, ()>(signature, about, meaning)
}

fn arguments<A: Arguments>(values: &[Value]) -> Result<A, Fault> {
    A::from_values(values).ok_or_else(|| "an argument is of the wrong kind.".into())
}
