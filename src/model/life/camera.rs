//! The mapping between cells of the plane and pixels of the screen.

use super::lattice::{Lattice, Point};
use crate::life::tree::Viewport;
use crate::life::{Cell, MAX_COORDINATE, Neighbourhood, Rect};

/// The centre is kept in 2⁻¹⁶ of a cell: a float would be coarser than a cell far from the origin.
const FRACTION_BITS: u8 = 16;
/// The side of a cell in CSS pixels, at most and when fitting a small pattern.
const MAX_CELL_SIDE: f64 = 96.0;
const FITTED_CELL_SIDE: f64 = 26.0;
/// The side in CSS pixels of a cell that a finger can aim at.
const FINGER_CELL_SIDE: f64 = 32.0;
/// Cells this many CSS pixels wide have lines between them.
const MIN_GRID_CELL_SIDE: f64 = 6.0;
const MIN_ZOOM: f64 = 1.0 / (1u64 << 55) as f64;
/// The fraction of the screen that a fitted pattern takes.
const FIT_FRACTION: f64 = 0.9;
/// The greatest length of the scale bar, in CSS pixels.
const MAX_SCALE_BAR_LENGTH: f64 = 80.0;

/// A round number of cells, and its length on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScaleBar {
    pub cell_count: u64,
    /// In CSS pixels.
    pub length: f64,
}

/// Which part of the plane is on the screen. Screen positions are in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: [i128; 2],
    /// Pixels per cell. It varies smoothly, and is rounded for drawing so that cells stay sharp.
    zoom: f64,
    size: [u32; 2],
    /// Device pixels per CSS pixel.
    pixel_ratio: f64,
    lattice: Lattice,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: [0; 2],
            zoom: FITTED_CELL_SIDE,
            size: [1; 2],
            pixel_ratio: 1.0,
            lattice: Lattice::Square,
        }
    }
}

impl Camera {
    /// The same view on a screen of another size.
    pub fn resized(self, size: [u32; 2], pixel_ratio: f64) -> Self {
        Self {
            size: size.map(|side| side.max(1)),
            pixel_ratio,
            zoom: self.zoom * pixel_ratio / self.pixel_ratio,
            ..self
        }
    }

    /// The same view of cells of another shape.
    pub fn with_lattice(self, lattice: Lattice) -> Self {
        Self { lattice, ..self }
    }

    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    /// The width and the height of the screen.
    pub fn size(self) -> [u32; 2] {
        self.size
    }

    /// Device pixels per CSS pixel.
    pub fn pixel_ratio(self) -> f64 {
        self.pixel_ratio
    }

    /// The side of a cell in pixels, or 1 when cells are smaller than that.
    pub fn cell_side(self) -> u32 {
        (self.zoom as u32).max(1)
    }

    /// Whether cells are large enough for grid lines.
    pub fn has_grid_lines(self) -> bool {
        f64::from(self.cell_side()) >= MIN_GRID_CELL_SIDE * self.pixel_ratio
    }

    /// Whether a finger can aim at a cell.
    pub fn has_finger_sized_cells(self) -> bool {
        self.zoom >= FINGER_CELL_SIDE * self.pixel_ratio
    }

    /// How many pixels of the bitmap to add around each lit one, so that a lone cell can be seen.
    pub fn get_halo_radius(self) -> u32 {
        let cells_per_css_pixel = self.pixel_ratio.max(1.0) / f64::from(self.cell_side());
        if cells_per_css_pixel < 1.0 { 0 } else { (cells_per_css_pixel.round() as u32).min(2) }
    }

    /// The longest bar of 1, 2 or 5 times a power of ten cells that fits, or else that of one cell.
    pub fn get_scale_bar(self) -> ScaleBar {
        let cell_length = f64::from(self.cell_side()) / f64::from(self.shift()).exp2() / self.pixel_ratio;
        let max_count = ((MAX_SCALE_BAR_LENGTH / cell_length) as u64).max(1);
        let power = 10u64.pow(max_count.ilog10());
        let digit = [5, 2].into_iter().find(|&digit| digit <= max_count / power).unwrap_or(1);
        let cell_count = digit * power;
        ScaleBar { cell_count, length: cell_count as f64 * cell_length }
    }

    /// The base-2 logarithm of the side of a pixel in cells, or 0 when pixels are smaller.
    pub fn shift(self) -> u8 {
        ((1.0 / self.zoom).ceil() as u64).max(1).next_power_of_two().ilog2() as u8
    }

    /// The pixel, counted from the plane's origin, that is at the screen's top-left corner.
    fn get_corner_pixel(self, axis: usize) -> i128 {
        ((self.centre[axis] * i128::from(self.cell_side())) >> (FRACTION_BITS + self.shift()))
            - i128::from(self.size[axis] / 2)
    }

    /// The middle of the screen, which the lattice leaves in place.
    pub fn get_centre_point(self) -> Point {
        self.size.map(|side| f64::from(side / 2))
    }

    /// Applies the linear map `map_vector` about the middle of the screen.
    fn map_point(self, [x, y]: Point, map_vector: fn(Lattice, Point) -> Point) -> Point {
        let [centre_x, centre_y] = self.get_centre_point();
        let [dx, dy] = map_vector(self.lattice, [x - centre_x, y - centre_y]);
        [centre_x + dx, centre_y + dy]
    }

