//! The pictures. Each is drawn in `art/pictures`, under the same name.

use super::Icon;
use crate::rules::{DeedKind, Kind, Side, Terrain};
use creator_engine::prelude::*;

/// The frames of `effects.svg`, in order. Most are white, to be tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Glow,
    Spark,
    Puff,
    Slash,
    Arrow,
    Runes,
    Plus,
    Hatch,
    Disc,
    Ring,
    Brackets,
    Cage,
    Flame,
    Arrowhead,
    Impact,
    RedPlate,
    BluePlate,
    NeutralPlate,
}

/// Every picture of the game, and its display font.
pub(crate) struct Art {
    /// For each kind: at rest and striking across, red and blue down.
    figures: Vec<SpriteSheet>,
    icons: SpriteSheet,
    shapes: SpriteSheet,
    obelisks: SpriteSheet,
    tiles: SpriteSheet,
    pub trees: SpriteSheet,
    pub rocks: SpriteSheet,
    pub litter: SpriteSheet,
    pub ground: Shader,
    pub(super) frames: SpriteSheet,
    pub(super) painting: Sprite,
    pub(super) lettering: Sprite,
    pub(super) display_font: Font,
}

impl Art {
    /// Where the feet are in a [`figure`](Self::figure) or a rock, as a share of its frame.
    pub const FEET: Vec2 = vec2(0.5, 106.0 / 120.0);

    pub fn load(ctx: &mut Context) -> Result<Self> {
        let mut sheet = |name: &str, width, height| {
            ctx.assets.sprite(&format!("pictures/{name}.png"))?.sheet(width, height)
        };
        Ok(Self {
            figures: Kind::ALL.iter().map(|kind| sheet(kind.name(), 240, 240)).collect::<Result<_, _>>()?,
            icons: sheet("icons", 96, 96)?,
            shapes: sheet("effects", 160, 160)?,
            obelisks: sheet("obelisk", 240, 320)?,
            tiles: sheet("tiles", 192, 192)?,
            trees: sheet("trees", 160, 160)?,
            rocks: sheet("rocks", 240, 240)?,
            litter: sheet("litter", 80, 80)?,
            frames: sheet("frames", 128, 128)?,
            ground: ctx.assets.shader("ground.wgsl")?,
            painting: ctx.assets.sprite("pictures/backdrop.png")?,
            lettering: ctx.assets.sprite("pictures/logo.png")?,
            display_font: ctx.assets.add_font(dejavu::serif_condensed::bold())?,
        })
    }

    /// A unit facing right, with room around it for its weapon.
    pub fn figure(&self, side: Side, kind: Kind, striking: bool) -> Sprite {
        self.figures[kind as usize].at(usize::from(striking), usize::from(side == Side::Blue))
    }

    /// A unit that fills its square, for a button or a card.
    pub fn unit(&self, side: Side, kind: Kind) -> Sprite {
        let figure = self.figure(side, kind, false);
        figure.region(12, 4, 216, 216).unwrap_or(figure)
    }

    /// An obelisk under the banner of its owner.
    pub fn obelisk(&self, owner: Option<Side>) -> Sprite {
        self.obelisks.frame(owner.unwrap_or(Side::Neutral) as usize)
    }

    /// A square sample of a terrain, for a button or a card.
    pub fn terrain(&self, terrain: Terrain) -> Sprite {
        self.tiles.frame(terrain as usize)
    }

    pub fn icon(&self, icon: Icon) -> Sprite {
        self.icons.frame(icon as usize)
    }

    pub fn deed(&self, deed: DeedKind) -> Sprite {
        self.icon(match deed {
            DeedKind::Attack => Icon::Attack,
            DeedKind::Sweep => Icon::Sweep,
            DeedKind::Heal => Icon::Heal,
            DeedKind::Cage => Icon::Cage,
            DeedKind::Summon => Icon::Summon,
            DeedKind::Fireball => Icon::Fireball,
        })
    }

    /// A side's sign: a pointed shield for red, a round one for blue.
    pub fn emblem(&self, side: Side) -> Sprite {
        self.icon(match side {
            Side::Red => Icon::Red,
            Side::Blue => Icon::Blue,
            Side::Neutral => Icon::Neutral,
        })
    }

    pub fn shape(&self, shape: Shape) -> Sprite {
        self.shapes.frame(shape as usize)
    }
}
