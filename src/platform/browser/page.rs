//! The web page round the game.

use std::{cell::RefCell, path::PathBuf};

use wasm_bindgen::{JsValue, closure::Closure, prelude::wasm_bindgen};

use crate::platform::ControlDescription;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Returns the page's address without its query and its fragment.
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    /// Returns the text after the `#` of the address, and removes it there, so that a reload does not open it again.
    #[wasm_bindgen(js_name = takeFragment)]
    pub fn take_fragment() -> Option<String>;
    /// Removes a room's code from the address, so that a reload no longer leads there.
    #[wasm_bindgen(js_name = forgetRoom)]
    pub fn forget_room();
    /// Whether a finger is the main way to point.
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    /// Replaces the loading page with the game.
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    /// Passes the JSON of an event of a match on to any script in the page.
    #[wasm_bindgen(js_name = announceEvent)]
    pub fn announce_event(json: &str);
    /// Returns whether [`on_news`] has called back since the last time that this was asked.
    #[wasm_bindgen(js_name = takeHasNews)]
    pub fn take_has_news() -> bool;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = folderAddress)]
    fn folder_address() -> String;
    #[wasm_bindgen(js_name = takeDroppedFile)]
    fn take_name_of_dropped_file() -> Option<String>;
    #[wasm_bindgen(js_name = onNews)]
    fn on_news_of_the_page(callback: JsValue);
}

#[wasm_bindgen(raw_module = "./text-entry.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeTypedText)]
    pub fn take_typed_text(field: usize) -> Option<String>;
    #[wasm_bindgen(js_name = setControls)]
    fn set_controls(json: &str);
}

thread_local! {
    static DESCRIBED: RefCell<Vec<ControlDescription>> = const { RefCell::new(Vec::new()) };
}

pub fn address_of_the_game() -> Option<String> {
    Some(folder_address())
}

pub fn describe_controls(controls: impl Iterator<Item = ControlDescription>) {
    let controls: Vec<_> = controls.collect();
    if DESCRIBED.with_borrow(|described| *described != controls) {
        set_controls(&serde_json::to_string(&controls).expect("a description has no map"));
        DESCRIBED.set(controls);
    }
}

/// Returns the name under which [`fs`](super::fs) has the file that was dropped on the page.
pub fn take_dropped_file() -> Option<PathBuf> {
    take_name_of_dropped_file().map(PathBuf::from)
}

/// Calls `callback` when the page has a dropped file or typed text to take, and when it is hidden.
pub fn on_news(callback: impl FnMut() + 'static) {
    on_news_of_the_page(Closure::<dyn FnMut()>::new(callback).into_js_value());
}
