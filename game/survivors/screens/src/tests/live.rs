//! `cargo xtask play --game survivors`: saves reach the running game.

use game_host::live::{self, Jump};
use survivors_schema::Weapon;

use super::*;

type Designer = live::testing::Designer<Survivors>;

fn jumping(jump: &Jump) -> Result<Designer, String> {
    Designer::open(*SURVIVORS, Lang::En, jump)
}

fn run(designer: &Designer) -> &Run {
    designer.game().run().unwrap()
}

fn with_weapon(weapon: &Weapon) -> Jump {
    Jump { weapon: Some(weapon.name.zh.to_string()), wave: Some(3), ..Jump::default() }
}

#[test]
fn a_jump_starts_with_a_locked_weapon_and_the_wave_takes_new_numbers() {
    let locked = SURVIVORS.unlocks.iter().find_map(|row| row.weapons.first()).unwrap();
    let weapon = SURVIVORS.weapons.get(*locked).unwrap();
    let mut designer = jumping(&with_weapon(weapon)).unwrap();
    designer.player.run(1.0);
    assert_eq!((run(&designer).weapon(), run(&designer).wave().number), (weapon, 3));
    let (dps, seconds) = (run(&designer).dps(), run(&designer).seconds());
    let weapons = edited(SURVIVORS.weapons, |row| Weapon { attack: 2.0 * row.attack, ..row });
    designer.save(Content { weapons, ..*SURVIVORS });
    assert!(run(&designer).dps() > 1.5 * dps);
    assert!((run(&designer).seconds() - seconds).abs() < 0.1);
}

#[test]
fn content_without_the_held_weapon_waits_until_the_run_is_given_up() {
    let weapon = SURVIVORS.weapons.rows().last().unwrap();
    let mut designer = jumping(&with_weapon(weapon)).unwrap();
    let weapons = SURVIVORS.weapons.iter().copied().filter(|row| row.id != weapon.id).collect();
    designer.save(Content { weapons, ..*SURVIVORS });
    assert!(designer.player.shows(&weapon.id.to_string()));
    assert_eq!(run(&designer).weapon(), weapon);
    designer.player.click_each(&[
        Action::Close,
        PAUSE,
        Action::Open(Dialog::Abandon),
        Action::Abandon,
    ]);
    assert_eq!(designer.player.game().host.words.content.weapons.get(weapon.id), None);
}

#[test]
fn a_jump_that_cannot_be_made_names_its_flag() {
    let error = |jump| jumping(&jump).err().unwrap();
    assert!(error(Jump { wave: Some(99), ..Jump::default() }).starts_with("--wave"));
    assert!(error(Jump { place: Some("moon".into()), ..Jump::default() }).starts_with("--place"));
    let weapon = &SURVIVORS.weapons.rows()[0];
    let other = SURVIVORS.characters.iter().find(|row| row.id != weapon.character).unwrap();
    let mismatch = Jump { character: Some(other.id.to_string()), ..with_weapon(weapon) };
    assert!(error(mismatch).starts_with("--weapon"));
}

#[test]
fn a_jump_takes_a_tier_and_adds_relics_to_the_starting_one() {
    let usual = jumping(&Jump { wave: Some(1), ..Jump::default() }).unwrap();
    let starting = run(&usual).relics().next().unwrap();
    let other = SURVIVORS.relics.iter().find(|row| row.id != starting.id).unwrap();
    let hardest = *SURVIVORS.ladder().last().unwrap();
    for relics in [other.name.zh.to_string(), format!("{},{}", starting.id, other.id)] {
        let (tier, relics) = (Some(hardest.name.en.to_string()), Some(relics));
        let designer = jumping(&Jump { tier, relics, ..Jump::default() }).unwrap();
        assert_eq!(run(&designer).difficulty().id, hardest.id);
        assert!(run(&designer).relics().eq([starting, other]));
    }
}

#[test]
fn a_repainted_picture_is_drawn_in_the_wave_under_way() {
    let mut designer = jumping(&Jump { wave: Some(1), ..Jump::default() }).unwrap();
    designer.player.run(0.1);
    let name = survivors_schema::pictures::CHARACTER.name(run(&designer).character().picture);
    assert!(designer.shows_when_repainted(&name));
}

#[test]
fn a_save_opens_in_its_shop_even_without_its_profile() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/src/saves/samples/v1/run.json");
    assert_eq!(Designer::on_save(*SURVIVORS, sample.as_ref()).game().screen, Screen::Shop);
}
