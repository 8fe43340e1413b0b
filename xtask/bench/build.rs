//! Builds the baseline as a library and as a program, with all that this CPU offers.

fn main() {
    println!("cargo::rerun-if-changed=baseline.c");
    let mut build = cc::Build::new();
    build.opt_level(3).flag_if_supported("-march=native");
    let program = std::env::var("OUT_DIR").unwrap() + "/baseline";
    let mut compile = build.get_compiler().to_command();
    assert!(compile.args(["-DPROGRAM", "baseline.c", "-o", &program]).status().unwrap().success());
    println!("cargo::rustc-env=BASELINE={program}");
    build.file("baseline.c").compile("baseline");
}
