//! The game's pictures and colours.

use crate::rules::{DeedKind, Kind, Side, Terrain};
use creator_engine::prelude::*;

const FRAME: u32 = 96;

pub(crate) const INK: Color = Color::hex(0x1d1a26);
pub(crate) const PANEL: Color = Color::hex(0x232a3b);
pub(crate) const TEXT: Color = Color::WHITE;
pub(crate) const GOLD: Color = Color::GOLD;
pub(crate) const MUTED: Color = Color::hex(0xa4aec4);
pub(crate) const HARM: Color = Color::hex(0xff6a55);
/// For numbers, which must read over a red figure too.
pub(crate) const WOUND: Color = Color::hex(0xffeb99);
pub(crate) const HEALING: Color = Color::hex(0x8dff9a);
pub(crate) const MAGIC: Color = Color::hex(0xa7fff0);

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Damage,
    Defence,
    Range,
    Speed,
    Undo,
    Redo,
    Next,
    EndTurn,
    Threat,
    Hint,
    Auto,
    Menu,
    Log,
    ToEnd,
    Fast,
    Help,
    ToStart,
    StepBack,
    StepForward,
    Play,
    Pause,
}

pub(crate) struct Art {
    units: SpriteSheet,
    pub forest: Sprite,
    pub rock: Sprite,
    pub tufts: Sprite,
    pub obelisk: Sprite,
    /// The parts of an obelisk that take its owner's colour.
    pub crystal: Sprite,
    pub cage: Sprite,
    pub ripples: Sprite,
}

impl Art {
    pub fn load(ctx: &mut Context) -> Result<Self> {
        let terrain = ctx.assets.sprite("terrain.png")?.sheet(FRAME, FRAME)?;
        let [forest, rock, tufts, obelisk, crystal, cage, ripples] =
            std::array::from_fn(|index| terrain.frame(index));
        let units = ctx.assets.sprite("units.png")?.sheet(FRAME, FRAME)?;
        Ok(Self { units, forest, rock, tufts, obelisk, crystal, cage, ripples })
    }

    pub fn title(&self, size: f32) -> TextStyle {
        TextStyle::new().font(Font::BOLD).size(size)
    }

    pub fn backdrop(&self, canvas: &mut Canvas) {
        canvas.clear(INK);
    }

    pub fn logo(&self, canvas: &mut Canvas, area: Rect) {
        canvas.text("Obelisk", area.center()).style(self.title(64.0)).color(GOLD).centered();
    }

    pub fn panel(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rect(area, PANEL);
    }

    pub fn card(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rect(area, PANEL.lerp(TEXT, 0.06)).rounded(8.0);
    }

    pub fn bar(&self, canvas: &mut Canvas, area: Rect, share: f32, color: Color) {
        canvas.rect(area, INK);
        canvas.rect(Rect { w: area.w * share, ..area }, color);
    }

    pub fn portrait(&self, canvas: &mut Canvas, area: Rect, side: Side, kind: Kind) {
        canvas.sprite_in(self.unit(side, kind), area);
    }

    pub fn emblem(&self, side: Side) -> Sprite {
        self.unit(side, Kind::Swordsman)
    }

    pub fn terrain(&self, terrain: Terrain) -> Sprite {
        [self.tufts, self.forest, self.rock, self.ripples, self.obelisk][terrain as usize]
    }

    pub fn deed(&self, _: DeedKind) -> Sprite {
        self.crystal
    }

    pub fn icon(&self, _: Icon) -> Sprite {
        self.crystal
    }

    pub fn unit(&self, side: Side, kind: Kind) -> Sprite {
        self.units.at(kind as usize, usize::from(side == Side::Blue))
    }
}

pub(crate) fn side_color(side: Side) -> Color {
    match side {
        Side::Red => Color::hex(0xf2564b),
        Side::Blue => Color::hex(0x4d95ff),
        Side::Neutral => Color::hex(0xe8b93c),
    }
}

/// The look of all widgets.
pub(crate) fn theme() -> Theme {
    Theme::new(PANEL, Color::WHITE, Color::GOLD).scaled(0.8)
}
