//! A world, compiled for the engines.

use super::ageing::Ageing;
use super::kernel::{ConwayKernel, PolynomialKernel};
use super::table_kernel::TableKernel;
use crate::life::{Rule, World};
use std::cell::RefCell;
use std::rc::Rc;

/// The fastest kernel for a two-state rule.
pub enum AnyKernel {
    Conway(ConwayKernel),
    Polynomial(PolynomialKernel),
    Table(TableKernel),
}

impl AnyKernel {
    fn new(rule: Rule) -> Self {
        match rule {
            Rule::LIFE => Self::Conway(ConwayKernel),
            _ if rule.is_totalistic() => Self::Polynomial(PolynomialKernel::new(rule)),
            _ => Self::Table(TableKernel::new(rule)),
        }
    }
}

/// Evaluates `$body` with `$kernel` bound to the kernel in `$any_kernel`.
macro_rules! with_kernel {
    ($any_kernel:expr, |$kernel:ident| $body:expr) => {
        match $any_kernel {
            $crate::life::engine::automaton::AnyKernel::Conway($kernel) => $body,
            $crate::life::engine::automaton::AnyKernel::Polynomial($kernel) => $body,
            $crate::life::engine::automaton::AnyKernel::Table($kernel) => $body,
        }
    };
}
pub(super) use with_kernel;

pub struct Automaton {
    pub world: World,
    pub ageing: Ageing,
    even_kernel: AnyKernel,
    /// The kernel from odd generations, if the background alternates.
    odd_kernel: Option<AnyKernel>,
}

thread_local! {
    /// Compiling a circuit takes about a millisecond, and simulations of the same world come by thousands.
    static LAST_COMPILED: RefCell<Option<Rc<Automaton>>> = const { RefCell::new(None) };
}

impl Automaton {
    pub fn compile(world: World) -> Rc<Self> {
        LAST_COMPILED.with_borrow_mut(|last| {
            last.take_if(|automaton| automaton.world != world);
            last.get_or_insert_with(|| Rc::new(Self::new(world))).clone()
        })
    }

    fn new(world: World) -> Self {
        // Under B0, a kernel computes the cells that differ from the background.
        let create_kernel = |generation| {
            AnyKernel::new(match world.has_live_background() {
                true => world.rule().subtract_background(world.is_background_alive(generation)),
                false => world.rule().with_state_count(2),
            })
        };
        Self {
            world,
            ageing: Ageing::new(world.rule()),
            even_kernel: create_kernel(0),
            odd_kernel: world.is_background_alternating().then(|| create_kernel(1)),
        }
    }

    /// The kernel that computes the generation after `generation`.
    #[inline]
    pub fn get_kernel(&self, generation: u64) -> &AnyKernel {
        self.odd_kernel.as_ref().filter(|_| generation % 2 == 1).unwrap_or(&self.even_kernel)
    }

    /// Whether every generation is one call to the same kernel.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.odd_kernel.is_none() && self.ageing.plane_count() == 0
    }
}
