//! Ergoku's bindings for the browser. They only translate: state and decisions are in
//! `ergoku-session` and `ergoku-api`. They serve Ergoku's own scripts and change with them.
//!
//! Each file under `bin` is a WebAssembly module, with the bindings that its feature turns on.

#[cfg(feature = "app")]
pub mod backup;
#[cfg(any(feature = "widget", feature = "vision"))]
mod canvas;
#[cfg(any(feature = "widget", feature = "expert", feature = "imports", feature = "vision"))]
pub mod languages;
#[cfg(feature = "app")]
pub mod lists;
#[cfg(feature = "package")]
pub mod package;
#[cfg(feature = "vision")]
pub mod scan;
#[cfg(any(feature = "widget", feature = "expert", feature = "imports"))]
pub mod search;
#[cfg(any(feature = "widget", feature = "vision"))]
pub mod sessions;
#[cfg(feature = "app")]
pub mod sharing;
pub mod telling;
#[cfg(feature = "widget")]
pub mod widget;

/// It is smaller than the default, and faster with the many small blocks that wording takes.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Sends a panic's message to the console.
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
