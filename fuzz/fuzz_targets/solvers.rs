#![no_main]

libfuzzer_sys::fuzz_target!(|level: dungeon_fuzz::Level| {
    dungeon_core::cross_check(level.grid()).unwrap();
});
