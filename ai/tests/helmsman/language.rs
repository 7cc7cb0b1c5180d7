//! What expressions mean, and the reference.

use crate::road::{Trial, vocabulary};

#[test]
fn expressions_mean_what_a_designer_expects() {
    for (expression, expected) in [
        ("1 / 5", "0.2"),
        ("2 + 6 / 4 * 2", "5"),
        ("[7, 8, 9][4 / 2]", "9"),
        ("LIMIT * 2 > 5.5 and not false", "true"),
        ("false or -1 < 0", "true"),
        ("me == my and me != nobody and me != others[0]", "true"),
        ("[1, 2] == [1, 2] and 2 in [1, 2]", "true"),
        ("(point(1, 2) + point(3, 4) * 2 - point(1, 0)) / 2", "(3, 5)"),
        ("[-point(1, 2), -LIMIT, -(LIMIT * 0.5)]", "[(-1, -2), -3, -1.5]"),
        ("point(1, 2).y + max(1, 2) + floor(2.7) + sqrt(9)", "9"),
        ("\"at \" + point(1, 2) + \" is \" + me", "at (1, 2) is #0"),
        ("pick n in [3, 9, 4] with most n", "9"),
        ("pick n in [3, 9, 4] where n > 3 with least n", "4"),
        ("pick n in [3, 9, 4] where n > 3", "9"),
        ("pick n in [3, 9, 4] with most 0", "3"),
        ("(pick n in [] with most n) ?? \"none\"", "none"),
        ("pick a in [1, 2] with most sum_of a * b for b in [3, 4]", "2"),
        (
            "{ let low = 3; let big = every n in [3, 9, 4] where n > low; let n = 1; big + [n, low] }",
            "[9, 4, 1, 3]",
        ),
        ("{ memory.seen.push(1); memory.seen.push(2); memory.seen[0] = 5; memory.seen }", "[5, 2]"),
        ("{ memory[me] = #{ gold: 1 }; memory[me].gold += 2; memory }", "#{#0: #{gold: 3}}"),
        ("{ memory.place = 4; memory.place + my.place }", "4"),
        ("{ let sum = 0; for n in 1..=4 { sum += n } sum }", "10"),
        ("{ let all = others; all[0] = 1; all.push(me); all }", "[1, #0]"),
        (
            "{ let a = 1; let n = 5; a = pick n in [2, 3] with most n * a; a += sum_of n for m in [0]; [a, n] }",
            "[8, 5]",
        ),
        ("{ let a = 1; pick n in [2, 3] where { let b = n; let b = b - a; b == 2 } }", "3"),
        ("switch weather { \"fine\" => 1, _ => 2 }", "1"),
        ("twice(my.place + 4)", "8"),
        ("{ let цель = 3; цель }", "3"),
    ] {
        let script = format!(
            "const LIMIT = max(1, 3); fn twice(n) {{ n *= 2; n }} fn think() {{ say({expression}) }}"
        );
        let mut trial = Trial::new(&script, 1);
        trial.road.walkers.insert(creator_ai::helmsman::Id(1), 0);
        assert_eq!(trial.run(1).helm.take_notices(), [], "{expression}");
        assert_eq!(trial.road.said, [expected], "{expression}");
    }
}

#[test]
fn a_script_saved_on_any_system_has_the_same_lines() {
    for ending in ["\n", "\r\n", "\r", "  \r\n"] {
        let script = "\u{feff}// Привет\nfn think() {\n\tprint(\"да\")\n}\n\n".replace('\n', ending);
        assert_eq!(Trial::new(&script, 1).run(1).only_notice().to_string(), "test.rhai, line 3: да");
    }
}

#[test]
fn the_reference_lists_what_was_registered() {
    let reference = vocabulary().reference();
    for row in [
        "| `place(unit)` | a thing | a whole number | Where it stands. |",
        "| `weather` |  | `\"fine\"`, `\"stormy\"` | Always fine. |",
        "| `walk_to(place)` | a whole number | One step a tick. |",
        "| `fn on_hailed(by)` | Another walker calls out. |",
        "| `take_lead()` |",
    ] {
        assert!(reference.contains(row), "{row}\n{reference}");
    }
}
