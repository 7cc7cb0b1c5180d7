//! The widgets' theme, and the boxes that screens draw to match it.

use super::{Art, CARD, GOLD, INK, MUTED, PANEL, Shape, TEXT, side_color};
use crate::rules::{Kind, Side};
use creator_engine::prelude::*;

const BRASS: Color = Color::hex(0x8a7148);
/// The size that the backdrop is drawn in, in which its figures are placed.
const PAINTING: Vec2 = vec2(1024.0, 576.0);

impl Art {
    /// The look of all widgets.
    pub fn theme(&self) -> Theme {
        let button = |tint| Skin::nine_slice(self.frames.frame(1), 16).scaled(0.42).colored(tint);
        let hollow = |border| Skin::Flat { fill: INK, border, border_width: 1.0, radius: 4.0 };
        let mut theme = Theme::new(PANEL, TEXT, GOLD).scaled(0.8);
        (theme.heading_font, theme.dim_text, theme.shade) = (self.display_font, MUTED, INK.alpha(0.66));
        theme.panel = self.panel_skin();
        theme.button = button(Color::hex(0x4b4b72));
        theme.hovered = button(Color::hex(0x666699));
        theme.pressed = button(Color::hex(0x383856));
        theme.selected = button(GOLD);
        (theme.well, theme.popup) = (hollow(Color::hex(0x45456a)), hollow(BRASS));
        (theme.tooltip, theme.tooltip_text) = (hollow(BRASS), TEXT);
        theme
    }

    /// Text in the display font, for headings.
    pub fn title(&self, size: f32) -> TextStyle {
        TextStyle::new().font(self.display_font).size(size).color(TEXT)
    }

    /// A framed panel, like those behind menus.
    pub fn panel(&self, canvas: &mut Canvas, area: Rect) {
        self.panel_skin().draw(canvas, area);
    }

    /// A lighter box on a panel.
    pub fn card(&self, canvas: &mut Canvas, area: Rect) {
        Skin::Flat { fill: CARD, border: CARD.lerp(TEXT, 0.1), border_width: 1.0, radius: 5.0 }
            .draw(canvas, area);
    }

    /// A bar that is filled to `share`, from 0 to 1.
    pub fn bar(&self, canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
        canvas.rect(area, INK).rounded(3.0);
        let filled = Rect { w: (area.w - 3.0) * share.clamp(0.0, 1.0), ..area.grown(-1.5) };
        canvas.rect(filled, color).rounded(2.0);
        canvas.rect(Rect { h: filled.h * 0.4, ..filled }, Color::WHITE.alpha(0.25)).rounded(2.0);
    }

    /// A strip of `color` that fades out to the left and the right, to go behind an announcement.
    pub fn ribbon(&self, canvas: &mut Canvas, area: Rect, color: Color) {
        canvas.sprite_in(self.frames.frame(2), area).tint(color);
    }

    /// A unit in a frame, lit in its side's colour.
    pub fn portrait(&self, canvas: &mut Canvas, area: Rect, side: Side, kind: Kind) {
        let (color, size) = (side_color(side), area.size().min_element());
        canvas.rect(area, INK.lerp(color, 0.22)).rounded(5.0);
        canvas.circle(area.center(), size * 0.42, INK.lerp(color.lerp(TEXT, 0.4), 0.55));
        canvas.clipped(area.grown(-1.0), |canvas| {
            let figure = Rect::centered(area.center() + vec2(0.0, size * 0.06), Vec2::splat(size * 1.08));
            canvas.sprite_in(self.unit(side, kind), figure).flip_x(side == Side::Blue);
        });
        canvas.rect(area, BRASS).rounded(5.0).outline(1.5);
    }

    /// The game's name, as large as fits in `area`.
    pub fn logo(&self, canvas: &mut Canvas, area: Rect) {
        let scale = (area.size() / self.lettering.size()).min_element();
        canvas.sprite(self.lettering, area.center()).centered().scale(scale);
    }

    /// The painting behind the menus, over the whole screen. Its obelisk stands on the right.
    pub fn backdrop(&self, canvas: &mut Canvas) {
        const ARMIES: [(Side, Kind, Vec2, f32); 6] = [
            (Side::Red, Kind::Mage, vec2(540.0, 490.0), 74.0),
            (Side::Blue, Kind::Archer, vec2(896.0, 486.0), 74.0),
            (Side::Red, Kind::Knight, vec2(614.0, 492.0), 96.0),
            (Side::Blue, Kind::Knight, vec2(826.0, 492.0), 96.0),
            (Side::Red, Kind::Swordsman, vec2(562.0, 540.0), 92.0),
            (Side::Blue, Kind::Swordsman, vec2(874.0, 536.0), 92.0),
        ];
        let scale = (canvas.size() / PAINTING).max_element();
        let corner = (canvas.size() - PAINTING * scale) * vec2(0.75, 0.7);
        canvas.sprite_in(self.painting, Rect::new(corner, PAINTING * scale));
        for (side, kind, feet, size) in ARMIES {
            let (feet, size) = (corner + feet * scale, size * scale);
            let shadow = Rect::centered(feet, vec2(0.66, 0.14) * size);
            canvas.sprite_in(self.shape(Shape::Disc), shadow).tint(INK.alpha(0.45));
            canvas
                .sprite(self.figure(side, kind, false), feet)
                .origin(Self::FEET)
                .size(Vec2::splat(size))
                .flip_x(side == Side::Blue)
                .tint(Color::hex(0xd2aebc));
        }
    }

    fn panel_skin(&self) -> Skin {
        Skin::nine_slice(self.frames.frame(0), 34).scaled(0.55)
    }
}
