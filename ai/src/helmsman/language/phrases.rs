//! The phrases that Helmsman adds to Rhai: starting tasks, and searching lists without closures.

use super::{data, explain::Outcome};
use crate::helmsman::{Value, error::Fault, mind::Task, notice::showable, run::Run};
use rhai::{Dynamic, Engine, EvalAltResult, EvalContext, Expr, Expression, LexError, Position};

/// For the reference.
pub(in crate::helmsman) const PHRASES: [(&str, &str); 13] = [
    ("fn think() { }", "Runs whenever the unit has no task. Every script has it."),
    (
        "start TASK because \"WHY\"",
        "Ends this function and runs the function TASK as the unit's task. It may have arguments: `start fight(enemy)`.",
    ),
    (
        "interrupt with TASK because \"WHY\"",
        "The same, but the task before is set aside, and goes on afterwards.",
    ),
    ("doing TASK", "Whether that is the unit's task."),
    (
        "pick x in LIST where TEST with most SCORE",
        "The best item, or `nothing`. Also `with least`. Either part may be left out. Of equals it takes the first.",
    ),
    ("every x in LIST where TEST", "A list of the items that pass."),
    ("sum_of AMOUNT for x in LIST", "The amounts added up."),
    ("memory.NAME", "What this unit remembers: read it, or set it with `=`. `nothing` until it is set."),
    ("group.NAME", "What this unit's group remembers."),
    ("const NAME = VALUE;", "At the top of a script: a value for all its functions."),
    ("and, or, not", "The same as Rhai's signs for them."),
    ("A ?? B", "A, unless it is `nothing`; then B."),
    ("LIST.push(item)", "Adds an item to a list in a variable or a memory."),
];

/// The first word of each phrase.
pub(super) const OPENERS: [&str; 6] = ["start", "interrupt", "doing", "pick", "every", "sum_of"];

const EXPRESSION: &str = "$expr$";
const NAME: &str = "$ident$";

/// The parts of a `pick` beyond its list, as bits.
const HAS_TEST: i64 = 1;
const WANTS_MOST: i64 = 2;
const WANTS_LEAST: i64 = 4;

pub(super) fn install(engine: &mut Engine) {
    for opener in OPENERS {
        engine.register_custom_syntax_with_state_raw(
            opener,
            move |so_far, ahead, parts| match next_symbol(
                opener,
                so_far.len(),
                &so_far[so_far.len() - 1],
                ahead,
                parts,
            ) {
                Ok(symbol) => Ok(symbol.map(Into::into)),
                Err(cause) => Err(LexError::Runtime(cause).into_err(Position::NONE)),
            },
            false,
            move |context, inputs, parts| match opener {
                "start" | "interrupt" => start(context, inputs, opener == "interrupt"),
                "doing" => doing(&inputs[0]),
                "sum_of" => sum(context, inputs),
                "every" => every(context, inputs),
                _ => pick(context, inputs, parts.as_int().unwrap_or(0)),
            },
        );
    }
}

/// The grammar: what follows `last`, the symbol numbered `count` of a phrase, with the token `ahead` in sight.
fn next_symbol(
    opener: &str,
    count: usize,
    last: &str,
    ahead: &str,
    parts: &mut Dynamic,
) -> Result<Option<&'static str>, String> {
    let seen = parts.as_int().unwrap_or(0);
    let mut add = |part: i64, symbol| {
        *parts = (seen | part).into();
        Some(symbol)
    };
    if count == 1 && !ahead.starts_with(|first: char| first.is_alphanumeric() || "_(".contains(first)) {
        return Err(format!("`{opener}` begins a phrase, so it cannot be a name. Choose another"));
    }
    Ok(match (opener, count) {
        ("doing", 1) | ("pick" | "every", 1) | ("sum_of", 3) => Some(NAME),
        ("interrupt", 1) => Some("with"),
        ("pick" | "every", 2) | ("sum_of", 4) => Some("in"),
        ("sum_of", 2) => Some("for"),
        ("every", 4) => Some("where"),
        ("start", 2) | ("interrupt", 3) if ahead == "because" => Some("because"),
        ("doing", _) => None,
        _ if last == "with" && opener == "pick" => match ahead {
            "most" => add(WANTS_MOST, "most"),
            "least" => add(WANTS_LEAST, "least"),
            _ => return Err("`with` must be followed by `most` or `least`".into()),
        },
        _ if last != EXPRESSION => Some(EXPRESSION),
        ("pick", 4) if ahead == "where" => add(HAS_TEST, "where"),
        ("pick", _) if ahead == "with" && seen <= HAS_TEST => Some("with"),
        _ => None,
    })
}

