//! Plays the game with the keys, as a player would.

use crate::{FIELD, Shared, boss, config, pickup::Prize, screens::Play, start, world::World};
use creator_engine::prelude::*;

type Arcade = Harness<Scenes<Shared>>;

fn world(game: &Arcade) -> &World {
    &game.find::<Play>().expect("a game is on").world
}

fn begin(config: Config) -> Result<Arcade> {
    let mut game = Harness::new(config, start)?;
    game.frames(2)?;
    game.tap(Key::Enter)?;
    game.run_until(60, |game| game.find::<Play>().is_some())?;
    Ok(game)
}

/// How bad it would be to fly in `direction` for a moment: near to harm, or far from a target.
fn cost(world: &World, direction: Vec2) -> f32 {
    let ship_after = |seconds: f32| world.ship.at + direction * 460.0 * seconds.min(0.2);
    let shots = world.shots.iter().map(|shot| (shot.at, shot.velocity, 0.0));
    let enemies = world.enemies.iter().map(|enemy| (enemy.at, enemy.velocity, enemy.body().radius));
    let near = shots.chain(enemies).filter(|(at, ..)| at.distance(world.ship.at) < 350.0);
    let danger = near.flat_map(|(at, velocity, radius)| {
        let clearance = move |seconds| ship_after(seconds).distance(at + velocity * seconds) - radius;
        [0.07, 0.17, 0.3].map(|seconds| (45.0 - clearance(seconds)).max(0.0).powi(2))
    });

    let prize = world.pickups.iter().find(|pickup| pickup.prize != Prize::Gem).map(|pickup| pickup.at);
    let ahead = world.enemies.iter().find(|enemy| enemy.at.x > world.ship.at.x + 100.0);
    let mut goal = prize.unwrap_or(vec2(260.0, ahead.map_or(FIELD.center().y, |enemy| enemy.at.y)));
    if let Some(warden) = world.boss().filter(|it| (it.age - boss::ARRIVAL) % boss::ROUND > boss::CHARGING) {
        goal.y = if world.ship.at.y < warden.at.y { 90.0 } else { 630.0 };
    }
    danger.sum::<f32>() + ship_after(0.05).distance(goal)
}

/// Holds the fire key and the best arrows for three frames.
fn fly(game: &mut Arcade) -> Result<()> {
    let ways = (0..9).map(|index| vec2((index % 3 - 1) as f32, (index / 3 - 1) as f32).normalize_or_zero());
    let costs = ways.map(|way| (cost(world(game), way), way));
    let (_, way) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let arrows = [(Key::Left, -way.x), (Key::Right, way.x), (Key::Up, -way.y), (Key::Down, way.y)];
    for (key, pull) in arrows.into_iter().chain([(Key::Space, 1.0)]) {
        match (pull > 0.0, game.ctx().input.held(key)) {
            (true, false) => game.hold(key),
            (false, true) => game.release(key),
            _ => {}
        }
    }
    game.frames(3)
}

#[test]
fn a_good_pilot_beats_the_boss_and_is_in_the_table_after_a_restart() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut game = begin(config().data_dir(folder.path()))?;
    let mut met_the_boss = false;
    while world(&game).wave.sector() == 1 {
        assert!(world(&game).ship.lives > 0, "shot down in wave {}", world(&game).wave.number());
        assert!(game.ctx().time() < 400.0, "wave {} never ends", world(&game).wave.number());
        met_the_boss |= game.shows("THE WARDEN");
        fly(&mut game)?;
    }
    assert!(met_the_boss && game.ctx().time() > 150.0);
    let music = ["title", "battle", "boss"].map(|name| game.times_played(&format!("arcade/{name}.ogg")));
    assert_eq!(music, [1, 2, 1]);

    [Key::Space, Key::Left, Key::Right, Key::Up, Key::Down].into_iter().for_each(|key| game.release(key));
    game.run_until(20_000, |game| game.shows("Place 1 in the high scores"))?;
    let points = world(&game).score.points.to_string();
    game.type_text("Юрий")?;
    game.tap(Key::Enter)?;
    game.run_until(60, |game| game.shows("HIGH SCORES"))?;

    let mut later = Harness::new(config().data_dir(folder.path()), start)?;
    later.frame()?;
    assert!(later.shows("Юрий") && later.shows(&points));
    Ok(())
}

/// Records a minute of play with uneven frames, a pause and a bomb, and replays it under another seed.
fn played_and_replayed() -> Result<[Arcade; 2]> {
    let folder = tempfile::tempdir()?;
    let recording = folder.path().join("arcade.replay");
    let (mut played, mut jitter) = (begin(config().seed(7).record(&recording))?, Random::new(1));
    for round in 0..900 {
        fly(&mut played)?;
        played.frame_after(jitter.range(0.004..0.04))?;
        match round {
            300 => (0..2).try_for_each(|_| played.tap(Key::P))?,
            850 => played.tap(Key::X)?,
            _ => {}
        }
    }
    let mut replayed = Harness::new(config().seed(8).replay(&recording), start)?;
    replayed.frames(played.ctx().frame() as u32)?;
    Ok([played, replayed])
}

#[test]
fn a_recording_replays_to_the_same_score_texts_and_sounds() -> Result<()> {
    let [played, replayed] = played_and_replayed()?;
    assert!(world(&played).score.points > 5000 && played.times_played("arcade/bomb.ogg") == 1);
    assert_eq!(world(&played).score.points, world(&replayed).score.points);
    assert_eq!(played.texts(), replayed.texts());
    assert!(played.sounds() == replayed.sounds());
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_recording_replays_to_the_same_last_frame() -> Result<()> {
    let [mut played, mut replayed] = played_and_replayed()?;
    let last = replayed.screenshot()?;
    assert_eq!(played.screenshot()?, last);
    played.frame()?;
    assert_ne!(played.screenshot()?, last, "even one frame more looks different");
    Ok(())
}

#[test]
fn the_pause_holds_the_world_still() -> Result<()> {
    let mut game = begin(config())?;
    game.frames(200)?;
    game.tap(Key::Escape)?;
    let paused_at = world(&game).wave.time;
    game.frames(30)?;
    assert!(game.shows("PAUSED") && game.shows("SECTOR 1") && world(&game).wave.time == paused_at);
    game.tap(Key::Escape)?;
    assert!(!game.shows("PAUSED") && world(&game).wave.time > paused_at);
    game.tap(Key::Escape)?;
    game.click_text("Give up")?;
    game.frame()?;
    assert!(game.shows("GAME OVER") && !game.shows("Place"), "no points win no place");
    game.tap(Key::Enter)?;
    game.run_until(60, |game| game.shows("HIGH SCORES"))
}

#[test]
fn a_damaged_table_is_reported_and_the_game_starts() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("_scores.ron"), "(format: 1, version: 1, value: [(na")?;
    assert!(begin(config().data_dir(folder.path()))?.shows("_scores.ron, line 1"));
    Ok(())
}
