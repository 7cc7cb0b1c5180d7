//! Weights files.

use creator_ai::Weights;

fn read(text: &str) -> Result<Vec<f32>, String> {
    let weights = Weights::new(&[("gold", 1.0), ("far land", 2.0)]).with_toml("w.toml", text);
    weights.map(|weights| weights.values().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn written_weights_read_back_exactly() {
    let written = Weights::new(&[("gold", 0.1 + 0.2), ("far land", -1.0e-9)]);
    assert_eq!(read(&written.to_string()).unwrap(), written.values());
}

#[test]
fn a_file_as_people_save_it_is_read() {
    assert_eq!(read("\u{feff}\r\nGOLD = 5  \r\n"), Ok(vec![5.0, 2.0]));
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    for (text, cause) in [
        ("glod = 1", "Did you mean `gold`? The weights are: gold, far land"),
        ("gold\u{a0}= 1", "no-break"),
        ("gold = 1\u{a0}", "no-break"),
        ("“far land” = 1", "curly quote"),
        ("gold = −1", "long dash"),
        ("gold = 1,5 # “a guess”", "name = number"),
        ("gold = nan", "Give a number"),
        ("gold = 1e9", "Give a number"),
        ("gold = 'a'", "name = number"),
        ("version = 2", "version 1"),
    ] {
        let message = read(&format!("\n{text}")).unwrap_err();
        assert!(message.starts_with("w.toml, line 2: ") && message.contains(cause), "{message}");
    }
    assert!(read("gold = 1\nGold = 2").unwrap_err().contains("twice"));
}

#[test]
#[should_panic(expected = "add the weight `sea` to the game's WEIGHTS")]
fn a_weight_is_read_by_name_and_a_missing_one_says_what_to_do() {
    let weights = Weights::new(&[("gold", 1.0), ("land", 3.0)]);
    assert_eq!([weights["gold"], weights["land"]], [1.0, 3.0]);
    let _ = weights["sea"];
}
