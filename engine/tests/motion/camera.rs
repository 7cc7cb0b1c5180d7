use crate::{FRAME, seeded};
use creator_engine::prelude::*;
use proptest::prelude::*;

const SCREEN: Rect = rect(0.0, 0.0, 800.0, 600.0);

fn point() -> impl Strategy<Value = Vec2> {
    (-2000.0..2000.0f32, -2000.0..2000.0f32).prop_map(Vec2::from)
}

fn area() -> impl Strategy<Value = Rect> {
    (point(), point()).prop_map(|(corner, size)| Rect::new(corner, size.abs() + 50.0))
}

fn camera() -> impl Strategy<Value = Camera> {
    (area(), point(), 0.2..5.0f32, prop_oneof![Just(0.0), -7.0..7.0f32]).prop_map(
        |(viewport, center, zoom, rotation)| Camera { center, zoom, rotation, ..Camera::new(viewport) },
    )
}

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.grown(0.1).contains(inner.min()) && outer.grown(0.1).contains(inner.max())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn zooming_keeps_the_world_under_the_cursor(mut camera in camera(), cursor in point(), zoom in 0.2..5.0f32) {
        let under = camera.to_world(cursor);
        camera.zoom_at(cursor, zoom);
        prop_assert_eq!(camera.zoom, zoom);
        prop_assert!(camera.to_screen(under).abs_diff_eq(cursor, 0.1));
    }

    #[test]
    fn dragging_keeps_the_world_under_the_cursor(mut camera in camera(), cursor in point(), delta in point()) {
        let under = camera.to_world(cursor);
        camera.drag(delta);
        prop_assert!(camera.to_screen(under).abs_diff_eq(cursor + delta, 0.1));
    }

    #[test]
    fn bounds_hold_the_view_or_stand_in_its_middle(mut camera in camera(), bounds in area()) {
        camera.keep_inside(bounds);
        let view = camera.visible();
        for axis in 0..2 {
            let play = ((bounds.size() - view.size())[axis] / 2.0).max(0.0);
            prop_assert!((view.center() - bounds.center())[axis].abs() <= play + 0.01);
        }
        let settled = camera;
        camera.keep_inside(bounds);
        prop_assert_eq!(camera, settled);
    }

    #[test]
    fn a_fitted_area_is_just_in_view(mut camera in camera(), area in area()) {
        camera.fit(area);
        let corners = [area.min(), area.max(), vec2(area.x, area.bottom()), vec2(area.right(), area.y)];
        let shown = corners.map(|corner| camera.to_screen(corner));
        prop_assert!(shown.iter().all(|&corner| holds(camera.viewport, Rect::new(corner, Vec2::ZERO))));
        prop_assert!(shown.iter().any(|&corner| !camera.viewport.grown(-0.5).contains(corner)));
    }

    #[test]
    fn following_does_not_depend_on_the_frame_rate(start in camera(), target in point(), frames in 2..200u8) {
        let (mut slow, mut fast) = (start, start);
        slow.follow(target, 0.3, 0.5);
        (0..frames).for_each(|_| fast.follow(target, 0.3, 0.5 / f32::from(frames)));
        prop_assert!(slow.center.abs_diff_eq(fast.center, 0.1));
    }

    #[test]
    fn following_comes_to_rest(mut camera in camera(), target in point(), far in 1.0..50.0f32) {
        (0..2000).for_each(|_| camera.follow(target * far, 0.2, 1.0 / 240.0));
        let resting = camera.center;
        camera.follow(target * far, 0.2, 1.0 / 240.0);
        prop_assert_eq!(camera.center, resting);
        prop_assert!(resting.abs_diff_eq(target * far, 0.25));
    }
}

#[test]
fn a_loose_camera_moves_only_when_the_target_leaves_its_slack() {
    let mut camera = Camera::new(SCREEN);
    camera.follow_loosely(vec2(500.0, 320.0), vec2(40.0, 40.0), 0.0, FRAME);
    assert_eq!(camera.center, vec2(460.0, 300.0));
}

#[test]
fn a_zoom_that_cannot_work_is_ignored() {
    let mut camera = Camera::new(SCREEN);
    for zoom in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        camera.zoom_at(Vec2::ZERO, zoom);
    }
    assert_eq!(camera, Camera::new(SCREEN));
}

struct Layers;

impl Game for Layers {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.text("world", vec2(300.0, 300.0));
        canvas.parallax(0.25, |canvas| _ = canvas.text("far", vec2(300.0, 300.0)));
        canvas.on_screen(|canvas| _ = canvas.text("score", vec2(300.0, 300.0)));
    }
}

fn shifts(game: &mut Harness<Layers>) -> [Vec2; 3] {
    game.frame().unwrap();
    ["world", "far", "score"].map(|text| game.find_text(text).unwrap().min() - 300.0)
}

#[test]
fn a_far_layer_moves_by_its_factor() -> Result<()> {
    let mut game = Harness::new(Config::new("Layers"), |_| Ok(Layers))?;
    game.ctx().camera.center += vec2(100.0, 40.0);
    assert_eq!(shifts(&mut game), [vec2(-100.0, -40.0), vec2(-25.0, -10.0), Vec2::ZERO]);
    Ok(())
}

#[test]
fn a_shake_moves_only_the_picture_of_the_world_and_leaves_no_trace() -> Result<()> {
    let mut game = Harness::new(Config::new("Layers"), |_| Ok(Layers))?;
    let calm = game.ctx().camera;
    game.ctx().camera.shake(20.0, 0.5);
    game.ctx().camera.shake(1.0, 0.01);
    let mut widest = 0.0_f32;
    for _ in 0..31 {
        let [world, _, score] = shifts(&mut game);
        widest = widest.max(world.abs().max_element());
        assert_eq!((score, game.ctx().mouse_world()), (Vec2::ZERO, game.ctx().input.mouse()));
    }
    assert!((8.0..=20.0).contains(&widest), "{widest}");
    assert_eq!(game.ctx().camera, calm);
    Ok(())
}
