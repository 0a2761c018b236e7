//! Checks that every picture which a cell names is there and has the right size.

use game_common::{Kind, Shape};
use sheetbake_types::{Message, Text, message};

use crate::gallery::{ASSETS, Gallery};

/// What is wrong, and what to do about it.
pub fn fault(kind: Kind, cell: Text, gallery: &Gallery) -> Option<(Message, Message)> {
    let name = kind.name(cell);
    let file = format!("{ASSETS}/{name}.png");
    if !gallery.has(&name) {
        let missing = message!("there is no picture {file}", "找不到圖片 {file}");
        return Some((missing, suggestion(cell, gallery.choices_in(kind.folder))));
    }
    let advice = match kind.shape {
        Shape::Exactly { width, height } => message!(
            "save it as a PNG of {width}×{height} pixels",
            "請存成 {width}×{height} 像素的 PNG"
        ),
        Shape::Strip { tallest } => message!(
            "save it as a PNG of square frames side by side, at most {tallest} pixels high",
            "請存成 PNG：正方形的影格由左至右排列，高度至多 {tallest} 像素"
        ),
    };
    let back = gallery
        .size(&format!("{name}.back"))
        .map(|size| (format!("{ASSETS}/{name}.back.png"), size));
    let Some(size) = gallery.size(&name) else {
        return Some((
            message!("{file} cannot be read as a picture", "{file} 無法當作圖片讀取"),
            advice,
        ));
    };
    let mut files = [(file, size)].into_iter().chain(back);
    let (file, (width, height)) = files.find(|(_, size)| !kind.shape.fits(*size))?;
    let size = format!("{width}×{height}");
    Some((message!("{file} is {size} pixels", "{file} 的尺寸是 {size} 像素"), advice))
}

/// The help for a cell that names a file which is not there.
pub fn suggestion<'a>(cell: Text, choices: impl Iterator<Item = &'a str>) -> Message {
    let stem = cell.rsplit_once('.').map_or(&*cell, |(stem, _)| stem);
    match sheetbake_spelling::nearest(stem, choices.map(|it| (it, it))) {
        Some(nearest) => message!(
            "add that file, or did you mean \"{nearest}\"?",
            "請加入這個檔案；還是想填「{nearest}」？"
        ),
        None => message!(
            "add that file, or name one that is in its folder",
            "請加入這個檔案，或改填該資料夾裡已有的檔名"
        ),
    }
}
