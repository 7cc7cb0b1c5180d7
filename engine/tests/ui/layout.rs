//! Where widgets end up.

use super::*;

#[test]
fn the_first_frame_is_already_right() -> Result<()> {
    let fields =
        [TextField::new().with_text(&"long ".repeat(40)), TextField::area(3).with_text(&"wraps ".repeat(30))];
    let mut game = app(fields, |[line, area], ctx| {
        Group::dialog("Title").show(ctx, |ctx| {
            ctx.ui.label("A label that is long enough to wrap. ".repeat(4));
            ctx.ui.text_field(line);
            ctx.ui.text_field(area);
            ctx.ui.list(&mut Some(30), &["row"; 40], 3);
            Group::row().show(ctx, |ctx| ["Yes", "Not at all"].map(|text| ctx.ui.button(text).clicked()));
        });
    });
    let first = game.texts().to_vec();
    game.frames(2)?;
    assert_eq!(game.texts(), first);
    Ok(())
}

#[test]
fn anchors_follow_the_screen() -> Result<()> {
    let mut game = app((), |(), ctx| {
        ctx.ui.label("corner").anchor(Anchor::BottomRight);
        ctx.ui.label("top").anchor(Anchor::Top);
        ctx.ui.button("middle");
        ctx.ui.button("placed").at(rect(10.0, 20.0, 200.0, 60.0));
    });
    game.frame()?;
    let near = |a: Vec2, b: Vec2| a.distance(b) < 1.0;
    assert!(near(place_of(&game, "corner").max(), vec2(1264.0, 704.0)));
    assert!(near(place_of(&game, "top").center(), vec2(640.0, 28.5)));
    assert!(near(place_of(&game, "middle").center(), vec2(640.0, 360.0)));
    assert!(near(place_of(&game, "placed").center(), vec2(110.0, 50.0)));
    Ok(())
}

#[test]
fn a_row_shares_its_width_and_a_spacer_takes_it_all() {
    let game = app((), |(), ctx| {
        Group::column().at(rect(0.0, 0.0, 610.0, 400.0)).show(ctx, |ctx| {
            Group::row().show(ctx, |ctx| ["No", "Certainly"].map(|text| ctx.ui.button(text).clicked()));
            ctx.ui.spacer();
            Group::row().show(ctx, |ctx| {
                ctx.ui.label("left");
                ctx.ui.spacer();
                ctx.ui.label("right");
            });
        });
    });
    assert_eq!(["No", "Certainly"].map(|text| place_of(&game, text).center().x.round()), [150.0, 460.0]);
    assert_eq!(place_of(&game, "left").x, 0.0);
    assert_eq!(place_of(&game, "right").max().round(), vec2(610.0, 400.0));
}

#[test]
fn long_text_wraps_or_shrinks_and_overlaps_nothing() {
    let game = app((), |(), ctx| {
        Group::panel().width(240.0).show(ctx, |ctx| {
            ctx.ui.label("These words need more than one line");
            ctx.ui.button("A button that is too wide");
        });
    });
    let (label, button) = (place_of(&game, "These"), place_of(&game, "A button"));
    assert!(label.h >= 2.0 * ROW && label.w <= 196.0 && button.w <= 196.0 && label.bottom() < button.y);
    assert!(game.texts().iter().all(|drawn| !drawn.clipped));
}

#[test]
fn widgets_scrolled_out_of_sight_cannot_be_clicked() -> Result<()> {
    let mut game = app(Vec::new(), |clicked, ctx| {
        Group::column().at(rect(0.0, 0.0, 200.0, 100.0)).show(ctx, |ctx| {
            clicked.extend((0..9).filter(|number| ctx.ui.button(number).clicked()));
        });
    });
    game.click(vec2(100.0, 125.0))?;
    drag(&mut game, vec2(195.0, 5.0), vec2(195.0, 500.0));
    game.click(vec2(100.0, 80.0))?;
    assert_eq!(game.state, [8]);
    assert_eq!(game.presses, ["Left click"]);
    Ok(())
}

#[test]
fn the_default_theme_fits_a_pixel_art_screen() -> Result<()> {
    let body = |(): &mut (), ctx: &mut Context| {
        Group::menu().show(ctx, |ctx| {
            ["Play", "Options", "Credits", "Quit"].map(|text| ctx.ui.button(text).clicked())
        });
    };
    let mut game = Harness::new(Config::new("Small").size(320, 180), |_| Ok(App::new((), body)))?;
    game.frame()?;
    assert!(game.texts().len() == 4 && game.texts().iter().all(|drawn| !drawn.clipped));
    Ok(())
}

#[test]
fn a_slider_in_a_narrow_menu_keeps_its_label_clear_of_its_value() {
    let game = app(8, |level, ctx| {
        Group::menu().width(250.0).show(ctx, |ctx| _ = ctx.ui.slider("Effects", level, 0..=10));
    });
    let label = place_of(&game, "Effects");
    assert!(label.h == ROW && label.right() + 5.0 < place_of(&game, "8").x);
}

#[test]
fn a_choice_is_wide_enough_for_its_longest_option() -> Result<()> {
    let mut game =
        app(0, |mode, ctx| _ = ctx.ui.choice("Mode", mode, &["Window", "Borderless, on the second monitor"]));
    let label = place_of(&game, "Mode");
    game.state = 1;
    game.frame()?;
    assert!(place_of(&game, "Mode") == label && place_of(&game, "Borderless").h == ROW);
    Ok(())
}
