use super::*;

fn restore(game: &Game, saved: &Value) -> Result<Run, SetupError> {
    Run::restore(&game.rules(), serde_json::from_value(saved.clone()).unwrap())
}

#[test]
fn a_state_names_rows_by_key_and_survives_edits_to_the_content() {
    let game = Game::new().general(json!({})).ally(json!({ "id": "zhang_jiao" }));
    let saved = json!(game.deal(WIN).run.state());
    let mut edited = game.general(json!({ "id": "a_newcomer" }));
    edited.tables["generals"][1]["value"] = json!(80);
    edited.tables["generals"].as_array_mut().unwrap().rotate_left(1);
    assert_eq!(restore(&edited, &saved).unwrap().view().preview().unwrap().breakdown.damage, 320);
    let missing = SetupError::MissingRow { table: "generals", key: "zhang_jiao" };
    assert_eq!(restore(&Game::new(), &saved).err(), Some(missing));
}

#[test]
fn a_state_with_a_damaged_deck_is_refused() {
    let game = Game::new();
    let mut saved = json!(game.deal(WIN).run.state());
    saved["battle"]["deck"]["spent"] = saved["battle"]["deck"]["stock"].clone();
    assert_eq!(restore(&game, &saved).err(), Some(SetupError::BrokenDeck));
    saved["battle"]["deck"]["stock"][0] = json!(52);
    assert!(serde_json::from_value::<RunState>(saved).is_err());
}

#[test]
fn an_enemy_with_no_line_to_stop_at_draws_the_whole_deck() {
    for temperament in ["steady", "erratic"] {
        let game = Game::new().edit("enemies", json!({ "temperament": temperament }));
        let mut saved = json!(game.deal(WIN).run.state());
        saved["round"]["changes"] = json!({ "threshold": 1e300, "enemy_bust_line": 1e300 });
        let mut run = restore(&game, &saved).unwrap();
        run.apply(Command::Play).unwrap();
        assert_eq!(run.view().enemy_hand().len(), 50);
    }
}
