//! Decodes a tile layer's data, which macroquad-tiled takes only as a JSON array.

use crate::document::{number, text};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jzon::JsonValue;
use miniz_oxide::inflate::{decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// `data` is the layer's own or one of its chunks', and must hold `count` tiles.
pub fn decode_gids(layer: &JsonValue, data: &JsonValue, count: usize) -> Result<Vec<u32>, String> {
    let gids: Option<Vec<u32>> = match (data.as_str(), text(&layer["encoding"])) {
        (None, _) => data
            .members()
            .map(|member| number(member).and_then(as_gid))
            .collect(),
        (Some(list), "csv") => list
            .split(',')
            .map(|number| number.trim().parse().ok())
            .collect(),
        (Some(code), "base64" | "") => {
            let code: Vec<u8> = code
                .bytes()
                .filter(|byte| !byte.is_ascii_whitespace())
                .collect();
            let packed = STANDARD.decode(code).map_err(|_| "its base64 is damaged")?;
            let bytes = decompress(packed, text(&layer["compression"]), count * 4)?;
            Some(
                bytes
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&number| u32::from_le_bytes(number))
                    .collect(),
            )
        }
        (_, other) => return Err(format!("the encoding '{other}' is not one of Tiled's")),
    };
    match gids {
        Some(gids) if gids.len() == count => Ok(gids),
        Some(gids) => Err(format!(
            "it has {} tiles where its size needs {count}",
            gids.len()
        )),
        None => Err("one of its tiles is not a tile's number".into()),
    }
}

fn as_gid(number: f64) -> Option<u32> {
    (f64::from(number as u32) == number).then_some(number as u32)
}

fn decompress(packed: Vec<u8>, compression: &str, limit: usize) -> Result<Vec<u8>, String> {
    let unpacked = match compression {
        "" => Some(packed),
        "zlib" => decompress_to_vec_zlib_with_limit(&packed, limit).ok(),
        "gzip" => {
            gzip_body(&packed).and_then(|body| decompress_to_vec_with_limit(body, limit).ok())
        }
        "zstd" => unzstd(&packed, limit),
        _ => {
            return Err(format!(
                "the compression '{compression}' is not one of Tiled's"
            ));
        }
    };
    unpacked.ok_or_else(|| format!("its {compression} data is damaged"))
}

/// Block by block: the streaming decoder fills as large a window as the data asks for.
fn unzstd(mut packed: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut decoder = FrameDecoder::new();
    decoder.init(&mut packed).ok()?;
    let too_much = BlockDecodingStrategy::UptoBytes(limit + 1);
    let is_finished = decoder.decode_blocks(packed, too_much).ok()?;
    is_finished.then(|| decoder.collect())?
}

/// What follows the header, which is ten bytes and perhaps a file's name.
fn gzip_body(file: &[u8]) -> Option<&[u8]> {
    const HAS_NAME: u8 = 8;
    match file.split_at_checked(10)? {
        ([0x1f, 0x8b, 8, 0, ..], body) => Some(body),
        ([0x1f, 0x8b, 8, HAS_NAME, ..], rest) => rest.splitn(2, |&byte| byte == 0).nth(1),
        _ => None,
    }
}
