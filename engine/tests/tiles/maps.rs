use crate::{blank_game, quads, seeded};
use creator_engine::{
    prelude::*,
    tiles::{Object, ObjectShape},
};
use proptest::{collection::vec, prelude::*};
use std::collections::BTreeMap;

#[test]
fn a_map_grows_to_hold_its_tiles_and_picks_only_its_own_cells() {
    let mut map = TileMap::new(Layout::square(10.0, 10.0));
    assert_eq!((map.size(), map.cell_at(Vec2::ZERO)), (IVec2::ZERO, None));
    let tile = map.add_tile(TileKind::default().class("moss"));
    map.add_layer("low").set(ivec2(-2, 1), tile);
    map.add_layer("high").set(ivec2(3, 4), tile);
    map.add_layer("lost").set(IVec2::MAX, tile);
    assert_eq!(
        (map.first_cell(), map.size(), map.bounds()),
        (ivec2(-2, 1), ivec2(6, 4), rect(-20.0, 10.0, 60.0, 40.0))
    );
    assert_eq!(map.cell_at(vec2(-0.5, 15.0)), Some(ivec2(-1, 1)));
    assert_eq!((map.cell_at(vec2(40.0, 15.0)), map.cell_at(Vec2::NAN)), (None, None));
    assert_eq!(map.kinds_at(ivec2(3, 4)).map(|kind| kind.class.as_str()).collect::<Vec<_>>(), ["moss"]);
}

#[test]
fn a_wrong_name_gets_the_near_match() {
    let mut map = TileMap::new(Layout::square(10.0, 10.0));
    map.add_layer("Ground").objects_mut().push(Object { name: "start".into(), ..Object::default() });
    assert_eq!(
        map.layer("ground").unwrap_err().to_string(),
        "the map has no layer `ground`. Did you mean `Ground`?"
    );
    assert!(map.object("strat").unwrap_err().to_string().contains("`start`"));
}

#[test]
fn changing_a_clone_leaves_the_original() -> Result<()> {
    let mut map = TileMap::new(Layout::square(10.0, 10.0));
    let tile = map.add_tile(TileKind::default());
    map.add_layer("ground").set(IVec2::ZERO, tile);
    let mut copy = map.clone();
    copy.layer_mut("ground")?.set(IVec2::ZERO, None);
    copy.kinds_mut().for_each(|(_, kind)| kind.class = "changed".into());
    assert_eq!((map.layer("ground")?.get(IVec2::ZERO), map.kind(tile).class.as_str()), (Some(tile), ""));
    assert_eq!(copy.layer("ground")?.get(IVec2::ZERO), None);
    Ok(())
}

#[test]
fn flips_and_turns_combine_as_on_paper() {
    let tile = TileMap::new(Layout::square(1.0, 1.0)).add_tile(TileKind::default());
    assert!(tile.turned() != tile && tile.turned().is(tile));
    assert_eq!(tile.turned().turned(), tile.flipped_x().flipped_y());
    assert_eq!(tile.flipped_x().turned(), tile.turned().flipped_y());
    assert_eq!(tile.turned().turned().turned().turned(), tile);
}

#[test]
fn an_animation_follows_the_clock() -> Result<()> {
    let mut game = blank_game(Config::new("Animation"));
    let sheet = game.ctx().assets.add_image(Image::filled(2, 1, Color::RED)?)?.sheet(1, 1)?;
    let (a, b) = (sheet.frame(0), sheet.frame(1));
    let kind = TileKind::animated([(a, 0.5), (b, 1.5)]);
    assert_eq!([0.0, 0.5, 1.9, 2.1].map(|time| kind.sprite(time)), [a, b, b, a].map(Some));
    assert_eq!(TileKind::animated([(b, 0.0)]).sprite(1.0), Some(b));
    Ok(())
}

