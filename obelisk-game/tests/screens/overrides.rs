//! The folder of overrides, as a player meets it.

use super::{
    campaign::{follow, title_with},
    hands::*,
    *,
};
use obelisk_game::rules::{Rules, Side};

const RULES: (&str, &str) = ("overrides/rules.toml", include_str!("fixtures/rules-v1.toml"));
const WEIGHTS: (&str, &str) = ("overrides/weights.toml", "version = 1\nmaterial = -50");
const SCRIPT: (&str, &str) = ("overrides/scripts/sloth.rhai", "fn think() { wait(1) }");

#[test]
fn a_skirmish_goes_by_the_folder_and_says_so() -> Result<()> {
    assert!(!title_with(&[])?.shows("Overrides"));
    let mut game = title_with(&[RULES, WEIGHTS, SCRIPT])?;
    game.click_text("Overrides are on")?;
    assert_shows(&game, "In force: rules.toml, weights.toml, scripts/sloth.rhai");
    assert_fits_everywhere(&mut game);
    game.click_text("Close")?;
    follow(&mut game, "Skirmish")?;
    assert_shows(&game, "Overrides are on");
    assert_fits_everywhere(&mut game);

    game.click_text("Normal")?;
    // The last choice is for a player that is not listed.
    [Key::End, Key::Up, Key::Enter].into_iter().try_for_each(|key| game.tap(key))?;
    follow(&mut game, "Start the battle")?;
    assert_shows(&game, "Overrides are on");
    assert_eq!(game.battle().setup().player(Side::Blue), "script:sloth");
    assert_eq!(
        (game.battle().state().rules().units.knight.hits.0, game.battle().weights().values()[0]),
        (1, -50.0)
    );

    let start = game.battle().state().clone();
    end_turn(&mut game)?;
    wait_for_my_turn(&mut game)?;
    assert_eq!(game.battle().state().round(), 2);
    assert!(game.battle().state().units().iter().zip(start.units()).all(|(now, then)| now.at == then.at));
    Ok(())
}

#[test]
fn the_campaign_and_the_guided_battle_ignore_it_even_when_restarted_or_continued() -> Result<()> {
    for way in [&["Campaign", "To battle"][..], &["Guided battle"]] {
        let mut game = title_with(&[RULES, WEIGHTS])?;
        way.iter().try_for_each(|button| follow(&mut game, button))?;
        game.tap(Key::F10)?;
        game.frame()?;
        follow(&mut game, "Start again")?;
        if game.battle().record().occasion.is_some() {
            end_turn(&mut game)?;
            wait_for_my_turn(&mut game)?;
            game.tap(Key::F10)?;
            game.frame()?;
            ["Leave the battle", "Back", "Continue"]
                .iter()
                .try_for_each(|button| follow(&mut game, button))?;
        }
        assert!(game.shows("End turn") && !game.shows("Overrides"));
        assert_eq!(game.battle().state().rules().units, Rules::default().units);
        assert_eq!(game.battle().weights(), &players::weights());
    }
    Ok(())
}

#[test]
fn a_mistake_is_shown_with_its_line_until_it_is_mended() -> Result<()> {
    let mut game = title_with(&[(RULES.0, "[victory]\npionts = 3")])?;
    assert_shows(&game, "rules.toml, line 2");
    game.frames(900)?;
    game.click_text("Overrides: 1 mistake")?;
    assert_shows(&game, "Did you mean `points`?");
    assert_fits_everywhere(&mut game);

    std::fs::write(game.ctx().storage.folder().join(RULES.0), "[victory]\npoints = 3")?;
    ["Read the folder again", "Close", "Skirmish", "Start the battle"]
        .iter()
        .try_for_each(|button| follow(&mut game, button))?;
    assert_eq!(game.battle().state().rules().victory.points, 3);
    Ok(())
}

#[test]
fn the_inspector_thinks_with_the_folders_script() -> Result<()> {
    let script = "fn think() { start doze } fn doze() { wait(1) }";
    let mut game = title_with(&[("overrides/scripts/warband.rhai", script)])?;
    game.start(Setup { players: ["human", "hybrid"].map(String::from), ..Setup::default() })?;
    game.play_script("until End turn; tap I; until It has not moved yet; expect doze")
}
