//! Plays the game with no window. Run it with `cargo test`.

use platform::{Options, Result, Script, Session};

#[test]
fn the_arrows_move_the_square() -> Result<()> {
    let script = Script::parse("hold right 1-10\nhold up 11-60")?;
    let mut session = Session::new(my_game::app(), Options::scripted(0, script))?;

    let mut table = String::new();
    for tick in [0, 10, 20, 60] {
        session.run_to(tick)?;
        for square in session.report().rects("square") {
            table += &format!("tick {tick}: x = {}, y = {}\n", square.x, square.y);
        }
    }
    // After a change to the rules, `cargo insta review` writes the new table here.
    insta::assert_snapshot!(table, @"
    tick 0: x = 304, y = 164
    tick 10: x = 344, y = 164
    tick 20: x = 344, y = 124
    tick 60: x = 344, y = 0
    ");
    Ok(())
}
