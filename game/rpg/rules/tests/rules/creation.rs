use super::*;

#[test]
fn modifiers_round_down() {
    assert_eq!([3, 7, 9, 10, 11, 12, 18].map(modifier), [-4, -2, -1, 0, 0, 1, 4]);
}

#[test]
fn a_score_is_four_dice_less_the_lowest() {
    let rules = World::new().rules();
    let rolls =
        Vec::from_iter((0..500).flat_map(|seed| Creation::new(&rules, seed).rolls().clone()));
    for roll in &rolls {
        assert_eq!(roll.dice.len(), 4);
        assert_eq!(
            roll.score as u32,
            roll.dice.iter().sum::<u32>() - roll.dice.iter().min().unwrap()
        );
    }
    let mean = f64::from(rolls.iter().map(|roll| roll.score).sum::<i32>()) / 3000.0;
    assert!((mean - 12.24).abs() < 0.2, "{mean}");
}

#[test]
fn the_player_assigns_the_rolls_and_the_race_adds_to_them() {
    let world =
        World::new().with(json!({ "races": [{ "id": "human", "bonus": { "charisma": 2 } }] }));
    let creation = Creation::new(&world.rules(), 7);
    let mut hero = creation.quick("Ann");
    assert_eq!(hero.assignment[0], Ability::Strength);
    hero.assignment.reverse();
    let scores = creation.begin(&hero).unwrap().0.sheet().scores;
    assert_eq!(scores.charisma, creation.rolls()[0].score + 2);
    assert_eq!(scores.strength, creation.rolls()[5].score);

    let refusal = |hero| creation.begin(&hero).unwrap_err();
    assert_eq!(
        refusal(Hero { assignment: [Ability::Wisdom; 6], ..hero.clone() }),
        SetupError::AbilityTwice
    );
    assert_eq!(refusal(Hero { name: " \u{7} ".into(), ..hero }), SetupError::NoName);
}

#[test]
fn a_name_loses_its_control_characters() {
    assert_eq!(clean_name(" 阿爾\u{1b}薩斯 \n the Bold").unwrap(), "阿爾薩斯 the Bold");
}

#[test]
fn the_kit_is_worn_and_the_background_pays() {
    let adventure = World::new()
        .with(json!({
            "items": [{ "id": "sword", "kind": "weapon" }, { "id": "fork", "kind": "weapon" }],
            "jobs": [{ "id": "fighter", "items": ["sword"] }],
            "backgrounds": [{ "id": "farmer", "items": ["fork", "fork"], "gold": 12.5 }],
        }))
        .begin();
    assert_eq!(adventure.worn(Slot::Weapon).unwrap().id, id("sword"));
    assert_eq!((held(&adventure, "fork"), adventure.sheet().money), (2, 1250));
}

#[test]
fn each_ability_does_what_the_rules_say() {
    let sheet = |ability: &str| World::new().staged(json!({ "scores": { ability: 14 } })).sheet();
    let strong = sheet("strength");
    assert_eq!((strong.hit, strong.damage.bonus, strong.capacity), (2, 2, 100.0));
    assert_eq!((sheet("dexterity").ac, sheet("dexterity").saves.breath), (7, 13));
    assert_eq!(sheet("constitution").max_health, 102);
    assert_eq!((sheet("intelligence").max_mana, sheet("intelligence").saves.spells), (6, 14));
    assert_eq!(sheet("wisdom").saves.spells, 14);
}

#[test]
fn enough_experience_brings_several_levels_with_their_dice_and_spells() {
    let mut adventure = World::arena()
        .with(json!({
            "monsters": [{ "id": "post", "hp": "0d1+1", "xp": 700 }],
            "jobs": [{ "id": "fighter", "hit_die": "0d1+5", "mana_die": "0d1+2" }],
            "levels": [{ "level": 4, "xp": 600, "hit": 2, "prime": 1 }],
            "spells": [{ "id": "bolt", "level": 3, "damage": "1d4" }],
        }))
        .begin();
    play(&mut adventure, &[EAST]);
    let events = fight_out(&mut adventure);
    let gains = picked!(events, Event::LevelledUp { level, health, mana } => (level, health, mana));
    assert_eq!(gains, [(2, 5, 2), (3, 5, 2), (4, 5, 2)]);
    assert_eq!(picked!(events, Event::Learnt(spell) => spell.id), [id("bolt")]);
    let sheet = adventure.sheet();
    assert_eq!((sheet.hit, sheet.scores.strength, sheet.next_level_xp), (2, 11, None));
}

#[test]
fn a_new_level_costs_no_mana_however_dim_the_hero() {
    let mut adventure = World::arena()
        .with(json!({
            "jobs": [{ "id": "fighter", "mana_die": "0d1+1" }],
            "monsters": [{ "id": "post", "hp": "0d1+1", "xp": 100 }],
        }))
        .staged(json!({ "scores": { "intelligence": 4 }, "rolled_mana": 6 }));
    assert_eq!(adventure.sheet().max_mana, 3);
    let events = [play(&mut adventure, &[EAST]), fight_out(&mut adventure)].concat();
    assert_eq!(picked!(events, Event::LevelledUp { mana, .. } => mana), [0]);
    assert_eq!((adventure.sheet().level, adventure.sheet().max_mana), (2, 3));
}
