// Does not mask the canvas's red, so a top byte gets into it.

fn blend(under: u32, over: u32) -> u32 {
    let mix =
        |below: u32, above: u32| ((above * alpha(over) + below * (255 - alpha(over))) / 255) as u8;
    rgb(
        mix(under >> 16, (over >> 16) & 0xff),
        mix((under >> 8) & 0xff, (over >> 8) & 0xff),
        mix(under & 0xff, over & 0xff),
    )
}