/// The name and arguments in `start NAME` or `start NAME(ARGUMENTS)`.
pub(super) fn task_call(expression: &Expr) -> Option<(&str, &[Expr])> {
    match expression {
        Expr::Variable(variable, ..) => Some((&variable.1, &[])),
        Expr::FnCall(call, _) if !call.is_operator_call() => Some((&call.name, &call.args)),
        _ => None,
    }
}

fn start(context: &mut EvalContext, inputs: &[Expression], interrupts: bool) -> Outcome<Dynamic> {
    let (name, arguments) = task_call(&inputs[0]).unwrap_or_default();
    let position = inputs[0].position();
    let arguments =
        arguments.iter().map(|argument| value_of(context, &argument.into())).collect::<Outcome<_>>()?;
    let why = match inputs.get(1) {
        Some(why) => showable(&value_of(context, why)?.to_string()),
        None => format!("started at line {}", position.line().unwrap_or(1)),
    };
    let task = Task { name: name.into(), arguments, why, ..Task::default() };
    Run::with(|run| run.start(task, interrupts)).map_err(|fault| fault.at(position))?;
    Err(EvalAltResult::Exit(Dynamic::UNIT, position).into())
}

fn doing(name: &Expression) -> Outcome<Dynamic> {
    let is_named = |task: &Task| name.get_string_value() == Some(&task.name);
    let doing = Run::with(|run| Ok(run.mind().task.as_ref().is_some_and(is_named)));
    Ok(doing.map_err(|fault| fault.at(name.position()))?.into())
}

fn pick(context: &mut EvalContext, inputs: &[Expression], parts: i64) -> Outcome<Dynamic> {
    let test = inputs.get(2).filter(|_| parts & HAS_TEST != 0);
    let score = inputs.last().filter(|_| parts > HAS_TEST);
    let sign = if parts & WANTS_LEAST == 0 { 1.0 } else { -1.0 };
    let mut best = (f64::NEG_INFINITY, Dynamic::UNIT);
    for_each(context, &inputs[0], &inputs[1], |context, item| {
        if test.map_or(Ok(true), |test| passes(context, test))? {
            let score = score.map_or(Ok(0.0), |score| number_of(context, score))? * sign;
            if score > best.0 {
                best = (score, item);
            }
        }
        Ok(score.is_some() || best.0 < 0.0)
    })?;
    Ok(best.1)
}

fn every(context: &mut EvalContext, inputs: &[Expression]) -> Outcome<Dynamic> {
    let mut passed = Vec::new();
    for_each(context, &inputs[0], &inputs[1], |context, item| {
        passed.extend(passes(context, &inputs[2])?.then_some(item));
        Ok(true)
    })?;
    Ok(Dynamic::from_array(passed))
}

fn sum(context: &mut EvalContext, inputs: &[Expression]) -> Outcome<Dynamic> {
    let mut sum = 0.0;
    for_each(context, &inputs[1], &inputs[2], |context, _| {
        sum += number_of(context, &inputs[0])?;
        Ok(true)
    })?;
    data::to_dynamic(Value::Number(sum)).map_err(|fault| fault.at(inputs[0].position()))
}

/// Visits the items of `list`, each under `name`, until `visit` answers false.
fn for_each(
    context: &mut EvalContext,
    name: &Expression,
    list: &Expression,
    mut visit: impl FnMut(&mut EvalContext, Dynamic) -> Outcome<bool>,
) -> Outcome<()> {
    let items = context.eval_expression_tree(list)?.into_array().map_err(|actual| {
        EvalAltResult::ErrorMismatchDataType("array".into(), actual.into(), list.position())
    })?;
    // The item is a variable that the parser did not count, so from here on all are found by name. Telling
    // the parser instead would make it refuse `old = pick ...` as a change to a constant.
    context.global_runtime_state_mut().always_search_scope = true;
    let variables = context.scope().len();
    for item in items {
        context.scope_mut().push_dynamic(name.get_string_value().unwrap_or_default(), item.clone());
        let goes_on = visit(context, item);
        context.scope_mut().rewind(variables);
        if !goes_on? {
            break;
        }
    }
    Ok(())
}

fn value_of(context: &mut EvalContext, expression: &Expression) -> Outcome<Value> {
    data::to_value(&context.eval_expression_tree(expression)?)
        .map_err(|fault| fault.at(expression.position()))
}

fn passes(context: &mut EvalContext, test: &Expression) -> Outcome<bool> {
    match value_of(context, test)? {
        Value::Bool(passes) => Ok(passes),
        other => Err(Fault::from(format!("`where` needs true or false, but got {}.", other.describe()))
            .at(test.position())),
    }
}

fn number_of(context: &mut EvalContext, amount: &Expression) -> Outcome<f64> {
    match value_of(context, amount)? {
        Value::Number(number) => Ok(number),
        other => {
            Err(Fault::from(format!("this needs a number, but got {}.", other.describe()))
                .at(amount.position()))
        }
    }
}
