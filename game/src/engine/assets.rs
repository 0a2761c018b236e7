//! The files of `game/assets`, which are compiled in. A picture is decoded when it is first drawn.

use std::{cell::RefCell, collections::HashMap};

use include_dir::{Dir, include_dir};
use sanguopai_art::Image;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

thread_local! {
    static PICTURES: RefCell<HashMap<String, Option<&'static Image>>> = RefCell::default();
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    // The designer's kit is not rebuilt when a picture is added or repainted.
    #[cfg(feature = "live-reload")]
    if let Ok(bytes) = std::fs::read(format!("game/assets/{path}")) {
        return Some(bytes.leak());
    }
    ASSETS.get_file(path).map(|file| file.contents())
}

/// The name without its extension, and the contents, of each such file in a folder.
pub fn files_in(
    folder: &str,
    extension: &str,
) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(|folder| folder.files());
    let files = files.filter(move |file| file.path().extension().is_some_and(|it| it == extension));
    files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents())))
}

/// `name` is a PNG's path without its extension.
pub fn picture(name: &str) -> Option<&'static Image> {
    remembered(name, || Image::decode(file(&format!("{name}.png"))?))
}

/// A picture that `make` is asked for once, such as one put together from others.
pub fn remembered(name: &str, make: impl FnOnce() -> Option<Image>) -> Option<&'static Image> {
    PICTURES.with_borrow(|pictures| pictures.get(name).copied()).unwrap_or_else(|| {
        let picture = make().map(|image| &*Box::leak(Box::new(image)));
        PICTURES.with_borrow_mut(|pictures| pictures.insert(name.into(), picture));
        picture
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pictures_in(folder: &Dir<'static>) -> Vec<(String, Image)> {
        let own =
            folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "png"));
        let own =
            own.map(|it| (it.path().display().to_string(), Image::decode(it.contents()).unwrap()));
        own.chain(folder.dirs().flat_map(pictures_in)).collect()
    }

    #[test]
    fn every_picture_keeps_to_the_palette() {
        let palette =
            std::collections::HashSet::<_>::from_iter(&picture("palette").unwrap().pixels);
        for (name, image) in pictures_in(&ASSETS) {
            let stray = image.pixels.iter().find(|pixel| pixel[3] > 0 && !palette.contains(pixel));
            assert_eq!(stray, None, "{name} has a colour that palette.png lacks");
        }
    }
}
