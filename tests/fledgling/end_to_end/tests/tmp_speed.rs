use platform::*;
#[test]
fn speed() {
    let mut s = Session::new(
        chapter19::app(),
        Options {
            record: true,
            ..Options::default()
        },
    )
    .unwrap();
    s.tick(&Input::PRESS).unwrap();
    for _ in 0..36000 {
        let i = checks::bot(s.report());
        s.tick(&i).unwrap();
        if s.ticks() < 2 {
            println!("restart");
        }
    }
    println!("{} {:?}", s.ticks(), s.report().values());
    s.freeze(true);
    s.show_hitboxes(true);
    std::fs::write("/tmp/trail.png", s.picture().to_png().unwrap()).unwrap();
    std::fs::write("/tmp/ch19.txt", s.recording().to_string()).unwrap();
    for _ in 0..8 {
        let t = std::time::Instant::now();
        s.seek(s.ticks() - 1).unwrap();
        println!("{:?}", t.elapsed());
    }
}
