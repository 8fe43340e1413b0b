//! Stands where a user's file will, so that the harness can be linted by itself.

impl Solution {
    fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        dungeon.into_iter().flatten().sum()
    }
}

adopt_solution!();
