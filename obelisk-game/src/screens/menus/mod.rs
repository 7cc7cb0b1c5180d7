//! The screens around a battle.

mod end;
mod leaves;
mod pause;
mod title;

pub(crate) use end::End;
pub(crate) use pause::Pause;
pub(crate) use title::Title;
