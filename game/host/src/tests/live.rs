//! Live reload on real files: a checkout whose only workbook is a CSV file of the frozen texts.

use std::{fs, path::Path, thread, time::Duration};

use game_common::Image;
use game_engine::{Device, Game, Input, Program, Shape, assets, testing::Player};
use sheetbake_types::Message;
use tempfile::TempDir;

use super::{switching::after, *};
use crate::live::{self, Fault, Jump, Live, Proofreader, Reload, SaveKind};

impl Reload for Stroll {
    type Saved = Diary;

    fn continue_saved(&mut self) {
        self.dashes = self.diary.get().0;
    }

    fn jump(&mut self, jump: &Jump) -> Result<(), Message> {
        self.dashes = jump.wave.unwrap_or(0);
        Ok(())
    }

    fn swap(&mut self, _: &'static Content) -> Result<(), Fault> {
        Ok(())
    }

    fn proofread(_: &mut Proofreader<Self>) -> Outcome<()> {
        Ok(())
    }
}

fn checkout() -> TempDir {
    let (root, font) =
        (TempDir::new().unwrap(), "game/assets/fonts/fusion-pixel-12px-proportional-tc.otf");
    for folder in ["game/assets/fonts", "content/common"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    fs::copy(project.join(font), root.path().join(font)).unwrap();
    save(root.path(), "paused", "Halt");
    root
}

/// Saves the texts, with the English of one row changed.
fn save(root: &Path, id: &str, english: &str) {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let rows = COMMON.texts.iter().map(|row| {
        let english = if row.id.key() == id { english } else { &row.text.en };
        format!("{},{},{}\n", row.id, quoted(&row.text.zh), quoted(english))
    });
    let csv = format!("id,text.zh,text.en\n代號,中文,英文\n{}", String::from_iter(rows));
    fs::write(root.join("draft"), csv).unwrap();
    fs::rename(root.join("draft"), root.join("content/common/texts.csv")).unwrap();
}

fn wait_until(player: &mut Player<Live<Stroll>>, words: &str) {
    assert!(comes(player, |it| it.shows(words)), "{words} is not among {:?}", player.words());
}

fn comes(
    player: &mut Player<Live<Stroll>>,
    has_come: impl Fn(&Player<Live<Stroll>>) -> bool,
) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        player.wait(0.02);
        has_come(player)
    })
}

fn playing(root: &Path) -> Player<Live<Stroll>> {
    let launch = launch(&root.join("data"), Some(Lang::En));
    Player::new(Live::open(root, &launch, &Jump::default()).unwrap())
}

#[test]
fn a_faulty_save_lists_its_cell_and_keeps_the_last_good_content_until_it_is_mended() {
    let root = checkout();
    let launch = launch(&root.path().join("data"), Some(Lang::En));
    let open = || Live::<Stroll>::open(root.path(), &launch, &Jump::default());
    let mut player = Player::new(open().unwrap());
    assert!(player.shows("Halt"));

    save(root.path(), "close", "{amuont}");
    let line = COMMON.texts.iter().position(|row| row.id.key() == "close").unwrap() + 3;
    let place = format!("texts.csv / C{line} / close / text.en");
    wait_until(&mut player, &place);
    assert!(player.shows("the game cannot fill in {amuont}") && player.shows("Halt"));
    assert!(open().err().unwrap().to_string().contains(&place));
    player.press(Control::Back);
    assert!(!player.shows(&place));
    player.click(Request::ListFaults.into());
    assert!(player.shows(&place));

    save(root.path(), "paused", "Another");
    wait_until(&mut player, "Another");
    assert!(!player.shows(&place));
}

#[test]
fn another_game_has_its_faults_listed_in_the_window_and_is_spared_the_jump() {
    let (root, jump) = (checkout(), Jump { wave: Some(5), ..Jump::default() });
    let launch = launch(&root.path().join("data"), Some(Lang::En));
    let opener: fn(&str) -> live::Open = |game| match game {
        Stroll::NAME => live::open::<Stroll>,
        _ => |root, launch, jump, faults| {
            live::open::<Stroll>(&root.join("other"), launch, jump, faults)
        },
    };
    let switcher = &mut live::switcher(root.path(), &launch, Stroll::NAME, &jump, opener).unwrap();
    let lists_fault = |switcher: &GameSwitcher| {
        switcher.shapes().iter().any(|it| matches!(it, Shape::Text(it) if it.text.contains(".otf")))
    };
    assert_eq!(after(switcher, &[Control::Back, Control::Shortcut('E')]), "Halt 5");
    assert!(lists_fault(switcher), "the other game has no checkout yet");
    after(switcher, &[Control::Back]);
    switcher.handle(Input::Press(Control::Shortcut('E')));
    assert!(switcher.tick(0.02, Steering::default(), Device::Keyboard).has_moved);
    after(switcher, &[Control::Back]);
    assert!(!lists_fault(switcher));

    let other = checkout();
    fs::rename(other.path(), root.path().join("other")).unwrap();
    assert_eq!(after(switcher, &[Control::Shortcut('E')]), "Halt 1");
}

