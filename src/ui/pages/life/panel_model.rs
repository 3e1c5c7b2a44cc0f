//! Keeps the model of a panel inside its component.

use crate::worker::life::Snapshot;
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

/// The state that `create` makes of `snapshot`, and the callback that applies `update` to it. Another snapshot,
/// even an equal one, makes a new state.
#[hook]
pub fn use_panel_model<S, A, F>(
    snapshot: &Rc<Snapshot>,
    create: F,
    update: fn(&mut S, A),
) -> (Rc<S>, Callback<A>)
where
    S: Clone + 'static,
    A: 'static,
    F: FnOnce(&Snapshot) -> S,
{
    let rerender = use_force_update();
    let model = use_memo(Rc::as_ptr(snapshot), |_| Model {
        state: RefCell::new(Rc::new(create(snapshot))),
        _snapshot: snapshot.clone(),
    });
    let state = model.state.borrow().clone();
    let dispatch = Callback::from(move |action| {
        update(Rc::make_mut(&mut model.state.borrow_mut()), action);
        rerender.force_update();
    });
    (state, dispatch)
}

struct Model<S> {
    state: RefCell<Rc<S>>,
    /// Kept allocated, so that no other snapshot can have the same address.
    _snapshot: Rc<Snapshot>,
}
