#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    goraku_fuzz::readers::team(text);
});
