//! The cost model: how much processor time the real machine spends on each step of BASIC.
//!
//! The weights are in T-states. docs/timing.md explains them, and how to fit them again.

mod weights;

pub use weights::Cost;

/// Adds up T-states of work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    pub work: u64,
}

impl Meter {
    #[inline(always)]
    pub fn charge(&mut self, cost: Cost) {
        self.work += cost.weight();
    }

    #[inline(always)]
    pub fn charge_each(&mut self, cost: Cost, count: usize) {
        self.work += cost.weight() * count as u64;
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
