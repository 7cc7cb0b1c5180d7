//! The screens around a battle.

mod end;
mod leaves;
mod pause;
mod title;

#[allow(unused_imports, reason = "the battle scene does not lead to it yet")]
pub(crate) use end::End;
pub(crate) use pause::Pause;
pub(crate) use title::Title;
