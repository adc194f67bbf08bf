//! Finds the fonts that are too large to embed.

use crate::platform::FontFace;

/// The font families with Simplified Chinese that Linux, macOS and Windows are likely to have, best first.
const CHINESE_FAMILIES: [&str; 10] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "Microsoft YaHei",
    "Hiragino Sans GB",
    "Heiti SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
];

/// Looks for a Chinese font on the system. The first poll does all the work, which can take seconds.
pub async fn chinese() -> Option<FontFace> {
    let mut system = fontdb::Database::new();
    system.load_system_fonts();
    let face =
        system.query(&fontdb::Query { families: &CHINESE_FAMILIES.map(fontdb::Family::Name), ..Default::default() })?;
    system.with_face_data(face, |bytes, index| FontFace { bytes: bytes.to_vec(), index })
}
