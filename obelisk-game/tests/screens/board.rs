//! The picture of a battle, its camera and its sound.

use super::{hands::*, *};
use creator_engine::{input::Event, testing::GpuFault};
use obelisk_game::{
    rules::Side,
    screens::{Battle, HUMAN},
};

/// Red can do every deed at once, a dragon has a victim, and the swordsman on 7, 1 takes the obelisk.
const EVERYTHING: &str = r#"
map = ["..TT......##", "...T....O..#", "............", "..........T.", "~~..........", "~~~...#.....", ".~.......T.."]
rules.units.dragon.defence = 9
units = [
    { side = "red", kind = "mage", at = [3, 3], mana = 6 },
    { side = "red", kind = "archer", at = [3, 1], hits = 4 },
    { side = "red", kind = "knight", at = [5, 3] },
    { side = "red", kind = "swordsman", at = [7, 1] },
    { side = "red", kind = "swordsman", at = [10, 5] },
    { side = "blue", kind = "swordsman", at = [6, 3], hits = 4 },
    { side = "blue", kind = "knight", at = [7, 3] },
    { kind = "dragon", at = [11, 5] },
    { kind = "demon", at = [0, 0], life = 1 },
]"#;

/// The sounds that start while `act` is done and its animation runs out.
fn heard(game: &mut Harness<App>, act: impl FnOnce(&mut Harness<App>) -> Result<()>) -> Result<Vec<String>> {
    let before = game.sounds().len();
    act(game)?;
    game.frames(150)?;
    let name = |path: &str| path.trim_start_matches("sounds/").trim_end_matches(".ogg").to_owned();
    Ok(game.sounds()[before..].iter().map(|sound| name(&sound.name)).collect())
}

#[track_caller]
fn assert_in_order(heard: &[String], expected: &str) {
    let mut rest = heard.iter();
    assert!(expected.split(' ').all(|cue| rest.any(|name| name == cue)), "no `{expected}` in {heard:?}");
}

/// Checks that each unit's hits stand on its cell, and that no other number is left on the board.
#[track_caller]
fn assert_picture_is_position(game: &mut Harness<App>) {
    let camera = game.ctx().camera;
    let on_board = game.texts().iter().filter(|drawn| camera.viewport.contains(drawn.area.center()));
    let mut shown: Vec<_> = on_board
        .filter_map(|drawn| {
            let cell = (camera.to_world(drawn.area.center()) / (2.0 * cell_center(Cell::new(0, 0)))).floor();
            Some((cell.x as i32, cell.y as i32, drawn.text.parse::<i32>().ok()?))
        })
        .collect();
    let mut living: Vec<_> =
        game.battle().state().units().iter().map(|unit| (unit.at.x, unit.at.y, unit.hits.0)).collect();
    shown.sort_unstable();
    living.sort_unstable();
    assert_eq!(shown, living);
}

fn zoom_in(game: &mut Harness<App>, cell: Cell) -> Result<()> {
    hover(game, cell)?;
    game.send(Event::Wheel(vec2(0.0, 20.0)));
    game.frames(40)
}

fn sees(game: &mut Harness<App>, cell: Cell) -> bool {
    game.ctx().camera.visible().contains(cell_center(cell))
}

#[test]
fn each_deed_has_its_sounds_and_words() -> Result<()> {
    for (unit, key, target, cues, words) in [
        ((5, 3), None, (4, 1), "select hoof", None),
        ((7, 1), None, (6, 0), "step", None),
        ((5, 3), None, (6, 3), "swing hit", Some("−8")),
        ((10, 5), None, (11, 5), "swing block", Some("No harm")),
        ((3, 1), None, (7, 3), "bow hit", Some("−3")),
        ((3, 3), None, (6, 3), "bolt hit", Some("−3")),
        ((5, 3), Some(Key::Digit2), (5, 3), "sweep death", Some("−5")),
        ((3, 3), Some(Key::Digit2), (3, 1), "cast heal", Some("+8")),
        ((3, 3), Some(Key::Digit3), (7, 3), "cast cage", Some("Caged")),
        ((3, 3), Some(Key::Digit4), (4, 5), "cast summon", None),
        ((3, 3), Some(Key::Digit5), (7, 4), "fireball blast", Some("−5")),
    ] {
        let mut game = battle_on([HUMAN, HUMAN], EVERYTHING)?;
        let heard = heard(&mut game, |game| {
            click(game, Cell::new(unit.0, unit.1))?;
            key.into_iter().try_for_each(|key| game.tap(key))?;
            click(game, Cell::new(target.0, target.1))?;
            // With the mouse away, the words cannot be a forecast's.
            game.move_mouse(Vec2::ZERO);
            game.frames(2)?;
            words.into_iter().try_for_each(|words| game.run_until(90, |game| game.shows(words)))
        })?;
        assert_in_order(&heard, cues);
        game.tap(MouseButton::Right)?;
        game.frames(2)?;
        assert_picture_is_position(&mut game);
    }
    Ok(())
}

