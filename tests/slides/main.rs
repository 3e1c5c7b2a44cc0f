//! The exports for a slide, read back: animations of Life and of Lights Out, strips and populations.
#![cfg(not(target_arch = "wasm32"))]

mod life_animations;
mod lights_animations;
mod strips;
mod support;
