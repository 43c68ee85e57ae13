//! The build script. It tells the interpreter whether it is being optimised for speed.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| ["2", "3"].contains(&level.as_str())) {
        println!("cargo::rustc-cfg=optimised");
    }
}
