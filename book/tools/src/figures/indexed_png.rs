//! Frames as an indexed PNG, animated if there are several.
//!
//! The scrolling sky changes most of every frame, and a GIF of it is twice the size.

use std::io::Cursor;

use anyhow::{Context, Result};

use super::frame::{self, Frame};

/// The most colours that `encode` takes, in all frames together.
pub const COLOURS: usize = 256;
const TICKS_PER_SECOND: u16 = 60;

/// Encodes one or more frames of one size, each shown for `every` ticks, in an endless loop.
pub fn encode(frames: &[Frame], every: u32) -> Result<Vec<u8>> {
    let palette = frame::palette(frames);
    let rgb = palette.iter().map(|colour| colour.to_be_bytes());
    let (first, mut bytes) = (&frames[0], Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, first.width as u32, first.height() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(rgb.flat_map(|[_, r, g, b]| [r, g, b]).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    if frames.len() > 1 {
        encoder.set_animated(frames.len() as u32, 0)?;
        encoder.set_frame_delay(every.try_into()?, TICKS_PER_SECOND)?;
    }

    let mut writer = encoder.write_header()?;
    writer.write_image_data(&first.indices(&palette))?;
    for (previous, frame) in frames.iter().zip(&frames[1..]) {
        let area = changed_area(previous, frame);
        let [x, y, width, height] = area.map(|it| it as u32);
        writer.reset_frame_position()?;
        writer.set_frame_dimension(width, height)?;
        writer.set_frame_position(x, y)?;
        writer.write_image_data(&frame.cropped(area).indices(&palette))?;
    }
    writer.finish()?;
    Ok(bytes)
}

/// The smallest box round the pixels that differ; one pixel if none does.
fn changed_area(previous: &Frame, frame: &Frame) -> [usize; 4] {
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (y, (old, new)) in previous.rows().zip(frame.rows()).enumerate() {
        for x in (0..frame.width).filter(|&x| old[x] != new[x]) {
            (left, right) = (left.min(x), right.max(x));
            (top, bottom) = (top.min(y), y);
        }
    }
    let (left, top) = (left.min(right), top.min(bottom));
    [left, top, right - left + 1, bottom - top + 1]
}

/// The frames that a file from `encode` shows.
pub fn decode(bytes: &[u8]) -> Result<Vec<Frame>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let info = reader.info();
    let rgb = info.palette.as_deref().context("it has no palette")?;
    let mut palette = [0; COLOURS];
    for (colour, &[r, g, b]) in palette.iter_mut().zip(rgb.as_chunks().0) {
        *colour = u32::from_be_bytes([0, r, g, b]);
    }
    let count = info.animation_control.map_or(1, |it| it.num_frames);
    let width = info.width as usize;
    let pixels = vec![0; width * info.height as usize];
    let mut indices = vec![0; pixels.len()];

    let mut screen = Frame { width, pixels };
    let mut frames = Vec::new();
    for _ in 0..count {
        let patch = reader.next_frame(&mut indices)?;
        let place = reader.info().frame_control.unwrap_or_default();
        let rows = screen
            .pixels
            .chunks_mut(width)
            .skip(place.y_offset as usize);
        for (row, patch) in rows.zip(indices[..patch.buffer_size()].chunks(patch.line_size)) {
            for (pixel, &index) in row[place.x_offset as usize..].iter_mut().zip(patch) {
                *pixel = palette[usize::from(index)];
            }
        }
        frames.push(screen.clone());
    }
    Ok(frames)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_come_back_exactly_and_an_unchanged_one_is_nearly_free() {
        let pixels = (0..64 * 64).map(|at| at * at % 251).collect();
        let first = Frame { width: 64, pixels };
        let mut second = first.clone();
        second.pixels[70] = 0xff_00_00;
        second.pixels[4000] = 0;

        let frames = [first.clone(), second.clone(), second, first];
        let file = |count: usize| encode(&frames[..count], 3).unwrap();
        assert_eq!(decode(&file(1)).unwrap(), frames[..1]);
        assert_eq!(decode(&file(4)).unwrap(), frames);
        assert!(file(3).len() - file(2).len() < 100);
    }
}
