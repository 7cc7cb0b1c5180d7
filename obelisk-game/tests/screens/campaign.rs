//! The campaign: its screen, its progress, and that each mission can be won but not by just anything.

use super::{hands::*, *};
use creator_engine::files;
use obelisk_game::rules::Side;
use std::{fs, path::PathBuf};

const MISSIONS: [&str; 6] = ["camp", "pass", "lair", "ford", "marsh", "crown"];

/// A strong player does not win every time, so it gets several tries, as a person would.
const TRIES: u64 = 12;

/// The title, with these files in the data folder.
pub fn title_with(stored: &[(&str, &str)]) -> Result<Harness<App>> {
    let mut game = Harness::new(App::config(), |ctx| {
        stored.iter().try_for_each(|(name, text)| files::write(ctx.storage.folder().join(name), text))?;
        App::title(ctx)
    })?;
    game.frames(2)?;
    Ok(game)
}

pub fn follow(game: &mut Harness<App>, button: &str) -> Result<()> {
    game.click_text(button)?;
    game.frames(30)
}

fn journey(progress: &str) -> Result<Harness<App>> {
    let mut game = title_with(&[("_campaign.ron", progress)])?;
    follow(&mut game, "Campaign")?;
    Ok(game)
}

/// The progress of a player who has scraped through the first `won` missions.
fn progress(won: usize) -> String {
    let entries: String = MISSIONS[..won].iter().map(|id| format!("{id:?}: 1,")).collect();
    format!("(format: 1, version: 1, value: (survivors: {{{entries}}}))")
}

fn progress_file(game: &mut Harness<App>) -> PathBuf {
    game.ctx().storage.folder().join("_campaign.ron")
}

/// Plays red by mouse and keys as `champion` would, against the mission's own opponent.
fn fight(game: &mut Harness<App>, seed: u64) -> Result<()> {
    while !game.battle().is_over() {
        for action in plan("champion", game.battle().state(), seed)? {
            order(game, &action)?;
        }
        end_turn(game)?;
        wait_for_my_turn(game)?;
    }
    game.frames(2)
}

fn order(game: &mut Harness<App>, action: &Action) -> Result<()> {
    let mut expected = game.battle().state().clone();
    let is_idle = action.deed.is_none() && expected.unit_at(action.to).is_some();
    if !is_idle {
        for gesture in gestures(&expected, action) {
            match gesture {
                Gesture::Click(cell) => click(game, cell)?,
                Gesture::RightClick => game.tap(MouseButton::Right)?,
                Gesture::Press(key) => game.tap(key)?,
            }
        }
        expected.act(action)?;
    }
    assert_eq!(game.battle().state(), &expected, "{action}");
    Ok(())
}

fn has_three_stars_within_reach(index: usize) -> Result<()> {
    let three_more = format!("{}/18", index + 3);
    for seed in 0..TRIES {
        let mut game = journey(&progress(index))?;
        follow(&mut game, "To battle")?;
        assert_eq!(game.battle().record().occasion, Some(format!("campaign:{}", MISSIONS[index])));
        fight(&mut game, seed)?;
        if journey(&fs::read_to_string(progress_file(&mut game))?)?.find_text(&three_more).is_some() {
            assert_eq!(game.battle().winner(), Some(Side::Red));
            return Ok(());
        }
    }
    anyhow::bail!("{} was not won with three stars in {TRIES} tries", MISSIONS[index])
}

fn is_lost_by_careless_play(index: usize) -> Result<()> {
    let mut game = journey(&progress(index))?;
    follow(&mut game, "To battle")?;
    assert_fits_everywhere(&mut game);
    // `classic` strikes whatever is near, and knows neither sweeps nor spells.
    for careless in ["idle", "random", "classic"] {
        let mut state = game.battle().state().clone();
        while state.ending().is_none() {
            let player = [careless, game.battle().setup().player(Side::Blue)][state.active() as usize];
            // `classic` plans for all units at once, so some of its actions are illegal by their turn.
            plan(player, &state, state.round() as u64)?.iter().for_each(|action| drop(state.act(action)));
            state.finish_turn();
        }
        assert_eq!(
            state.ending().and_then(|ending| ending.winner),
            Some(Side::Blue),
            "{careless} in {state:?}"
        );
    }
    Ok(())
}

