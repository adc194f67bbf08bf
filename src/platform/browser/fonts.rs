//! Downloads the fonts that are too large to embed. A page cannot read the system's.

use js_sys::Uint8Array;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use crate::platform::FontFace;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = downloadChineseFont, catch)]
    async fn download_chinese_font() -> Result<JsValue, JsValue>;
}

pub async fn chinese() -> Option<FontFace> {
    let buffer = download_chinese_font().await.ok()?;
    Some(FontFace { bytes: Uint8Array::new(&buffer).to_vec(), index: 0 })
}
