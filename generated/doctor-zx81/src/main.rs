// Written by `recomp81 refresh`.

#![windows_subsystem = "windows"]

include!(concat!(env!("OUT_DIR"), "/game.rs"));
