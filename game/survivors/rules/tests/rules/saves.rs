//! Saves, and moving a run onto new content.

use super::*;
use crate::shop::stocked;

fn shopping(tables: &Tables) -> Run {
    let mut run = tables.run_with(|setup| setup.crystals = 200);
    run.put("post", 0.0, 0.0);
    run.finish_wave();
    for command in
        [Command::Reroll, Command::BuyCard(1), Command::BuyRelic(2), Command::ToggleQuest(0)]
    {
        run.apply(command).unwrap();
    }
    run
}

fn load(tables: &Tables, save: Value) -> Result<Run, SetupError> {
    Run::restore(&tables.rules(), &serde_json::from_value::<Save>(save).unwrap())
}

#[test]
fn a_loaded_save_has_the_same_shop_and_the_same_future() {
    let tables = stocked()
        .set("difficulties", json!({ "refills": false }))
        .add("spawns", json!({ "wave": "second", "count": 9 }));
    let mut run = shopping(&tables);
    let mut loaded = load(&tables, json!(run.save())).unwrap();
    assert_eq!((loaded.shop(), loaded.stats()), (run.shop(), run.stats()));
    assert_eq!((loaded.player().health, loaded.player().charm), (4, 1));
    for run in [&mut run, &mut loaded] {
        run.apply(Command::Reroll).unwrap();
    }
    assert_eq!(loaded.shop(), run.shop());
    [&mut run, &mut loaded].into_iter().for_each(Run::next_wave);
    assert_eq!(loaded.player(), run.player());
    assert_eq!(loaded.finish_wave(), run.finish_wave());
    assert_eq!(loaded.save(), run.save());
}

#[test]
fn sorting_the_sheets_changes_no_save() {
    let run = shopping(&stocked());
    assert_eq!(load(&stocked().reversed(), json!(run.save())).unwrap().shop(), run.shop());
}

#[test]
fn there_is_no_saving_in_a_wave() {
    assert_eq!(stocked().run().save(), None);
}

#[test]
fn a_row_that_is_gone_is_named() {
    let run = shopping(&stocked());
    let card = run.cards().next().unwrap().0.id.to_string();
    let error = load(&stocked().without("cards", &card), json!(run.save())).unwrap_err();
    assert_eq!(error.to_string(), format!("cards has no row {card}"));
}

#[test]
fn no_tampering_with_a_number_makes_a_save_panic() {
    fn numbers(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Number(_) => found.push(path),
            Value::Array(items) => {
                items
                    .iter()
                    .zip(0..)
                    .for_each(|(it, key)| numbers(it, format!("{path}/{key}"), found));
            }
            Value::Object(fields) => {
                fields.iter().for_each(|(key, it)| numbers(it, format!("{path}/{key}"), found));
            }
            _ => {}
        }
    }
    let imp = json!({ "id": "imp", "health": 1, "experience": 50, "crystals": 3 });
    let tables = stocked().add("enemies", imp);
    let (rules, save, mut paths) = (tables.rules(), json!(shopping(&tables).save()), Vec::new());
    numbers(&save, String::new(), &mut paths);
    let mut played = 0;
    for path in &paths {
        for number in [json!(0), json!(3), json!(u32::MAX), json!(-1.5), json!(1e300)] {
            let mut save = save.clone();
            *save.pointer_mut(path).unwrap() = number;
            let Ok(save) = serde_json::from_value(save) else { continue };
            let Ok(mut run) = Run::restore(&rules, &save) else { continue };
            assert!(
                (1..=5).contains(&run.player().health) && run.cards().all(|(_, level)| level <= 3)
            );
            _ = run.apply(Command::Reroll);
            run.next_wave();
            run.put("imp", 20.0, 0.0);
            run.bump("post");
            played += 1;
        }
    }
    assert!(played > 2 * paths.len());
}

#[test]
fn a_reload_changes_the_numbers_in_the_middle_of_a_wave() {
    let tables = Tables::new()
        .add("enemies", json!({ "id": "imp" }))
        .holding(json!({ "first": plus("speed", 10.0) }));
    let mut run = tables.run();
    let post = run.put("post", 50.0, 0.0);
    run.put("imp", 500.0, 0.0);
    run.wait(0.5);
    let edited = tables
        .set("weapons", json!({ "attack": 50 }))
        .set("enemies", json!({ "health": 100 }))
        .without("enemies", "imp")
        .without("relics", "held_0")
        .add("spawns", json!({ "from": 1 }));
    run.reload(&edited.rules()).unwrap();
    assert_eq!((run.foes().len(), run.foe(post).health), (1, 99.0));
    assert_eq!(run.stats()[Stat::Speed], 120.0);
    run.wait(1.4);
    assert_eq!((run.foes().len(), run.foe(post).health), (2, 49.0));
}

#[test]
fn a_reload_that_takes_the_weapon_away_is_refused() {
    let mut run = Tables::new().run();
    let error = run.reload(&Tables::new().without("weapons", "gun").rules());
    assert_eq!(error, Err(SetupError::MissingRow { table: "weapons", id: "gun".into() }));
    assert_eq!((run.phase(), run.rules().content().weapons.len()), (Phase::Wave, 1));
}

#[test]
fn enemies_that_a_reload_takes_away_leave_room_for_others() {
    let tables = Tables::unarmed()
        .set("settings", json!({ "most_enemies": 1 }))
        .add("enemies", json!({ "id": "imp" }))
        .add("spawns", json!({ "from": 1 }));
    let mut run = tables.run();
    run.put("imp", 500.0, 0.0);
    run.reload(&tables.without("enemies", "imp").rules()).unwrap();
    run.wait(3.0);
    assert_eq!(run.foes().len(), 1);
}