    /// The cell under a point of the screen.
    pub fn to_cell(self, point: Point) -> Cell {
        let (x, y) = self.find_unit_square(point);
        if self.lattice == Lattice::Square || self.shift() > 0 {
            return (x, y);
        }
        // A hexagon is the set of the points that are nearest to its centre.
        let get_distance = |&cell: &Cell| {
            let [centre_x, centre_y] = self.get_cell_centre(cell);
            (centre_x - point[0]).hypot(centre_y - point[1])
        };
        let neighbours = Neighbourhood::Hexagonal.offsets().iter().map(|(dx, dy)| (x + dx, y + dy));
        let nearest = neighbours.chain([(x, y)]).min_by(|a, b| get_distance(a).total_cmp(&get_distance(b)));
        nearest.unwrap_or((x, y))
    }

    /// The cell whose unit square, once projected, is under `point`.
    fn find_unit_square(self, point: Point) -> Cell {
        let point = self.map_point(point, Lattice::unproject);
        let limit = i128::from(MAX_COORDINATE) * 2 - 1;
        let get_coordinate = |axis: usize| {
            let pixel = self.get_corner_pixel(axis) + i128::from(point[axis].floor() as i32);
            (pixel.div_euclid(self.cell_side().into()) << self.shift()).clamp(-limit, limit) as i64
        };
        (get_coordinate(0), get_coordinate(1))
    }

    /// The cell in the middle of the screen.
    pub fn get_centre_cell(self) -> Cell {
        self.to_cell(self.get_centre_point())
    }

    /// Where the top-left corner of a cell's unit square is on the screen, or a point far outside the screen.
    pub fn to_point(self, (x, y): Cell) -> Point {
        let pixel = |cell: i64, axis| {
            i128::from(cell >> self.shift()) * i128::from(self.cell_side()) - self.get_corner_pixel(axis)
        };
        let point = [pixel(x, 0), pixel(y, 1)].map(|pixel| f64::from(pixel.clamp(-1 << 20, 1 << 20) as i32));
        self.map_point(point, Lattice::project)
    }

    /// The vector on the screen of `offset`, which is in cells or, if they are larger, in pixels.
    pub fn to_screen_vector(self, offset: Point) -> Point {
        self.lattice.project(offset.map(|length| length * f64::from(self.cell_side())))
    }

    pub fn get_cell_centre(self, cell: Cell) -> Point {
        let [x, y] = self.to_point(cell);
        let [dx, dy] = self.to_screen_vector([0.5, 0.5]);
        [x + dx, y + dy]
    }

    /// Whether the centre of `cell` is on the screen, at least `margin` pixels from its edges.
    pub fn shows_cell(self, cell: Cell, margin: f64) -> bool {
        let centre = self.get_cell_centre(cell);
        (0..2).all(|axis| (margin..f64::from(self.size[axis]) - margin).contains(&centre[axis]))
    }

    /// The cells that are wholly or partly on the screen and, among hexagons, others beside it.
    pub fn visible_area(self) -> Rect {
        let margin = self.lattice.get_overhang().ceil() as i64;
        let (left, top) = self.find_unit_square([0.0; 2]);
        let (x, y) = self.find_unit_square(self.size.map(|side| f64::from(side - 1)));
        Rect { left: left - margin, top: top - margin, right: x + 1 + margin, bottom: y + 1 + margin }
    }

    /// The pixels to ask a pattern for.
    pub fn viewport(self) -> Viewport {
        Viewport::covering(self.visible_area(), self.shift())
    }

    /// The view once the pattern is dragged by this many pixels.
    pub fn panned(mut self, offset: [f64; 2]) -> Self {
        let limit = i128::from(MAX_COORDINATE) << (FRACTION_BITS + 1);
        for (axis, pixels) in self.lattice.unproject(offset).into_iter().enumerate() {
            let cells = pixels * f64::from(1 << FRACTION_BITS) / f64::from(self.cell_side());
            self.centre[axis] =
                (self.centre[axis] - (i128::from(cells as i64) << self.shift())).clamp(-limit, limit);
        }
        self
    }

    /// The view enlarged by `factor`, with what is under `point` staying there.
    pub fn zoomed(self, factor: f64, point: Point) -> Self {
        let off_centre = [0, 1].map(|axis| point[axis] - f64::from(self.size[axis] / 2));
        let zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_CELL_SIDE * self.pixel_ratio);
        Self { zoom, ..self.panned(off_centre.map(|pixels| -pixels)) }.panned(off_centre)
    }

    /// The view that shows all of `area`.
    pub fn fitted_to(self, area: Rect) -> Self {
        Self { zoom: FITTED_CELL_SIDE * self.pixel_ratio, ..self }.centred_on(area)
    }

    /// The same view, with cells that a finger can aim at.
    pub fn zoomed_for_finger(self) -> Self {
        Self { zoom: FINGER_CELL_SIDE * self.pixel_ratio, ..self }
    }

    /// The view centred on `area`, from further away if it does not fit.
    pub fn centred_on(self, area: Rect) -> Self {
        // The diagonal from the bottom-left corner to the top-right one spans the projected area.
        let diagonal = self.lattice.project([area.width() as f64, -area.height() as f64]);
        let get_max_zoom = |axis: usize| f64::from(self.size[axis]) * FIT_FRACTION / diagonal[axis].abs();
        let zoom = self.zoom.min(get_max_zoom(0)).min(get_max_zoom(1)).max(MIN_ZOOM);
        let get_midpoint = |from: i64, to: i64| (i128::from(from) + i128::from(to)) << (FRACTION_BITS - 1);
        Self {
            centre: [get_midpoint(area.left, area.right), get_midpoint(area.top, area.bottom)],
            zoom,
            ..self
        }
    }
}
