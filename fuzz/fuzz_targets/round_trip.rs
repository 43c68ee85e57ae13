#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    (recomp81_properties::ROUND_TRIP.check)(bytes);
});
