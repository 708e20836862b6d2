//! A snapshot test in plain insta.

use chapter08::Bird;

/// The bird's top and speed on every tenth tick after a flap.
fn flight_after_a_flap() -> String {
    let mut bird = Bird::new().unwrap();
    bird.flap();

    let mut table = String::from("tick     top  speed\n");
    for tick in 1..=40 {
        bird.fall();
        if tick % 10 == 0 {
            let (top, speed) = (bird.position.y, bird.speed);
            table += &format!("{tick:<4} {top:>7.2} {speed:>6.2}\n");
        }
    }
    table
}

#[test]
fn a_flap_rises_for_twenty_ticks_then_falls() {
    insta::assert_snapshot!(flight_after_a_flap(), @r"
    tick     top  speed
    10    171.75  -2.50
    20    160.50   0.00
    30    174.25   2.50
    40    213.00   5.00
    ");
}
