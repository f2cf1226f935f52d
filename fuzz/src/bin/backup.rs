#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| _ = goraku_fuzz::readers::backup(text));
