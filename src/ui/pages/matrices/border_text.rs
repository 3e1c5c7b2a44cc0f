//! What the page says of each border.

use crate::{
    life::{Border, Cell, Edges, World},
    msg,
    text::Message,
    worker::life::matrices::{WindowView, is_whole_board},
};

/// What the matrices show of the board, and how its edges are joined.
pub fn describe_board(border: Border) -> Message {
    let joins = describe_joins(border);
    match border.size().filter(|_| !is_whole_board(border)) {
        Some(size) => msg!("matrices-in-board", rows = size.height, columns = size.width, joins = joins),
        None => joins,
    }
}

/// The name of `border`, and how it joins the edges.
fn describe_joins(border: Border) -> Message {
    let describe_edges = |edges| match edges {
        Edges::Horizontal => msg!("matrices-horizontal-edges"),
        Edges::Vertical => msg!("matrices-vertical-edges"),
    };
    match border {
        Border::Plane => msg!("matrices-on-plane"),
        Border::Dead(_) => msg!("matrices-on-dead-border"),
        Border::Torus(_) => msg!("matrices-on-torus"),
        Border::ShiftedTorus { edges, shift, .. } => {
            msg!("matrices-on-shifted-torus", edges = describe_edges(edges), shift = shift)
        }
        Border::Klein { twisted, is_shifted, .. } => {
            msg!("matrices-on-klein", edges = describe_edges(twisted), shift = u8::from(is_shifted))
        }
        Border::CrossSurface(_) => msg!("matrices-on-cross-surface"),
        Border::Sphere(_) => msg!("matrices-on-sphere"),
        Border::Tube(band) => msg!("matrices-on-tube", edges = describe_edges(band.edges)),
        Border::Strip(band) => msg!("matrices-on-strip", edges = describe_edges(band.edges)),
    }
}

/// The cells outside the window, unless they are all dead or the window is the whole board.
pub fn describe_outside(view: &WindowView) -> Option<Message> {
    let count = u64::try_from(view.current_term().outside_count).unwrap_or(u64::MAX);
    if view.world.is_background_alive(view.generation) {
        return Some(msg!("matrices-outside-alive", count = count));
    }
    (count > 0).then(|| msg!("matrices-outside", count = count))
}

/// What those of `neighbours` that are beyond the window stand for, if there are any.
pub fn describe_missing_neighbours(view: &WindowView, neighbours: &[Cell]) -> Option<Message> {
    let window = view.window.translate(-view.window.left, -view.window.top);
    let missing: Vec<Cell> = neighbours.iter().copied().filter(|&cell| !window.contains(cell)).collect();
    if missing.is_empty() {
        return None;
    }
    let is_on_board = |&position: &Cell| view.map_position(position) == Some(position);
    Some(match view.world.border() {
        _ if missing.iter().any(is_on_board) => msg!("matrices-edge-of-window"),
        Border::Dead(_) | Border::Strip(_) => {
            msg!(
                "matrices-edge-of-dead-border",
                state = u8::from(view.world.is_background_alive(view.generation))
            )
        }
        Border::Torus(_) | Border::Tube(_) => msg!("matrices-edge-of-torus"),
        _ => msg!("matrices-edge-joined"),
    })
}

/// The rule, its number of neighbours and its border, for the figure of an activity.
pub fn describe_world(world: World) -> Message {
    let rule = world.rule();
    let joins =
        if world.border() == Border::Plane { msg!("matrices-plane") } else { describe_joins(world.border()) };
    msg!(
        "matrices-world-summary",
        rule = rule.to_string(),
        neighbours = rule.neighbourhood().size(),
        joins = joins
    )
}
