//! Plays recompiled programs.
