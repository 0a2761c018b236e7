//! `cargo xtask play --game rpg`: saves reach the running game.

use std::sync::mpsc;

use sanguopai_schema::rpg::{Content, Place};

use super::*;
use crate::app::live::{Jump, Live, Reading};

type Designer = (testing::Player<Live<Rpg>>, mpsc::Sender<Reading<Content>>);

fn jump_to(place: &str, folder: &TempDir) -> Result<Designer, String> {
    let (saves, readings) = mpsc::channel();
    saves.send(Ok((&RPG, &COMMON))).unwrap();
    let launch = Launch::new(Some(folder.path().into()), Some(Lang::En), SEED);
    let jump = Jump { place: Some(place.into()), ..Jump::default() };
    let live = Live::following(readings, &launch, &jump).map_err(|error| error.to_string())?;
    Ok((testing::Player::new(live), saves))
}

fn save_places((player, saves): &mut Designer, places: impl Iterator<Item = Place>) {
    let content = Content { places: places.collect(), ..RPG };
    saves.send(Ok((Box::leak(Box::new(content)), &COMMON))).unwrap();
    player.wait(0.0);
}

#[test]
fn a_jump_starts_in_the_place_and_a_save_tells_it_anew() {
    let (folder, place) = (TempDir::new().unwrap(), RPG.places.rows().last().unwrap());
    let mut designer = jump_to(&place.name.zh, &folder).unwrap();
    assert!(designer.0.shows_in_full(&place.name.en));
    let name = RPG.jobs.rows()[0].name;
    save_places(&mut designer, RPG.places.iter().map(|&row| Place { name, ..row }));
    assert!(designer.0.shows_in_full(&name.en));
    assert!(jump_to("the moon", &folder).err().unwrap().starts_with("--place"));
}

#[test]
fn content_without_the_heros_place_waits_for_a_new_hero() {
    let (folder, place) = (TempDir::new().unwrap(), RPG.places.rows().last().unwrap());
    let mut designer = jump_to(&place.id.to_string(), &folder).unwrap();
    save_places(&mut designer, RPG.places.iter().copied().filter(|row| row.id != place.id));
    let has_place = |it: &Designer| it.0.game().host.words.content.places.get(place.id).is_some();
    assert!(has_place(&designer) && designer.0.shows(&place.id.to_string()));
    for action in [Action::Close, Action::Open(Dialog::Menu), Action::ToTitle, Action::NewHero] {
        designer.0.click(action);
    }
    assert!(!has_place(&designer));
}
