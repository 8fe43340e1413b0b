// Stands where a user's file will, so that the harness can be linted by itself.

struct Solution {
    int calculateMinimumHP(vector<vector<int>>& dungeon) { return dungeon[0][0]; }
};
