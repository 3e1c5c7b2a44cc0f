//! Counts the live neighbours of 128 cells at a time, by adders made of bitwise operations.

use crate::life::Neighbourhood;
use wide::u32x4;

/// Four rows of cells, and for each cell its left and its right neighbour.
#[derive(Clone, Copy)]
pub struct Rows {
    pub left: u32x4,
    pub cells: u32x4,
    pub right: u32x4,
}

impl Rows {
    /// `cells`, given the same rows of the blocks to the `west` and `east`.
    #[inline(always)]
    pub fn new(west: u32x4, cells: u32x4, east: u32x4) -> Self {
        Self { left: cells << 1 | west >> 31, cells, right: cells >> 1 | east << 31 }
    }

    /// `cells`, with dead cells on either side.
    #[inline(always)]
    pub fn from_isolated(cells: u32x4) -> Self {
        Self::new(u32x4::ZERO, cells, u32x4::ZERO)
    }
}

/// A number from 0 to 3 for each of 128 cells.
#[derive(Clone, Copy)]
struct TwoBitSum {
    low: u32x4,
    high: u32x4,
}

impl TwoBitSum {
    #[inline(always)]
    fn add(a: u32x4, b: u32x4) -> Self {
        Self { low: a ^ b, high: a & b }
    }
}

/// Four rows of cells, with the horizontal sums that they and the adjacent rows need.
#[derive(Clone, Copy)]
struct RowSums {
    cells: u32x4,
    /// The left neighbour plus the right neighbour.
    sides: TwoBitSum,
    /// The neighbours that the row below has in this one.
    as_above: TwoBitSum,
    /// The neighbours that the row above has in this one.
    as_below: TwoBitSum,
}

impl RowSums {
    #[inline(always)]
    fn new(neighbourhood: Neighbourhood, Rows { left, cells, right }: Rows) -> Self {
        let sides = TwoBitSum::add(left, right);
        let [as_above, as_below] = match neighbourhood {
            Neighbourhood::Moore => {
                [TwoBitSum { low: sides.low ^ cells, high: sides.high | sides.low & cells }; 2]
            }
            Neighbourhood::Hexagonal => [TwoBitSum::add(left, cells), TwoBitSum::add(cells, right)],
            Neighbourhood::VonNeumann => [TwoBitSum { low: cells, high: u32x4::ZERO }; 2],
        };
        Self { cells, sides, as_above, as_below }
    }
}

/// Cells that have `ones + 2 × (the sum of twos)` live neighbours.
pub struct NeighbourCounts {
    pub alive: u32x4,
    pub ones: u32x4,
    pub twos: [u32x4; 4],
}

impl NeighbourCounts {
    /// The four bits of the count, from the lowest.
    #[inline(always)]
    pub fn to_bits(&self) -> [u32x4; 4] {
        let [a, b, c, d] = self.twos;
        let fours = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
        [self.ones, a ^ b ^ c ^ d, fours, (a & b) & (c & d)]
    }

    #[inline(always)]
    fn from_rows([row_above, own, row_below]: [RowSums; 3]) -> Self {
        let above = row_above.as_above;
        let below = row_below.as_below;
        let partial_sum = above.low ^ below.low;
        let carry = above.low & below.low | partial_sum & own.sides.low;
        let twos = [above.high, below.high, own.sides.high, carry];
        Self { alive: own.cells, ones: partial_sum ^ own.sides.low, twos }
    }
}

/// Passes to `write_counts` the counts of a block's vectors 0 to 7. `read_rows` is called with the
/// indices 0 to 9 of [`super::block::Block::get_padded_vector`]. `neighbourhood` should be a constant.
#[inline(always)]
pub fn count_neighbours(
    neighbourhood: Neighbourhood,
    read_rows: impl Fn(usize) -> Rows,
    mut write_counts: impl FnMut(usize, NeighbourCounts),
) {
    macro_rules! read_sums {
        ($index:expr) => {
            RowSums::new(neighbourhood, read_rows($index))
        };
    }
    let mut window = [read_sums!(0), read_sums!(1), read_sums!(2)];
    // Unrolled by hand, since the compiler may leave a loop, and that is slower.
    macro_rules! slide_window {
        ($($index:literal)*) => {$(
            write_counts($index, NeighbourCounts::from_rows(window));
            window = [window[1], window[2], read_sums!($index + 3)];
        )*};
    }
    slide_window!(0 1 2 3 4 5 6);
    write_counts(7, NeighbourCounts::from_rows(window));
}
