//! The `queens2n` command.

fn main() -> std::process::ExitCode {
    queens2n::cli::main()
}
