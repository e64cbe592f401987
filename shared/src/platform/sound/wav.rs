//! quad-snd takes only files, so samples are dressed as one.

/// A WAV file of interleaved samples.
pub fn wav(samples: &[i16], channels: u32, rate: u32) -> Vec<u8> {
    let size = samples.len() as u32 * 2;
    let tag = |name: &[u8; 4]| u32::from_le_bytes(*name);
    let pcm = 1;
    let bits = 16;
    let riff = [tag(b"RIFF"), size + 36, tag(b"WAVE")];
    let format = [
        tag(b"fmt "),
        16,
        pcm | channels << 16,
        rate,
        rate * channels * 2,
        (channels * 2) | bits << 16,
    ];
    let mut wav = Vec::with_capacity(size as usize + 44);
    wav.extend(
        riff.iter()
            .chain(&format)
            .chain(&[tag(b"data"), size])
            .flat_map(|word| word.to_le_bytes()),
    );
    wav.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    wav
}
