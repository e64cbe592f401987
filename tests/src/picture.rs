//! What is on a screen.

use std::path::Path;
use std::process::Command;

/// Rows of pixels.
pub struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From one of ImageMagick's commands, less its output.
    pub(crate) fn from_command(command: &mut Command) -> Self {
        let bytes = command
            .args(["-depth", "8", "ppm:-"])
            .output()
            .unwrap()
            .stdout;
        let [_, size, _, pixels] = bytes.splitn(4, |&byte| byte == b'\n').collect::<Vec<_>>()[..]
        else {
            panic!("{command:?} gave no picture");
        };
        Self {
            width: String::from_utf8_lossy(size)
                .split(' ')
                .next()
                .unwrap()
                .parse()
                .unwrap(),
            pixels: pixels.as_chunks().0.to_vec(),
        }
    }

    /// From an image file.
    pub fn open(file: &Path) -> Self {
        Self::from_command(Command::new("convert").arg(file))
    }

    /// From a PNG in base 64.
    pub(crate) fn decode(png: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("data:image/png;base64,{png}")).unwrap();
        Self::from_command(Command::new("convert").arg(format!("inline:{}", file.path().display())))
    }

    /// The part at this left and top, and of this width and height.
    pub fn crop(&self, [x, y, width, height]: [usize; 4]) -> Self {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        Self {
            width,
            pixels: rows.flat_map(|row| &row[x..x + width]).copied().collect(),
        }
    }

    /// The share of its pixels that pass the test.
    pub fn share(&self, test: impl Fn([u8; 3]) -> bool) -> f64 {
        self.pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / self.pixels.len() as f64
    }

    /// The mean difference of a channel, from 0 to 255, in the 16-pixel square where it is largest.
    /// A mean over the whole picture would hide a missing hero.
    pub fn worst_difference(&self, other: &Self) -> f64 {
        const SIDE: usize = 16;
        assert_eq!(self.size(), other.size());
        let [width, height] = self.size();
        let columns = width.div_ceil(SIDE);
        let mut sums = vec![0; columns * height.div_ceil(SIDE)];
        for (index, (a, b)) in self.pixels.iter().zip(&other.pixels).enumerate() {
            let square = index / width / SIDE * columns + index % width / SIDE;
            let differences = a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b)));
            sums[square] += differences.sum::<u32>();
        }
        f64::from(sums.into_iter().max().unwrap_or(0)) / (3 * SIDE * SIDE) as f64
    }

    /// How many different colours it has.
    pub fn colors(&self) -> usize {
        self.pixels
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }
}
