use crate::{seeded, shape};
use creator_engine::prelude::*;
use proptest::prelude::*;

fn speckled(width: u32, height: u32, seed: u64) -> Mask {
    let mut random = Random::new(seed);
    Mask::from_fn(width, height, |_, _| random.chance(0.08)).unwrap()
}

fn solid_pixels(mask: &Mask) -> Vec<IVec2> {
    let size = mask.size().as_ivec2();
    (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y))).filter(|&pixel| mask.get(pixel)).collect()
}

#[test]
fn a_frame_gives_the_mask_of_its_opaque_pixels() -> Result<()> {
    struct Nothing;
    impl Game for Nothing {
        fn draw(&self, _: &mut Canvas) {}
    }
    let mut game = Harness::new(Config::new("Masks"), |_| Ok(Nothing))?;
    let assets = &mut game.ctx().assets;
    let image = Image::from_fn(8, 4, |x, y| Color::RED.alpha(if (x, y) == (5, 2) { 0.6 } else { 0.4 }))?;
    let sprite = assets.add_image(image)?;
    assert_eq!(solid_pixels(&assets.mask(sprite.sheet(4, 4)?.frame(1))?), [ivec2(1, 2)]);
    assets.unload(sprite);
    assert!(assets.mask(sprite).is_err());
    Ok(())
}

#[test]
fn a_mask_turns_flips_scales_and_can_be_dug() -> Result<()> {
    let mut mask = Mask::from_fn(4, 2, |x, y| (x, y) == (0, 0))?;
    let turned = mask.transformed(Vec2::ONE, std::f32::consts::FRAC_PI_2)?;
    assert_eq!((turned.size(), solid_pixels(&turned)), (vec2(2.0, 4.0), vec![ivec2(1, 0)]));
    assert_eq!(solid_pixels(&mask.transformed(vec2(-2.0, 1.0), 0.0)?), [ivec2(6, 0), ivec2(7, 0)]);
    assert!(mask.transformed(Vec2::splat(1e9), 0.0).is_err());

    assert!(mask.collides_shape(vec2(10.0, 10.0), vec2(10.0, 10.0)));
    assert!(!mask.collides_shape(vec2(10.0, 10.0), vec2(11.0, 10.0)));
    mask.set(IVec2::ZERO, false);
    mask.set(ivec2(3, 1), true);
    mask.set(ivec2(4, 1), true);
    assert_eq!(solid_pixels(&mask), [ivec2(3, 1)]);
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn masks_overlap_where_their_pixels_do(
        widths in (1u32..200, 1u32..200), x in -150i32..150, y in -6i32..6, seed in any::<u64>(),
    ) {
        let (a, b) = (speckled(widths.0, 5, seed), speckled(widths.1, 6, !seed));
        let (at, shift) = (vec2(-7.25, 3.5), ivec2(x, y));
        let first = solid_pixels(&a).into_iter().find(|&pixel| b.get(pixel - shift));
        prop_assert_eq!(a.overlap(at, &b, at + shift.as_vec2()), first.map(|pixel| at + pixel.as_vec2() + 0.5));
    }

    #[test]
    fn a_shape_meets_a_mask_where_it_meets_a_pixel(shape in shape(60.0), seed in any::<u64>()) {
        let (mask, at) = (speckled(130, 8, seed), vec2(-65.3, -4.3));
        let pixels = solid_pixels(&mask);
        let expected = pixels.iter().any(|pixel| shape.moved(-at).collides(Rect::new(pixel.as_vec2(), Vec2::ONE)));
        prop_assert_eq!(mask.collides_shape(at, shape), expected);
    }
}
