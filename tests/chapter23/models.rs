//! The rules of the steps that keep state, worked out from the whole history.

use chapter23::{Clip, Wits};

/// The ticks, counted from 1, on which a jump begins.
pub fn jumps(grace: u32, memory: u32, stands: &[u32], presses: &[u32], ticks: u32) -> Vec<u32> {
    let mut jumps = Vec::new();
    for tick in 1..=ticks {
        let used = jumps.last().copied().unwrap_or(0);
        let has_one = |list: &[u32], limit: u32| {
            let fits = |&at: &u32| used < at && at <= tick && tick - at <= limit;
            list.iter().any(fits)
        };
        if has_one(stands, grace) && has_one(presses, memory) {
            jumps.push(tick);
        }
    }
    jumps
}

/// The frame after each of `clips`, of which the first is given to `new`.
pub fn frames(clips: &[Clip]) -> Vec<usize> {
    let mut frames = Vec::new();
    for stretch in clips.chunk_by(|one, next| one == next) {
        let clip = stretch[0];
        let last = clip.first + clip.frames - 1;
        let mut film = Vec::new();
        while film.len() < stretch.len() {
            let first = if clip.loops || film.is_empty() {
                clip.first
            } else {
                last
            };
            for frame in first..=last {
                film.extend(vec![frame; clip.ticks_each]);
            }
        }
        frames.extend(&film[..stretch.len()]);
    }
    frames
}

/// The mood on each tick.
pub fn moods(wits: Wits, distances: &[Option<f32>]) -> Vec<&'static str> {
    let mut moods = Vec::new();
    for distance in distances {
        let distance = distance.unwrap_or(f32::INFINITY);
        let last = moods.last().copied().unwrap_or("Patrol");
        let lasted = moods.iter().rev().take_while(|&&it| it == last).count() as u32;
        moods.push(match last {
            "Patrol" if distance > wits.near => "Patrol",
            "Patrol" => "Notice",
            "Notice" if lasted < wits.notice_ticks => "Notice",
            "Notice" => "Chase",
            "Chase" if distance > wits.far => "Puzzled",
            "Chase" => "Chase",
            _ if distance <= wits.near => "Chase",
            _ if lasted < wits.puzzled_ticks => "Puzzled",
            _ => "Patrol",
        });
    }
    moods
}
