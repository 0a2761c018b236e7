//! `cargo xtask play`: saves reach the running game.

use game_engine::Game;
use game_host::live::{self, Jump};
use sanguopai_schema::Portrait;

use super::*;

type Designer = live::testing::Designer<Sanguopai>;

/// In a new run with a winning deal.
fn jumped(content: Content, lang: Lang, jump: &Jump) -> Result<Designer, String> {
    let mut designer = Designer::open(content, lang, jump)?;
    let live = designer.player.game_mut();
    live.host.opening.deck = deck(&WINNING_DEAL);
    live.act(Action::TryAgain);
    live.finish_animations();
    Ok(designer)
}

/// Holds `general_0`, and has won one hand against an enemy of 5,000 morale.
fn mid_battle() -> Designer {
    let mut designer = jumped(fixture(5000, 2), Lang::En, &jump("1", "general_0")).unwrap();
    designer.player.click(PLAY);
    designer.player.press(Control::Confirm);
    assert!(view(&designer).morale() < 5000);
    designer
}

fn says_reloaded(designer: &Designer) -> bool {
    designer.player.shows(&designer.game().words.get(CommonKey::LiveReloaded))
}

fn view(designer: &Designer) -> View<'_> {
    designer.game().session.as_ref().unwrap().run.view()
}

fn jump(stage: &str, generals: &str) -> Jump {
    let (stage, generals) = (Some(stage.into()), Some(generals.into()));
    Jump { stage, generals, money: Some(777), ..Jump::default() }
}

fn with_generals(content: Content, edit: impl Fn(General) -> General) -> Content {
    Content { generals: content.generals.iter().copied().map(edit).collect(), ..content }
}

#[test]
fn a_battle_keeps_its_cards_and_damage_and_takes_the_new_numbers() {
    let mut designer = mid_battle();
    let shown = view(&designer);
    let (hand, dealt, hands) = (shown.hand().to_vec(), 5000 - shown.morale(), shown.hands_left());
    let mut edited = with_generals(fixture(9000, 2), |row| General { value: Some(61.0), ..row });
    edited.settings =
        edited.settings.iter().map(|it| Settings { hands: 5, discards: 1, ..*it }).collect();
    designer.save(edited);
    let shown = view(&designer);
    assert_eq!((shown.hand(), shown.morale()), (&hand[..], 9000 - dealt));
    assert_eq!((shown.hands_left(), shown.discards_left()), (hands + 2, 1));
    assert!(designer.player.shows("+61") && designer.player.shows("9,000"));
    assert!(says_reloaded(&designer) && designer.player.game().is_moving());

    designer.save(fixture(1, 2));
    assert_eq!(view(&designer).morale(), 1);
}

#[test]
fn an_edited_portrait_is_drawn_anew() {
    let mut designer = mid_battle();
    let before = designer.player.pictures();
    let portrait = Some(Portrait { beard: None, ..CONTENT.generals.rows()[1].portrait.unwrap() });
    designer.save(with_generals(fixture(5000, 2), |row| General { portrait, ..row }));
    assert_ne!(designer.player.pictures(), before);
}

#[test]
fn content_without_a_held_row_waits_until_the_row_is_let_go() {
    let mut designer = mid_battle();
    let edited = fixture(9000, 2);
    designer
        .save(Content { generals: edited.generals.iter().skip(1).copied().collect(), ..edited });
    assert!(designer.player.shows("this run uses the row \"general_0\""));
    assert_eq!(view(&designer).full_morale(), 5000);

    designer.player.press(Control::Back);
    designer.player.click(Action::inspect(Subject::Held(0)));
    designer.player.click(Action::Rule(Command::Sell(0)));
    assert_eq!(view(&designer).full_morale(), 9000);
    assert!(says_reloaded(&designer));
}

#[test]
fn a_new_run_takes_the_waiting_content_and_starts_without_the_row_that_is_gone() {
    let mut designer = mid_battle();
    designer.save(fixture(9000, 0));
    designer.player.press(Control::Back);
    designer.player.click_each(&[Action::Open(Dialog::Pause), Action::Show(Screen::Title)]);
    designer.player.click_each(&[Action::Show(Screen::NewRun), Action::Open(Dialog::Abandon)]);
    designer.player.click(Action::Start);
    assert_eq!((view(&designer).morale(), view(&designer).generals().count()), (9000, 0));
}

