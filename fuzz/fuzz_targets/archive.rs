#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    (recomp81_properties::ARCHIVE.check)(bytes);
});
