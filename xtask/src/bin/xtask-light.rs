//! The program without the feature `full`. It has a name of its own because it builds the whole
//! program while it runs, and Windows cannot replace a running program.

fn main() -> std::process::ExitCode {
    xtask::main()
}
