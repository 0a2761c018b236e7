//! The JSON keys that programs may count on in every game.

use serde_json::{Value, json};

use crate::{
    commands::run_in,
    repository::Repository,
    survivors::{column, total},
};

/// Each game, with a bot that is quick.
const GAMES: [(&str, &str); 3] =
    [("sanguopai", "naive"), ("survivors", "still"), ("rpg", "expert")];

fn played(repository: &Repository, (game, bot): (&str, &str), more: &str) -> Value {
    let line = format!("balance --game {game} --bot {bot} --runs 2 --seed 4 --format json {more}");
    let (code, out, error) = run_in(repository.path(), &Vec::from_iter(line.split_whitespace()));
    assert_eq!((code, error.as_str()), (0, ""), "{line}");
    let result: Value = serde_json::from_str(&out).unwrap();
    let heading = ["game", "bot", "seed", "runs"].map(|key| &result[key]);
    assert_eq!(json!(heading), json!([game, bot, 4, 2]));
    assert_eq!(result.get("tier").map(Value::is_null), Some(game == "rpg"), "{result}");
    result
}

#[test]
fn every_game_tells_its_wins_and_losses_alike() {
    let repository = Repository::new();
    for game in GAMES {
        let result = played(&repository, game, "");
        let wins = result["wins"].as_u64().unwrap();
        assert_eq!(result["win_rate"], wins as f64 / 2.0);
        assert_eq!(result["interval"].as_array().map(Vec::len), Some(2));
        assert!(wins + total(&result, "stages", "lost") <= 2, "{result}");
        if game.0 == "survivors" {
            assert!(column(&result, "killers", "id")[0].is_string(), "{result}");
        }
    }
}

#[test]
fn every_game_tells_a_change_in_its_wins_alike() {
    let repository = Repository::new();
    for game in GAMES {
        let result = played(&repository, game, "--against HEAD");
        assert_eq!(result["commit"], repository.git(&["rev-parse", "HEAD"]));
        let keys = Vec::from_iter(result["usual"]["wins"].as_object().unwrap().keys());
        let expected =
            ["before", "after", "only_before", "only_after", "change", "interval", "direction"];
        assert_eq!(keys, expected, "{game:?}");
    }
}
