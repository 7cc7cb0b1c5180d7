//! A mistake is told with its file, line, cause and near match, when the script loads if that is possible.

use crate::road::{FILE, Road, Trial, load_error, vocabulary};
use creator_ai::helmsman::{Helmsman, Id, NoticeKind, Vocabulary};

#[test]
fn mistakes_in_a_line_that_never_runs_are_found_on_loading() {
    for (line, expected) in [
        ("wlak_to(3)", "there is no `wlak_to`. Did you mean `walk_to`?"),
        ("Walk_To(3)", "Did you mean `walk_to`?"),
        ("say(wether)", "Did you mean `weather`?"),
        ("say(True)", "Did you mean `true`?"),
        ("say(my.plaec)", "there is no `.plaec`. Did you mean `place`?"),
        ("say(others[my.plaec].place)", "Did you mean `place`?"),
        ("say(others[0].plaec)", "Did you mean `place`?"),
        ("say(others.lne())", "Did you mean `len`?"),
        ("say(`${LIMT}`)", "Did you mean `LIMIT`?"),
        ("let goal = 1; say(gaol)", "Did you mean `goal`?"),
        ("loop { break wether }", "Did you mean `weather`?"),
        ("say(pick one in others with most oen.place)", "Did you mean `one`?"),
        ("start rset", "there is no task `rset`. Did you mean `rest`?"),
        ("say(doing rets)", "Did you mean `rest`?"),
        ("memory.visits = 1; say(memory.vists)", "Did you mean `visits`?"),
        ("say(weather == \"strmy\")", "`weather` is never \"strmy\". Did you mean `stormy`?"),
        ("walk_to(1, 2)", "write this as `walk_to(place)`."),
        ("walk_to(\"home\")", "needs a whole number as `place`, but got text."),
        ("start rest(1)", "write this as `rest()`."),
        ("start walk_to(1)", "a task is a function of this script"),
        ("again", "write it with brackets: `again()`."),
        ("say(place)", "as in `my.place`"),
        ("rest", "Write `start rest`"),
        ("count = 1", "Write `let count =`"),
        ("my.place = 1", "only through orders"),
        ("LIMIT = 1", "`LIMIT` cannot be changed"),
        ("let memory = 1", "is a word of the language"),
        ("memory.start = 1", "`start` begins a phrase"),
        ("say(1) say(2)", "a `;` is missing"),
        ("say(“hello”)", "curly quote"),
        ("say(3 – 1)", "long dash"),
        ("say(\u{a0}1)", "unusual space"),
        ("say('hello')", "double quotes"),
        ("say(others.filter(|one| true))", "Use `or`, `pick`, `every` or `sum_of`"),
        ("say(pick one in others with best one)", "`most` or `least`"),
    ] {
        let error = load_error(&format!(
            "const LIMIT = 3;\nfn think() {{ if false {{\n{line}\n}} }}\nfn rest() {{}}"
        ));
        assert!(error.starts_with("test.rhai, line 3: ") && error.contains(expected), "{line}\n{error}");
    }
}

#[test]
fn mistakes_in_the_shape_of_a_script_are_found_on_loading() {
    for (second_line, expected) in [
        ("fn on_haild(by) {}", "Did you mean `on_hailed`?"),
        ("fn onHailed(by) {}", "Did you mean `on_hailed`?"),
        ("fn on_hailed() {}", "write this as `fn on_hailed(by)`."),
        ("fn say(words) {}", "a word of the game already"),
        ("fn think(hard) {}", "two functions `think`"),
        ("walk_to(3);", "Move this into `fn think() { }`"),
        ("let count = 0;", "keep what changes in `memory`"),
        ("const HERE = my.place;", "before there is a unit"),
        ("const A = B; const B = 1;", "there is no `B`"),
    ] {
        let error = load_error(&format!("fn think() {{}}\n{second_line}"));
        assert!(
            error.starts_with("test.rhai, line 2: ") && error.contains(expected),
            "{second_line}\n{error}"
        );
    }
    assert!(
        load_error("\nfn thnik() {}")
            .ends_with("line 2: every script needs `fn think() { }`. Is `thnik` meant to be it?")
    );
}

#[test]
fn a_mistake_while_running_is_told_once_and_stops_only_that_task() {
    for (line, expected) in [
        ("say(leader.place)", "`place(unit)` needs a thing as `unit`, but got nothing."),
        ("if leader { say(1) }", "this needs true or false, but got nothing. Compare it"),
        ("say(1 / my.place)", "this divides by zero."),
        ("say(me + 1)", "`+` does not work on a thing and the number 1."),
        ("say(me > 1)", "`>` does not work on a thing and the number 1."),
        ("say(not me)", "`not` does not work on a thing."),
        ("say([1][4])", "the list has 1 items"),
        ("say(sqrt(-1))", "not a number"),
        ("say(point(1, 1) * 1e12)", "more than a billion away"),
        ("group.plan = 1", "Call `join` first."),
        ("say(pick one in me)", "this needs a list, but got a thing."),
    ] {
        let script = format!(
            "fn think() {{ if my.place > 0 {{ walk_to(9) }} else {{ slip() }} }}\nfn slip() {{\n{line} }}"
        );
        let mut trial = Trial::new(&script, 3);
        trial.road.walkers.insert(Id(2), 1);
        let notice = trial.run(3).only_notice();
        assert_eq!((notice.kind, notice.line), (NoticeKind::Mistake, 3), "{line}");
        assert!(notice.message.contains(expected), "{line}\n{notice}");
        assert_eq!(trial.place(2), 4);
    }
}

#[test]
fn a_games_own_mistakes_are_errors() {
    let error = |register: fn(&mut Vocabulary<Road>) -> &mut Vocabulary<Road>| {
        let mut words = vocabulary();
        register(&mut words);
        Helmsman::new(words, 1).err().unwrap().to_string()
    };
    assert!(error(|words| words.sense("leader", "", |_, _, ()| 1)).contains("already"));
    assert!(error(|words| words.sense("gap(a, b)", "", |_, _, _: Id| 1)).contains("names 2 arguments"));
    assert!(error(|words| words.sense("start", "", |_, _, ()| 1)).contains("cannot use"));
    assert!(error(|words| words.sense("two words", "", |_, _, ()| 1)).contains("cannot use"));

    let helm = &mut Trial::new("fn think() {}", 1).helm;
    assert!(helm.raise(Id(0), "haled", &[]).unwrap_err().to_string().ends_with("Did you mean `hailed`?"));
    assert!(helm.raise(Id(0), "hailed", &[]).unwrap_err().to_string().contains("with 0 arguments"));
    assert!(helm.add(Id(0), "tset.rhai").unwrap_err().to_string().contains(FILE));
    assert!(helm.join(Id(5), "band", None).is_err());
}