#[test]
fn only_the_objects_in_view_are_drawn_also_after_a_change() -> Result<()> {
    let mut game = blank_game(Config::new("Objects").size(100, 100));
    let sprite = game.ctx().assets.add_image(Image::filled(1, 1, Color::RED)?)?;
    let shape = ObjectShape::Tile(game.0.add_tile(sprite));
    let object = |x| Object {
        position: vec2(x as f32 * 40.0, 0.0),
        size: Vec2::splat(8.0),
        shape: shape.clone(),
        ..Object::default()
    };
    game.0.add_layer("row").objects_mut().extend((0..1000).map(object));
    assert_eq!(quads(&mut game), 3);
    game.0.layer_mut("row")?.objects_mut()[500].position.x = 5.0;
    assert_eq!(quads(&mut game), 4);

    // At half parallax, the camera has to go twice as far to lose sight of the first three.
    game.0.layer_mut("row")?.parallax = Vec2::splat(0.5);
    game.0.layer_mut("row")?.objects_mut().truncate(3);
    game.ctx().camera.center = vec2(250.0, 50.0);
    assert_eq!(quads(&mut game), 1);
    game.0.layer_mut("row")?.visible = false;
    assert_eq!(quads(&mut game), 0);
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn no_seam_shows_between_tiles_at_any_zoom() -> Result<()> {
    let mut game = blank_game(Config::new("Seams").size(200, 150).background(Color::MAGENTA));
    let is_middle = |at: u32| (16..32).contains(&at);
    let image =
        Image::from_fn(
            48,
            48,
            |x, y| if is_middle(x) && is_middle(y) { Color::GREEN } else { Color::MAGENTA },
        )?;
    let sprite = game.ctx().assets.add_image(image)?.sheet(16, 16)?.at(1, 1);
    game.0 = TileMap::new(Layout::square(16.0, 16.0));
    let [smooth, hard] =
        [Filter::Smooth, Filter::Nearest].map(|filter| game.0.add_tile(sprite.filter(filter)));
    let tiles = [smooth, hard, smooth.turned(), hard.flipped_x(), hard.turned().flipped_y()];
    let layer = game.0.add_layer("grass");
    layer.fill(ivec2(300, 300), |cell| tiles[(cell.x + 2 * cell.y) as usize % tiles.len()]);
    (layer.parallax, layer.offset) = (Vec2::splat(0.9), vec2(3.0, -7.0));
    let mut random = Random::new(6);
    for _ in 0..20 {
        game.ctx().camera.center = random.point_in(rect(1000.0, 1000.0, 3000.0, 3000.0));
        game.ctx().camera.zoom = random.range(0.3..3.0);
        game.frame()?;
        assert!(
            game.screenshot()?.pixels().iter().all(|&pixel| pixel == Color::GREEN),
            "{:?}",
            game.ctx().camera
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_layer_holds_what_was_last_set(changes in vec((-40..40, -40..40, any::<bool>()), 0..400)) {
        let mut map = TileMap::new(Layout::square(1.0, 1.0));
        let tile = map.add_tile(TileKind::default());
        let (layer, mut expected) = (map.add_layer("cells"), BTreeMap::new());
        for (x, y, filled) in changes {
            layer.set(ivec2(x, y), filled.then_some(tile));
            expected.insert((y, x), filled);
            prop_assert_eq!(layer.get(ivec2(x, y)).is_some(), filled);
        }
        expected.retain(|_, filled| *filled);
        prop_assert!(layer.tiles().map(|(cell, _)| (cell.y, cell.x)).eq(expected.into_keys()));
    }
}

#[test]
fn tiles_far_apart_are_all_drawn_in_a_wide_view() -> Result<()> {
    let layouts = [
        Layout::square(8.0, 8.0),
        Layout::isometric(8.0, 4.0),
        Layout::hexagonal(8.0, 8.0, 4.0, creator_engine::tiles::Stagger::OddColumns),
    ];
    let cells =
        [(-5000, -4097), (-1025, 1023), (-1024, 1024), (0, 0), (1023, -1), (1024, 3000), (5000, 4096)];
    for layout in layouts {
        let mut game = blank_game(Config::new("Far"));
        let mut map = TileMap::new(layout);
        let tile = map.add_tile(game.ctx().assets.add_image(Image::filled(8, 8, Color::RED)?)?);
        let layer = map.add_layer("specks");
        cells.into_iter().for_each(|cell| layer.set(cell.into(), tile));
        game.ctx().camera.fit(map.bounds());
        game.0 = map;
        assert_eq!(quads(&mut game), cells.len(), "{layout:?}");
    }
    Ok(())
}
