//! Writes each property's samples where `cargo fuzz` looks for its corpus.

use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fuzz/corpus");
    for property in recomp81_properties::ALL {
        let folder = corpus.join(property.name);
        fs::create_dir_all(&folder)?;
        for (number, sample) in (property.samples)().iter().enumerate() {
            fs::write(folder.join(format!("sample-{number}")), sample)?;
        }
    }
    Ok(())
}
