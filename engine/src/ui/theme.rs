//! How widgets look.

use crate::{Canvas, Color, Font, Rect, Sprite, TextStyle};
use glam::{UVec2, Vec2, uvec2};

/// The colours, fonts and sizes of widgets. A change to `ctx.ui.theme` holds for every widget called after it.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn start(ctx: &mut Context) {
/// ctx.ui.theme = Theme::new(Color::hex(0x2a2118), Color::hex(0xf3e6cf), Color::GOLD).scaled(1.2);
/// ctx.ui.theme.font = Font::MONO;
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The font of all text but headings.
    pub font: Font,
    /// The font of headings.
    pub heading_font: Font,
    /// The size of text. The heights of buttons, sliders and rows follow from it.
    pub text_size: f32,
    /// The space between a panel's edge and its contents.
    pub padding: f32,
    /// The space between neighbouring widgets.
    pub gap: f32,
    /// The colour of text.
    pub text: Color,
    /// The colour of placeholders, values and scroll bars.
    pub dim_text: Color,
    /// The colour of whatever is chosen, filled or focused.
    pub accent: Color,
    /// The colour of text and ticks on the accent colour.
    pub on_accent: Color,
    /// What covers the screen behind a dialog.
    pub shade: Color,
    /// The background of panels, menus and dialogs.
    pub panel: Skin,
    /// A button at rest.
    pub button: Skin,
    /// A button under the mouse.
    pub hovered: Skin,
    /// A button that is held down.
    pub pressed: Skin,
    /// A button that is selected.
    pub selected: Skin,
    /// The hollow of text fields, lists, checkboxes and bars.
    pub well: Skin,
    /// The background of a choice's open list.
    pub popup: Skin,
    /// The background of tooltips.
    pub tooltip: Skin,
    /// The colour of their text.
    pub tooltip_text: Color,
}

impl Theme {
    /// A whole theme from three colours: that of panels, that of text, and an accent.
    pub fn new(background: Color, text: Color, accent: Color) -> Self {
        let is_light =
            |color: Color| 3 * u32::from(color.r) + 6 * u32::from(color.g) + u32::from(color.b) > 1400;
        // A trace of the accent keeps the greys from looking dull.
        let raised = |share| background.lerp(text.lerp(accent, 0.35), share);
        let flat = |fill, border| Skin::Flat { fill, border, border_width: 1.0, radius: 7.0 };
        let hollow = match is_light(background) {
            true => background.lerp(Color::WHITE, 0.7),
            false => background.lerp(Color::BLACK, 0.5),
        };
        Self {
            font: Font::REGULAR,
            heading_font: Font::BOLD,
            text_size: 20.0,
            padding: 22.0,
            gap: 10.0,
            text,
            dim_text: background.lerp(text, 0.68),
            accent,
            on_accent: if is_light(accent) { accent.lerp(Color::BLACK, 0.88) } else { Color::WHITE },
            shade: Color::BLACK.alpha(0.6),
            panel: Skin::Flat { fill: background, border: raised(0.11), border_width: 1.0, radius: 14.0 },
            button: flat(raised(0.13), raised(0.23)),
            hovered: flat(raised(0.22), raised(0.38)),
            pressed: flat(raised(0.04), raised(0.18)),
            selected: flat(accent, accent),
            well: flat(hollow, raised(0.3)),
            popup: flat(hollow, raised(0.4)),
            tooltip: Skin::flat(text, 5.0),
            tooltip_text: Color { a: 255, ..background },
        }
    }

    /// Dark text on pale panels.
    pub fn light() -> Self {
        Self::new(Color::hex(0xf2f3f7), Color::hex(0x1d2333), Color::hex(0x2b6be4))
    }

    /// This theme with every size multiplied by `factor`.
    #[must_use]
    pub fn scaled(mut self, factor: f32) -> Self {
        for size in [&mut self.text_size, &mut self.padding, &mut self.gap] {
            *size *= factor;
        }
        let Self { panel, button, hovered, pressed, selected, well, popup, tooltip, .. } = &mut self;
        for skin in [panel, button, hovered, pressed, selected, well, popup, tooltip] {
            *skin = skin.scaled(factor);
        }
        self
    }

    /// A length in multiples of the text size.
    pub(super) fn em(&self, multiple: f32) -> f32 {
        self.text_size * multiple
    }

    pub(super) fn text_style(&self) -> TextStyle {
        TextStyle::new().font(self.font).size(self.text_size).color(self.text)
    }

