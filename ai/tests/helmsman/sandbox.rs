//! What a stranger's script cannot do.

use crate::road::{FILE, Trial, load_error, vocabulary};
use creator_ai::helmsman::{Helmsman, Id, NoticeKind};
use proptest::prelude::*;

#[test]
fn files_the_clock_and_other_code_are_out_of_reach() {
    for line in [
        "import \"secrets\" as secrets",
        "sleep(5)",
        "timestamp()",
        "eval(\"1\")",
        "Fn(\"think\").call()",
        "let f = || 1",
        "let f = think",
        "think!()",
        "try { say(1) } catch { }",
        "throw 1",
        "debug(1)",
        "parse_json(\"{}\")",
        "blob(1000000000)",
        "[].pad(1000000000, 0)",
        "\"text\"[1..2]",
        "is_def_fn(\"think\", 0)",
        "this.gold",
    ] {
        assert!(
            load_error(&format!("fn think() {{\n{line} }}")).starts_with("test.rhai, line 2: "),
            "{line}"
        );
    }
}

#[test]
fn a_runaway_is_suspended_at_its_line_until_it_is_saved_again() {
    for (line, expected) in [
        ("loop {}", "too long"),
        ("while true { let n = 1 }", "too long"),
        ("do {} until false", "too long"),
        ("for n in 0..9000000000000 {}", "too long"),
        ("loop { print(`${weather}`) }", "too long"),
        ("start think", "too long"),
        ("interrupt with think", "too long"),
        ("loop { join(`${random(0, 1000)}`) }", "too long"),
        ("let all = []; loop { all.push(1) }", "too long"),
        ("let all = #{}; loop { all[`${random(0, 1e9)}`] = 1 }", "too long"),
        ("let all = [1]; loop { all += all }", "too long"),
        ("think()", "calls itself"),
        ("say(pick n in [1] with most think())", "calls itself"),
        ("loop { wait(1) }", "too many orders"),
        ("let text = \"ha\"; loop { text += text }", "grew past"),
        ("let text = \"ha\"; loop { text = `${text}${text}` }", "grew past"),
        ("let all = []; loop { all = [all] }", "grew past"),
        ("memory.inner = memory", "grew past"),
        ("memory.diary.push(\"a long day on the road\")", "memory grew past"),
        ("memory.day += 1; memory[memory.day] = 1", "memory grew past"),
        ("join(\"band\"); memory.day += 1; group[memory.day] = 1", "group's memory grew past"),
    ] {
        let mut trial = Trial::new(&format!("\nfn think() {{ {line} }}"), 1);
        trial.helm.load("good.rhai", "fn think() { walk_to(1000) }").unwrap();
        trial.helm.add(Id(1), "good.rhai").unwrap();
        trial.road.walkers.insert(Id(1), 0);
        let mut notices = trial.run(600).helm.take_notices();
        notices.retain(|notice| notice.kind != NoticeKind::Printed);
        assert_eq!(notices.len(), 1, "{line}: {notices:?}");
        assert_eq!((notices[0].kind, notices[0].line), (NoticeKind::Suspended, 2), "{line}: {notices:?}");
        assert!(notices[0].message.contains(expected), "{line}: {notices:?}");
        assert_eq!(trial.status(0).suspended, Some(&notices[0]));
        assert!(trial.place(1) >= 599, "{line}: another script goes on");

        trial.helm.load(FILE, "fn think() { memory.mended = true; walk_to(9) }").unwrap();
        assert_eq!(trial.run(1).place(0), 1, "{line}");
    }
}

#[test]
fn an_endless_loop_is_blamed_on_its_own_line() {
    let mut trial = Trial::new("fn think() {\n let n = 0;\n\n while n < 1 { n -= 1 }\n}", 500);
    assert_eq!(trial.run(1).only_notice().line, 4);
}

#[test]
fn the_depth_of_calls_is_the_same_in_every_build() {
    let script = |depth| {
        format!(
            "fn think() {{ say(down({depth})) }} fn down(n) {{ if n == 1 {{ 0 }} else {{ down(n - 1) }} }}"
        )
    };
    assert_eq!(Trial::new(&script(16), 1).run(1).road.said, ["0"]);
    assert_eq!(Trial::new(&script(17), 1).run(1).only_notice().kind, NoticeKind::Suspended);
}

#[test]
fn heavy_scripts_share_a_ticks_steps_and_nobody_starves() {
    let mut trial = Trial::new("fn think() { for n in 0..15000 {} say(me) }", 40);
    assert!(trial.run(1).road.said.len() <= 3);
    let everyone: std::collections::BTreeSet<_> = trial.run(20).road.said.iter().collect();
    assert_eq!(everyone.len(), 40);
}

#[test]
fn work_that_rhai_does_in_one_operation_is_paid_for_by_its_size() {
    let text = format!("\"{}\"", "a".repeat(8000));
    let ranges: String =
        (1..2000).map(|range| format!("{}..{}=>1,", range * 100, range * 100 + 50)).collect();
    let kind_of_notice = |script: String| Trial::new(&script, 1).run(1).only_notice().kind;
    for line in [
        format!("{text} - \"a\""),
        format!("{text}[-7999]"),
        format!("let text = {text}; text - \"a\""),
        format!("switch 1 {{ {ranges} _ => 2 }}"),
    ] {
        assert_eq!(
            kind_of_notice(format!("fn think() {{ for n in 0..500 {{ {line}; }} }}")),
            NoticeKind::Suspended
        );
    }
    let long_speech = format!("const SPEECH = {text}; fn think() {{ for n in 0..9000 {{}} print({text}) }}");
    assert_eq!(kind_of_notice(long_speech), NoticeKind::Printed);
}

