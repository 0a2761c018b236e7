fn main() -> std::process::ExitCode {
    sheetbake::main()
}
