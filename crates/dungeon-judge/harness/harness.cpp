// Compiles solution.cpp as LeetCode would, and answers each grid on standard input.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <valarray>
#include <variant>
#include <vector>

// This comes before the solution, so that none of its macros can reach in here.
namespace dungeon_harness {

// Writes to the judge. The mark tells our lines from the solution's prints.
void tell(const std::string& message) {
    std::fputs(("\036dungeon:" + message + "\n").c_str(), stdout);
    std::fflush(stdout);
}

// The compiler's checks end in an illegal instruction, which alone would explain nothing.
void explain_trap(int signal) {
    std::fputs("an array index was out of bounds, or a function ended without a return\n", stderr);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

template <class Solver, class Cell>
int serve() {
    std::signal(SIGILL, explain_trap);
    if (std::getenv("DUNGEON_MUTE")) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    } else {
        // Unbuffered, so that a crash loses no print.
        std::cout << std::unitbuf;
        std::setvbuf(stdout, nullptr, _IONBF, 0);
    }
    tell("ready");
    for (std::size_t rows, cols; std::scanf("%zu %zu", &rows, &cols) == 2;) {
        std::vector<std::vector<Cell>> dungeon(rows);
        for (auto& row : dungeon) {
            for (int cell; row.size() < cols && std::scanf("%d", &cell) == 1;) row.push_back(cell);
        }
        // On the heap, as a solution may hold a large table.
        tell(std::to_string(std::make_unique<Solver>()->calculateMinimumHP(dungeon)));
    }
    return 0;
}

}  // namespace dungeon_harness

using namespace std;

#define main main_of_the_solution
#include "solution.cpp"
#undef main

// The solution may have defined `int` as `long long`, and then expects cells of that type.
signed main() { return dungeon_harness::serve<Solution, int>(); }
