//! The page with the game alone, so that the first board comes quickly. It hands over to `app`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    lueur::ui::start(lueur::ui::Edition::Starter);
}
