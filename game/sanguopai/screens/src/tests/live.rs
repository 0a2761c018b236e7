//! `cargo xtask play`: saves reach the running game.

use std::{fs, thread, time::Duration};

use easy_ext::ext;
use game_engine::Game;
use game_host::{
    live::{self, Jump, testing::checkout},
    testing::launch,
};
use sanguopai_schema::Portrait;

use super::*;

type Live = live::Live<Sanguopai>;

type Designer = live::testing::Designer<Sanguopai>;

#[ext(Situations)]
impl Designer
where
    Self: Sized,
{
    /// In a new run with a winning deal.
    fn dealt(content: Content, lang: Lang, jump: &Jump) -> Result<Self, String> {
        let mut designer = Self::open(content, lang, jump)?;
        let live = designer.player.game_mut();
        live.host.opening.deck = deck(&WINNING_DEAL);
        live.act(Action::TryAgain);
        live.finish_animations();
        Ok(designer)
    }

    /// Holds `general_0`, and has won one hand against an enemy of 5,000 morale.
    fn mid_battle() -> Self {
        let mut designer =
            Self::dealt(fixture(5000, 2), Lang::En, &jump("1", "general_0")).unwrap();
        designer.player.click(PLAY);
        designer.player.press(Control::Confirm);
        assert!(designer.view().morale() < 5000);
        designer
    }

    fn view(&self) -> View<'_> {
        self.game().session.as_ref().unwrap().run.view()
    }
}

fn jump(stage: &str, generals: &str) -> Jump {
    Jump {
        stage: Some(stage.into()),
        generals: Some(generals.into()),
        money: Some(777),
        ..Jump::default()
    }
}

fn says(player: &testing::Player<Live>, key: CommonKey) -> bool {
    player.shows(&player.game().host.words.get(key))
}

fn with_generals(content: Content, edit: impl Fn(General) -> General) -> Content {
    Content { generals: content.generals.iter().copied().map(edit).collect(), ..content }
}

#[test]
fn a_battle_keeps_its_cards_and_damage_and_takes_the_new_numbers() {
    let mut designer = Designer::mid_battle();
    let view = designer.view();
    let (hand, dealt, hands) = (view.hand().to_vec(), 5000 - view.morale(), view.hands_left());
    let mut edited = with_generals(fixture(9000, 2), |row| General { value: Some(61.0), ..row });
    edited.settings =
        edited.settings.iter().map(|it| Settings { hands: 5, discards: 1, ..*it }).collect();
    designer.save(edited);
    let view = designer.view();
    assert_eq!((view.hand(), view.morale()), (&hand[..], 9000 - dealt));
    assert_eq!((view.hands_left(), view.discards_left()), (hands + 2, 1));
    assert!(designer.player.shows("+61") && designer.player.shows("9,000"));
    assert!(says(&designer.player, CommonKey::LiveReloaded) && designer.player.game().is_moving());

    designer.save(fixture(1, 2));
    assert_eq!(designer.view().morale(), 1);
}

#[test]
fn an_edited_portrait_is_drawn_anew() {
    let mut designer = Designer::mid_battle();
    let before = designer.player.pictures();
    let portrait = Some(Portrait { beard: None, ..CONTENT.generals.rows()[1].portrait.unwrap() });
    designer.save(with_generals(fixture(5000, 2), |row| General { portrait, ..row }));
    assert_ne!(designer.player.pictures(), before);
}

#[test]
fn content_without_a_held_row_waits_until_the_row_is_let_go() {
    let mut designer = Designer::mid_battle();
    let edited = fixture(9000, 2);
    designer
        .save(Content { generals: edited.generals.iter().skip(1).copied().collect(), ..edited });
    assert!(designer.player.shows("this run uses the row \"general_0\""));
    assert_eq!(designer.view().full_morale(), 5000);

    designer.player.press(Control::Back);
    designer.player.click(Action::inspect(Subject::Held(0)));
    designer.player.click(Action::Rule(Command::Sell(0)));
    assert_eq!(designer.view().full_morale(), 9000);
    assert!(says(&designer.player, CommonKey::LiveReloaded));
}

