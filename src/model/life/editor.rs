//! Interprets gestures and keys: strokes, the selection, the keyboard cursor and the held pattern.

use super::lattice::Lattice;
use super::pointer::{Pointer, PointerPhase, Tool};
use super::view::{Fit, View};
use crate::life::formats::rle;
use crate::life::tree::Transform;
use crate::life::{Cell, Rect};
use crate::worker::life::{Edit, Frame, PastePreview, Request, StrokeMode};
use std::rc::Rc;

/// A finger that has moved less than this many CSS pixels may still be the start of a pinch.
const TOUCH_SLOP: f64 = 10.0;
/// The longest side that is filled at random when neither a border nor a selection bounds it.
const MAX_FILLED_SIDE: i64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    SetTool(Tool),
    /// Chooses the state that the pencil draws under a Generations rule.
    SetDrawnState(u8),
    Pointer(Pointer, PointerPhase),
    /// Shows the keyboard cursor, and moves it by `offset` cells.
    MoveCursor {
        offset: Cell,
        extends_selection: bool,
    },
    /// Toggles the cell under the cursor, or places the held pattern.
    PressCursor,
    SelectAll,
    /// Drops the held pattern, the selection and the cursor.
    Deselect,
    /// Transforms the held pattern, or else the selection.
    Transform(Transform),
    Copy,
    Cut,
    Delete,
    ClearAll,
    Fill {
        percent: u8,
        seed: u64,
    },
    /// Opens the held pattern in place of the board.
    OpenHeld,
}

/// A key that the canvas may handle when it has the focus.
#[derive(Clone, Copy)]
pub enum CanvasKey {
    Enter,
    Space,
    Arrow { offset: Cell, has_shift: bool },
}

#[derive(Clone, PartialEq)]
pub struct HeldPattern {
    pub preview: Rc<PastePreview>,
    /// The cell under its centre.
    pub centre: Cell,
}

#[derive(Clone, Copy, PartialEq)]
struct Selection {
    anchor: Cell,
    /// The corner that moves.
    focus: Cell,
}

/// What the pointer that is down does.
#[derive(Clone, PartialEq)]
enum DragKind {
    /// A finger that draws only once it moves or lifts.
    PendingStroke,
    Stroke {
        mode: StrokeMode,
        points: Vec<Cell>,
    },
    Pan,
    Select,
    Place,
}

#[derive(Clone, Default, PartialEq)]
enum Gesture {
    #[default]
    Idle,
    Drag(Pointer, DragKind),
    Pinch([Pointer; 2]),
}

