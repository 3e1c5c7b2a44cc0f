//! The owner of the camera: zooming, panning, fitting and following all happen here.

use super::camera::Camera;
use super::lattice::{Lattice, Point};
use crate::life::Rect;
use crate::worker::life::Frame;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewAction {
    /// `size` is in device pixels.
    Resize {
        size: [u32; 2],
        pixel_ratio: f64,
        is_touch_screen: bool,
    },
    /// Zooms about `anchor`, or about the centre of the screen.
    Zoom {
        factor: f64,
        anchor: Option<Point>,
    },
    Fit,
    Follow(bool),
}

impl ViewAction {
    pub const ZOOM_IN: Self = Self::Zoom { factor: 2.0, anchor: None };
    pub const ZOOM_OUT: Self = Self::Zoom { factor: 0.5, anchor: None };
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// Shows the whole board, or else the whole pattern.
    Whole,
    /// Does the same, except that on a touch screen an empty board gets cells that a finger can aim at.
    ForDrawing,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct View {
    camera: Camera,
    is_following: bool,
    /// Whether the size of the canvas is known.
    is_measured: bool,
    is_touch_screen: bool,
    /// How the next frame is to be fitted to the screen, if it is.
    pending_fit: Option<Fit>,
    /// The area that the camera is fitted to, until something else moves it. A resized screen still shows it.
    fitted_area: Option<Rect>,
}

impl View {
    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    pub(super) fn update(&mut self, action: ViewAction, frame: &Frame) {
        match action {
            ViewAction::Resize { size, pixel_ratio, is_touch_screen } => {
                self.is_touch_screen = is_touch_screen;
                self.camera = self.camera.resized(size, pixel_ratio);
                if !self.is_measured {
                    self.is_measured = true;
                    self.fit(frame, Fit::ForDrawing);
                } else if let Some(area) = self.fitted_area {
                    self.fit_area(area);
                }
            }
            ViewAction::Zoom { factor, anchor } => {
                self.zoom(factor, anchor.unwrap_or(self.camera.get_centre_point()));
            }
            ViewAction::Fit => self.fit(frame, Fit::Whole),
            ViewAction::Follow(is_following) => {
                self.is_following = is_following;
                self.follow(frame);
            }
        }
    }

    /// Drags the pattern by `offset` pixels, which ends following.
    pub(super) fn pan(&mut self, offset: Point) {
        self.move_camera(self.camera.panned(offset));
        self.is_following = false;
    }

    pub(super) fn zoom(&mut self, factor: f64, anchor: Point) {
        self.move_camera(self.camera.zoomed(factor, anchor));
    }

    /// Whether the cells are large enough to aim at.
    pub(super) fn is_ready_for_drawing(&self) -> bool {
        if self.is_touch_screen { self.camera.has_finger_sized_cells() } else { self.camera.has_grid_lines() }
    }

    /// Does nothing if a fit is already pending.
    pub(super) fn fit_next_frame(&mut self, fit: Fit) {
        self.pending_fit.get_or_insert(fit);
    }

    pub(super) fn set_following(&mut self, is_following: bool) {
        self.is_following = is_following;
    }

    pub(super) fn handle_frame(&mut self, frame: &Frame) {
        let lattice = Lattice::from_world(frame.world);
        if lattice != self.camera.lattice() {
            self.camera = self.camera.with_lattice(lattice);
            self.pending_fit.get_or_insert(Fit::Whole);
        }
        match self.pending_fit.take() {
            Some(fit) => self.fit(frame, fit),
            None => self.follow(frame),
        }
    }

    /// Fits `areas` to the screen, unless they are all on it.
    pub(super) fn show_areas(&mut self, areas: &[Rect]) {
        let Some(bounds) = areas.iter().copied().reduce(Rect::union) else { return };
        let Rect { left, top, right, bottom } = bounds;
        let corners = [(left, top), (right - 1, top), (left, bottom - 1), (right - 1, bottom - 1)];
        self.is_following = false;
        if !corners.into_iter().all(|corner| self.camera.shows_cell(corner, 0.0)) {
            self.fit_area(bounds);
        }
    }

    /// Fits the pattern if none of it is on the screen.
    pub(super) fn reveal(&mut self, frame: &Frame) {
        if frame.bounds.is_some_and(|bounds| bounds.intersect(self.camera.visible_area()).is_none()) {
            self.fit(frame, Fit::Whole);
        }
    }

    fn fit(&mut self, frame: &Frame, fit: Fit) {
        self.fit_area(get_fitted_area(frame));
        if fit == Fit::ForDrawing && self.is_touch_screen && frame.bounds.is_none() {
            self.move_camera(self.camera.zoomed_for_finger());
        }
    }

    fn fit_area(&mut self, area: Rect) {
        self.camera = self.camera.fitted_to(area);
        self.fitted_area = Some(area);
    }

    fn move_camera(&mut self, camera: Camera) {
        self.camera = camera;
        self.fitted_area = None;
    }

    fn follow(&mut self, frame: &Frame) {
        if let Some(bounds) = frame.bounds.filter(|_| self.is_following) {
            self.move_camera(self.camera.centred_on(bounds));
        }
    }
}

/// The board along its finite sides, and the pattern along the others.
fn get_fitted_area(frame: &Frame) -> Rect {
    let mut area = frame.bounds.unwrap_or(Rect::at((0, 0), 1, 1));
    let sides = frame.world.border().get_sides();
    if sides.width > 0 {
        area = Rect { left: 0, right: sides.width.into(), ..area };
    }
    if sides.height > 0 {
        area = Rect { top: 0, bottom: sides.height.into(), ..area };
    }
    area
}
