//! What skins and selections really look like.

use super::*;

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_nine_slice_keeps_its_corners_and_leaves_no_seam() -> Result<()> {
    let colors = [Color::BLUE, Color::GREEN, Color::RED];
    let color_at = |x: u32, y: u32, [width, height]: [u32; 2]| {
        colors[usize::from(x < 4 || x >= width - 4) + usize::from(y < 4 || y >= height - 4)]
    };
    let mut game = app((), |(), ctx| Group::panel().at(AREA).show(ctx, |_| {}));
    let sprite = game.ctx().assets.add_image(Image::from_fn(12, 12, |x, y| color_at(x, y, [12, 12]))?)?;
    game.ctx().ui.theme.panel = Skin::nine_slice(sprite, 4);
    game.frame()?;
    let picture = game.screenshot()?;
    for (x, y) in (0..300).flat_map(|x| (0..100).map(move |y| (x, y))) {
        assert_eq!(picture.pixel(100 + x, 100 + y), color_at(x, y, [300, 100]), "at {x},{y}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU; run `cargo xtask test`"]
fn a_selection_into_right_to_left_text_shows_in_two_pieces() -> Result<()> {
    let mut game = typing_in(TextField::new().with_text("abc שלום"));
    game.state.field.select(1.."abc של".len());
    game.frames(40)?;
    let picture = game.screenshot()?;
    // This row of pixels is above the letters.
    let marked: Vec<_> = (100..400).map(|x| picture.pixel(x, 139) != picture.pixel(0, 0)).collect();
    assert_eq!(marked.windows(2).filter(|pair| pair == &[false, true]).count(), 2);
    Ok(())
}
