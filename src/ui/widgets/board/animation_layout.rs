//! Describes the geometry of a board to the worker, which draws its animations.

use super::{
    geometry::{Geometry, Tiling, find_slot},
    graph_picture::get_picture,
};
use crate::{
    classroom::export::animation::{BoardLayout, LampShape},
    lights::{Variant, graphs::Diagram},
};
use std::rc::Rc;

/// The layout of `variant` as the page displays it.
pub fn get_animation_layout(variant: &Rc<Variant>) -> BoardLayout {
    let geometry = Geometry::new(variant, get_picture(variant), false);
    let size = [geometry.width, geometry.height];
    if let Tiling::Graph(picture) = &geometry.tiling {
        return BoardLayout {
            shape: LampShape::Disc,
            diagram: picture.diagram.clone(),
            origin: picture.origin,
            size,
        };
    }
    let shape = if geometry.is_hex() { LampShape::Hexagon } else { LampShape::Square };
    let centres =
        (0..variant.cell_count()).map(|cell| geometry.compute_centre(find_slot(variant, cell))).collect();
    BoardLayout { shape, diagram: Diagram { centres, edges: Vec::new() }, origin: [0, 0], size }
}
