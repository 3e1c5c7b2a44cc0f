//! Turns the 512-entry table of a rule into clauses over the nine cells of a neighbourhood.

const CONFIGURATION_COUNT: u16 = 512;
const ALL_BITS: u16 = CONFIGURATION_COUNT - 1;

/// The configurations that have `values` at the bits of `mask`. One clause forbids them all.
#[derive(Clone, Copy)]
pub(super) struct Cube {
    pub mask: u16,
    pub values: u16,
}

/// The maximal cubes within the set of configurations that `is_forbidden` accepts.
///
/// Fewer would cover the set, but with all of them unit propagation finds every state that one cell forces.
pub(super) fn list_prime_implicants(is_forbidden: impl Fn(u16) -> bool) -> Vec<Cube> {
    let row_length = usize::from(CONFIGURATION_COUNT);
    let get_index = |cube: Cube| usize::from(cube.mask) * row_length + usize::from(cube.values);
    let iter_bits = |mask: u16| (0..9).map(|shift| 1 << shift).filter(move |bit| mask & bit != 0);
    let mut is_implicant = vec![false; row_length * row_length];
    let mut implicants = Vec::new();
    // A cube is the union of two halves that have a larger mask.
    for mask in (0..CONFIGURATION_COUNT).rev() {
        for values in (0..=mask).filter(|values| values & !mask == 0) {
            let cube = Cube { mask, values };
            let is_half_implicant =
                |bit, value| is_implicant[get_index(Cube { mask: mask | bit, values: values | value })];
            let is_inside = match iter_bits(ALL_BITS & !mask).next() {
                Some(bit) => is_half_implicant(bit, 0) && is_half_implicant(bit, bit),
                None => is_forbidden(values),
            };
            if is_inside {
                is_implicant[get_index(cube)] = true;
                implicants.push(cube);
            }
        }
    }
    implicants.retain(|cube| {
        iter_bits(cube.mask)
            .all(|bit| !is_implicant[get_index(Cube { mask: cube.mask & !bit, values: cube.values & !bit })])
    });
    implicants
}