#[test]
fn the_end_of_a_turn_is_heard_in_order() -> Result<()> {
    let mut game =
        battle_on([HUMAN, HUMAN], &EVERYTHING.replace("at = [5, 3]", "at = [5, 3], caged = true"))?;
    assert_in_order(&heard(&mut game, end_turn)?, "free breath hit vanish capture blue_turn");
    assert_in_order(&heard(&mut game, end_turn)?, "red_turn score");
    Ok(())
}

#[test]
fn the_picture_catches_up_with_the_position_at_any_frame_rate() -> Result<()> {
    let mut game = start(["greedy", "greedy"], Some("skirmish"), 2)?;
    let mut random = Random::new(1);
    for _ in 0..3 {
        for side in [Side::Red, Side::Blue] {
            game.battle_mut().set_player(side, "greedy")?;
        }
        game.frames(2)?;
        // A person takes over for the next turn, so that the computer's plays out undisturbed.
        let next = game.battle().state().active();
        if game.battle().is_over() {
            break;
        }
        game.battle_mut().set_player(next.other(), HUMAN)?;
        while !game.battle().awaits_person() && !game.battle().is_over() {
            game.frame_after(random.range(0.001..0.1))?;
        }
        game.frames(100)?;
        assert_picture_is_position(&mut game);
    }
    assert!(game.times_played("sounds/hit.ogg") > 0);
    Ok(())
}

#[test]
fn skipping_shows_the_position_at_once_and_in_silence() -> Result<()> {
    let mut game = battle_on([HUMAN, HUMAN], EVERYTHING)?;
    end_turn(&mut game)?;
    assert!(!game.battle().awaits_person());
    let heard = heard(&mut game, |game| {
        game.tap(Key::Space)?;
        assert!(game.battle().awaits_person());
        assert_picture_is_position(game);
        Ok(())
    })?;
    assert!(heard.iter().all(|name| name == "click"), "{heard:?}");
    Ok(())
}

#[test]
fn the_music_follows_the_screen_and_the_result() -> Result<()> {
    let mut title = Harness::new(App::config(), App::title)?;
    title.frames(3)?;
    assert_in_order(&heard(&mut title, |title| title.click_text("Options"))?, "click");
    assert_eq!(title.times_played("sounds/music_menu.ogg"), 1);

    for (owner, piece) in [("red", "music_victory"), ("blue", "music_defeat")] {
        let nearly_over = format!("points.{owner} = 14\nobelisks = [{{ at = [2, 0], owner = '{owner}' }}]")
            + "\nmap = ['..O..']\nunits = [{ side = 'red', kind = 'mage', at = [0, 0] }, { side = 'blue', kind = 'mage', at = [4, 0] }]";
        let mut game = battle_on([HUMAN, "idle"], &nearly_over)?;
        assert_eq!(game.times_played("sounds/music_battle.ogg"), 1);
        assert_in_order(&heard(&mut game, end_turn)?, &format!("end {piece}"));
    }
    Ok(())
}

#[test]
fn the_camera_stays_on_the_map_and_comes_to_rest() -> Result<()> {
    let mut game = start([HUMAN, HUMAN], None, 1)?;
    let (whole, corners) = (game.ctx().camera, [Cell::new(0, 0), Cell::new(24, 16)]);
    assert!(corners.iter().all(|&corner| sees(&mut game, corner)));

    let middle = Cell::new(10, 8);
    let under_mouse = on_screen(&mut game, middle);
    zoom_in(&mut game, middle)?;
    assert!(game.ctx().camera.zoom > 2.0 * whole.zoom);
    assert!(on_screen(&mut game, middle).distance(under_mouse) < 20.0);

    for (keys, corner) in [[Key::W, Key::A], [Key::S, Key::D]].into_iter().zip(corners) {
        keys.into_iter().for_each(|key| game.hold(key));
        (0..50).try_for_each(|_| game.frame_after(0.1))?;
        keys.into_iter().for_each(|key| game.release(key));
        assert!(sees(&mut game, corner));
        assert!(whole.visible().grown(1.0).contains(game.ctx().camera.center));
        assert!(!sees(&mut game, corner.offset(2, 2)) || !sees(&mut game, corner.offset(-2, -2)));
    }
    game.tap(Key::Digit0)?;
    game.frames(40)?;
    assert_eq!(game.ctx().camera, whole);
    Ok(())
}

#[test]
fn the_camera_follows_action_that_is_out_of_view_and_comes_back() -> Result<()> {
    let mut game = start([HUMAN, "greedy"], None, 1)?;
    zoom_in(&mut game, Cell::new(1, 8))?;
    let far_side = Cell::new(21, 8);
    assert!(!sees(&mut game, far_side));
    end_turn(&mut game)?;
    let mut has_looked = false;
    while !game.battle().awaits_person() {
        game.frame_after(0.05)?;
        has_looked |= sees(&mut game, far_side);
    }
    assert!(has_looked);
    game.frames(120)?;
    assert!(sees(&mut game, Cell::new(1, 8)));
    Ok(())
}