#[test]
fn a_jump_takes_numbers_ids_and_names() {
    let (enemy, generals) = (CONTENT.chronicle()[2], CONTENT.generals.rows());
    let names = format!("{}，{}, {}", generals[0].name.zh, generals[1].id, generals[2].name.en);
    for stage in ["3", &enemy.id.to_string()] {
        let designer = jumped(*CONTENT, Lang::Zh, &jump(stage, &names)).unwrap();
        let shown = view(&designer);
        assert_eq!((shown.stage(), shown.stages_cleared(), shown.enemy().id), (2, 2, enemy.id));
        assert!(shown.generals().map(|it| it.id).eq(first_generals(&CONTENT, 3)));
    }
    let designer = jumped(fixture(9, 1), Lang::En, &jump("2", "")).unwrap();
    assert_eq!(view(&designer).money(), 777);
}

#[test]
fn a_wrong_jump_names_the_flag_and_the_cause() {
    let namesake = CONTENT.generals.rows()[0].name.zh;
    for (lang, stage, generals, error) in [
        (Lang::En, "0", "", "--stage: there is no stage 0; they run from 1 to 2"),
        (Lang::Zh, "3", "", "--stage：沒有第 3 關"),
        (Lang::En, "enemi_1", "", "The nearest: enemy_1"),
        (Lang::En, "1", "general_0,general_0", "\"general_0\" is given twice"),
        (Lang::En, "1", &namesake, "one of these ids: general_0, general_1"),
    ] {
        let told = jumped(fixture(9, 2), lang, &jump(stage, generals)).err().unwrap();
        assert!(told.contains(error), "{told}");
    }
}

#[test]
fn an_edited_common_text_reaches_the_game() {
    let mut designer = mid_battle();
    designer.player.press(Control::Back);
    let mut rows = COMMON.texts.rows().to_vec();
    rows.iter_mut().find(|row| row.id.key() == "paused").unwrap().text.en = Text::new("Halt");
    let common = game_common::Content { texts: rows.into_iter().collect(), ..*COMMON };
    designer.save_both(*designer.game().words.content, common);
    assert!(designer.player.shows_in_full("Halt"));
}

#[test]
fn a_jump_takes_a_tier_and_relics_and_every_new_run_keeps_them() {
    let (tier, relics) = (*CONTENT.ladder().last().unwrap(), &CONTENT.relics.rows()[..2]);
    let names = Some(format!("{}、{}", relics[0].name.zh, relics[1].id));
    let asked = Jump { tier: Some(tier.name.zh.to_string()), relics: names, ..Jump::default() };
    let designer = jumped(*CONTENT, Lang::En, &asked).unwrap();
    assert_eq!(view(&designer).tier().id, tier.id);
    assert!(view(&designer).relics().eq(relics));

    let error = |jump| jumped(*CONTENT, Lang::En, &jump).err().unwrap();
    let misspelt = error(Jump { relics: Some("imperial_seel".into()), ..Jump::default() });
    assert!(misspelt.starts_with("--relics") && misspelt.ends_with("imperial_seal"), "{misspelt}");
    let partial = error(Jump { relics: Some("玉璽".into()), ..Jump::default() });
    assert!(partial.contains("傳國玉璽"), "{partial}");
    let unknown = error(Jump { tier: Some("nightmare".into()), ..Jump::default() });
    assert!(unknown.contains("There are: standard (Standard), heaven"), "{unknown}");
}

#[test]
fn a_repainted_layer_changes_the_portraits_that_are_made_of_it() {
    let layered = |row: &&General| row.portrait.is_some_and(|it| it.picture.is_none());
    let general = CONTENT.generals.iter().find(layered).unwrap();
    let mut designer = jumped(*CONTENT, Lang::En, &jump("1", &general.id.to_string())).unwrap();
    let face = general.portrait.unwrap().face.unwrap();
    assert!(designer.shows_when_repainted(&format!("portraits/face/{face}")));
}

#[test]
fn a_players_save_opens_in_its_run_and_nothing_is_unlocked_for_it() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/src/saves/samples/v1-market");
    let mut designer = Designer::on_save(*CONTENT, sample.as_ref());
    designer.save(*CONTENT);
    assert_eq!(designer.game().screen, Screen::Run);
    assert_eq!(view(&designer).phase(), sanguopai_rules::Phase::Market);
    let earned = designer.game().saves.profile.get().achievements.len();
    assert!((1..CONTENT.achievements.len()).contains(&earned), "{earned}");
}

#[test]
fn a_jump_takes_a_lord() {
    let lord = CONTENT.lords_in_order()[1];
    let asked = Jump { lord: Some(lord.name.zh.to_string()), ..Jump::default() };
    let designer = Designer::open(*CONTENT, Lang::En, &asked).unwrap();
    assert_eq!(view(&designer).lord(), Some(lord));
}
