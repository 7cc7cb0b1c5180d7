#[path = "../../examples/isometric.rs"]
#[expect(dead_code, reason = "its `main`")]
mod isometric;
#[path = "../../examples/platformer.rs"]
#[expect(dead_code, reason = "its `main`")]
mod platformer;

use creator_engine::{collision::Solid, prelude::*};
use platformer::Platformer;
use std::collections::HashSet;

fn is_danger_ahead(game: &Platformer) -> bool {
    let body = game.fox.body;
    let solid = |point| game.map.solid_at(game.map.layout().cell_at(point)) == Solid::Full;
    let has_ground = |x| (0..8).any(|depth| solid(vec2(x, body.bottom() + 4.0 + depth as f32 * 48.0)));
    let spikes = game.map.kinds_at(game.map.layout().cell_at(body.center() + vec2(40.0, 0.0)));
    let slimes = game.slimes.iter().any(|slime| slime.body.collides(body.moved(vec2(70.0, 0.0))));
    slimes
        || spikes.into_iter().any(|kind| kind.class == "spikes")
        || solid(body.center() + vec2(50.0, 0.0))
        || !has_ground(body.right())
}

#[test]
fn the_platformer_can_be_won_by_running_right_and_jumping() -> Result<()> {
    let mut game = Harness::new(Config::new("Platformer"), Platformer::new)?;
    game.hold(Key::Right);
    for _ in 0..60 * 60 {
        if game.fox.on_floor && is_danger_ahead(&game) {
            game.release(Key::Space);
            game.hold(Key::Space);
        }
        game.frame()?;
        if game.shows("You reached the star!") {
            assert!(!game.shows("Coins 0/"));
            return Ok(());
        }
    }
    panic!("the fox is stuck at {:?}", game.fox.body);
}

#[test]
fn the_fox_jumps_higher_while_the_key_is_held() -> Result<()> {
    let height = |frames_held| -> Result<f32> {
        let mut game = Harness::new(Config::new("Platformer"), Platformer::new)?;
        game.frames(2)?;
        let ground = game.fox.body.y;
        game.hold(Key::Space);
        let mut top = ground;
        for frame in 0..40 {
            if frame == frames_held {
                game.release(Key::Space);
            }
            game.frame()?;
            top = top.min(game.fox.body.y);
        }
        Ok(ground - top)
    };
    assert!(height(2)? < 2.0 * 48.0 && height(40)? > 3.0 * 48.0);
    Ok(())
}

#[test]
fn boxed_soldiers_cross_the_river_by_the_bridge_to_cells_of_their_own() -> Result<()> {
    let mut game = Harness::new(Config::new("Isometric"), isometric::Field::new)?;
    game.move_mouse(Vec2::ONE);
    game.hold(MouseButton::Left);
    game.frame()?;
    game.move_mouse(vec2(1270.0, 670.0));
    game.release(MouseButton::Left);
    game.frame()?;

    let (target, camera) = (ivec2(28, 20), game.ctx().camera);
    game.move_mouse(camera.to_screen(game.map.center(target)));
    game.tap(MouseButton::Right)?;
    for _ in 0..900 {
        game.frame()?;
        for soldier in &game.soldiers {
            let is_clear = |point| game.map.solid_at(game.map.layout().cell_at(point)) == Solid::No;
            // A diagonal step passes over the corner of the cells beside it.
            assert!(
                [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
                    .into_iter()
                    .any(|nudge| is_clear(soldier.at + nudge))
            );
        }
    }
    assert!(game.soldiers.iter().all(|soldier| soldier.at == game.map.center(soldier.goal)));
    let goals: HashSet<_> = game.soldiers.iter().map(|soldier| soldier.goal).collect();
    assert!(goals.len() == 12 && goals.iter().all(|goal| goal.distance_squared(target) <= 18), "{goals:?}");
    Ok(())
}