#[test]
fn printing_is_bounded_and_cannot_command_a_terminal() {
    let mut trial = Trial::new(r#"fn think() { for n in 0..500 { print("\x1b[2Jhi") } }"#, 5);
    let notices = trial.run(1).helm.take_notices();
    assert_eq!((notices.len(), notices[0].message.as_str()), (21, " [2Jhi"));
    assert!(notices[20].message.contains("some are left out"), "{notices:?}");
    let notices = trial.run(30).helm.take_notices();
    assert!(notices.len() == 101 && notices[100].message.contains("more are left out"), "{notices:?}");

    let mut trial = Trial::new(&format!("fn think() {{ print(\"{}\") }}", "я".repeat(401)), 1);
    assert_eq!(trial.run(1).only_notice().message, "я".repeat(400) + "…");
}

#[test]
fn a_huge_or_deeply_nested_script_is_refused_on_a_small_stack() {
    let check = || {
        assert!(load_error(&" ".repeat(1 << 20)).contains("limit of 64 KB"));
        assert!(load_error("const A = { loop {} }; fn think() {}").contains("too long"));
        for piece in [
            "(",
            "[",
            "{",
            "-",
            "!",
            "#{a:",
            "if true {",
            "`${",
            "1+",
            "2**",
            "me.",
            "me[0].",
            "say(",
            "pick a in ",
        ] {
            load_error(&format!("fn think() {{ {}me }}", piece.repeat(6000)));
        }
        for piece in [".place", "[0]", ".len()", ".x[0]", "?.x", " + 1", " in []"] {
            load_error(&format!("fn think() {{ me{} }}", piece.repeat(6000)));
        }
        let deep = format!("fn think() {{ {}think(){} }}", "[".repeat(17), "]".repeat(17));
        assert_eq!(Trial::new(&deep, 1).run(1).only_notice().kind, NoticeKind::Suspended);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

/// Expressions that are well formed, and mostly nonsense.
fn expression() -> impl Strategy<Value = String> {
    const LEAVES: [&str; 16] = [
        "0",
        "-1",
        "2.5",
        "64",
        "9223372036854775807",
        "1e300",
        "\"я\"",
        "'c'",
        "true",
        "me",
        "nothing",
        "others",
        "memory",
        "memory.a",
        "n",
        "point(1, 2)",
    ];
    const FORMS: [&str; 30] = [
        "(A + B)",
        "(A - B)",
        "(A * B)",
        "(A / B)",
        "(A % B)",
        "(A ** B)",
        "(A << B)",
        "(A == B)",
        "(A < B)",
        "(A ?? B)",
        "(A in B)",
        "(-A)",
        "[A, B]",
        "#{ a: A }",
        "`${A}`",
        "(A)[B]",
        "(A).a",
        "(A).len",
        "(A).push(B)",
        "{ n = A; n[B] = A; n }",
        "{ n = A; n += B; n }",
        "{ memory.a = A; memory.a[B] -= 1 }",
        "{ memory[A] = B }",
        "(pick n in A with most B)",
        "(sum_of A for n in B)",
        "{ for n in A { B; } }",
        "{ start other(A) because B }",
        "wait(A)",
        "walk_to(A)",
        "random(A, B)",
    ];
    prop::sample::select(&LEAVES[..]).prop_map(String::from).prop_recursive(3, 12, 2, |inner| {
        (prop::sample::select(&FORMS[..]), inner.clone(), inner)
            .prop_map(|(form, a, b)| form.replace('A', &a).replace('B', &b))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_expression_panics(expression in expression()) {
        let mut trial = Trial::new("fn think() {}", 2);
        let script = format!("fn think() {{ let n = #{{ a: 1 }}; say({expression}) }} fn other(n) {{ again() }}");
        if trial.helm.load(FILE, &script).is_ok() {
            let saved = serde_json::to_string(&trial.run(2).helm.save()).unwrap();
            prop_assert_eq!(trial.helm.restore(&serde_json::from_str(&saved).unwrap()), Ok(()));
        }
    }

    #[test]
    fn a_damaged_script_loads_or_names_one_of_its_lines(start in 0..150_usize, length in 0..6_usize, text in "\\PC{0,3}") {
        let mut script = String::from(
            "const N = 3;\nfn think() {\n let one = pick a in others where a.place < N with most -a.place;\n \
             interrupt with hunt(one) because `${one}`\n}\nfn hunt(one) { chase(one); again() }\n",
        );
        script.replace_range(start..start + length, &text);
        if let Err(creator_ai::helmsman::Error::Script { line, .. }) = Helmsman::new(vocabulary(), 1).unwrap().load(FILE, &script) {
            prop_assert!((1..=7).contains(&line));
        }
    }
}
