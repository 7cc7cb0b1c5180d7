use crate::{blank_game, quads, seeded};
use creator_engine::{prelude::*, tiles::Stagger};
use proptest::prelude::*;
use std::collections::HashSet;

fn layout() -> impl Strategy<Value = Layout> {
    let staggers = [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns];
    (0..5, 0..4usize, 16.0f32..70.0, 16.0f32..70.0, 1.0f32..15.0).prop_map(
        move |(form, stagger, w, h, extra)| {
            let layout = match form {
                0 => Layout::square(w, h),
                1 => Layout::oblique(w, h, vec2(extra, 7.0 - extra)),
                2 => Layout::isometric(w, h),
                3 => Layout::staggered(w, h, staggers[stagger]),
                _ => Layout::hexagonal(w, h, extra, staggers[stagger]),
            };
            layout.origin(vec2(extra * 3.0, -w))
        },
    )
}

fn cell() -> impl Strategy<Value = IVec2> {
    (-50..50, -50..50).prop_map(|(x, y)| ivec2(x, y))
}

fn sides(layout: Layout, cell: IVec2) -> Vec<(Vec2, Vec2)> {
    let corners: Vec<_> = layout.corners(cell).collect();
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()])).collect()
}

#[test]
fn cells_are_where_the_manual_says() {
    assert_eq!(Layout::square(16.0, 8.0).bounds(ivec2(-1, 2)), rect(-16.0, 16.0, 16.0, 8.0));
    assert_eq!(Layout::isometric(64.0, 32.0).center(ivec2(0, 1)), vec2(-32.0, 32.0));
    assert_eq!(Layout::staggered(64.0, 32.0, Stagger::OddRows).center(ivec2(0, 1)), vec2(64.0, 32.0));
    let flat_tops = Layout::hexagonal(40.0, 30.0, 20.0, Stagger::EvenColumns);
    assert_eq!([0, 1].map(|x| flat_tops.center(ivec2(x, 0))), [vec2(20.0, 30.0), vec2(50.0, 15.0)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_point_is_inside_the_cell_that_is_picked(layout in layout(), x in -900f32..900.0, y in -900f32..900.0) {
        let (point, cell) = (vec2(x, y), layout.cell_at(vec2(x, y)));
        for (from, to) in sides(layout, cell) {
            prop_assert!((to - from).normalize().perp_dot(point - from) > -0.01, "{} is outside {}", point, cell);
        }
        prop_assert_eq!(layout.cell_at(layout.center(cell)), cell);
    }

    #[test]
    fn a_neighbour_lies_behind_each_side(layout in layout(), cell in cell()) {
        let behind = |(from, to): (Vec2, Vec2)| layout.cell_at(from.midpoint(to) - (to - from).normalize().perp() * 0.1);
        let expected: HashSet<_> = sides(layout, cell).into_iter().map(behind).collect();
        prop_assert_eq!(layout.neighbours(cell).count(), expected.len());
        prop_assert_eq!(layout.neighbours(cell).collect::<HashSet<_>>(), expected);
    }

    #[test]
    fn an_area_gives_each_of_its_cells_once(layout in layout(), at in cell(), w in 0f32..150.0, h in 0f32..150.0) {
        let area = Rect::centered(layout.center(at) + 3.3, vec2(w, h));
        let around = (-30..30).flat_map(|y| (-30..30).map(move |x| at + ivec2(x, y)));
        let expected: HashSet<_> = around.filter(|&cell| layout.bounds(cell).overlaps(area)).collect();
        prop_assert_eq!(layout.cells_in(area).count(), expected.len());
        prop_assert_eq!(layout.cells_in(area).collect::<HashSet<_>>(), expected);
    }

    #[test]
    fn senseless_numbers_cause_no_panic(layout in layout(), x in prop::num::f32::ANY, y in prop::num::f32::ANY) {
        let cell = layout.cell_at(vec2(x, y));
        prop_assert!(layout.center(cell).is_finite() && layout.neighbours(cell).count() >= 4);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The tiles are much larger than the cells, and the camera is often at the map's edge.
    #[test]
    fn exactly_the_tiles_in_view_are_drawn(layout in layout(), at in cell(), zoom in 0.5f32..3.0) {
        let mut game = blank_game(Config::new("Culling").size(400, 300));
        let sprite = game.ctx().assets.add_image(Image::filled(90, 200, Color::RED).unwrap()).unwrap();
        let mut map = TileMap::new(layout);
        let tile = map.add_tile(TileKind::new(sprite).offset(vec2(-40.0, 10.0)));
        let layer = map.add_layer("trees");
        (0..70 * 70).for_each(|index| layer.set(ivec2(index % 70, index / 70) - 35, tile));
        (game.ctx().camera.center, game.ctx().camera.zoom) = (layout.center(at) + 0.37, zoom);

        let view = game.ctx().camera.visible();
        let is_seen = |&(cell, _): &(IVec2, Tile)| {
            let corners: Vec<_> = layout.corners(cell).collect();
            let is_slanted = layout.bounds(cell).w > layout.cell_size().x + 0.01;
            let foot = if is_slanted { corners[3] } else { vec2(layout.bounds(cell).x, layout.bounds(cell).bottom()) };
            Rect::new(foot + vec2(-40.0, -190.0), sprite.size()).overlaps(view)
        };
        let expected = layer.tiles().filter(is_seen).count();
        game.0 = map;
        prop_assert_eq!(quads(&mut game), expected);
    }
}
