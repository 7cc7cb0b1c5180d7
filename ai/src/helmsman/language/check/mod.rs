//! Finds a script's mistakes when it loads, also on lines that seldom run.
//!
//! This walks the syntax tree, and `names` judges each name that it meets.

mod names;

use super::{phrases::task_call, program::statements, tokens::DIVIDE};
use crate::helmsman::{error::Fault, word::Dictionary};
use names::{Names, PropertyUse};
use rhai::{AST, ASTFlags, BinaryExpr, CustomExpr, Expr, FnCallExpr, Position, Stmt};
use std::collections::BTreeSet;

type Checked = Result<(), Fault>;

/// How many bytes of a text, or ranges of a `switch`, Rhai goes through in the time of a few steps.
const BULK_PER_STEP: usize = 64;

/// What the checks learn about a script.
pub(super) struct Survey {
    /// The names that it writes after a dot.
    pub properties: BTreeSet<String>,
    /// What each of Rhai's operations costs, in steps. It is 1 unless the script calculates with a long quoted
    /// text or has a vast `switch`, which Rhai goes through in one operation and without telling us.
    pub price: usize,
}

pub(super) fn check(ast: &AST, dictionary: &Dictionary) -> Result<Survey, Fault> {
    let mut functions: Vec<_> = ast.iter_fn_def().map(|function| &**function).collect();
    functions.sort_by_key(|function| function.body.start_position());
    let mut walk = Walk { names: Names::new(dictionary), bulk: 0 };
    for function in &functions {
        walk.names.declare_function(function).map_err(at(function.body.start_position()))?;
    }
    for statement in ast.statements() {
        match statement {
            Stmt::Var(_, flags, _) if flags.contains(ASTFlags::CONSTANT) => walk.statement(statement)?,
            Stmt::Noop(_) => {}
            _ => {
                let cause = "only `const` and `fn` stand outside a function. Move this into `fn think() { }`; \
                             keep what changes in `memory`.";
                return Err(at(statement.position())(cause.into()));
            }
        }
    }
    walk.names.make_variables_constants();
    // A constant is paid for where it is used.
    walk.bulk = 0;
    for function in &functions {
        walk.block(function.params.iter().map(|name| name.as_str()), statements(function))?;
    }
    Ok(Survey { properties: walk.names.finish()?, price: 1 + walk.bulk / BULK_PER_STEP })
}

fn at(position: Position) -> impl Fn(Fault) -> Fault {
    move |fault| fault.or_line(position.line())
}

struct Walk<'a> {
    names: Names<'a>,
    /// The longest quoted text or `switch` that is not paid for in another way.
    bulk: usize,
}

impl<'a> Walk<'a> {
    /// Checks `statements`, which see the new `variables`.
    fn block(&mut self, variables: impl IntoIterator<Item = &'a str>, statements: &'a [Stmt]) -> Checked {
        let outer = self.names.variables.len();
        self.names.variables.extend(variables);
        statements.iter().try_for_each(|statement| self.statement(statement))?;
        self.names.variables.truncate(outer);
        Ok(())
    }

    fn statement(&mut self, statement: &'a Stmt) -> Checked {
        let checked = match statement {
            Stmt::Noop(_) => Ok(()),
            Stmt::If(flow, _) | Stmt::While(flow, _) | Stmt::Do(flow, ..) => {
                self.expression(&flow.expr)?;
                self.block([], flow.body.statements())?;
                self.block([], flow.branch.statements())
            }
            Stmt::Switch(switch, _) => {
                self.bulk = self.bulk.max(switch.1.ranges.len());
                self.expression(&switch.0)?;
                self.all(switch.1.expressions.iter().flat_map(|case| [&case.lhs, &case.rhs]))
            }
            Stmt::For(parts, _) => {
                let (item, counter, flow) = &**parts;
                match &flow.expr {
                    Expr::FnCall(range, _) if is_range(range) => self.all(&range.args)?,
                    list => self.expression(list)?,
                }
                self.block(
                    [item].into_iter().chain(counter).map(|name| name.as_str()),
                    flow.body.statements(),
                )
            }
            Stmt::Var(parts, ..) => {
                self.expression(&parts.1)?;
                self.names.declare_variable(parts.0.as_str())
            }
            Stmt::Assignment(parts) => {
                self.change(&parts.1.lhs)?;
                self.expression(&parts.1.rhs)
            }
            Stmt::FnCall(call, _) => self.call(call),
            Stmt::Block(block) => self.block([], block.statements()),
            Stmt::Expr(expression) => self.expression(expression),
            Stmt::BreakLoop(value, ..) | Stmt::Return(value, ..) => self.all(value.as_deref()),
            _ => Err("scripts cannot use this kind of statement.".into()),
        };
        checked.map_err(at(statement.position()))
    }

    fn all(&mut self, expressions: impl IntoIterator<Item = &'a Expr>) -> Checked {
        expressions.into_iter().try_for_each(|expression| self.expression(expression))
    }

    /// Like [`all`](Self::all), for values that are paid for by their size when they are handed over.
    fn arguments(&mut self, arguments: impl IntoIterator<Item = &'a Expr>) -> Checked {
        arguments.into_iter().try_for_each(|argument| match argument {
            Expr::StringConstant(..) => Ok(()),
            Expr::InterpolatedString(parts, _) | Expr::Array(parts, _) => {
                self.all(parts.iter().filter(|part| !matches!(part, Expr::StringConstant(..))))
            }
            other => self.expression(other),
        })
    }

