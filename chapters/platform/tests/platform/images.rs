use fledgling_platform::*;
use png::{BitDepth, ColorType, Encoder, Info};

/// A PNG file whose scanlines, filter bytes included, are stored uncompressed.
fn file(info: Info, scanlines: &[u8]) -> Vec<u8> {
    let length = scanlines.len() as u16;
    let (low, high) = scanlines.iter().fold((1, 0), |(low, high), &byte| {
        let low = (low + u32::from(byte)) % 65521;
        (low, (high + low) % 65521)
    });
    let checksum = (high << 16 | low).to_be_bytes();
    let zlib = [
        &[0x78, 1, 1][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        scanlines,
        &checksum,
    ]
    .concat();

    let mut bytes = Vec::new();
    let mut writer = Encoder::with_info(&mut bytes, info)
        .unwrap()
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &zlib).unwrap();
    drop(writer);
    bytes
}

fn header(width: u32, height: u32, colour: ColorType, depth: u8) -> Info<'static> {
    let mut info = Info::with_size(width, height);
    info.color_type = colour;
    info.bit_depth = BitDepth::from_u8(depth).unwrap();
    info
}

#[test]
fn every_colour_type_and_depth_loads() {
    use ColorType::*;
    #[track_caller]
    fn check(colour: ColorType, depth: u8, clear: &[u8], row: &[u8], expected: [u32; 2]) {
        let mut info = header(2, 1, colour, depth);
        info.palette = (colour == Indexed).then(|| vec![1, 2, 3, 4, 5, 6].into());
        info.trns = (!clear.is_empty()).then(|| clear.to_vec().into());
        let image = Image::from_png("test.png", &file(info, &[&[0], row].concat())).unwrap();
        assert_eq!(image, Image::new(2, 1, expected.to_vec()));
    }
    check(Grayscale, 1, &[], &[0b0100_0000], [0xff000000, 0xffffffff]);
    check(Grayscale, 2, &[], &[0b0110_0000], [0xff555555, 0xffaaaaaa]);
    check(Grayscale, 4, &[], &[0x3c], [0xff333333, 0xffcccccc]);
    check(Grayscale, 8, &[0, 9], &[9, 8], [0x00090909, 0xff080808]);
    check(Grayscale, 16, &[], &[1, 1, 2, 2], [0xff010101, 0xff020202]);
    check(
        GrayscaleAlpha,
        8,
        &[],
        &[1, 2, 3, 4],
        [0x02010101, 0x04030303],
    );
    check(
        GrayscaleAlpha,
        16,
        &[],
        &[1, 1, 2, 2, 3, 3, 4, 4],
        [0x02010101, 0x04030303],
    );
    check(Indexed, 1, &[], &[0b1000_0000], [0xff040506, 0xff010203]);
    check(Indexed, 4, &[0], &[0x10], [0xff040506, 0x00010203]);
    check(Indexed, 8, &[7, 8], &[1, 0], [0x08040506, 0x07010203]);
    check(Rgb, 8, &[], &[1, 2, 3, 4, 5, 6], [0xff010203, 0xff040506]);
    check(
        Rgb,
        8,
        &[0, 4, 0, 5, 0, 6],
        &[1, 2, 3, 4, 5, 6],
        [0xff010203, 0x00040506],
    );
    check(
        Rgb,
        16,
        &[],
        &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
        [0xff010203, 0xff040506],
    );
    check(
        Rgba,
        8,
        &[],
        &[1, 2, 3, 4, 5, 6, 7, 8],
        [0x04010203, 0x08050607],
    );
    let doubled = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8];
    check(Rgba, 16, &[], &doubled, [0x04010203, 0x08050607]);
}

#[test]
fn an_interlaced_file_loads_in_order() {
    let mut info = header(3, 3, ColorType::Grayscale, 8);
    info.interlaced = true;
    // The greys 1 to 9, in the order of the five passes that a 3 x 3 image has.
    let scanlines = [
        &[0, 1][..],
        &[0, 3],
        &[0, 7, 9],
        &[0, 2],
        &[0, 8],
        &[0, 4, 5, 6],
    ]
    .concat();
    let image = Image::from_png("test.png", &file(info, &scanlines)).unwrap();
    let greys = (1..=9).map(|grey| 0xff000000 | (grey * 0x010101));
    assert_eq!(image, Image::new(3, 3, greys.collect()));
}

#[test]
fn a_bad_file_is_refused_by_name() {
    let whole = Canvas::new(40, 40).to_png().unwrap();
    let huge = file(header(9, 2_000_000_000, ColorType::Rgba, 8), &[0]);
    for bytes in [
        &[][..],
        b"\xff\xd8\xff\xe0 a JPEG",
        &whole[..whole.len() / 2],
        &huge,
    ] {
        let error = Image::from_png("bird.png", bytes).unwrap_err();
        assert!(error.to_string().contains("bird.png"), "{error}");
    }
}

#[test]
fn a_saved_canvas_ignores_the_top_byte() {
    let mut canvas = Canvas::new(1, 2);
    canvas.row_mut(1)[0] = 0x12345678;
    let image = Image::from_png("saved.png", &canvas.to_png().unwrap()).unwrap();
    assert_eq!(
        (image.row(0), image.row(1)),
        (&[0xff000000][..], &[0xff345678][..])
    );
    assert!(image.is_opaque());
}

#[test]
fn a_cut_out_has_no_pixel_between_solid_and_clear() {
    for (alpha, is_cut_out) in [(0, true), (1, false), (254, false), (255, true)] {
        let image = Image::new(2, 1, vec![0xff000000, alpha << 24 | 0x123456]);
        assert_eq!(image.is_cut_out(), is_cut_out, "{alpha}");
    }
}

#[test]
fn outside_an_image_is_clear() {
    let image = Image::new(2, 2, vec![0xff000001, 0xff000002, 0xff000003, 0xfe000004]);
    assert_eq!(image.pixel(0, 1), 0xff000003);
    assert!(!image.is_opaque());
    for (x, y) in [(-1, 1), (2, 0), (0, -1), (0, 2), (i32::MIN, i32::MAX)] {
        assert_eq!(image.pixel(x, y), 0);
    }
}

#[test]
fn art_of_another_size_is_refused_with_both_sizes() {
    let file = Canvas::new(64, 48).to_png().unwrap();
    let read = |width, height| Image::from_sized_png("bird.png", &file, Vec2::new(width, height));
    assert_eq!(format!("{:?}", read(64.0, 48.0).unwrap()), "Image(64 x 48)");
    assert_eq!(
        read(32.0, 24.0).unwrap_err().to_string(),
        "bird.png is 64 x 48 pixels, and the game needs 32 x 24"
    );
    assert!(read(64.0, 47.0).is_err());
}
