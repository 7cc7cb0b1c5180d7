//! Everything that a person can ask of a battle. A key and its button give the same command.

use super::pointer::Pointer;
use crate::screens::keys;
use creator_engine::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A click on the board, or the confirming key.
    Click(Pointer),
    /// Puts the chosen deed away, or else the selected unit.
    Cancel,
    /// Chooses the selected unit's deed with this index.
    Deed(usize),
    NextUnit,
    NextTarget,
    Undo,
    Redo,
    Hint,
    PlayForMe,
    EndTurn,
    Threat,
    Speed,
    Skip,
    Log,
    Help,
    Menu,
}

impl Command {
    /// The command whose key went down in this frame. `pointer` is where the confirming key would click.
    pub(crate) fn from_keys(input: &Input, pointer: Option<Pointer>) -> Option<Self> {
        use Command::*;
        let plain = [
            Cancel, NextUnit, NextTarget, Undo, Redo, Hint, PlayForMe, EndTurn, Threat, Speed, Skip, Log,
            Help, Menu,
        ];
        let mut all = pointer.map(Click).into_iter().chain((0..keys::DEEDS.len()).map(Deed)).chain(plain);
        all.find(|command| input.pressed(command.action()))
    }

    /// The named action that gives it.
    pub fn action(self) -> &'static str {
        match self {
            Self::Click(_) => keys::CONFIRM,
            Self::Cancel => keys::CANCEL,
            Self::Deed(index) => keys::DEEDS[index],
            Self::NextUnit => keys::NEXT_UNIT,
            Self::NextTarget => keys::NEXT_TARGET,
            Self::Undo => keys::UNDO,
            Self::Redo => keys::REDO,
            Self::Hint => keys::HINT,
            Self::PlayForMe => keys::PLAY_FOR_ME,
            Self::EndTurn => keys::END_TURN,
            Self::Threat => keys::THREAT,
            Self::Speed => keys::SPEED,
            Self::Skip => keys::SKIP,
            Self::Log => keys::LOG,
            Self::Help => keys::HELP,
            Self::Menu => keys::MENU,
        }
    }

    /// Whether it is a part of playing a turn. The others only change what is shown, and work at any time.
    pub fn is_an_order(self) -> bool {
        use Command::*;
        !matches!(self, NextTarget | Threat | Speed | Skip | Log | Help | Menu)
    }
}
