//! A script that has passed its checks, ready to be called.

use super::{binding, check, data, explain, operators, phrases, tokens};
use crate::helmsman::{
    Sandbox, Value,
    error::Fault,
    run::Run,
    sandbox::{self, MAX_CALL_DEPTH, MAX_ITEMS, MAX_SOURCE_BYTES, MAX_SYNTAX_DEPTH, MAX_TEXT_BYTES},
    word::Dictionary,
};
use rhai::{AST, Dynamic, Engine, ImmutableString, Module, Scope, ScriptFuncDef, ScriptFuncPayload, Stmt};
use scoped_tls_hkt::ReborrowMut;
use std::collections::BTreeMap;

/// How many variables a function may have.
const MAX_VARIABLES: usize = 100;

struct Function {
    parameters: Vec<ImmutableString>,
    /// The body as a script of its own. Called as a function, it would lose the line of an endless loop.
    body: AST,
    line: Option<usize>,
}

pub(in crate::helmsman) struct Program {
    engine: Engine,
    functions: BTreeMap<String, Function>,
}

impl Program {
    pub fn compile(source: &str, dictionary: &Dictionary) -> Result<Self, Fault> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err(
                format!("the script is longer than the limit of {} KB.", MAX_SOURCE_BYTES >> 10).into()
            );
        }
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        sandbox::metered(Sandbox::default().steps_per_wake, || Self::build(&source, dictionary)).0
    }

    fn build(source: &str, dictionary: &Dictionary) -> Result<Self, Fault> {
        let mut engine = shut_engine();
        let ast = engine.compile(source).map_err(explain::syntax_error)?;
        let check::Survey { properties, price } = check::check(&ast, dictionary)?;

        engine.on_progress(move |_| sandbox::spend(price).err().map(Dynamic::from));

        let mut module = Module::new();
        operators::install(&mut module);
        binding::install_words(&mut module, dictionary, &properties);
        engine.register_global_module(module.into());

        // The top of a script holds only constants, and is run once to find their values.
        let mut top = Scope::new();
        binding::install_names(&mut engine, dictionary, Vec::new());
        engine.run_ast_with_scope(&mut top, &ast).map_err(|error| explain::run_error(*error))?;
        let constants = top.into_iter().map(|(name, value, ..)| (name, value)).collect();
        binding::install_names(&mut engine, dictionary, constants);

        let functions = ast.iter_fn_def().map(|function| {
            let body = AST::new(statements(function).iter().cloned(), ast.shared_lib().clone());
            let line = function.body.start_position().line();
            (function.name.to_string(), Function { parameters: function.params.to_vec(), body, line })
        });
        Ok(Self { functions: functions.collect(), engine })
    }

    pub fn has(&self, name: &str, arguments: usize) -> bool {
        self.functions.get(name).is_some_and(|function| function.parameters.len() == arguments)
    }

    pub fn line_of(&self, name: &str) -> Option<usize> {
        self.functions.get(name)?.line
    }

    /// Runs the function `name`, if there is one. Steps must be [metered](sandbox::metered).
    pub fn call(&self, name: &str, arguments: &[Value], run: &mut Run) -> Result<(), Fault> {
        let Some(function) = self.functions.get(name) else { return Ok(()) };
        let mut call = || {
            let mut scope = Scope::new();
            for (parameter, argument) in function.parameters.iter().zip(arguments) {
                scope.push_dynamic(parameter.as_str(), data::to_dynamic(argument.clone())?);
            }
            let result =
                run.reborrow_mut().lend(|| self.engine.run_ast_with_scope(&mut scope, &function.body));
            result.map_err(|error| explain::run_error(*error))
        };
        call().map_err(|fault| fault.or_line(function.line))
    }
}

pub(super) fn statements(function: &ScriptFuncDef) -> &[Stmt] {
    match &function.body {
        ScriptFuncPayload::Statements(block) => block.statements(),
        // Another crate may turn on Rhai's bytecode, which our parser never makes.
        #[allow(unreachable_patterns)]
        _ => &[],
    }
}

/// An engine with no functions, and its limits set: Rhai's defaults are none, or differ in a debug build.
fn shut_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_fast_operators(true)
        .set_allow_anonymous_fn(false)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(MAX_SYNTAX_DEPTH, MAX_SYNTAX_DEPTH)
        .set_max_variables(MAX_VARIABLES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .set_max_string_size(MAX_TEXT_BYTES);
    tokens::install(&mut engine);
    phrases::install(&mut engine);
    engine
}
