//! The page of `explain`, in a real browser.

use dungeon_core::Grid;
use dungeon_view::explain::{self, Solver};
use serde_json::json;

use crate::browser::{Browser, END, ENTER, HOME, LEFT, RIGHT};
use crate::common::{AWKWARD_NAME, EXAMPLE, random_cells, written};

const NEEDS: &str = "#needs tbody td";

/// Runs `reader` on the example's page, which must leave the console empty.
fn check(first: Solver, reader: impl FnOnce(&Browser)) {
    let page = Browser::start();
    page.open(&written(|out| explain::html(out, AWKWARD_NAME, EXAMPLE, first)), (1280, 720));
    reader(&page);
    assert_eq!(page.console(), json!([]));
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn steps_go_both_ways_and_end_with_the_walk() {
    check(Solver::Table, |page| {
        assert_eq!(page.text("h1"), format!("{AWKWARD_NAME}: 3x3 grid"));
        assert_eq!(page.text(NEEDS), "_ _ _ _ _ _ _ _ _");
        page.press(&RIGHT.repeat(5));
        page.click("#next");
        assert_eq!(page.text("#formula"), "need(1,1) = max(1, min(5, 1) - (-10)) = 11");
        assert_eq!(page.text(NEEDS), "_ _ _ _ 11 5 1 1 6");
        assert_eq!(
            ["td.current", "td.right", "td.down"].map(|s| page.text(s)),
            ["-10 11", "5", "1"]
        );
        assert_eq!(page.eval("document.querySelector('td.down').ariaLabel"), "1, input from below");
        page.click("#back");
        assert_eq!(page.text("#formula"), "need(1,2) = max(1, 6 - 1) = 5");
        page.press(LEFT);
        assert_eq!(page.text(NEEDS), "_ _ _ _ _ _ 1 1 6");

        page.press(END);
        assert_eq!(page.text(NEEDS), "7 5 2 6 11 5 1 1 6");
        assert_eq!(page.text("#cells .route"), "-2 -3 3 1 -5");
        assert_eq!(page.text("#cells .lowest"), "-5");
        for health in ["1", "6", "5", "2", "5"] {
            page.press(LEFT);
            assert_eq!(page.text("#health-value"), health);
            assert_eq!(page.eval("document.getElementById('bar').ariaValueNow"), health);
        }
        page.click("#slider");
        assert_eq!(page.text("#count"), "8 / 16");
        page.press(&[HOME, LEFT].concat());
        assert_eq!(page.text("#count"), "0 / 16");
    });
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn play_runs_to_the_end_and_pauses() {
    check(Solver::Table, |page| {
        page.press(&[END, LEFT, LEFT].concat());
        page.click("#play");
        page.eval(
            "new Promise(done => setInterval(() =>
                document.getElementById('play').textContent == 'Play' && done(), 50))",
        );
        assert_eq!(page.text("#count"), "16 / 16");
        page.press(" ");
        assert_eq!(page.text("#play"), "Pause");
        page.press(" ");
        assert_eq!(page.text("#play"), "Play");
    });
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn each_solver_takes_its_own_steps() {
    check(Solver::Memo, |page| {
        page.press(&RIGHT.repeat(11));
        assert_eq!(page.text("#formula"), "cache hit: need(2,1) = 1");
        assert_eq!(page.text("#hint"), "Call stack: (1,1) ‹ (1,0) ‹ (0,0)");
        assert_eq!(page.text(NEEDS), "_ _ _ _ _ _ 1 1 6");

        page.click("[value=rolling]");
        page.press(&RIGHT.repeat(5));
        assert_eq!(page.text("tfoot td"), "1 1 5");
        page.press(RIGHT);
        assert_eq!(page.text("tfoot td"), "1 11 5");
        assert_eq!(page.text(".forgotten"), "1 6");

        page.press("t");
        assert_eq!(page.text("label:has(:checked)"), "table");
        assert_eq!(page.text("tfoot td"), "");
    });
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_quiz_hides_each_value_until_it_is_typed() {
    check(Solver::Table, |page| {
        page.press(END);
        page.click("#quiz");
        for (typed, feedback) in [
            ("", "Type a whole number."),
            ("6r", "Type a whole number."),
            ("5", "✗ No. Try again."),
        ] {
            page.press(&[typed, ENTER].concat());
            assert_eq!(page.text("#feedback"), feedback);
        }
        for control in ["#next", "#play", "#slider"] {
            page.click(control);
            assert_eq!(page.text("#formula"), "need(2,2) = max(1, 1 - (-5)) = ?");
            assert_eq!(page.text(NEEDS), "_ _ _ _ _ _ _ _ ?");
        }
        page.click("#answer");
        for value in ["6", "1", "1", "5", "11", "6", "2", "5", "7", "5", "2", "5", "6", "1"] {
            assert_eq!(page.text("#value"), "?");
            assert_ne!(page.text("#health-value"), value);
            page.press(&[value, ENTER].concat());
            assert_eq!(page.text("#value, #feedback"), format!("{value} ✓ Right."));
            page.press(ENTER);
        }
        assert_eq!(page.text("#formula"), "Route: RRDD.");

        page.click("[value=memo]");
        page.press(END);
        assert_eq!(page.text(NEEDS), "_ _ _ _ _ _ _ _ ?");
        page.press("q");
        assert_eq!(page.text("#value"), "6");
    });
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_page_fits_a_phone_and_a_projector() {
    let overflow = |selector: &str| {
        format!(
            "[...document.querySelectorAll('{selector}')]
                .some(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight)"
        )
    };
    check(Solver::Table, |page| {
        for (rows, cols, reach) in
            [(3, 3, 30), (1, 12, 9), (12, 12, 30), (3, 3, i32::MAX), (32, 32, i32::MAX)]
        {
            let cells = random_cells(rows, cols, reach);
            let grid = Grid::new(&cells, cols).unwrap();
            let html = written(|out| explain::html(out, AWKWARD_NAME, grid, Solver::Rolling));
            for window in [(390, 844), (1920, 1080)] {
                page.open(&html, window);
                page.press(&RIGHT.repeat(cols + 3));
                let case = format!("{rows}x{cols} in {window:?}");
                assert_eq!(page.eval(&overflow("html")), false, "{case}");
                assert_eq!(page.eval(&overflow(".board")), rows == 32, "{case}");
            }
        }
    });
}