#[test]
fn only_what_is_in_view_is_drawn() -> Result<()> {
    let quads = |side: i32| -> Result<usize> {
        let mut game = battle_on(
            [HUMAN, HUMAN],
            &format!("seed = 1\nrules.generated = {{ width = {side}, height = {side} }}"),
        )?;
        zoom_in(&mut game, Cell::new(side / 2, side / 2))?;
        Ok(game.ctx().stats().quads)
    };
    assert!(quads(127)? < 2 * quads(31)?);
    Ok(())
}

fn board_pixels(game: &mut Harness<App>) -> Result<Vec<Color>> {
    let (view, picture) = (game.ctx().camera.viewport, game.screenshot()?);
    let row = |y| (view.x as u32..view.right() as u32).map(move |x| (x, y));
    Ok((view.y as u32..view.bottom() as u32).flat_map(row).map(|(x, y)| picture.pixel(x, y)).collect())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_played_turn_looks_exactly_like_its_position() -> Result<()> {
    let mut game = battle_on([HUMAN, HUMAN], EVERYTHING)?;
    click(&mut game, Cell::new(3, 3))?;
    game.tap(Key::Digit4)?;
    click(&mut game, Cell::new(4, 5))?;
    game.move_mouse(Vec2::ZERO);
    game.frames(60)?;
    end_turn(&mut game)?;
    game.frames(300)?;
    let played = board_pixels(&mut game)?;

    *game.battle_mut() = Battle::at(game.battle().setup().clone(), game.battle().state().clone())?;
    game.frames(20)?;
    assert!(played == board_pixels(&mut game)?);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn the_ground_has_no_seams_at_any_zoom() -> Result<()> {
    // Lakes break the ground into many tiles, and nothing here is as dark as the background.
    let rows = [".~..~~...~..~~..~~...~..~~", "~..~....~~.~...~....~~.~.."].repeat(10);
    let armies =
        "{ side = 'red', kind = 'mage', at = [0, 0] }, { side = 'blue', kind = 'mage', at = [2, 0] }";
    let mut game = battle_on([HUMAN, HUMAN], &format!("map = {rows:?}\nunits = [{armies}]"))?;
    for notches in [0.0, 1.37, 2.11] {
        hover(&mut game, Cell::new(13, 10))?;
        game.send(Event::Wheel(vec2(0.0, notches)));
        game.frames(30)?;
        game.move_mouse(Vec2::ZERO);
        game.frames(2)?;
        let (center, picture) = (on_screen(&mut game, Cell::new(13, 10)), game.screenshot()?);
        let around = |middle: f32| middle as u32 - 200..middle as u32 + 200;
        let pixels = around(center.y).flat_map(|y| around(center.x).map(move |x| (x, y)));
        assert!(pixels.map(|(x, y)| picture.pixel(x, y).g).min() > Some(90));
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn the_sides_differ_in_grey() -> Result<()> {
    let unit = |side, y, kind| {
        format!("{{ side = '{side}', kind = '{kind}', at = [{}, {y}] }}", if side == "red" { 1 } else { 4 })
    };
    let kinds = || (0..).step_by(2).zip(["swordsman", "archer", "knight", "mage"]);
    let units: Vec<_> =
        kinds().flat_map(|(y, kind)| ["red", "blue"].map(|side| unit(side, y, kind))).collect();
    let mut game =
        battle_on([HUMAN, HUMAN], &format!("map = {:?}\nunits = [{}]", ["......"; 17], units.join(",")))?;
    let picture = game.screenshot()?;
    let mut lightness = |cell| {
        let center = on_screen(&mut game, cell).as_ivec2();
        let pixels = (-12..12).flat_map(|y| (-12..12).map(move |x| center + ivec2(x, y)));
        let grey = |Color { r, g, b, .. }| 0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b);
        pixels.map(|at| grey(picture.pixel(at.x as u32, at.y as u32))).sum::<f32>() / (24.0 * 24.0)
    };
    for (y, kind) in kinds() {
        let (red, blue) = (lightness(Cell::new(1, y)), lightness(Cell::new(4, y)));
        assert!(blue > 1.2 * red, "{kind}: red {red}, blue {blue}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_battle_and_the_editor_look_the_same_after_the_device_is_lost() -> Result<()> {
    for way in ["click Guided battle; until Step 1; tap T", "click Map editor; until Mirror; click 640 360"] {
        let picture = |is_lost| {
            let mut game = Harness::new(App::config(), App::title)?;
            game.resize(640, 360, 1.0);
            game.play_script(&format!("wait 2; {way}; wait 20"))?;
            game.screenshot()?;
            if is_lost {
                game.ctx().window.inject_fault(GpuFault::DeviceLost);
            }
            game.frame()?;
            assert_eq!(game.screenshot().is_err(), is_lost);
            game.frame()?;
            anyhow::Ok(game.screenshot()?)
        };
        assert!(picture(true)? == picture(false)?, "{way}");
    }
    Ok(())
}
