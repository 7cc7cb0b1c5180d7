use crate::seeded;
use creator_engine::{
    collision::Solid,
    prelude::*,
    tiles::{Object, ObjectShape, Stagger},
};
use proptest::{collection::vec, prelude::*};

const BODY: Rect = rect(2.0, 0.0, 10.0, 10.0);
const FALL: Vec2 = vec2(0.0, 1000.0);

/// A floor whose top is at 160.
fn floor(solid: Solid) -> TileMap {
    let mut map = TileMap::new(Layout::square(16.0, 16.0));
    let tile = map.add_tile(TileKind::default().solid(solid));
    map.add_layer("floor").fill(ivec2(20, 11), |cell| (cell.y == 10).then_some(tile));
    map
}

fn landing(map: &TileMap) -> f32 {
    map.move_and_slide(BODY, FALL).body.bottom().round()
}

#[test]
fn a_layer_decides_whether_and_where_its_tiles_collide() -> Result<()> {
    let mut map = floor(Solid::Full);
    assert_eq!(landing(&map), 160.0);
    map.layer_mut("floor")?.visible = false;
    assert_eq!(landing(&map), 160.0);
    map.layer_mut("floor")?.offset.y = 5.0;
    assert_eq!(landing(&map), 165.0);
    assert_eq!(
        map.cast(vec2(1.0, 0.0), vec2(301.0, 330.0)).map(|hit| hit.center.round()),
        Some(vec2(151.0, 165.0))
    );
    map.layer_mut("floor")?.solid = Some(Solid::No);
    assert_eq!(landing(&map), 1010.0);

    let mut map = floor(Solid::No);
    assert_eq!(landing(&map), 1010.0);
    map.layer_mut("floor")?.solid = Some(Solid::Full);
    assert_eq!(map.cast(Vec2::ONE, FALL + 1.0).map(|hit| hit.center.round()), Some(vec2(1.0, 160.0)));
    map.layer_mut("floor")?.parallax.x = 0.5;
    assert_eq!(landing(&map), 1010.0);
    Ok(())
}

#[test]
fn platforms_and_slopes_work_together() {
    let mut map = floor(Solid::Platform);
    let shape = ObjectShape::Polyline(vec![Vec2::ZERO, vec2(100.0, -50.0)]);
    let ramp = Object { position: vec2(100.0, 160.0), shape, solid: Solid::Full, ..Object::default() };
    map.add_layer("ramps").objects_mut().push(ramp);
    assert!(!map.move_and_slide(BODY.moved(FALL), -FALL).on_ceiling());

    let mut body = map.move_and_slide(BODY, FALL).body;
    for _ in 0..60 {
        let slide = map.move_and_slide(body, vec2(3.0, 0.5));
        assert!(slide.on_floor() && !slide.on_wall());
        body = slide.body;
    }
    assert!(
        body.x > 150.0 && (body.bottom() - (160.0 - (body.right() - 100.0) / 2.0)).abs() < 0.1,
        "{body:?}"
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_layout_lets_a_body_into_a_solid_cell(form in 0..4usize, motions in vec((-300f32..300.0, -300f32..300.0), 30)) {
        let layouts = [
            Layout::square(32.0, 24.0).origin(vec2(5.0, -7.0)),
            Layout::isometric(64.0, 32.0),
            Layout::staggered(64.0, 32.0, Stagger::EvenRows),
            Layout::hexagonal(40.0, 36.0, 20.0, Stagger::OddColumns),
        ];
        let mut map = TileMap::new(layouts[form]);
        let wall = map.add_tile(TileKind::default().solid(true));
        let is_wall = |cell: IVec2| (cell - 6).abs().max_element() > 4 || cell == ivec2(4, 4);
        map.add_layer("room").fill(ivec2(13, 13), |cell| is_wall(cell).then_some(wall));
        let mut body = Rect::centered(map.center(ivec2(6, 6)), Vec2::splat(8.0));
        for (x, y) in motions {
            body = map.move_and_slide(body, vec2(x, y)).body;
            let cell = map.cell_at(body.center());
            prop_assert!(cell.is_some_and(|cell| !is_wall(cell)), "{:?} is in {:?}", body, cell);
        }
    }
}