#[derive(Clone, Default, PartialEq)]
pub struct Editor {
    tool: Tool,
    /// `None` until the user chooses one.
    drawn_state: Option<u8>,
    gesture: Gesture,
    cursor: Option<Cell>,
    selection: Option<Selection>,
    held: Option<HeldPattern>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The state that the pencil draws under a rule of `state_count` states.
    pub fn get_drawn_state(&self, state_count: u16) -> u8 {
        self.drawn_state.filter(|&state| (1..state_count).contains(&state.into())).unwrap_or(1)
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub fn held(&self) -> Option<&HeldPattern> {
        self.held.as_ref()
    }

    pub fn selection(&self) -> Option<Rect> {
        self.selection.and_then(|selection| Rect::from_cells(&[selection.anchor, selection.focus]))
    }

    pub fn is_gesture_active(&self) -> bool {
        self.gesture != Gesture::Idle
    }

    /// The action of `key`, or `None` to leave it to the page's shortcuts. The mouse hides the cursor, so after
    /// drawing with it, the arrows step and Space plays.
    pub fn interpret_key(&self, key: CanvasKey) -> Option<EditorAction> {
        let has_cursor = self.cursor.is_some();
        match key {
            CanvasKey::Enter => Some(EditorAction::PressCursor),
            CanvasKey::Space => has_cursor.then_some(EditorAction::PressCursor),
            CanvasKey::Arrow { offset, has_shift } => (has_cursor || has_shift || self.held.is_some())
                .then_some(EditorAction::MoveCursor { offset, extends_selection: has_shift }),
        }
    }

    /// Drops everything but the tool and its state, when another pattern opens.
    pub(super) fn reset(&mut self) {
        *self = Self { tool: self.tool, drawn_state: self.drawn_state, ..Self::default() };
    }

    pub(super) fn hold(&mut self, preview: PastePreview, view: &View) {
        let previous_centre = self.held.take().map(|held| held.centre);
        let centre = previous_centre.or(self.cursor).unwrap_or(view.camera().get_centre_cell());
        self.held = Some(HeldPattern { preview: Rc::new(preview), centre });
        self.selection = None;
    }

    /// Applies `action`, and returns the request that it makes of the worker, if any.
    pub(super) fn update(&mut self, action: EditorAction, view: &mut View, frame: &Frame) -> Option<Request> {
        match action {
            EditorAction::SetTool(tool) => {
                self.tool = tool;
                self.held = None;
                self.selection = None;
            }
            EditorAction::SetDrawnState(state) => {
                self.drawn_state = Some(state);
                self.tool = Tool::Draw;
            }
            EditorAction::Pointer(pointer, phase) => return self.handle_pointer(pointer, phase, view, frame),
            EditorAction::MoveCursor { offset, extends_selection } => {
                self.move_cursor(offset, extends_selection, view)
            }
            EditorAction::PressCursor if self.is_gesture_active() => {}
            EditorAction::PressCursor if self.held.is_some() => return self.place_held(),
            EditorAction::PressCursor => {
                let cell = *self.cursor.get_or_insert(view.camera().get_centre_cell());
                let mode = self.get_pencil_mode(frame);
                return Some(Request::Edit(Edit::Stroke { mode, points: vec![cell] }));
            }
            EditorAction::SelectAll => self.select(frame.bounds),
            EditorAction::Deselect => self.reset(),
            // They are not symmetries of the hexagonal grid, so the result would be another pattern.
            EditorAction::Transform(_) if view.camera().lattice() == Lattice::Hexagonal => {}
            EditorAction::Transform(transform) if self.held.is_some() => {
                return Some(Request::TransformHeld(transform));
            }
            EditorAction::Transform(transform) => {
                let area = self.selection()?;
                let transformed = transform.apply_to_rect(area);
                let (dx, dy) = transformed.get_centring_offset(area);
                self.select(Some(transformed.translate(dx, dy)));
                return Some(Request::Edit(Edit::Transform { area, transform }));
            }
            EditorAction::Copy => return Some(Request::Copy { area: self.selection(), is_cut: false }),
            EditorAction::Cut => return Some(Request::Copy { area: Some(self.selection()?), is_cut: true }),
            EditorAction::Delete => return Some(Request::Edit(Edit::Clear(self.selection()?))),
            EditorAction::ClearAll => {
                self.held = None;
                self.selection = None;
                // An empty board is for drawing on, which takes cells large enough to aim at.
                if !view.is_ready_for_drawing() {
                    view.fit_next_frame(Fit::ForDrawing);
                }
                return Some(Request::Edit(Edit::ClearAll));
            }
            EditorAction::Fill { percent, seed } => {
                return Some(Request::Edit(Edit::Fill {
                    area: self.get_fill_area(view, frame),
                    percent,
                    seed,
                }));
            }
            EditorAction::OpenHeld => return self.held.take().map(|_| Request::OpenHeld),
        }
        None
    }

    fn select(&mut self, area: Option<Rect>) {
        self.selection = area.map(|area| Selection {
            anchor: (area.left, area.top),
            focus: (area.right - 1, area.bottom - 1),
        });
    }

    fn get_fill_area(&self, view: &View, frame: &Frame) -> Rect {
        self.selection().or(frame.world.border().area()).unwrap_or_else(|| {
            let visible = view.camera().visible_area();
            let visible =
                frame.world.border().extent().and_then(|band| band.intersect(visible)).unwrap_or(visible);
            let area =
                Rect::at((0, 0), visible.width().min(MAX_FILLED_SIDE), visible.height().min(MAX_FILLED_SIDE));
            let (dx, dy) = area.get_centring_offset(visible);
            area.translate(dx, dy)
        })
    }

    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        view: &mut View,
        frame: &Frame,
    ) -> Option<Request> {
        match (&self.gesture, phase) {
            (&Gesture::Pinch(fingers), _) => self.continue_pinch(fingers, pointer, phase, view),
            (&Gesture::Drag(first, _), PointerPhase::Down { is_touch: true, .. })
                if first.id != pointer.id =>
            {
                // What the first finger has drawn was the start of this pinch.
                let request = self.cancel_drag();
                self.gesture = Gesture::Pinch([first, pointer]);
                return request;
            }
            (Gesture::Drag(active, _), _) if active.id != pointer.id => {}
            (_, PointerPhase::Down { is_touch, tool_override }) => {
                return self.begin_drag(pointer, is_touch, tool_override, view, frame);
            }
            (_, PointerPhase::Move) => return self.continue_drag(pointer, view, frame),
            (_, PointerPhase::Up) => return self.end_drag(pointer, view, frame),
            (_, PointerPhase::Cancel) => return self.cancel_drag(),
        }
        None
    }

