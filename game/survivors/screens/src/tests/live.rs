//! `cargo xtask play --game survivors`: saves reach the running game.

use easy_ext::ext;
use game_host::live::{self, Jump};
use survivors_schema::Weapon;

use super::*;

type Designer = live::testing::Designer<Survivors>;

#[ext(Situations)]
impl Designer
where
    Self: Sized,
{
    fn jumping(jump: &Jump) -> Result<Self, String> {
        Self::open(*SURVIVORS, Lang::En, jump)
    }

    fn run(&self) -> &Run {
        self.game().run().unwrap()
    }
}

fn with_weapon(weapon: &Weapon) -> Jump {
    Jump { weapon: Some(weapon.name.zh.to_string()), wave: Some(3), ..Jump::default() }
}

#[test]
fn a_jump_starts_with_a_locked_weapon_and_the_wave_takes_new_numbers() {
    let locked = SURVIVORS.unlocks.iter().find_map(|row| row.weapons.first()).unwrap();
    let weapon = SURVIVORS.weapons.get(*locked).unwrap();
    let mut designer = Designer::jumping(&with_weapon(weapon)).unwrap();
    designer.player.run(1.0);
    assert_eq!((designer.run().weapon(), designer.run().wave().number), (weapon, 3));
    let (dps, seconds) = (designer.run().dps(), designer.run().seconds());
    let weapons = edited(SURVIVORS.weapons, |row| Weapon { attack: 2.0 * row.attack, ..row });
    designer.save(Content { weapons, ..*SURVIVORS });
    assert!(designer.run().dps() > 1.5 * dps);
    assert!((designer.run().seconds() - seconds).abs() < 0.1);
}

#[test]
fn content_without_the_held_weapon_waits_until_the_run_is_given_up() {
    let weapon = SURVIVORS.weapons.rows().last().unwrap();
    let mut designer = Designer::jumping(&with_weapon(weapon)).unwrap();
    let weapons = SURVIVORS.weapons.iter().copied().filter(|row| row.id != weapon.id).collect();
    designer.save(Content { weapons, ..*SURVIVORS });
    assert!(designer.player.shows(&weapon.id.to_string()));
    assert_eq!(designer.run().weapon(), weapon);
    for action in [Action::Close, PAUSE, Action::Open(Dialog::Abandon), Action::Abandon] {
        designer.player.click(action);
    }
    assert_eq!(designer.player.game().host.words.content.weapons.get(weapon.id), None);
}

#[test]
fn a_jump_that_cannot_be_made_names_its_flag() {
    let error = |jump| Designer::jumping(&jump).err().unwrap();
    assert!(error(Jump { wave: Some(99), ..Jump::default() }).starts_with("--wave"));
    assert!(error(Jump { place: Some("moon".into()), ..Jump::default() }).starts_with("--place"));
    let weapon = &SURVIVORS.weapons.rows()[0];
    let other = SURVIVORS.characters.iter().find(|row| row.id != weapon.character).unwrap();
    let mismatch = Jump { character: Some(other.id.to_string()), ..with_weapon(weapon) };
    assert!(error(mismatch).starts_with("--weapon"));
}
