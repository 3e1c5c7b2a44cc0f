//! The properties of the panels that work on a snapshot of the board.

use crate::{
    model::life::Action,
    worker::life::{Sample, Snapshot},
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    /// Set from the answer to [`Action::OpenPanel`] until [`Action::ClosePanel`] or a change of the start.
    pub snapshot: Option<Rc<Snapshot>>,
    /// The name of the pattern, for file names. It may be empty.
    pub name: AttrValue,
    /// The points of the population graph when the snapshot was taken.
    pub samples: Rc<[Sample]>,
    pub dispatch: Callback<Action>,
}
