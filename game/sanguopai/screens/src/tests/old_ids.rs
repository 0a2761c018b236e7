//! The released saves, after rows were renamed or retired.

use game_host::storage::testing::{retiring, under_old_ids};
use serde_json::{Value, json};

use super::*;

const BATTLE: &str = include_str!("../saves/samples/v1-battle/run.json");
const MARKET: &str = include_str!("../saves/samples/v1-market/run.json");
const PROFILE: &str = include_str!("../saves/samples/v1-market/profile.json");

fn open(content: Content, run: &str, profile: &str) -> Player {
    Player::with_files(content, Lang::En, &[("run.json", run), ("profile.json", profile)])
}

fn run(player: &Player) -> &Run {
    &player.game().session.as_ref().unwrap().run
}

fn held(player: &Player) -> Value {
    json!([run(player).state(), player.game().saves.profile.get()])
}

#[test]
fn every_id_of_a_run_and_a_profile_follows_a_rename() {
    let tables = ["generals", "bonds", "schemes", "relics", "enemies", "tiers", "achievements"];
    for sample in [BATTLE, MARKET] {
        let (content, [old_run, old_profile]) =
            under_old_ids(&*CONTENT, &tables, [sample, PROFILE].map(str::to_owned));
        assert!(old_run.contains("old_standard") && old_profile.contains("old_bo_cai"));
        let player = open(content, &old_run, &old_profile);
        assert!(!player.says(CommonKey::RetiredNote) && !player.says(CommonKey::SaveTrouble));
        assert_eq!(held(&player), held(&open(*CONTENT, sample, PROFILE)));
    }
}

#[test]
fn a_run_and_a_profile_open_without_retired_rows_and_say_so_once() {
    let rows = [
        ("generals", "xu_chu"),
        ("relics", "imperial_seal"),
        ("schemes", "east_wind"),
        ("bonds", "wei_2"),
        ("achievements", "first_victory"),
    ];
    let mut player = open(retiring(&*CONTENT, &rows), BATTLE, PROFILE);
    assert!(player.says(CommonKey::RetiredNote) && player.shows("Xu Chu"));
    assert!(rows.iter().all(|(_, id)| !held(&player).to_string().contains(id)));
    let view = run(&player).view();
    assert_eq!((view.generals().len(), view.relics().count(), view.schemes().count()), (5, 1, 1));
    assert_eq!(player.game().saves.profile.get().history[6].generals.len(), 5);
    player.click(Action::Close);
    assert!(!player.says(CommonKey::RetiredNote));
    let before = held(&player);
    let player = player.relaunched(Some(Lang::En));
    assert!(!player.says(CommonKey::RetiredNote));
    assert_eq!(held(&player), before);
}

#[test]
fn a_battle_goes_on_against_the_next_enemy_on_another_tier_and_the_history_stays() {
    let chronicle = CONTENT.chronicle();
    let next = chronicle[chronicle.iter().position(|it| it.id.key() == "bo_cai").unwrap() + 1];
    let content = retiring(&*CONTENT, &[("enemies", "bo_cai"), ("tiers", "standard")]);
    let mut player = open(content, BATTLE, PROFILE);
    let view = run(&player).view();
    assert_eq!((view.enemy().id, view.tier().id), (next.id, content.ladder()[0].id));
    assert!(player.shows(&next.name.en));
    assert_eq!(player.game().saves.profile.get().history.len(), 7);
    player.click_each(&[Action::Close, Action::Show(Screen::History)]);
    assert!(player.shows("Bo Cai"));
}

#[test]
fn a_battle_just_won_against_a_retired_enemy_does_not_count_for_the_next() {
    let chronicle = CONTENT.chronicle();
    let next = chronicle[chronicle.iter().position(|it| it.id.key() == "bo_cai").unwrap() + 1];
    let won = BATTLE.replace(r#""phase":"round""#, r#""phase":"round_over""#);
    let won = won.replace(r#""morale":104"#, r#""morale":0"#);
    let mut run = run(&open(retiring(&*CONTENT, &[("enemies", "bo_cai")]), &won, PROFILE)).clone();
    for _ in ["to the market", "to the next battle"] {
        run.apply(Command::Continue).unwrap();
    }
    assert_eq!(run.view().enemy().id, next.id);
}

#[test]
fn a_market_leads_to_the_enemy_after_the_retired_one_and_loses_its_offers() {
    let [_, beaten, next, ..] = CONTENT.chronicle()[..] else { panic!() };
    let sample =
        MARKET.replace(r#""enemy":"cheng_yuanzhi""#, &format!(r#""enemy":"{}""#, beaten.id));
    let rows = [
        ("enemies", beaten.id.key().as_str()),
        ("generals", "cheng_yuanzhi"),
        ("generals", "dian_wei"),
    ];
    let player = open(retiring(&*CONTENT, &rows), &sample, PROFILE);
    let mut run = run(&player).clone();
    assert_eq!(run.view().offers().count(), 2);
    run.apply(Command::Continue).unwrap();
    assert_eq!(run.view().enemy().id, next.id);
}

#[cfg(feature = "live-reload")]
#[test]
fn a_running_game_follows_a_rename_and_then_a_retirement() {
    use game_host::{live, storage::testing::renaming};

    let jump = live::Jump { generals: Some("xu_chu".into()), ..Default::default() };
    let mut designer =
        live::testing::Designer::<Sanguopai>::open(*CONTENT, Lang::En, &jump).unwrap();
    let roster =
        |game: &Sanguopai| json!(game.session.as_ref().unwrap().run.state())["roster"].take();
    let renamed = renaming(&*CONTENT, &["xu_chu", "cheng_yuanzhi"]);
    designer.save(renamed);
    assert_eq!(roster(designer.game())[0]["id"], "xu_chu_new");
    assert!(!json!(designer.game().saves.profile.get()).to_string().contains("\"xu_chu\""));
    designer.save(retiring(&renamed, &[("generals", "xu_chu_new")]));
    assert_eq!(roster(designer.game()), json!([]));
    assert!(designer.player.shows("Xu Chu"));
}

#[test]
fn a_run_opens_without_its_retired_lord_formation_and_inscription_and_the_history_stays() {
    let rows = [
        ("lords", "cao_cao"),
        ("formations", "yoke"),
        ("inscriptions", "edge"),
        ("edits", "disband"),
    ];
    let (saved, profile) = (
        include_str!("../saves/samples/v2-market/run.json"),
        include_str!("../saves/samples/v2-market/profile.json"),
    );
    let player = open(retiring(&*CONTENT, &rows), saved, profile);
    let view = run(&player).view();
    assert_eq!((view.lord(), view.trained_formations().count(), view.deck().len()), (None, 0, 40));
    assert!(view.deck().into_iter().all(|card| view.inscription_on(card).is_none()));
    assert_eq!(player.game().saves.profile.get().history.len(), 1);
}
