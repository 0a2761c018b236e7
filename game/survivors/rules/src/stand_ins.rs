//! A run cannot do without its place, difficulty, character and weapon, so others take the place of
//! retired ones.

use game_common::{Loss, replace_retired};
use sheetbake_types::{Id, Row};
use survivors_schema::{Character, Content, Difficulty, Place, Wave, Weapon};

/// The tables whose retired rows stay in a save until they are replaced, and in a win for good.
pub const NEEDED_TABLES: &[&str] =
    &[Place::TABLE, Difficulty::TABLE, Character::TABLE, Weapon::TABLE];

pub(crate) struct Needed<'a> {
    pub place: &'a mut Id<Place>,
    pub difficulty: &'a mut Id<Difficulty>,
    pub character: &'a mut Id<Character>,
    pub weapon: &'a mut Id<Weapon>,
    pub wave: &'a mut u32,
    /// A shop needs a wave to follow its own.
    pub is_in_shop: bool,
    /// Endless play never runs out of waves.
    pub is_endless: bool,
}

impl Needed<'_> {
    /// Takes the first place, the next easier difficulty, the first character and that character's
    /// first weapon. A run that is past the waves which are left goes back to the last.
    pub fn replace_retired(self, content: &Content) -> Vec<Loss> {
        let Self { place, difficulty, character, weapon, wave, is_in_shop, is_endless } = self;
        let changes = content.id_changes;
        let new_place = replace_retired(
            place,
            (changes, content.places),
            |it| it.name,
            |_| content.places.rows().first(),
        );
        let new_difficulty = replace_retired(
            difficulty,
            (changes, content.difficulties),
            |it| it.name,
            |gone| gone.row_before(&content.ladder(), |it| it.order),
        );
        let new_character = replace_retired(
            character,
            (changes, content.characters),
            |it| it.name,
            |_| {
                let wielder = content
                    .weapons
                    .get(*weapon)
                    .and_then(|it| content.characters.get(it.character));
                wielder.or(content.characters.rows().first())
            },
        );
        let own = content.weapons_of(*character).first().copied();
        let mut new_weapon =
            replace_retired(weapon, (changes, content.weapons), |it| it.name, |_| own);
        let is_anothers = content.weapons.get(*weapon).is_some_and(|it| it.character != *character);
        if let Some(own) = own.filter(|_| is_anothers && new_character.or(new_weapon).is_some()) {
            *weapon = own.id;
            new_weapon.iter_mut().for_each(|loss| loss.stand_in = Some(own.name));
        }
        let lost_wave =
            changes.into_iter().rfind(|it| it.table == Wave::TABLE && it.new_id.is_none());
        let last =
            content.waves_of(*place).into_iter().nth_back(is_in_shop.into()).map(|it| it.number);
        let last = last.filter(|last| last < wave && (new_place.is_some() || lost_wave.is_some()));
        let last = last.filter(|_| !is_endless);
        *wave = last.unwrap_or(*wave);
        let lost_wave = last.and(lost_wave).map(|row| Loss { row, stand_in: None });
        [new_place, new_difficulty, new_character, new_weapon, lost_wave]
            .into_iter()
            .flatten()
            .collect()
    }
}
