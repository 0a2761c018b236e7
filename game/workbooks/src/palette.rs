//! Checks that every picture keeps to the colours of `palette.png`.

use std::collections::{BTreeMap, HashSet};

use sheetbake_types::{Message, message};

use crate::gallery::{ASSETS, Gallery};

const PALETTE: &str = "palette";

/// What is wrong with each picture that strays, by its name.
pub fn faults(gallery: &Gallery) -> BTreeMap<String, Message> {
    let unreadable = |name: &str| {
        let file = format!("{ASSETS}/{name}.png");
        message!("{file} cannot be read as a picture", "{file} 無法當作圖片讀取")
    };
    let Some(palette) = gallery.find(PALETTE) else {
        return [(PALETTE.into(), unreadable(PALETTE))].into();
    };
    let palette = HashSet::<_>::from_iter(&palette.pixels);
    let fault = |name: &str| {
        let Some(image) = gallery.find(name) else { return Some(unreadable(name)) };
        let at = image.pixels.iter().position(|it| it[3] > 0 && !palette.contains(it))?;
        let (x, y) = (at % image.width as usize, at / image.width as usize);
        let colour = format!("#{:08x}", u32::from_be_bytes(image.pixels[at]));
        let colour = colour.strip_suffix("ff").unwrap_or(&colour);
        Some(message!(
            "{ASSETS}/{name}.png has a colour that the palette lacks: {colour} at x {x}, y {y}",
            "{ASSETS}/{name}.png 用了調色盤沒有的顏色：{colour}，位置是 x {x}、y {y}"
        ))
    };
    gallery.names().filter_map(|name| Some((name.into(), fault(name)?))).collect()
}
