fn main() -> std::process::ExitCode {
    balance::cli::main()
}
