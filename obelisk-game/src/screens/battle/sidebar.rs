//! Draws the panels around the board: the score, a card for what is under the pointer, and a line of advice.

use super::{model::Battle, orders::Intent, preview::Preview};
use crate::rules::{DeedKind, Kind, Side, Terrain, Unit};
use crate::{
    screens::board::layout::Panels,
    screens::style::{Art, Capitalised, HARM, INK, MAGIC, MUTED, PANEL, side_color},
};
use creator_engine::prelude::*;

pub(crate) const MARGIN: f32 = 14.0;
/// Where the score and the card end, and the buttons can begin.
pub(crate) const BUTTONS_TOP: f32 = 376.0;
const CARD: Color = Color::hex(0x2f384e);
const BANNER_SECONDS: f32 = 1.1;
const IMPASSABLE: &str = "Nobody can cross it. Arrows and spells can.";
const CAPTURING: &str =
    "To capture one, end your turn with a unit in the ring around it, and no enemy or dragon there.";
const SMALL: TextStyle = TextStyle::new().size(14.0).color(MUTED);
const HEADING: TextStyle = TextStyle::new().font(Font::BOLD).size(18.0);

pub(crate) struct Sidebar<'a> {
    pub battle: &'a Battle,
    pub preview: &'a Preview,
    pub art: &'a Art,
}

