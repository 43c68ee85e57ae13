//! The file that `--rom` names.

use crate::error::Fault;
use recomp81_zx81::Rom;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub fn read(path: &Path) -> Result<Rom, Fault> {
    let mut image = Vec::new();
    let limit = Rom::SIZE as u64 + 1;
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut image));
    let size = match read.map_err(|cause| refusal(path, cause))? {
        size if size > Rom::SIZE => "more".into(),
        size => size.to_string(),
    };
    let cause = format!(
        "a ZX81's ROM has {} bytes, and this file has {size}",
        Rom::SIZE
    );
    Rom::new(&image).ok_or_else(|| refusal(path, cause))
}

pub fn refusal(path: &Path, cause: impl ToString) -> Fault {
    Fault::Rom {
        path: path.into(),
        cause: cause.to_string(),
    }
}
