//! `cargo learn`. The alias is in `.cargo/config.toml`.

fn main() -> std::process::ExitCode {
    fledgling_learn::main()
}
