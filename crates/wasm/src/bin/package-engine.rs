//! The module of the npm package.

fn main() {
    ergoku_wasm::report_panics();
}
