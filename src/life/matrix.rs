//! The Game of Life on a small matrix, computed cell by cell.

use super::identity::Cycle;
use super::{Cell, Fate, Identity, Neighbourhood, Rect, Rule, Size, Topology, World, WorldError};
use crate::text::Grid;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

/// A generation as a finite matrix of 0 and 1, computed cell by cell.
///
/// It runs the two-state totalistic rules, on any border. On an infinite board the matrix is a window: cells
/// outside it are still computed, and may re-enter it. Rows and columns count from 0.
///
/// ```
/// use lueur::life::{Fate, Matrix, World};
///
/// let blinker = Matrix::from_rows(World::default(), &[vec![0, 0, 0], vec![1, 1, 1], vec![0, 0, 0]]).unwrap();
/// assert_eq!(blinker.neighbour_counts()[0], [2, 3, 2]);
/// assert_eq!(blinker.fate(1, 0), Fate::Loneliness);
/// assert_eq!(blinker.next().to_rows(), [[0, 1, 0], [0, 1, 0], [0, 1, 0]]);
/// assert_eq!(blinker.identify(10).period(), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matrix {
    world: World,
    size: Size,
    /// The cells that differ from the background of `world`, sorted. The window's top-left cell is `(0, 0)`.
    cells: Vec<Cell>,
}

impl Matrix {
    /// The matrix with these [`cells`](Self::cells). The finite sides of `world` take the size of the matrix, and
    /// lose the cells beyond them. On a sphere, the matrix is extended to a square.
    pub fn new(world: World, rows: usize, columns: usize, cells: Vec<Cell>) -> Result<Self, WorldError> {
        Self::check_rule(world.rule())?;
        let size = Size { width: columns as u32, height: rows as u32 };
        let resized_world = World::new(world.rule(), world.border().resized(size))?;
        let world = resized_world.rebase(world.is_phase_inverted().into());
        let size = world.border().size().unwrap_or(size);
        Ok(Self { world, size, cells: Vec::new() }.with_cells(cells))
    }

    /// Fails unless `rule` has two states and depends only on the number of live neighbours.
    pub fn check_rule(rule: Rule) -> Result<(), WorldError> {
        if rule.state_count() > 2 {
            Err(WorldError::MatrixStates(rule.to_string()))
        } else if !rule.is_totalistic() {
            Err(WorldError::MatrixNonTotalistic(rule.to_string()))
        } else {
            Ok(())
        }
    }

    /// The matrix with these rows, where anything but 0 is alive.
    pub fn from_rows(world: World, rows: &[Vec<u8>]) -> Result<Self, WorldError> {
        let column_count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let background = Self::new(world, rows.len(), column_count, Vec::new())?;
        let differs_from_background = |&(x, y): &Cell| {
            let entry = rows.get(y as usize).and_then(|row| row.get(x as usize));
            entry.is_some_and(|&entry| entry != 0) != world.is_background_alive(0)
        };
        Ok(background.with_cells(background.window().iter_cells().filter(differs_from_background).collect()))
    }

    /// The matrix of a grid, unless it has other entries than 0 and 1, or [`Matrix::new`] fails.
    pub fn from_grid(world: World, grid: &Grid) -> Option<Self> {
        let read_row =
            |row: &[Option<u8>]| row.iter().map(|entry| entry.filter(|&digit| digit < 2)).collect();
        let rows: Vec<Vec<u8>> = grid.each_row().map(read_row).collect::<Option<_>>()?;
        Self::from_rows(world, &rows).ok()
    }

    /// A copy with other [`cells`](Self::cells).
    pub fn with_cells(&self, mut cells: Vec<Cell>) -> Self {
        if let Some(extent) = self.world.border().extent() {
            cells.retain(|&cell| extent.contains(cell));
        }
        cells.sort_unstable();
        cells.dedup();
        Self { cells, ..*self }
    }

    /// The rule and the border.
    pub fn world(&self) -> World {
        self.world
    }

