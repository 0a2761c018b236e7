//! The program behind `cargo xtask balance`, `tune` and `score`.

#[path = "../../src/game_list.rs"]
mod game_list;

/// The bots copy a run for each hand that they weigh, and the system's allocator took a fifth of their time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

macro_rules! bots {
    ($({ pages: $pages:ident, bot: $bot:ident, $($rest:tt)* })*) => {
        [$(playtest::Game::of::<$bot::Options>()),*]
    };
}

fn main() -> std::process::ExitCode {
    std::panic::set_hook(sheetbake::quiet_on_damaged_files(std::panic::take_hook()));
    playtest::main(&game_list::with_games!(bots))
}
