use crate::{is_refused, obelisk, succeeds, words};
use obelisk_game::players;
use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

fn tune(folder: &Path, options: &str) -> Command {
    let mut command = obelisk(&words("tune greedy --against greedy --scenario skirmish --trial-games 2"));
    command.args(words(options)).current_dir(folder);
    command
}

#[test]
fn a_killed_run_resumes_to_the_weights_of_an_unbroken_one() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut endless =
        tune(folder, "--population 4 --generations 100000").stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(endless.stdout.take().unwrap()).lines();
    assert!(output.nth(1).unwrap().unwrap().starts_with("generation 2 "));
    endless.kill().unwrap();
    endless.wait().unwrap();

    let options = format!("--population 4 --generations {}", 2 + output.count() + 3);
    let resumed = succeeds(&mut tune(folder, &options));
    assert!(!resumed.contains("generation 2 ") && resumed.contains("the new weights won"), "{resumed}");
    succeeds(&mut tune(folder, &format!("{options} --out unbroken.toml --threads 1")));
    let [killed, unbroken] =
        ["tuned.toml", "unbroken.toml"].map(|file| fs::read_to_string(folder.join(file)).unwrap());
    assert_eq!(killed, unbroken);
    assert_ne!(players::weights().with_toml("tuned.toml", &killed).unwrap(), players::weights());

    is_refused(&mut tune(folder, "--population 6"), "population `4`, and this run has `6`");
}

#[test]
fn a_file_that_is_not_the_runs_own_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tuned.toml");
    fs::write(&path, "# My own work").unwrap();
    is_refused(&mut tune(folder.path(), ""), "tuned.toml exists");
    is_refused(&mut tune(folder.path(), "--out new.toml --checkpoint tuned.toml"), "cannot resume");
    is_refused(&mut tune(folder.path(), "--out same.toml --checkpoint ./same.toml"), "same file");
    assert_eq!(fs::read_to_string(path).unwrap(), "# My own work");

    succeeds(&mut tune(folder.path(), "--out notes.toml --generations 0"));
    fs::write(folder.path().join("notes.txt"), "Buy milk").unwrap();
    is_refused(&mut tune(folder.path(), "--out notes.txt --generations 0"), "not a file of weights");
}

#[test]
fn bad_input_gets_one_message() {
    let folder = tempfile::tempdir().unwrap();
    is_refused(&mut tune(folder.path(), "--only luck"), players::weights().names()[0]);
    is_refused(&mut tune(folder.path(), "--population 5"), "even");
    is_refused(obelisk(&["tune", "random"]).current_dir(&folder), "no weights");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
