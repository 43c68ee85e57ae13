// Written by `recomp81 refresh`.

include!(concat!(env!("OUT_DIR"), "/game.rs"));
