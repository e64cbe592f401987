use super::*;
use crate::board::MineLayout;
use crate::rules::tests::layout;
use shared::sim::Random;

mod boards;
mod other_files;
mod positions;

const MBF: &[u8] = include_bytes!("../../fixtures/board.mbf");
const BOARD: &[u8] = include_bytes!("../../fixtures/board.txt");
const SIZED_BOARD: &[u8] = include_bytes!("../../fixtures/board-sized.txt");
const RAWVF: &[u8] = include_bytes!("../../fixtures/board.rawvf");
const POSITION: &[u8] = include_bytes!("../../fixtures/position.txt");
const SIZED_POSITION: &[u8] = include_bytes!("../../fixtures/position-sized.txt");

fn board(bytes: impl AsRef<[u8]>) -> Result<MineLayout, String> {
    read_board(bytes.as_ref(), "")
}

fn position(bytes: impl AsRef<[u8]>) -> Result<Position, String> {
    read_position(bytes.as_ref(), "")
}

#[test]
fn truncated_and_mutated_files_never_panic() {
    let mut random = Random::new(1);
    let others = other_files::replays().map(|(_, bytes)| bytes);
    let ours = [MBF, BOARD, SIZED_BOARD, RAWVF, POSITION, SIZED_POSITION];
    let tricky: [&[u8]; 3] = [b"2 3 2\n???\n?.?", b"1x1\n*\n0 0", "9×9:4,4,雷".as_bytes()];
    let mut opened = 0;
    for good in (ours.into_iter().chain(tricky)).chain(others.iter().map(Vec::as_slice)) {
        for _ in 0..6000 {
            let mut bytes = good.to_vec();
            for _ in 0..random.below(4) {
                let any = random.below(256) as u8;
                let telling = b"\n\r\xff\xfe\0 019x*.?:";
                let choices = [any, telling[random.below(telling.len() as u32) as usize]];
                bytes[random.below(good.len() as u32) as usize] = choices[random.below(2) as usize];
            }
            bytes.truncate(random.below(2 * good.len() as u32) as usize);
            opened += usize::from(board(&bytes).is_ok() | position(&bytes).is_ok());
        }
    }
    assert!((6000..40_000).contains(&opened), "{opened}");
}

#[test]
fn a_huge_file_is_refused_and_a_huge_size_is_never_allocated() {
    for unit in ["*\n", "1 ", "\n", "Board:\n", "4294967295 4294967295\n.\n"] {
        let text = unit.repeat((1 << 20) / unit.len());
        assert!(board(&text).is_err() && position(&text).is_err(), "{unit}");
    }
}
