//! What the guide asks for, one thing at a time.

use crate::{
    rules::{Cell, State, UnitId},
    screens::battle::{Command, Pointer},
};

const SWORDSMAN: UnitId = UnitId(0);
const ARCHER: UnitId = UnitId(1);
const KNIGHT: UnitId = UnitId(2);
const MAGE: UnitId = UnitId(3);
const BLUE_SWORDSMAN: UnitId = UnitId(4);
const BLUE_ARCHER: UnitId = UnitId(5);
const FIREBALL: Command = Command::Deed(4);

#[derive(Clone, Copy)]
pub(super) enum Task {
    ClickUnit(UnitId),
    ClickCell(Cell),
    Press(Command),
}

/// Each lesson's text, and what the player must do to go on.
pub(super) const LESSONS: [(&str, Task); 16] = [
    ("guide.lesson.select", Task::ClickUnit(SWORDSMAN)),
    ("guide.lesson.walk", Task::ClickCell(Cell::new(4, 2))),
    ("guide.lesson.archer", Task::ClickUnit(ARCHER)),
    ("guide.lesson.shoot", Task::ClickUnit(BLUE_SWORDSMAN)),
    ("guide.lesson.hide", Task::ClickCell(Cell::new(2, 4))),
    ("guide.lesson.end_turn", Task::Press(Command::EndTurn)),
    ("guide.lesson.knight", Task::ClickUnit(KNIGHT)),
    ("guide.lesson.charge", Task::ClickUnit(BLUE_ARCHER)),
    ("guide.lesson.undo", Task::Press(Command::Undo)),
    ("guide.lesson.mage", Task::ClickUnit(MAGE)),
    ("guide.lesson.spell", Task::Press(FIREBALL)),
    ("guide.lesson.burn", Task::ClickCell(Cell::new(6, 2))),
    ("guide.lesson.knight_again", Task::ClickUnit(KNIGHT)),
    ("guide.lesson.finish", Task::ClickUnit(BLUE_ARCHER)),
    ("guide.lesson.threat", Task::Press(Command::Threat)),
    ("guide.lesson.win", Task::Press(Command::EndTurn)),
];

impl Task {
    /// The command that does it. There is none if its unit is gone.
    pub fn command(self, state: &State) -> Option<Command> {
        match self {
            Self::ClickUnit(id) => state.unit(id).map(|unit| Command::Click(Pointer::at(unit.at))),
            Self::ClickCell(cell) => Some(Command::Click(Pointer::at(cell))),
            Self::Press(command) => Some(command),
        }
    }
}
