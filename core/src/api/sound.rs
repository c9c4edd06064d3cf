//! The sounds, made from a few struck notes so that no shell ships a sound file.

use std::f32::consts::TAU;

use super::Cue;

const SAMPLES_PER_SECOND: u32 = 22_050;

/// A sine that starts softly enough not to click, and dies away.
struct Note {
    hertz: f32,
    starts: f32,
    lasts: f32,
    volume: f32,
}

impl Note {
    fn at(&self, seconds: f32) -> f32 {
        let age = seconds - self.starts;
        let left = (1.0 - age / self.lasts).clamp(0.0, 1.0);
        let attack = (age / 0.002).clamp(0.0, 1.0);
        self.volume * attack * left * left * left * (TAU * self.hertz * age).sin()
    }
}

fn notes(cue: Cue) -> Vec<Note> {
    let note = |hertz, starts, lasts, volume| Note { hertz, starts, lasts, volume };
    let tune = |pitches: &[f32], apart: f32| {
        let starts = (0..).map(|index| index as f32 * apart);
        pitches.iter().zip(starts).map(|(&hertz, starts)| note(hertz, starts, 0.45, 0.22)).collect()
    };
    match cue {
        Cue::Tick => vec![note(1320.0, 0.0, 0.04, 0.2)],
        // Wood on wood, then the same more faintly for the bounce.
        Cue::Land => vec![
            note(310.0, 0.0, 0.11, 0.4),
            note(760.0, 0.0, 0.06, 0.25),
            note(1650.0, 0.0, 0.025, 0.12),
            note(800.0, 0.14, 0.04, 0.08),
        ],
        Cue::Win => tune(&[523.3, 659.3, 784.0, 1046.5], 0.09),
        Cue::Lose => tune(&[440.0, 349.2], 0.16),
        Cue::Chime => tune(&[659.3, 659.3], 0.14),
    }
}

/// The sound of `cue`, as a WAV file of under a second: 16 bits, one channel.
pub fn sound_wav(cue: Cue) -> Vec<u8> {
    let notes = notes(cue);
    let seconds = notes.iter().map(|note| note.starts + note.lasts).fold(0.0, f32::max);
    let samples = (seconds * SAMPLES_PER_SECOND as f32) as u32;
    let header: [&[u8]; 10] = [
        b"RIFF",
        &(36 + 2 * samples).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &[1, 0, 1, 0], // Uncompressed, one channel.
        &SAMPLES_PER_SECOND.to_le_bytes(),
        &(2 * SAMPLES_PER_SECOND).to_le_bytes(),
        &[2, 0, 16, 0], // Two bytes, so 16 bits, a sample.
        b"data",
        &(2 * samples).to_le_bytes(),
    ];
    let mut wav = header.concat();
    for sample in 0..samples {
        let seconds = sample as f32 / SAMPLES_PER_SECOND as f32;
        let level: f32 = notes.iter().map(|note| note.at(seconds)).sum();
        wav.extend(((level * f32::from(i16::MAX)) as i16).to_le_bytes());
    }
    wav
}
