//! Live reload on real files: a checkout whose only workbook is a CSV file of the frozen texts.

use std::{fs, path::Path, thread, time::Duration};

use game_engine::{Device, Input, Program, Shape, testing::Player};
use sheetbake_types::Message;
use tempfile::TempDir;

use super::{switching::after, *};
use crate::live::{self, Fault, Jump, Live, Proofreader, Reload};

impl Reload for Stroll {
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
