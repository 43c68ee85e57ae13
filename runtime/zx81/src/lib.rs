//! The ZX81 that recompiled programs run on.