    fn begin_drag(
        &mut self,
        pointer: Pointer,
        is_touch: bool,
        tool_override: Option<Tool>,
        view: &View,
        frame: &Frame,
    ) -> Option<Request> {
        let cell = view.camera().to_cell(pointer.point);
        self.cursor = None;
        self.move_held(cell);
        let kind = match tool_override.unwrap_or(self.tool) {
            _ if self.held.is_some() && tool_override.is_none() => DragKind::Place,
            Tool::Select => {
                self.selection = Some(Selection { anchor: cell, focus: cell });
                DragKind::Select
            }
            Tool::Pan => DragKind::Pan,
            // Where a pixel covers several cells, a stroke would damage the pattern unseen.
            _ if view.camera().shift() > 0 => DragKind::Pan,
            _ if is_touch => DragKind::PendingStroke,
            _ => return Some(self.begin_stroke(pointer, vec![cell], frame)),
        };
        self.gesture = Gesture::Drag(pointer, kind);
        None
    }

    fn begin_stroke(&mut self, pointer: Pointer, points: Vec<Cell>, frame: &Frame) -> Request {
        let mode = self.get_stroke_mode(frame);
        self.selection = None;
        self.gesture = Gesture::Drag(pointer, DragKind::Stroke { mode, points: points.clone() });
        Request::Edit(Edit::Stroke { mode, points })
    }

    fn get_stroke_mode(&self, frame: &Frame) -> StrokeMode {
        if self.tool == Tool::Erase { StrokeMode::Erase } else { self.get_pencil_mode(frame) }
    }

    fn get_pencil_mode(&self, frame: &Frame) -> StrokeMode {
        match frame.world.rule().state_count() {
            2 => StrokeMode::Toggle,
            state_count => StrokeMode::Paint(self.get_drawn_state(state_count)),
        }
    }

    fn continue_drag(&mut self, pointer: Pointer, view: &mut View, frame: &Frame) -> Option<Request> {
        let camera = view.camera();
        let cell = camera.to_cell(pointer.point);
        match &mut self.gesture {
            &mut Gesture::Drag(first, DragKind::PendingStroke)
                if first.get_distance_to(pointer) > TOUCH_SLOP * camera.pixel_ratio() =>
            {
                return Some(self.begin_stroke(pointer, vec![camera.to_cell(first.point), cell], frame));
            }
            Gesture::Drag(last, DragKind::Stroke { mode, points }) => {
                *last = pointer;
                if points.last() != Some(&cell) {
                    points.push(cell);
                    return Some(Request::AmendStroke(Edit::Stroke { mode: *mode, points: points.clone() }));
                }
            }
            Gesture::Drag(last, DragKind::Pan) => {
                view.pan(last.get_offset_to(pointer));
                *last = pointer;
            }
            Gesture::Drag(last, DragKind::Select) => {
                *last = pointer;
                self.selection = self.selection.map(|selection| Selection { focus: cell, ..selection });
            }
            _ => self.move_held(cell),
        }
        None
    }

