fn main() -> std::process::ExitCode {
    std::panic::set_hook(sheetbake::quiet_on_damaged_files(std::panic::take_hook()));
    sheetbake::main()
}
