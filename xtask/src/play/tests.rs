use clap::{Args, Command, FromArgMatches};

use super::*;

fn passed_on(line: &str) -> Result<String, String> {
    let matches = Play::augment_args(Command::new("play")).get_matches_from(line.split(' '));
    let flags = Play::from_arg_matches(&matches).unwrap().flags();
    flags.map(|flags| flags.join(" ")).map_err(|error| error.to_string())
}

#[test]
fn a_flag_picks_its_game_and_is_refused_for_another() {
    assert_eq!(passed_on("play --seed 3").unwrap(), "--seed=3");
    assert_eq!(passed_on("play --wave 4").unwrap(), "--wave=4 --game=survivors");
    assert_eq!(passed_on("play --game RPG --place inn").unwrap(), "--place=inn --game=rpg");
    for line in ["play --game sanguopai --wave 4", "play --wave 4 --stage 2"] {
        assert_eq!(passed_on(line).unwrap_err(), "--wave is for survivors, not for sanguopai");
    }
}
