//! What one picture of the board shows.

use crate::{
    life::{Cell, Rect, World, tree::Bitmap},
    model::life::{Camera, Editor, State, Swatch, list_swatches},
    worker::life::{Colouring, Shades},
};
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub camera: Camera,
    pub world: World,
    pub bitmap: Rc<Bitmap>,
    pub shades: Option<Rc<Shades>>,
    /// Whether the cells that are not lit in `bitmap` are the live ones.
    pub is_background_alive: bool,
    pub editor: Editor,
    pub highlighted_areas: Option<Rc<[Rect]>>,
}

impl Scene {
    pub fn new(state: &State) -> Self {
        let frame = state.get_frame_or_default();
        let highlight = state.highlight.as_ref().filter(|highlight| highlight.generation == frame.generation);
        Self {
            camera: state.view.camera(),
            world: frame.world,
            bitmap: frame.bitmap.clone(),
            shades: frame.shades.clone(),
            is_background_alive: frame.world.is_background_alive(frame.generation),
            editor: state.editor.clone(),
            highlighted_areas: highlight.map(|highlight| highlight.areas.clone()),
        }
    }

    /// The swatch of each shade, from shade 1.
    pub(super) fn list_swatches(&self) -> Vec<Swatch> {
        let colouring = self.shades.as_ref().map_or(Colouring::Plain, |shades| shades.colouring);
        list_swatches(colouring, self.world.rule().state_count())
    }

    /// The visible cells of each shade, from shade 1 to `shade_count`. Cells must be at least a pixel wide.
    pub(super) fn group_cells_by_shade(&self, shade_count: usize) -> Vec<Vec<Cell>> {
        let mut groups = vec![Vec::new(); shade_count];
        let viewport = self.bitmap.viewport;
        let visible_area = self.camera.visible_area();
        let board = self.world.border().extent().unwrap_or(visible_area);
        let area = visible_area.intersect(board).and_then(|area| area.intersect(viewport.area()));
        let Some(area) = area.filter(|_| viewport.shift == 0) else { return groups };
        for (x, y) in area.iter_cells() {
            let index = (y - viewport.top) * i64::from(viewport.width) + x - viewport.left;
            let shade = match &self.shades {
                Some(shades) => usize::from(shades.values[index as usize]),
                None => usize::from(self.bitmap.is_lit(x, y) != self.is_background_alive),
            };
            if let Some(group) = shade.checked_sub(1).and_then(|index| groups.get_mut(index)) {
                group.push((x, y));
            }
        }
        groups
    }
}