#[test]
fn a_warning_is_shown_while_the_game_goes_on_with_the_new_content() {
    let (root, texts) = (checkout(), "content/common/texts.csv");
    let mut player = playing(root.path());
    let doubtful = fs::read_to_string(root.path().join(texts)).unwrap().replace("Halt", "Another");
    fs::write(root.path().join("draft"), doubtful.replacen("text.en", "text.en,colour", 1))
        .unwrap();
    fs::rename(root.path().join("draft"), root.path().join(texts)).unwrap();
    // These texts are read twice: as the common ones, and as this game's own.
    wait_until(&mut player, "Warnings: 2");
    assert!(player.shows("colour") && player.shows("Another") && player.game().is_real_time());

    player.wait(60.0);
    assert!(player.shows("Warnings: 2") && !player.shows("colour"));
    player.click(Request::ListWarnings.into());
    assert!(player.shows("texts.csv / D1"), "{:?}", player.words());

    save(root.path(), "paused", "Mended");
    wait_until(&mut player, "Mended");
    assert!(!player.shows("Warnings") && player.game().is_real_time());
}

#[test]
fn a_half_written_picture_is_only_a_warning_and_is_taken_once_it_is_whole() {
    let root = checkout();
    let (mut player, file) = (playing(root.path()), root.path().join("game/assets/flag.png"));
    let [red, blue] = [[200, 0, 0, 255], [0, 0, 200, 255]].map(|colour| Image {
        width: 8,
        height: 8,
        pixels: vec![colour; 64],
    });
    fs::write(&file, red.encode()).unwrap();
    assert!(comes(&mut player, |_| assets::picture("flag") == Some(&red)));

    fs::write(&file, &blue.encode()[..45]).unwrap();
    wait_until(&mut player, "flag.png");
    assert!(assets::picture("flag") == Some(&red) && player.game().is_real_time());

    fs::write(&file, blue.encode()).unwrap();
    assert!(comes(&mut player, |_| assets::picture("flag") == Some(&blue)));
    assert!(!player.shows("Warnings"));
}

const DIARY: &str = r#"{"version":1,"data":3}"#;

#[test]
fn a_players_save_is_played_on_a_copy_however_it_is_given() {
    let (root, own) = (checkout(), TempDir::new().unwrap());
    fs::create_dir(own.path().join("stroll")).unwrap();
    let files = ["stroll/diary.json", "sent to us.txt"].map(|name| own.path().join(name));
    files.iter().for_each(|file| fs::write(file, DIARY).unwrap());
    for source in [own.path(), &files[0], &files[1]] {
        let data = TempDir::new().unwrap();
        let launch = launch(data.path(), Some(Lang::En));
        let game = live::copy_saves(source, &launch, &[SaveKind::of::<Stroll>()], None);
        assert_eq!(game.unwrap(), Stroll::NAME);
        let jump = Jump { save: Some(Some(source.into())), ..Jump::default() };
        let mut player = Player::new(Live::<Stroll>::open(root.path(), &launch, &jump).unwrap());
        assert_eq!(player.game().host.dashes, 3);
        player.wait(5.0);
        assert_ne!(fs::read_to_string(data.path().join("stroll/diary.json")).unwrap(), DIARY);
    }
    assert!(files.iter().all(|file| fs::read_to_string(file).unwrap() == DIARY));
    assert_eq!(fs::read_dir(own.path()).unwrap().count(), 2);
}

#[test]
fn what_holds_no_save_of_the_game_is_refused_by_name() {
    let own = TempDir::new().unwrap();
    fs::write(own.path().join("whole.json"), DIARY).unwrap();
    fs::write(own.path().join("torn.json"), &DIARY[..9]).unwrap();
    for (file, asked, reason) in [
        ("gone.json", None, "there is no"),
        ("torn.json", None, "holds no saved game"),
        ("whole.json", Some("rpg"), "a save of stroll, but none of rpg"),
    ] {
        let data = TempDir::new().unwrap();
        let (launch, kinds) = (launch(data.path(), Some(Lang::En)), [SaveKind::of::<Stroll>()]);
        let refusal = live::copy_saves(&own.path().join(file), &launch, &kinds, asked).unwrap_err();
        let refusal = refusal.to_string();
        assert!(refusal.contains(reason) && refusal.contains(file), "{refusal}");
    }
}
