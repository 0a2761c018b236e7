//! `cargo xtask play --game rpg`: saves reach the running game.

use game_host::live::{self, Jump};
use rpg_schema::{Content, Place};
use sheetbake_types::Text;

use super::*;

type Designer = live::testing::Designer<Rpg>;

fn jump_to(place: &str) -> Result<Designer, String> {
    Designer::open(*RPG, Lang::En, &Jump { place: Some(place.into()), ..Jump::default() })
}

fn save_places(designer: &mut Designer, places: impl Iterator<Item = Place>) {
    designer.save(Content { places: places.collect(), ..*RPG });
}

#[test]
fn a_jump_starts_in_the_place_and_a_save_tells_it_anew() {
    let place = RPG.places.rows().last().unwrap();
    let mut designer = jump_to(&place.name.zh).unwrap();
    assert!(designer.player.shows_in_full(&place.name.en));
    let name = RPG.jobs.rows()[0].name;
    save_places(&mut designer, RPG.places.iter().map(|&row| Place { name, ..row }));
    assert!(designer.player.shows_in_full(&name.en));
    assert!(jump_to("the moon").err().unwrap().starts_with("--place"));
}

#[test]
fn content_without_the_heros_place_waits_for_a_new_hero() {
    let place = RPG.places.rows().last().unwrap();
    let mut designer = jump_to(&place.id.to_string()).unwrap();
    save_places(&mut designer, RPG.places.iter().copied().filter(|row| row.id != place.id));
    let has_place = |it: &Designer| it.game().words.content.places.get(place.id).is_some();
    assert!(has_place(&designer) && designer.player.shows(&place.id.to_string()));
    designer.player.click_each(&[
        Action::Close,
        Action::Open(Dialog::Menu),
        Action::ToTitle,
        Action::NewHero,
    ]);
    assert!(!has_place(&designer));
}

#[test]
fn a_cell_may_name_a_picture_or_music_with_its_extension() {
    let place = &RPG.places.rows()[0];
    let mut designer = jump_to(&place.id.to_string()).unwrap();
    let before = (designer.player.pictures(), designer.player.wait(0.0).music);
    let with = |cell: Text, extension| Text::new(format!("{cell}.{extension}").leak());
    let spelt_out = |&row: &Place| Place {
        scene: with(row.scene, "png"),
        music: with(row.music, "ogg"),
        ..row
    };
    save_places(&mut designer, RPG.places.iter().map(spelt_out));
    assert_eq!((designer.player.pictures(), designer.player.wait(0.0).music), before);
}

#[test]
fn a_save_opens_on_its_hero() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/src/saves/samples/v1/adventure.json");
    assert!(Designer::on_save(*RPG, sample.as_ref()).player.shows("阿爾薩斯"));
}
