//! The cost model: how much processor time the real machine spends on each step of BASIC.
//!
//! The weights are in T-states. docs/timing.md explains them, and how to fit them again.

mod weights;

pub use weights::Cost;

/// A count of T-states of work.
pub type Meter = u64;

pub trait Charge {
    fn charge_each(&mut self, cost: Cost, count: usize);

    #[inline(always)]
    fn charge(&mut self, cost: Cost) {
        self.charge_each(cost, 1);
    }
}

impl Charge for Meter {
    #[inline(always)]
    fn charge_each(&mut self, cost: Cost, count: usize) {
        *self += cost.weight() * count as u64;
    }
}

impl Cost {
    #[cfg(not(feature = "refit"))]
    #[inline(always)]
    pub const fn weight(self) -> u64 {
        self.fitted_weight()
    }

    #[cfg(feature = "refit")]
    pub fn weight(self) -> u64 {
        let raised = RAISED.get().filter(|(cost, _)| *cost == self);
        self.fitted_weight() + raised.map_or(0, |(_, by)| by)
    }
}

#[cfg(feature = "refit")]
thread_local! {
    /// One weight and what is added to it, so that the fit can see how often a run pays it.
    pub static RAISED: std::cell::Cell<Option<(Cost, u64)>> = const { std::cell::Cell::new(None) };
}
