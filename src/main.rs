//! The `castell` program.

fn main() -> std::process::ExitCode {
    castell::run_command_line()
}
