package dungeon;

/** Stands where a user's file will, so that the harness can be linted by itself. */
final class Solution {
    int calculateMinimumHP(int[][] dungeon) {
        return dungeon[0][0];
    }
}