#[test]
fn a_new_run_takes_the_waiting_content_and_starts_without_the_row_that_is_gone() {
    let mut designer = Designer::mid_battle();
    designer.save(fixture(9000, 0));
    designer.player.press(Control::Back);
    let menus = [Action::Show(Screen::Title), Action::Show(Screen::NewRun)];
    designer.player.click(Action::Open(Dialog::Pause));
    for action in menus.into_iter().chain([Action::Open(Dialog::Abandon), Action::Start]) {
        designer.player.click(action);
    }
    assert_eq!((designer.view().morale(), designer.view().generals().count()), (9000, 0));
}

#[test]
fn a_jump_takes_numbers_ids_and_names() {
    let (enemy, generals) = (CONTENT.chronicle()[2], CONTENT.generals.rows());
    let names = format!("{}，{}, {}", generals[0].name.zh, generals[1].id, generals[2].name.en);
    for stage in ["3", &enemy.id.to_string()] {
        let designer = Designer::dealt(*CONTENT, Lang::Zh, &jump(stage, &names)).unwrap();
        let view = designer.view();
        assert_eq!((view.stage(), view.enemy().id), (2, enemy.id));
        assert!(view.generals().map(|it| it.id).eq(first_generals(&CONTENT, 3)));
    }
    let designer = Designer::dealt(fixture(9, 1), Lang::En, &jump("2", "")).unwrap();
    assert_eq!(designer.view().money(), 777);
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
        let told = Designer::dealt(fixture(9, 2), lang, &jump(stage, generals)).err().unwrap();
        assert!(told.contains(error), "{told}");
    }
}

/// The `texts` table as a CSV file, with `edit` applied to the English.
fn texts_csv(edit: impl Fn(&str, &str) -> String) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let rows = CONTENT.texts.iter().map(|row| {
        let english = edit(&row.id.key(), &row.text.en);
        format!("{},{},{}\n", row.id, quoted(&row.text.zh), quoted(&english))
    });
    format!("id,text.zh,text.en\n代號,中文,英文\n{}", String::from_iter(rows))
}

fn wait_until(player: &mut testing::Player<Live>, words: &str) {
    let has_come = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        player.wait(0.02);
        player.shows(words)
    });
    assert!(has_come, "{words} is not among {:?}", player.words());
}

#[test]
fn a_faulty_save_lists_its_cell_and_keeps_the_last_good_content_until_it_is_mended() {
    let root = checkout();
    let workbooks = root.path().join(game_workbooks::workbooks::<Content>());
    let save = |changed: &str, text: &str| {
        let csv = texts_csv(|id, old| if id == changed { text } else { old }.into());
        fs::write(workbooks.join("draft.tmp"), csv).unwrap();
        fs::rename(workbooks.join("draft.tmp"), workbooks.join("texts.csv")).unwrap();
    };
    fs::remove_file(workbooks.join("texts.xlsx")).unwrap();
    save("hit", "Twist");
    let launch = launch(&root.path().join("data"), Some(Lang::En));
    let open = || Live::open(root.path(), &launch, &jump("1", ""));
    let mut player = testing::Player::new(open().unwrap());
    assert!(player.shows("Twist"));

    save("money", "{amuont}");
    let line = CONTENT.texts.iter().position(|row| row.id.key() == "money").unwrap() + 3;
    let place = format!("texts.csv / C{line} / money / text.en");
    wait_until(&mut player, &place);
    assert!(player.shows("the game cannot fill in {amuont}") && player.shows("Twist"));
    assert!(open().err().unwrap().to_string().contains(&place));
    player.press(Control::Back);
    assert!(!player.shows(&place));
    player.click(Request::ListFaults.into());
    assert!(player.shows(&place));

    save("hit", "Another");
    wait_until(&mut player, "Another");
    assert!(!says(&player, CommonKey::LiveFaults));
}

#[test]
fn an_edited_common_text_reaches_the_game() {
    let mut designer = Designer::mid_battle();
    designer.player.press(Control::Back);
    let mut rows = COMMON.texts.rows().to_vec();
    rows.iter_mut().find(|row| row.id.key() == "paused").unwrap().text.en = Text::new("Halt");
    let common = game_common::Content { texts: rows.into_iter().collect() };
    designer.save_both(*designer.game().words.content, common);
    assert!(designer.player.shows_in_full("Halt"));
}
