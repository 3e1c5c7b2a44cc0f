//! Totalistic rules, applied to a block by bitwise operations.

use super::neighbours::{NeighbourCounts, Rows, count_neighbours};
use crate::life::{Neighbourhood, Rule};
use std::hint::black_box;
use wide::u32x4;

pub trait Kernel {
    /// Passes to `write_vector` the next generation of a block. `read_rows` is as in [`count_neighbours`].
    fn compute_block(&self, read_rows: impl Fn(usize) -> Rows, write_vector: impl FnMut(usize, u32x4));
}

/// B3/S23, in a single pass.
pub struct ConwayKernel;

impl Kernel for ConwayKernel {
    #[inline(always)]
    fn compute_block(&self, read_rows: impl Fn(usize) -> Rows, mut write_vector: impl FnMut(usize, u32x4)) {
        count_neighbours(
            Neighbourhood::Moore,
            read_rows,
            #[inline(always)]
            |index, NeighbourCounts { alive, ones, twos: [a, b, c, d] }| {
                // Exactly one of the four `twos` is set.
                let has_two_or_three = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
                write_vector(index, has_two_or_three & (ones | alive));
            },
        );
    }
}

/// Any totalistic rule, as a polynomial modulo 2 in the state and the four bits of the neighbour count. One
/// pass counts, and each term takes one more, so a rule with few terms is faster.
pub struct PolynomialKernel {
    neighbourhood: Neighbourhood,
    terms: Vec<Term>,
}

/// A monomial in the count's bits 1 to 3, times a polynomial in the state and the count's bit 0.
struct Term {
    /// An index into [`BitPlanes::monomials`].
    monomial: usize,
    /// The argument of [`evaluate_factor`], from 1 to 15.
    coefficients: usize,
}

/// The variables of the polynomial, for a whole block.
struct BitPlanes {
    /// 1, then the count's bit 1, its bit 2, their product, and its bit 3.
    monomials: [[u32x4; 8]; 5],
    alive: [u32x4; 8],
    ones: [u32x4; 8],
}

impl BitPlanes {
    /// `neighbourhood` should be a constant.
    #[inline(always)]
    fn fill(&mut self, neighbourhood: Neighbourhood, read_rows: impl Fn(usize) -> Rows) {
        count_neighbours(
            neighbourhood,
            read_rows,
            #[inline(always)]
            |index, counts| {
                let [ones, twos, fours, eights] = counts.to_bits();
                self.monomials[1][index] = twos;
                self.monomials[2][index] = fours;
                self.monomials[3][index] = twos & fours;
                self.monomials[4][index] = eights;
                self.alive[index] = counts.alive;
                self.ones[index] = ones;
            },
        );
    }
}

impl PolynomialKernel {
    pub fn new(rule: Rule) -> Self {
        // An input is `2 × count + state`. A monomial's coefficient is the parity of the rule over the
        // inputs whose bits it covers.
        let get_coefficient = |variables: usize| {
            let covered_inputs = (0..18).filter(|input| input & !variables == 0);
            covered_inputs.filter(|input| rule.is_alive_next(input & 1 == 1, (input >> 1) as u8)).count() % 2
        };
        let build_term = |monomial: usize| {
            let coefficients = (0..4).map(|bit| get_coefficient(4 * monomial + bit) << bit).sum();
            Term { monomial, coefficients }
        };
        // A monomial is always 0 if its least count exceeds the neighbourhood.
        let monomials = 0..=usize::from(rule.neighbourhood().size() / 2);
        let terms = monomials.map(build_term).filter(|term| term.coefficients != 0).collect();
        Self { neighbourhood: rule.neighbourhood(), terms }
    }
}

impl Kernel for PolynomialKernel {
    #[inline(always)]
    fn compute_block(&self, read_rows: impl Fn(usize) -> Rows, mut write_vector: impl FnMut(usize, u32x4)) {
        let all_set = [u32x4::MAX; 8];
        let mut planes = BitPlanes { monomials: [all_set; 5], alive: all_set, ones: all_set };
        match self.neighbourhood {
            Neighbourhood::Moore => planes.fill(Neighbourhood::Moore, read_rows),
            Neighbourhood::Hexagonal => planes.fill(Neighbourhood::Hexagonal, read_rows),
            Neighbourhood::VonNeumann => planes.fill(Neighbourhood::VonNeumann, read_rows),
        }
        let mut next = [u32x4::ZERO; 8];
        for &Term { monomial, coefficients } in &self.terms {
            // Without `black_box`, the compiler evaluates all fifteen factors before the loop.
            let BitPlanes { monomials, alive, ones } = black_box(&planes);
            // One loop for each value of `coefficients`, in which the factor is constant-folded.
            macro_rules! add_term {
                ($($case:literal)*) => {
                    match coefficients {
                        $($case => for index in 0..8 {
                            let factor = evaluate_factor($case, alive[index], ones[index]);
                            next[index] ^= monomials[monomial][index] & factor;
                        })*
                        _ => {}
                    }
                };
            }
            add_term!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        }
        for (index, &vector) in next.iter().enumerate() {
            write_vector(index, vector);
        }
    }
}

/// The polynomial whose `coefficients`, from bit 0, are those of 1, `alive`, `ones` and `alive & ones`.
#[inline(always)]
fn evaluate_factor(coefficients: usize, alive: u32x4, ones: u32x4) -> u32x4 {
    let select = |bit: usize, value| if coefficients >> bit & 1 == 1 { value } else { u32x4::ZERO };
    select(0, u32x4::MAX) ^ select(1, alive) ^ select(2, ones) ^ select(3, alive & ones)
}
