use std::fs;

use dungeon_core::Grid;
use dungeon_io::{Batch, Error, Format, Grammar, Input, Writer};
use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

use crate::common::read;

const GRID: Grid = Grid::from_rows(&[[-4, 7, -12], [-100, 0, 25]]);

fn written(format: Format, grids: &[Grid]) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut batch = Batch::new(&mut bytes, format);
    grids.iter().try_for_each(|&grid| batch.push(grid))?;
    batch.finish().map(|()| bytes)
}

#[test]
fn what_each_format_writes() {
    let one = |format| written(format, &[GRID]).unwrap();
    assert_eq!(one(Format::Brackets), b"[[-4,7,-12],[-100,0,25]]\n");
    assert_eq!(one(Format::Rows), b"-4 7 -12\n-100 0 25\n");
    assert_eq!(one(Format::Csv), b"-4,7,-12\n-100,0,25\n");
    assert_eq!(one(Format::Sized), b"2 3\n-4 7 -12\n-100 0 25\n");
    assert_eq!(one(Format::Npy), include_bytes!("npy/i4-le-c-v1.npy"));
}

#[test]
fn several_grids_need_a_format_that_holds_them() {
    let grids = [GRID, Grid::from_rows(&[[5]])];
    for (_, format) in Format::NAMED {
        match written(format, &grids) {
            Ok(bytes) => assert_eq!(read(bytes, None), "[[-4,7,-12],[-100,0,25]] [[5]]"),
            Err(_) => assert!(matches!(format, Format::Rows | Format::Csv | Format::Npy)),
        }
    }
}

#[test]
fn every_format_reads_back_from_a_file() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(174);
    let file = tempfile::NamedTempFile::new().unwrap();
    for (rows, cols) in [(1, 1), (1, 70), (70, 1), (9, 2), (33, 47), (300, 1000)] {
        let cells: Vec<i32> =
            (0..rows * cols).map(|_| rng.random::<i32>() >> rng.random_range(0..32)).collect();
        for (name, format) in Format::NAMED {
            let mut bytes = Vec::new();
            let mut writer = Writer::new(&mut bytes, format, rows, cols).unwrap();
            cells.chunks(37).try_for_each(|cells| writer.write(cells)).unwrap();
            fs::write(&file, bytes).unwrap();

            let mut input = Input::open(file.path()).unwrap();
            let same_name = Grammar::NAMED.iter().find(|(other, _)| *other == name);
            input.grammar = Some(same_name.map_or(Grammar::Rows, |&(_, grammar)| grammar));
            let mut same = Vec::new();
            input
                .read(|grid| {
                    same.push((grid.cols(), grid.cells()) == (cols, &cells));
                    Ok::<_, Error>(())
                })
                .unwrap();
            assert_eq!(same, [true], "{rows}x{cols} as {name}");
        }
    }
}
