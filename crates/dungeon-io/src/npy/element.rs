//! NumPy's element types, turned into cells.

use std::fmt::Display;

use fearless_simd::{Level, dispatch};

use crate::Problem;

/// Turns little-endian elements into cells, or says which is not one.
type Convert = fn(&[u8], &mut [i32]) -> Result<(), (usize, Problem)>;

#[derive(Clone, Copy)]
pub(super) struct Element {
    pub size: usize,
    /// Whether its bytes are an `i32` of this machine as they stand.
    pub is_cell: bool,
    big_endian: bool,
    convert: Convert,
}

impl Element {
    /// The type that a `descr` such as `<i4` names.
    pub fn named(descr: &str) -> Option<Self> {
        let (order, kind) = descr.split_at_checked(1)?;
        let big_endian = match order {
            "<" | "|" => false,
            ">" => true,
            _ => return None,
        };
        let convert: Convert = match kind {
            "i1" => |bytes, cells| integers(bytes, cells, i8::from_le_bytes),
            "i2" => |bytes, cells| integers(bytes, cells, i16::from_le_bytes),
            "i4" => |bytes, cells| integers(bytes, cells, i32::from_le_bytes),
            "i8" => |bytes, cells| integers(bytes, cells, i64::from_le_bytes),
            "u1" => |bytes, cells| integers(bytes, cells, u8::from_le_bytes),
            "u2" => |bytes, cells| integers(bytes, cells, u16::from_le_bytes),
            "u4" => |bytes, cells| integers(bytes, cells, u32::from_le_bytes),
            "u8" => |bytes, cells| integers(bytes, cells, u64::from_le_bytes),
            "f2" => |bytes, cells| floats(bytes, cells, half_from_le_bytes),
            "f4" => |bytes, cells| floats(bytes, cells, |bytes| f32::from_le_bytes(bytes).into()),
            "f8" => |bytes, cells| floats(bytes, cells, f64::from_le_bytes),
            _ => return None,
        };
        let is_cell = descr == "<i4";
        Some(Self { size: kind[1..].parse().ok()?, is_cell, big_endian, convert })
    }

    /// Fills `cells` from as many elements, or gives the index of one that is not a cell.
    pub fn convert(self, bytes: &mut [u8], cells: &mut [i32]) -> Result<(), (usize, Problem)> {
        match (self.big_endian, self.size) {
            (true, 2) => reverse_each::<2>(bytes),
            (true, 4) => reverse_each::<4>(bytes),
            (true, 8) => reverse_each::<8>(bytes),
            _ => {}
        }
        (self.convert)(bytes, cells)
    }
}

fn reverse_each<const N: usize>(bytes: &mut [u8]) {
    dispatch!(Level::new(), _ => for element in bytes.as_chunks_mut::<N>().0 {
        element.reverse();
    });
}

fn integers<T: TryInto<i32> + Display, const N: usize>(
    bytes: &[u8],
    cells: &mut [i32],
    decode: impl Fn([u8; N]) -> T,
) -> Result<(), (usize, Problem)> {
    fill(bytes, cells, |element| decode(element).try_into().ok())
        .map_err(|(index, element)| (index, Problem::OutOfRange(decode(element).to_string())))
}

fn floats<const N: usize>(
    bytes: &[u8],
    cells: &mut [i32],
    decode: impl Fn([u8; N]) -> f64,
) -> Result<(), (usize, Problem)> {
    // Adding this leaves a float's rounded value in its low bits. Unlike `as`, that vectorizes.
    const SHIFT: f64 = (3u64 << 51) as f64;
    let whole = |value: f64| {
        let cell = (value + SHIFT).to_bits() as i32;
        (f64::from(cell) == value).then_some(cell)
    };
    fill(bytes, cells, |element| whole(decode(element))).map_err(|(index, element)| {
        let value = decode(element);
        let problem = if value.fract() == 0.0 { Problem::OutOfRange } else { Problem::NotWhole };
        (index, problem(format!("{value:?}")))
    })
}

/// Converts all elements before it looks for a bad one, so that the loop has no exit to vectorize.
fn fill<const N: usize>(
    bytes: &[u8],
    cells: &mut [i32],
    convert: impl Fn([u8; N]) -> Option<i32>,
) -> Result<(), (usize, [u8; N])> {
    let elements = bytes.as_chunks().0;
    let all_good = dispatch!(Level::new(), _ => {
        let mut all_good = true;
        for (cell, &element) in cells.iter_mut().zip(elements) {
            let converted = convert(element);
            all_good &= converted.is_some();
            *cell = converted.unwrap_or(0);
        }
        all_good
    });
    let mut suspects = elements.iter().copied().enumerate().take_while(|_| !all_good);
    suspects.find(|&(_, element)| convert(element).is_none()).map_or(Ok(()), Err)
}

/// An IEEE 754 half: a sign, 5 bits of exponent and 10 of fraction.
fn half_from_le_bytes(bytes: [u8; 2]) -> f64 {
    let bits = u16::from_le_bytes(bytes);
    let (exponent, fraction) = (bits >> 10 & 31, f64::from(bits & 1023));
    let size = match exponent {
        0 => fraction * 2.0,
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * f64::from(1u32 << exponent),
    } / f64::from(1 << 25);
    if bits >> 15 == 1 { -size } else { size }
}
