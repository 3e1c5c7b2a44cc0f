//! The kernel of a non-totalistic rule: its circuit if that is short, and look-ups in its table otherwise.

use super::circuit::{CELL_INPUT_COUNT, Circuit, Gate, INPUT_COUNT, MAX_GATE_COUNT, TRUE};
use super::kernel::Kernel;
use super::lookup::LookupTable;
use super::neighbours::{Rows, count_neighbours};
use crate::life::{Neighbourhood, Rule};
use std::cell::{Cell, RefCell};
use wide::u32x4;

/// The vectors of a block, with the one above and the one below.
const PADDED_LENGTH: usize = 10;
/// The cells come first: the left neighbours, the cells themselves and the right neighbours, each padded. A
/// cell of the 3×3 square is a window of eight vectors in those. Every other signal has its own eight.
const FIRST_BLOCK_OFFSET: usize = 32;
/// Masking an offset with this changes nothing, and spares the bounds checks.
const OFFSET_MASK: usize = 1023;
const _: () = assert!(get_offset(INPUT_COUNT + MAX_GATE_COUNT) <= OFFSET_MASK);

type Vectors = [u32x4; OFFSET_MASK + 8];

enum Method {
    /// The operands of the gates are offsets into [`TableKernel::vectors`], not signals.
    Circuit(Vec<Gate>),
    Lookup(LookupTable),
}

pub struct TableKernel {
    method: Method,
    output_offset: usize,
    /// The value of each signal on the block being computed.
    vectors: RefCell<Box<Vectors>>,
}

impl TableKernel {
    pub fn new(rule: Rule) -> Self {
        let (method, output) = match Circuit::compile(rule) {
            Some(Circuit { gates, output }) => (
                Method::Circuit(gates.into_iter().map(|gate| gate.map_operands(get_offset)).collect()),
                output,
            ),
            None => (Method::Lookup(LookupTable::new(rule)), INPUT_COUNT),
        };
        let mut vectors = Box::new([u32x4::ZERO; _]);
        vectors[get_offset(TRUE)..][..8].fill(u32x4::MAX);
        Self { method, output_offset: get_offset(output), vectors: RefCell::new(vectors) }
    }
}

impl Kernel for TableKernel {
    #[inline(always)]
    fn compute_block(&self, read_rows: impl Fn(usize) -> Rows, mut write_vector: impl FnMut(usize, u32x4)) {
        let vectors = &mut **self.vectors.borrow_mut();
        let inputs = Cell::from_mut(&mut vectors[..]).as_slice_of_cells();
        count_neighbours(
            Neighbourhood::Moore,
            #[inline(always)]
            |index| {
                let rows = read_rows(index);
                inputs[index].set(rows.left);
                inputs[PADDED_LENGTH + index].set(rows.cells);
                inputs[2 * PADDED_LENGTH + index].set(rows.right);
                rows
            },
            #[inline(always)]
            |index, counts| {
                for (bit, vector) in counts.to_bits().into_iter().enumerate() {
                    inputs[get_offset(CELL_INPUT_COUNT + bit) + index].set(vector);
                }
            },
        );
        match &self.method {
            Method::Circuit(gates) => run_gates(gates, vectors),
            Method::Lookup(table) => {
                let (padded_columns, _) = vectors.as_chunks::<PADDED_LENGTH>();
                let next = table.look_up_block(&padded_columns[0], &padded_columns[2]);
                vectors[get_offset(INPUT_COUNT)..][..8].copy_from_slice(&next.0);
            }
        }
        for index in 0..8 {
            write_vector(index, vectors[(self.output_offset & OFFSET_MASK) + index]);
        }
    }
}

/// The index in [`TableKernel::vectors`] of the first vector of `signal`.
const fn get_offset(signal: usize) -> usize {
    match signal {
        ..CELL_INPUT_COUNT => signal % 3 * PADDED_LENGTH + signal / 3,
        _ => FIRST_BLOCK_OFFSET + 8 * (signal - CELL_INPUT_COUNT),
    }
}

/// Applies each gate to a whole block at once.
#[inline(never)]
fn run_gates(gates: &[Gate], vectors: &mut Vectors) {
    let mut output_offset = get_offset(INPUT_COUNT);
    for gate in gates {
        macro_rules! apply {
            (|$($operand:ident),*| $output:expr) => {
                for index in 0..8 {
                    $(let $operand = vectors[($operand & OFFSET_MASK) + index];)*
                    vectors[(output_offset & OFFSET_MASK) + index] = $output;
                }
            };
        }
        match *gate {
            Gate::And(a, b) => apply!(|a, b| a & b),
            Gate::AndNot(a, b) => apply!(|a, b| a & !b),
            Gate::Or(a, b) => apply!(|a, b| a | b),
            Gate::Xor(a, b) => apply!(|a, b| a ^ b),
            Gate::Select { condition, if_set, if_clear } => {
                apply!(|condition, if_set, if_clear| if_clear ^ (if_set ^ if_clear) & condition)
            }
        }
        output_offset += 8;
    }
}
