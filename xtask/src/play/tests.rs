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
        let refusal = passed_on(line).unwrap_err();
        assert!(refusal.starts_with("--wave is for survivors, not for sanguopai\n"), "{refusal}");
    }
}

#[test]
fn flags_that_several_games_read_go_to_the_one_that_reads_the_rest() {
    assert_eq!(passed_on("play --tier earth").unwrap(), "--tier=earth --game=sanguopai");
    assert_eq!(passed_on("play --difficulty hard").unwrap(), "--difficulty=hard --game=survivors");
    let passed = passed_on("play --tier hard --relics a,b --wave 2").unwrap();
    assert_eq!(passed, "--relics=a,b --tier=hard --wave=2 --game=survivors");
    assert!(passed_on("play --game rpg --tier hard").unwrap_err().contains("not for rpg"));
}

#[test]
fn a_save_names_its_own_game_and_starts_no_new_run() {
    assert_eq!(passed_on("play --save run.json").unwrap(), "");
    assert!(passed_on("play --save --stage 2").unwrap_err().contains("cannot go with --save"));
}