    /// The numbers of columns and of rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.height as usize
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size.width as usize
    }

    /// The cells that the matrix shows.
    pub fn window(&self) -> Rect {
        Rect::at((0, 0), self.size.width.into(), self.size.height.into())
    }

    /// Every live cell, in or out of the window. While B0 keeps the background of an infinite board alive, these
    /// are the dead cells instead.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How many of [`Matrix::cells`] are out of the window.
    pub fn count_outside_cells(&self) -> usize {
        self.cells.iter().filter(|&&cell| !self.window().contains(cell)).count()
    }

    /// Whether a cell, in or out of the window, is alive.
    pub fn is_alive(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok() != self.world.is_background_alive(0)
    }

    /// Whether an entry is 1.
    pub fn get(&self, row: usize, column: usize) -> bool {
        self.is_alive((column as i64, row as i64))
    }

    /// The matrix with one entry changed.
    pub fn toggled(&self, row: usize, column: usize) -> Self {
        self.xor(&self.with_cells(vec![(column as i64, row as i64)]))
    }

    /// The sum modulo 2 of the [`cells`](Self::cells).
    pub fn xor(&self, other: &Self) -> Self {
        let is_in_one =
            |cell: &Cell| self.cells.binary_search(cell).is_ok() != other.cells.binary_search(cell).is_ok();
        self.with_cells(self.cells.iter().chain(&other.cells).copied().filter(is_in_one).collect())
    }

    /// The neighbours of an entry, in row-major order. Across joined edges, some may be the same cell.
    pub fn neighbours(&self, row: usize, column: usize) -> Vec<Cell> {
        let topology = Topology::new(self.world.border());
        iter_neighbours(topology, self.world.rule().neighbourhood(), (column as i64, row as i64)).collect()
    }

    /// The number of live neighbours of an entry.
    pub fn neighbour_count(&self, row: usize, column: usize) -> u8 {
        self.neighbours(row, column).iter().map(|&neighbour| u8::from(self.is_alive(neighbour))).sum()
    }

    /// The case of the rule that applies to an entry.
    pub fn fate(&self, row: usize, column: usize) -> Fate {
        self.world.rule().fate(self.get(row, column), self.neighbour_count(row, column))
    }

    /// The entries, row by row.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        self.build_rows(&|row, column| self.get(row, column).into())
    }

    /// The matrix of neighbour counts, row by row.
    pub fn neighbour_counts(&self) -> Vec<Vec<u8>> {
        self.build_rows(&|row, column| self.neighbour_count(row, column))
    }

    /// The entries, to be shown or exported.
    pub fn to_grid(&self) -> Grid {
        Grid::from_fn(self.rows(), self.columns(), |row, column| Some(self.get(row, column).into()))
    }

    /// The neighbour counts, to be shown or exported.
    pub fn to_neighbour_count_grid(&self) -> Grid {
        Grid::from_fn(self.rows(), self.columns(), |row, column| Some(self.neighbour_count(row, column)))
    }

    fn build_rows(&self, entry: &dyn Fn(usize, usize) -> u8) -> Vec<Vec<u8>> {
        (0..self.rows()).map(|row| (0..self.columns()).map(|column| entry(row, column)).collect()).collect()
    }

    /// The next generation.
    pub fn next(&self) -> Self {
        let rule = self.world.rule();
        let topology = Topology::new(self.world.border());
        let cells: FxHashSet<Cell> = self.cells.iter().copied().collect();
        let is_background_alive = self.world.is_background_alive(0);
        let is_alive = |cell: &Cell| cells.contains(cell) != is_background_alive;

        // Every cell that may differ from the next background. A twisted edge mirrors a hexagonal neighbourhood,
        // so only in Moore's is each cell a neighbour of its neighbours.
        let mut candidates = cells.clone();
        candidates.extend(
            self.cells.iter().flat_map(|&cell| iter_neighbours(topology, Neighbourhood::Moore, cell)),
        );
        if rule.has_b0() {
            candidates.extend(self.window().iter_cells());
        }
        let world = self.world.rebase(1);
        candidates.retain(|cell| {
            let count = iter_neighbours(topology, rule.neighbourhood(), *cell).filter(is_alive).count();
            rule.is_alive_next(is_alive(cell), count as u8) != world.is_background_alive(0)
        });
        Self { world, size: self.size, cells: Vec::new() }.with_cells(candidates.into_iter().collect())
    }

    /// Finds the first repetition in generations 0 to `horizon`, which gives the least period and the
    /// first generation of the cycle.
    ///
    /// Every generation is stored, so this suits small patterns and horizons. For the rest, use
    /// [`super::engine::CycleDetector`].
    pub fn identify(&self, horizon: u64) -> Identity {
        // A cycle whose start and period are both at most half of `horizon` would have been found.
        self.find_cycle(horizon).map_or(Identity::Unknown { horizon: horizon / 2 }, Cycle::classify)
    }

    /// The period that [`Matrix::identify`] finds, which is 1 for a pattern that dies.
    pub(crate) fn find_period(&self, horizon: u64) -> Option<u64> {
        self.find_cycle(horizon).map(|cycle| cycle.period)
    }

    fn find_cycle(&self, horizon: u64) -> Option<Cycle> {
        // For each shape seen, its generation and the cell that it is relative to.
        let mut occurrences: FxHashMap<Shape, (u64, Cell)> = FxHashMap::default();
        let mut current = self.clone();
        for generation in 0..=horizon {
            if generation > 0 {
                current = current.next();
            }
            // Across a finite side, a translated copy is not a repetition.
            let corner = Rect::from_cells(&current.cells).map_or((0, 0), |bounds| (bounds.left, bounds.top));
            let origin = self.world.border().project_translation(corner);
            let shape = Shape {
                cells: current.cells.iter().map(|(x, y)| (x - origin.0, y - origin.1)).collect(),
                is_background_alive: current.world.is_background_alive(0),
            };
            if let Some((start, start_origin)) = occurrences.insert(shape, (generation, origin)) {
                let offset = (origin.0 - start_origin.0, origin.1 - start_origin.1);
                let is_empty = current.cells.is_empty();
                return Some(Cycle { start, period: generation - start, offset, is_empty });
            }
        }
        None
    }
}

/// A generation, up to a translation.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    cells: Vec<Cell>,
    is_background_alive: bool,
}

/// A neighbour past a dead border keeps its position outside the board, where it has the state of the background.
fn iter_neighbours(
    topology: Topology,
    neighbourhood: Neighbourhood,
    (x, y): Cell,
) -> impl Iterator<Item = Cell> {
    neighbourhood.offsets().iter().map(move |(dx, dy)| {
        let position = (x + dx, y + dy);
        topology.map_position(position).unwrap_or(position)
    })
}