impl Sidebar<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let panels = Panels::of(canvas.screen());
        canvas.rect(panels.sidebar, PANEL);
        let row = |top: f32, height: f32| {
            rect(panels.sidebar.x + MARGIN, top, panels.sidebar.w - 2.0 * MARGIN, height)
        };
        self.draw_turn(canvas, row(MARGIN, 44.0));
        self.draw_score(canvas, Side::Red, row(70.0, 44.0));
        self.draw_score(canvas, Side::Blue, row(120.0, 44.0));
        let victory = &self.battle.state().rules().victory;
        let (each, goal) = (victory.points_per_obelisk, victory.points);
        let advice = format_args!("Each obelisk you own scores {each} a turn. First to {goal} wins.");
        canvas.text(advice, row(170.0, 0.0).min()).style(SMALL).wrap(row(0.0, 0.0).w);
        self.draw_card(canvas, row(218.0, BUTTONS_TOP - 218.0 - 10.0));

        let (hint, color) = self.hint();
        canvas.text(hint, panels.hint.center()).size(16.0).color(color).centered();
        self.draw_banner(canvas, panels.board);
    }

    fn draw_turn(&self, canvas: &mut Canvas, area: Rect) {
        let stage = &self.battle.stage;
        let is_over = self.battle.is_over() && !stage.is_behind_a_turn();
        canvas.rect(area, if is_over { CARD } else { side_color(stage.active).lerp(INK, 0.25) }).rounded(8.0);
        let (left, right) =
            (vec2(area.x + 12.0, area.center().y), vec2(area.right() - 12.0, area.center().y));
        let turn = format_args!("{}'s turn", Capitalised(stage.active.name()));
        canvas
            .text(if is_over { format_args!("Game over") } else { turn }, left)
            .style(HEADING)
            .origin(vec2(0.0, 0.5));
        let last = self.battle.state().rules().victory.last_round;
        canvas
            .text(format_args!("Round {}/{last}", stage.round.min(last)), right)
            .size(14.0)
            .origin(vec2(1.0, 0.5));
    }

    fn draw_score(&self, canvas: &mut Canvas, side: Side, area: Rect) {
        let (points, goal) =
            (self.battle.stage.points[side as usize], self.battle.state().rules().victory.points);
        canvas.text(Capitalised(side.name()), area.min()).style(HEADING).color(side_color(side));
        let player = self.battle.setup().player(side);
        canvas.text(format_args!("{player:.16}"), area.min() + vec2(54.0, 4.0)).style(SMALL);
        canvas
            .text(format_args!("{points}/{goal}"), vec2(area.right(), area.y))
            .style(HEADING)
            .align(Align::Right);
        let bar = rect(area.x, area.y + 27.0, area.w, 10.0);
        canvas.rect(bar, INK).rounded(5.0);
        canvas
            .rect(Rect { w: bar.w * (points as f32 / goal as f32).min(1.0), ..bar }, side_color(side))
            .rounded(5.0);
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rect(area, CARD).rounded(8.0);
        let (state, inside) = (self.battle.state(), area.grown(-12.0));
        let hovered = self.preview.hovered;
        let hovered_unit = self.battle.stage.units.iter().find(|unit| Some(unit.at) == hovered);
        let terrain = hovered.and_then(|cell| state.board().terrain().get(cell)).copied();
        let forest = &state.rules().forest;
        let (title, text) = match (hovered_unit.or(self.preview.selected.as_ref()), terrain) {
            (Some(unit), _) => return self.draw_unit_card(canvas, unit, inside),
            (None, Some(Terrain::Forest)) => (
                "Forest",
                format!(
                    "Takes {} steps to enter. A unit in it has {} more defence.",
                    forest.cost, forest.defence
                ),
            ),
            (None, Some(Terrain::Rock)) => ("Rock", IMPASSABLE.into()),
            (None, Some(Terrain::Water)) => ("Water", IMPASSABLE.into()),
            (None, _) => ("Obelisks", CAPTURING.into()),
        };
        canvas.text(title, inside.min()).style(HEADING);
        canvas.text(text, inside.min() + vec2(0.0, 30.0)).style(SMALL).size(15.0).wrap(inside.w);
    }

    fn draw_unit_card(&self, canvas: &mut Canvas, unit: &Unit, area: Rect) {
        let (state, beside_figure) = (self.battle.state(), area.min() + vec2(72.0, 0.0));
        let stats = state.stats(unit);
        canvas.sprite_in(self.art.unit(unit.side, unit.kind), Rect::new(area.min(), Vec2::splat(64.0)));
        canvas.text(Capitalised(unit.kind.name()), beside_figure).style(HEADING).color(side_color(unit.side));
        canvas
            .text(format_args!("Hits {}/{}", unit.hits, stats.hits), beside_figure + vec2(0.0, 24.0))
            .size(15.0);
        let note = match (unit.kind, unit.life) {
            (_, Some(life)) => format!("Turns left: {life}"),
            (Kind::Mage, _) => format!("Mana {}/{}", unit.mana, state.rules().mana.max),
            (Kind::Dragon, _) => "Strikes every turn".into(),
            _ => String::new(),
        };
        canvas.text(note, beside_figure + vec2(0.0, 44.0)).size(15.0).color(MAGIC);

        let defence = stats.defence + state.board().cover(unit.at);
        let numbers =
            [("Damage", stats.damage), ("Defence", defence), ("Range", stats.range), ("Speed", stats.speed)];
        for (index, (name, value)) in numbers.into_iter().enumerate() {
            let at = area.min() + vec2((index % 2) as f32 * 112.0, 78.0 + (index / 2) as f32 * 24.0);
            canvas.text(name, at).style(SMALL).size(15.0);
            canvas.text(value, at + vec2(96.0, 0.0)).font(Font::BOLD).size(15.0).align(Align::Right);
        }
    }

    fn hint(&self) -> (&'static str, Color) {
        let (battle, orders) = (self.battle, &self.battle.orders);
        if let Some(Intent::Refused(reason)) = self.preview.intent {
            return (reason, HARM.lerp(Color::WHITE, 0.4));
        }
        let advice = match orders.aim {
            _ if battle.is_over() => "The game is over. N starts a new one.",
            _ if !battle.awaits_person() => "Hold Shift to hurry the animation.",
            Some(DeedKind::Sweep) => {
                "Click the knight to strike every hostile beside it. Right click cancels."
            }
            Some(DeedKind::Heal) => "Click a friend, or the mage itself, to heal it. Right click cancels.",
            Some(DeedKind::Cage) => {
                "Click an enemy to keep it from moving in its next turn. Right click cancels."
            }
            Some(DeedKind::Summon) => {
                "Click a free cell. The demon strikes whoever ends a turn beside it, your units too."
            }
            Some(DeedKind::Fireball) => {
                "Click a cell to burn every unit on and around it, your own too. Right click cancels."
            }
            _ if orders.has_moved() => "Now click a target or choose a deed, or go on to another unit.",
            _ if orders.has_done_deed() => "Now click a light cell to move, or go on to another unit.",
            _ if orders.unit().is_some() => {
                "Click a light cell to move, or a red one to attack. Do both, in either order."
            }
            _ if battle.state().waiting().next().is_none() => "Every unit has acted. End the turn with E.",
            _ => "Click one of your units, or press Tab. F1 shows the rules and keys.",
        };
        (advice, Color::WHITE)
    }

    /// Announces a person's turn, which matters most when two share the screen.
    fn draw_banner(&self, canvas: &mut Canvas, board: Rect) {
        let stage = &self.battle.stage;
        let opacity = ((BANNER_SECONDS - stage.turn_age) / 0.3).min(1.0);
        if opacity > 0.0 && !self.battle.is_over() && self.battle.setup().is_human(stage.active) {
            let area = Rect::centered(vec2(board.center().x, 70.0), vec2(260.0, 56.0));
            canvas.rect(area, side_color(stage.active).lerp(INK, 0.25).alpha(0.92 * opacity)).rounded(12.0);
            let text = format_args!("{}'s turn", Capitalised(stage.active.name()));
            canvas
                .text(text, area.center())
                .style(HEADING)
                .size(28.0)
                .color(Color::WHITE.alpha(opacity))
                .centered();
        }
    }
}