    fn end_drag(&mut self, pointer: Pointer, view: &View, frame: &Frame) -> Option<Request> {
        let Gesture::Drag(first, kind) = std::mem::take(&mut self.gesture) else { return None };
        match kind {
            DragKind::PendingStroke => {
                self.selection = None;
                let cell = view.camera().to_cell(first.point);
                Some(Request::Edit(Edit::Stroke { mode: self.get_stroke_mode(frame), points: vec![cell] }))
            }
            DragKind::Place => {
                self.move_held(view.camera().to_cell(pointer.point));
                self.place_held()
            }
            DragKind::Select => {
                self.selection = self.selection.filter(|selection| selection.anchor != selection.focus);
                None
            }
            DragKind::Stroke { .. } | DragKind::Pan => None,
        }
    }

    fn cancel_drag(&mut self) -> Option<Request> {
        match std::mem::take(&mut self.gesture) {
            Gesture::Drag(_, DragKind::Stroke { .. }) => return Some(Request::CancelStroke),
            Gesture::Drag(_, DragKind::Select) => self.selection = None,
            _ => {}
        }
        None
    }

    fn continue_pinch(
        &mut self,
        mut fingers: [Pointer; 2],
        pointer: Pointer,
        phase: PointerPhase,
        view: &mut View,
    ) {
        let Some(index) = fingers.iter().position(|finger| finger.id == pointer.id) else { return };
        let previous = fingers[index];
        let other = fingers[1 - index];
        if phase != PointerPhase::Move {
            self.gesture = Gesture::Drag(other, DragKind::Pan);
            return;
        }
        fingers[index] = pointer;
        self.gesture = Gesture::Pinch(fingers);
        // The midpoint of the fingers moves half as far as this one.
        view.pan(previous.get_offset_to(pointer).map(|pixels| pixels / 2.0));
        let midpoint = [0, 1].map(|axis| pointer.point[axis].midpoint(other.point[axis]));
        view.zoom(
            pointer.get_distance_to(other).max(1.0) / previous.get_distance_to(other).max(1.0),
            midpoint,
        );
    }

    fn move_held(&mut self, centre: Cell) {
        if let Some(held) = &mut self.held {
            held.centre = centre;
        }
    }

    fn place_held(&mut self) -> Option<Request> {
        let HeldPattern { preview, centre } = self.held.take()?;
        let corner = preview.get_corner(centre);
        if preview.cells.is_empty() {
            return Some(Request::Edit(Edit::InsertHeld { corner }));
        }
        let (rle, _) = rle::encode_states(&preview.cells);
        Some(Request::Edit(Edit::Insert { corner, rle }))
    }

    fn move_cursor(&mut self, (dx, dy): Cell, extends_selection: bool, view: &mut View) {
        let camera = view.camera();
        let origin =
            self.cursor.filter(|&cell| camera.shows_cell(cell, 0.0)).unwrap_or(camera.get_centre_cell());
        let cell = (origin.0 + (dx << camera.shift()), origin.1 + (dy << camera.shift()));
        self.cursor = Some(cell);
        self.move_held(cell);
        if extends_selection {
            let anchor = self.selection.map_or(origin, |selection| selection.anchor);
            self.selection = Some(Selection { anchor, focus: cell });
        } else if cell != origin {
            self.selection = None;
        }
        if !camera.shows_cell(cell, camera.cell_side().into()) {
            view.pan(camera.to_screen_vector([-dx as f64, -dy as f64]));
        }
    }
}
