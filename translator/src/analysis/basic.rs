//! The structure of a ZX81 BASIC program.
//!
//! The lines become a control-flow graph, which is cut into regions of bounded size. Each region's
//! jumps are shaped into loops and branches.

pub mod constant;
pub mod graph;
pub mod regions;
pub mod remark;
pub mod shape;
pub mod translatable;
