//! The list of games, the assets that they share, and the start of the two binaries.
//!
//! This library only serves those binaries, and promises nothing to other crates.

mod arguments;
#[cfg(feature = "baked")]
mod baked;
mod games;
mod listing;
#[cfg(windows)]
mod message_box;
#[cfg(all(test, feature = "baked"))]
mod tests;

use std::process::ExitCode;

use game_engine::assets;
use game_host::{GameSwitcher, Outcome};
use game_window::{Identity, NoWindow, Until};

use crate::arguments::Arguments;

const IDENTITY: Identity = Identity { app_id: env!("CARGO_PKG_NAME"), icon: "icons/imperial_seal" };

#[cfg(feature = "baked")]
static ASSETS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");

#[doc(hidden)]
pub fn play_in_window() -> ExitCode {
    let outcome = cfg_select! {
        windows => message_box::around(run),
        _ => run(&Arguments::from_command_line().unwrap_or_else(|answer| answer.exit())),
    };
    exit(outcome.map(|()| ExitCode::SUCCESS))
}

#[cfg(feature = "baked")]
#[doc(hidden)]
pub fn play_in_terminal() -> ExitCode {
    assets::use_embedded(&ASSETS);
    exit(rpg_screens::terminal::run(game_tables::Baked::baked(), game_tables::Baked::baked()))
}

fn exit(outcome: Outcome<ExitCode>) -> ExitCode {
    outcome.unwrap_or_else(|message| {
        eprintln!("{message}");
        // As for any other wrong call.
        if message.is::<clap::Error>() { ExitCode::from(2) } else { ExitCode::FAILURE }
    })
}

fn run(arguments: &Arguments) -> Outcome<()> {
    #[cfg(feature = "live-reload")]
    if arguments.live {
        std::panic::set_hook(game_host::live::quiet_on_damaged_files(std::panic::take_hook()));
        // The designer's kit is not rebuilt when a picture is added or repainted.
        assets::use_folder("game/assets".into());
        if let Some((arguments::ToolTask::Proofread, scratch)) =
            arguments.tool_task.zip(arguments.common.data_dir.as_deref())
        {
            let posters = listing::posters();
            return games::GAMES.iter().try_for_each(|it| (it.print_overflows)(scratch, posters));
        }
        let opener = |game: &str| listing::Listing::named(game).open_live;
        let (root, launch, jump) = ("".as_ref(), arguments.launch(), &arguments.jump);
        let first = arguments.live_game(&launch)?;
        let switcher = game_host::live::switcher(root, &launch, first, jump, opener)?;
        return open_window(switcher, Until::PlayerQuits);
    }
    cfg_select! {
        feature = "baked" => {
            assets::use_embedded(&ASSETS);
            baked::run(arguments)
        }
        _ => Err("This build holds no content. Start it with `cargo xtask play`.".into()),
    }
}

fn open_window(switcher: GameSwitcher, until: Until) -> Outcome<()> {
    let advice = switcher.no_window_advice.clone();
    game_window::run(switcher, IDENTITY, until).map_err(|NoWindow(cause)| {
        cause.into_iter().fold(advice, |advice, cause| format!("{advice}\n{cause}")).into()
    })
}