    /// Lifts a box off what is behind it. Rings cost far fewer pixels than filled boxes would.
    pub(super) fn draw_shadow(&self, canvas: &mut Canvas, area: Rect, skin: Skin) {
        const RINGS: u8 = 5;
        let Skin::Flat { radius, fill, .. } = skin else { return };
        let drop = self.em(0.15);
        for ring in 1..=RINGS {
            let spread = self.em(0.11) * f32::from(ring);
            let outer = area.moved(Vec2::Y * drop).grown(spread);
            let color = Color { a: fill.a, ..Color::BLACK }.alpha(0.045);
            canvas.rect(outer, color).rounded(radius + spread).outline(spread + drop);
        }
    }

    /// Marks the widget that has the keyboard.
    pub(super) fn draw_focus(&self, canvas: &mut Canvas, area: Rect, skin: Skin) {
        canvas.rect(area, self.accent).rounded(skin.radius()).outline(self.em(0.1));
    }
}

impl Default for Theme {
    /// Pale text on slate panels, with a sky-blue accent.
    fn default() -> Self {
        Self::new(Color::hex(0x232a3b), Color::hex(0xe9eefb), Color::SKY)
    }
}

/// The background of a widget.
///
/// ```
/// # use creator_engine::prelude::*;
/// # fn update(ctx: &mut Context) -> Result<()> {
/// ctx.ui.theme.panel = Skin::nine_slice(ctx.assets.sprite("frame.png")?, 20);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skin {
    /// A box with rounded corners.
    Flat {
        /// The colour inside.
        fill: Color,
        /// The colour of the edge.
        border: Color,
        /// The width of the edge.
        border_width: f32,
        /// The radius of the corners.
        radius: f32,
    },
    /// A picture cut into three rows and three columns. The corners keep their shape, and the rest stretches.
    NineSlice {
        /// The picture.
        sprite: Sprite,
        /// The side of each corner, in the picture's pixels.
        corner: u32,
        /// How many units one pixel of a corner covers.
        scale: f32,
        /// Multiplies the picture's colours.
        tint: Color,
    },
}

impl Skin {
    /// A box of one colour, with no border.
    pub const fn flat(fill: Color, radius: f32) -> Self {
        Self::Flat { fill, border: fill, border_width: 0.0, radius }
    }

    /// A picture whose corners of `corner` pixels keep their size.
    pub const fn nine_slice(sprite: Sprite, corner: u32) -> Self {
        Self::NineSlice { sprite, corner, scale: 1.0, tint: Color::WHITE }
    }

    /// This skin in another colour: the fill of a flat one, or the tint of a picture.
    #[must_use]
    pub const fn colored(mut self, color: Color) -> Self {
        let (Self::Flat { fill: own, .. } | Self::NineSlice { tint: own, .. }) = &mut self;
        *own = color;
        self
    }

    /// This skin with its corners and border multiplied by `factor`.
    #[must_use]
    pub fn scaled(mut self, factor: f32) -> Self {
        match &mut self {
            Self::Flat { border_width, radius, .. } => {
                (*border_width, *radius) = (*border_width * factor, *radius * factor)
            }
            Self::NineSlice { scale, .. } => *scale *= factor,
        }
        self
    }

    /// Fills `area` with the skin, for a game that draws boxes of its own to match its widgets.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        self.draw_faded(canvas, area, 1.0);
    }

    pub(super) fn draw_faded(self, canvas: &mut Canvas, area: Rect, opacity: f32) {
        match self {
            Self::Flat { fill, border, border_width, radius } => {
                let radius = radius.min(area.size().min_element() / 2.0);
                canvas.rect(area, fill.alpha(opacity)).rounded(radius);
                canvas.rect(area, border.alpha(opacity)).rounded(radius).outline(border_width);
            }
            Self::NineSlice { sprite, corner, scale, tint } => {
                let pixels = sprite.size().as_uvec2();
                // The middle keeps at least one pixel, and corners shrink to fit a small area.
                let corner = corner.min((pixels.min_element() - 1) / 2);
                let side = (corner as f32 * scale).min(area.size().min_element() / 2.0);
                let cuts = [UVec2::ZERO, UVec2::splat(corner), pixels - corner, pixels];
                let edges = [area.min(), area.min() + side, area.max() - side, area.max()];
                for (column, row) in (0..9).map(|part| (part % 3, part / 3)) {
                    let [from, to] = [0, 1].map(|far| uvec2(cuts[column + far].x, cuts[row + far].y));
                    let [min, max] = [0, 1].map(|far| Vec2::new(edges[column + far].x, edges[row + far].y));
                    if let Ok(part) = sprite.region(from.x, from.y, to.x - from.x, to.y - from.y) {
                        canvas.sprite_in(part, Rect::between(min, max)).tint(tint.alpha(opacity));
                    }
                }
            }
        }
    }

    pub(super) fn radius(self) -> f32 {
        match self {
            Self::Flat { radius, .. } => radius,
            Self::NineSlice { corner, scale, .. } => corner as f32 * scale / 2.0,
        }
    }
}
