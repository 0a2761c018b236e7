//! The whole program.

fn main() -> std::process::ExitCode {
    xtask::main()
}
