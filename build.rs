//! Prepares the page's wasm module for `wasm-split-cli`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The splitter follows the linker's relocations to see what each entry point leads to.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