macro_rules! missions {
    ($($id:ident = $index:literal),*) => {$(
        mod $id {
            #[test]
            fn is_won_with_three_stars() -> anyhow::Result<()> {
                super::has_three_stars_within_reach($index)
            }

            #[test]
            fn is_lost_by_careless_play() -> anyhow::Result<()> {
                super::is_lost_by_careless_play($index)
            }
        }
    )*};
}

missions!(camp = 0, pass = 1, lair = 2, ford = 3, marsh = 4, crown = 5);

#[test]
fn progress_of_version_1_opens_and_only_the_next_mission_is_open() -> Result<()> {
    let mut game = journey(include_str!("fixtures/campaign-v1.ron"))?;
    assert_shows(&game, "4/18");
    game.tap(Key::Right)?;
    assert_shows(&game, "3. The Dragons' Lair");
    assert!(!game.shows("The Two Fords"));
    game.click_text("The Night Raid")?;
    assert_shows(&game, "1. The Night Raid");
    Ok(())
}

#[test]
fn a_defeat_opens_nothing() -> Result<()> {
    let mut game = journey(&progress(0))?;
    follow(&mut game, "To battle")?;
    while !game.battle().is_over() {
        end_turn(&mut game)?;
        wait_for_my_turn(&mut game)?;
    }
    game.frames(2)?;
    assert_eq!(fs::read_to_string(progress_file(&mut game))?, progress(0));
    Ok(())
}

#[test]
fn damaged_or_newer_progress_is_told_of_and_never_lost() -> Result<()> {
    for (text, cause) in
        [(&progress(3)[..50], "line 1"), (&progress(3).replace("version: 1", "version: 2"), "version 2")]
    {
        let mut game = journey(text)?;
        assert_shows(&game, cause);
        follow(&mut game, "To battle")?;
        fight(&mut game, 0)?;
        assert_eq!(fs::read_to_string(progress_file(&mut game).with_added_extension("kept1"))?, text);
    }
    Ok(())
}

#[test]
fn a_victory_that_cannot_be_written_still_counts_and_is_written_later() -> Result<()> {
    let mut game = title_with(&[])?;
    ["Campaign", "To battle"].iter().try_for_each(|button| follow(&mut game, button))?;
    let obstacle = progress_file(&mut game);
    fs::create_dir(&obstacle)?;
    fight(&mut game, 0)?;
    game.play_script("expect _campaign.ron; until Onward; click Play again; wait 30")?;
    game.play_script("tap F10; click Leave the battle; until 2. The Narrow Pass")?;

    fs::remove_dir(&obstacle)?;
    game.play_script("wait 30; tap Enter; until End turn; wait 30; tap F10; click Leave the battle")?;
    game.play_script("until To battle")?;
    assert_shows(&journey(&fs::read_to_string(obstacle)?)?, "2. The Narrow Pass");
    Ok(())
}

#[test]
fn no_briefing_is_clipped() -> Result<()> {
    assert_fits_everywhere(&mut journey(&progress(6))?);
    let mut game = journey(&progress(5))?;
    for _ in MISSIONS {
        assert_fits_everywhere(&mut game);
        game.tap(Key::Left)?;
    }
    Ok(())
}

#[test]
fn a_mission_that_is_continued_in_a_later_run_still_counts() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = saves::at_title(&folder)?;
    follow(&mut game, "Campaign")?;
    follow(&mut game, "To battle")?;
    let first = plan("champion", game.battle().state(), 0)?[0];
    order(&mut game, &first)?;
    drop(game);

    let mut game = saves::at_title(&folder)?;
    game.frames(3)?;
    assert_shows(&game, "The Night Raid");
    follow(&mut game, "Continue")?;
    assert_shows(&game, "Sweep the camp");
    fight(&mut game, 0)?;
    game.run_until(600, |game| game.shows("Onward"))?;
    assert_fits_everywhere(&mut game);
    game.tap(Key::Enter)?;
    game.frames(30)?;
    assert_shows(&game, "2. The Narrow Pass");
    Ok(())
}