    fn expression(&mut self, expression: &'a Expr) -> Checked {
        let checked = match expression {
            Expr::BoolConstant(..)
            | Expr::IntegerConstant(..)
            | Expr::FloatConstant(..)
            | Expr::CharConstant(..)
            | Expr::Unit(_) => Ok(()),
            Expr::StringConstant(text, _) => {
                self.bulk = self.bulk.max(text.len());
                Ok(())
            }
            Expr::InterpolatedString(items, _) | Expr::Array(items, _) => self.all(items),
            Expr::And(items, _) | Expr::Or(items, _) | Expr::Coalesce(items, _) => self.all(items.iter()),
            Expr::Map(map, _) => map.0.iter().try_for_each(|(key, value)| {
                self.names.property(key.as_str(), PropertyUse::Written, key.pos);
                self.expression(value)
            }),
            Expr::Variable(variable, ..) => self.names.read(&variable.1),
            Expr::Stmt(block) => self.block([], block.statements()),
            Expr::FnCall(call, _) => self.call(call),
            Expr::Dot(..) | Expr::Index(..) => self.chain(expression, false),
            Expr::Custom(phrase, _) => self.phrase(phrase),
            _ => Err("scripts cannot use this kind of expression.".into()),
        };
        checked.map_err(at(expression.position()))
    }

    /// The left side of an assignment.
    fn change(&mut self, target: &'a Expr) -> Checked {
        let checked = match links(target)[..] {
            [Expr::Variable(variable, ..)] => self.names.change(&variable.1, false),
            [Expr::Variable(variable, ..), ..] => {
                self.names.change(&variable.1, true).and_then(|()| self.chain(target, true))
            }
            _ => Err("this cannot be given a value.".into()),
        };
        checked.map_err(at(target.position()))
    }

    /// `a.b[c].d(e)`, which is `written` if it stands before a `=`.
    fn chain(&mut self, chain: &'a Expr, written: bool) -> Checked {
        let links = links(chain);
        let in_memory = matches!(links[0], Expr::Variable(root, ..) if self.names.is_memory(&root.1));
        let written =
            written || matches!(links.last(), Some(Expr::MethodCall(call, _)) if call.name == "push");
        for (index, link) in links.into_iter().enumerate() {
            match link {
                Expr::Property(property, position) => {
                    let reading =
                        if in_memory && index == 1 { PropertyUse::Recalled } else { PropertyUse::Read };
                    self.names.property(
                        &property.2,
                        if written { PropertyUse::Written } else { reading },
                        *position,
                    );
                }
                Expr::MethodCall(call, position) => {
                    self.names.call_after_dot(&call.name, call.args.len()).map_err(at(*position))?;
                    self.all(&call.args)?;
                }
                other => self.expression(other)?,
            }
        }
        Ok(())
    }

    fn call(&mut self, call: &'a FnCallExpr) -> Checked {
        if call.capture_parent_scope {
            return Err(format!("write `{}(` without the `!`.", call.name).into());
        } else if is_range(call) {
            return Err("`..` only counts in a loop: `for i in 0..10 { }`.".into());
        } else if let ("==" | "!=", [left, right]) = (call.name.as_str(), &call.args[..]) {
            self.comparison(left, right)?;
            self.comparison(right, left)?;
        } else if !call.is_operator_call() && call.name != DIVIDE {
            self.names.call(&call.name, &call.args)?;
            return self.arguments(&call.args);
        }
        self.all(&call.args)
    }

    /// Catches `enemy.kind == "dragn"`.
    fn comparison(&self, sense: &Expr, text: &Expr) -> Checked {
        let Expr::StringConstant(text, _) = text else { return Ok(()) };
        let links = links(sense);
        match links[..] {
            [Expr::Variable(root, ..), _] if self.names.is_memory(&root.1) => Ok(()),
            [.., Expr::Property(property, _)] => self.names.compare(&property.2, 1, text),
            [Expr::FnCall(call, _)] => self.names.compare(&call.name, call.args.len(), text),
            [Expr::Variable(name, ..)] if !self.names.variables.contains(&name.1.as_str()) => {
                self.names.compare(&name.1, 0, text)
            }
            _ => Ok(()),
        }
    }

    fn phrase(&mut self, phrase: &'a CustomExpr) -> Checked {
        match (phrase.tokens[0].as_str(), &phrase.inputs[..]) {
            ("doing", [Expr::Variable(task, ..)]) => self.names.task(&task.1, None),
            ("start" | "interrupt", [task, why @ ..]) => {
                let (name, arguments) =
                    task_call(task).ok_or("name a task here: `start rest because \"tired\"`.")?;
                self.names.task(name, Some(arguments.len()))?;
                self.arguments(arguments.iter().chain(why))
            }
            ("sum_of", [amount, Expr::Variable(item, ..), list]) => self.search(&item.1, list, [amount]),
            (_, [Expr::Variable(item, ..), list, rest @ ..]) => self.search(&item.1, list, rest),
            _ => Err("this phrase is incomplete.".into()),
        }
    }

    fn search(&mut self, item: &'a str, list: &'a Expr, uses: impl IntoIterator<Item = &'a Expr>) -> Checked {
        self.expression(list)?;
        self.names.variables.push(item);
        self.all(uses)?;
        self.names.variables.pop();
        Ok(())
    }
}

/// Ranges are kept to loops, so that scripts cannot reach Rhai's slicing of texts and bits.
fn is_range(call: &FnCallExpr) -> bool {
    call.name == ".." || call.name == "..="
}

/// The parts of `a.b[c].d(e)`, from the left.
fn links(mut chain: &Expr) -> Vec<&Expr> {
    let mut links = Vec::new();
    while let Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _) = chain {
        let BinaryExpr { lhs, rhs } = &**parts;
        links.push(lhs);
        let ends_in_index = matches!(chain, Expr::Index(..)) && flags.contains(ASTFlags::BREAK);
        chain = rhs;
        if ends_in_index {
            break;
        }
    }
    links.push(chain);
    links
}
