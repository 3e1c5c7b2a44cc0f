//! The properties of `WorldFields`, which each of its parts reads.

use crate::{
    life::{Size, World, WorldError},
    model::life::RuleExample,
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub world: World,
    /// The size that a border has, or would have.
    pub size: Size,
    pub max_side: u32,
    pub on_change: Callback<Result<World, WorldError>>,
    /// Set where the plane has a size too, that of its window. It then receives every change of size.
    #[prop_or_default]
    pub on_resize: Option<Callback<Size>>,
    /// Set where every rule runs. Elsewhere, the fields offer only the two-state totalistic ones.
    #[prop_or_default]
    pub on_open_example: Option<Callback<RuleExample>>,
}

impl Props {
    pub fn offers_every_rule(&self) -> bool {
        self.on_open_example.is_some()
    }
}
