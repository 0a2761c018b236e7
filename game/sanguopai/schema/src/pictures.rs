//! The kinds of picture that cells name, and portraits: layers painted in key colours, which the
//! row's own colours replace.

use game_common::{Image, Kind, Rgba, checks::Column};
use sheetbake_types::Text;

use crate::{General, Portrait};

pub const ICON: Kind = Kind::exactly("icons", 16, 16);
pub const BACKDROP: Kind = Kind::exactly("backdrops", 640, 360);
/// For a scheme or relic that names no icon.
pub const UNKNOWN_ICON: &str = "icons/unknown";

const SIDE: u32 = 40;
const SHADES: u32 = 4;
const WHOLE: Kind = layer("portraits/whole");
pub const RAMP: Kind = Kind::exactly("portraits/colours", SHADES, 1);
/// A row of shades each for skin, hair, cloth and trim.
const KEYS: &str = "portraits/keys";
const SILHOUETTE: &str = "portraits/whole/unknown";
/// A layer's optional second file, for what hangs behind the body.
const BACK: &str = ".back";

/// A column, what it names, and what it holds.
type Cell = (Column, Kind, Option<Text>);

const fn layer(folder: &'static str) -> Kind {
    Kind::exactly(folder, SIDE, SIDE)
}

/// From the back to the front.
fn layers(portrait: &Portrait) -> [Cell; 5] {
    [
        (column_of!(General, portrait?.weapon), layer("portraits/weapon"), portrait.weapon),
        (column_of!(General, portrait?.armour), layer("portraits/armour"), portrait.armour),
        (column_of!(General, portrait?.face), layer("portraits/face"), portrait.face),
        (column_of!(General, portrait?.beard), layer("portraits/beard"), portrait.beard),
        (column_of!(General, portrait?.headgear), layer("portraits/headgear"), portrait.headgear),
    ]
}

/// In the order of the rows of [`KEYS`].
fn ramps(portrait: &Portrait) -> [Cell; 4] {
    [
        (column_of!(General, portrait?.skin), RAMP, portrait.skin),
        (column_of!(General, portrait?.hair), RAMP, portrait.hair),
        (column_of!(General, portrait?.cloth), RAMP, portrait.cloth),
        (column_of!(General, portrait?.trim), RAMP, portrait.trim),
    ]
}

/// Each column of a portrait, with the kind of picture that it names and its cell.
pub fn portrait_cells(portrait: &Portrait) -> impl Iterator<Item = Cell> + use<> {
    let whole = (column_of!(General, portrait?.picture), WHOLE, portrait.picture);
    [whole].into_iter().chain(layers(portrait)).chain(ramps(portrait))
}

/// `find` gives a picture by its name. One that it lacks, which the content checks report, is left out.
pub fn compose<'a>(portrait: Option<Portrait>, find: impl Fn(&str) -> Option<&'a Image>) -> Image {
    let (portrait, mut image) = (portrait.unwrap_or_default(), Image::transparent(SIDE, SIDE));
    if portrait.picture.is_some() || portrait.face.is_none() {
        let name = portrait.picture.map_or(SILHOUETTE.into(), |cell| WHOLE.name(cell));
        return find(&name).cloned().unwrap_or(image);
    }
    let names = layers(&portrait).into_iter().filter_map(|(_, kind, cell)| Some(kind.name(cell?)));
    let names = Vec::from_iter(names);
    let backs = names.iter().filter_map(|name| find(&format!("{name}{BACK}")));
    for layer in backs.chain(names.iter().filter_map(|name| find(name))) {
        let painted = image.pixels.iter_mut().zip(&layer.pixels).filter(|(_, over)| over[3] > 0);
        painted.for_each(|(under, over)| *under = *over);
    }
    let keys = find(KEYS).map_or(&[][..], |keys| &keys.pixels).chunks(SHADES as usize);
    // Colours compare far faster as one word than as four bytes.
    let word = u32::from_ne_bytes;
    let mut swaps: Vec<(u32, Rgba)> = Vec::new();
    for (keys, (_, kind, cell)) in keys.zip(ramps(&portrait)) {
        let shades = cell.and_then(|cell| find(&kind.name(cell))).map_or(&[][..], |it| &it.pixels);
        swaps.extend(keys.iter().copied().map(word).zip(shades.iter().copied()));
    }
    for pixel in image.pixels.iter_mut().filter(|pixel| pixel[3] > 0) {
        let swap = swaps.iter().find(|(key, _)| *key == word(*pixel));
        *pixel = swap.map_or(*pixel, |(_, shade)| *shade);
    }
    image
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Pictures whose first pixels have these reds; 0 is transparent.
    fn first_reds(portrait: Option<Portrait>) -> Vec<u8> {
        let picture = |reds: &[u8]| {
            let pixels = reds.iter().map(|&red| [red, 0, 0, red.min(1) * u8::MAX]).collect();
            Image { width: reds.len() as u32, height: 1, pixels }
        };
        let files = BTreeMap::from([
            ("portraits/keys", picture(&[1, 2, 3, 4, 5, 6, 7, 8])),
            ("portraits/colours/red", picture(&[5, 12, 13, 14])),
            ("portraits/colours/grey", picture(&[25, 26, 27, 28])),
            ("portraits/face/plain", picture(&[1, 2, 99, 0])),
            ("portraits/headgear/long", picture(&[0, 5, 0, 0])),
            ("portraits/headgear/long.back", picture(&[6, 6, 6, 6])),
            ("portraits/whole/hero", picture(&[1, 1, 1, 1])),
            ("portraits/whole/unknown", picture(&[9, 9, 9, 9])),
        ]);
        compose(portrait, |name| files.get(name)).pixels[..4].iter().map(|it| it[0]).collect()
    }

    #[test]
    fn layers_are_stacked_and_recoloured_once() {
        let [face, headgear, skin, hair] =
            ["plain.png", "long", "red", "grey"].map(|it| Some(Text::new(it)));
        let layered = Portrait { face, headgear, skin, hair, ..Portrait::default() };
        assert_eq!(first_reds(Some(layered)), [5, 25, 99, 26]);
        assert_eq!(
            first_reds(Some(Portrait { picture: Some(Text::new("hero")), ..layered })),
            [1; 4]
        );
        assert_eq!(first_reds(None), [9; 4]);
    }
}
