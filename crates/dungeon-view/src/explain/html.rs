//! `explain` as one page: the files under `page/`, with every solver's steps as JSON.

use std::io::Write;

use dungeon_core::Grid;
use serde_json::{Value, json};

use super::lines::{self, Kind, Line, Role};
use super::{RULE, RULE_IN_WORDS, Solver};
use crate::heat::{self, Shade, WARM};
use crate::walk::{self, Walk};
use crate::{Error, title};

const TEMPLATE: &str = include_str!("../../page/page.html");
const STYLE: &str = include_str!("../../page/page.css");
/// In the order that they run.
const SCRIPTS: [&str; 3] = [
    include_str!("../../page/draw.js"),
    include_str!("../../page/fit.js"),
    include_str!("../../page/play.js"),
];

/// Writes a page that steps through all three solvers and the walk, and opens on `solver`. It
/// loads nothing, so it works offline.
///
/// A grid with a side over [`MAX_SIDE`](super::MAX_SIDE) is refused before anything is written.
pub fn html(out: &mut impl Write, name: &str, grid: Grid, solver: Solver) -> Result<(), Error> {
    let lesson = lesson(grid, solver)?;
    // One pass over the template alone, so that a name that looks like a slot stays a name.
    let mut rest = TEMPLATE;
    while let Some((before, slot)) = rest.split_once("{{") {
        let (slot, after) = slot.split_once("}}").expect("the template closes its slots");
        out.write_all(before.as_bytes())?;
        match slot {
            "title" => write!(out, "{}", title::markup(name, grid)),
            "style" => write!(out, "{STYLE}"),
            "lesson" => write!(out, "{lesson}"),
            "script" => write!(out, "{}", SCRIPTS.join("\n")),
            _ => unreachable!("the template has no slot named {slot}"),
        }?;
        rest = after;
    }
    Ok(out.write_all(rest.as_bytes())?)
}

/// The `Lesson` of `draw.js`. It holds no user's text, so nothing in it can end its element.
fn lesson(grid: Grid, first: Solver) -> Result<Value, Error> {
    let table = super::solve(grid)?;
    let walk = Walk::new(grid, &table);
    let frames = |lines: Vec<Line>| lines.iter().map(|line| frame(grid, line)).collect::<Value>();
    let colors = |shades: Vec<Shade>| {
        shades.iter().map(|shade| json!([shade.fill, shade.ink()])).collect::<Value>()
    };
    let mut solvers = serde_json::Map::new();
    for (name, solver) in Solver::NAMED {
        let steps = frames(lines::solving(&solver.steps(grid)?));
        solvers.insert(name.to_owned(), json!({ "idea": solver.idea(), "steps": steps }));
    }
    Ok(json!({
        "cols": grid.cols(),
        "cells": grid.cells(),
        "cellColors": colors(heat::cell_shades(grid)),
        "needColors": colors(heat::shades(table.needs(), &WARM)),
        "rule": RULE,
        "ruleInWords": RULE_IN_WORDS,
        "solvers": solvers,
        "first": Solver::NAMED.iter().find(|named| named.1 == first).map(|named| named.0),
        "start": walk.start,
        "walk": frames(lines::walking(grid, &table, &walk)),
        "route": walk.route_sentence(),
        "verdict": walk::verdict(walk.start, walk.lowest),
        "lowest": walk.lowest.at.row * grid.cols() + walk.lowest.at.col,
    }))
}

fn frame(grid: Grid, line: &Line) -> Value {
    let kind = match line.kind {
        Kind::Fill => "fill",
        Kind::Call => "call",
        Kind::Hit => "hit",
        Kind::Walk => "walk",
    };
    let term = |(role, text): &(Role, String)| match role {
        Role::Plain => json!([text]),
        Role::Right => json!([text, "right"]),
        Role::Down => json!([text, "down"]),
        Role::Cell => json!([text, "cell"]),
    };
    json!({
        "kind": kind,
        "at": line.at.row * grid.cols() + line.at.col,
        "terms": line.terms.iter().map(term).collect::<Value>(),
        "value": line.value,
        "note": line.note,
    })
}
