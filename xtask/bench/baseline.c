/* What the benchmarks compare with: the usual one-row solution in 32 bits, behind a buffered
 * hand-written integer reader. Like a contest entry, it trusts its input.
 *
 * With -DPROGRAM it solves the file named: "rows cols" and the cells, or int32 .npy. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int baseline_min_health(const int *cells, size_t rows, size_t cols) {
    const int wall = 1 << 30;
    int *needs = malloc(cols * sizeof(int));
    for (size_t col = 0; col < cols; col++) needs[col] = wall;
    needs[cols - 1] = 1;
    while (rows--) {
        int need = wall;
        for (size_t col = cols; col--;) {
            need = (need < needs[col] ? need : needs[col]) - cells[rows * cols + col];
            if (need < 1) need = 1;
            needs[col] = need;
        }
    }
    int health = *needs;
    free(needs);
    return health;
}

#ifdef PROGRAM
static FILE *file;
static char block[1 << 16];
static size_t used, filled;

static inline int byte(void) {
    if (used == filled) {
        used = 0;
        filled = fread(block, 1, sizeof block, file);
        if (filled == 0) return EOF;
    }
    return block[used++];
}

static inline int integer(void) {
    int c = byte(), size = 0;
    while (c != EOF && c != '-' && c < '0') c = byte();
    int minus = c == '-';
    if (minus) c = byte();
    for (; c >= '0'; c = byte()) size = size * 10 + c - '0';
    return minus ? -size : size;
}

int main(int count, char **args) {
    if (count != 2 || !(file = fopen(args[1], "rb"))) return 2;
    int is_npy = strstr(args[1], ".npy") != NULL;
    size_t rows, cols;
    if (is_npy) {
        if (fread(block, 1, 128, file) != 128) return 2;
        if (sscanf(block + 10, "%*[^(](%zu, %zu", &rows, &cols) != 2) return 2;
    } else {
        rows = integer();
        cols = integer();
    }
    int *cells = malloc(rows * cols * sizeof(int));
    if (is_npy) {
        if (fread(cells, sizeof(int), rows * cols, file) != rows * cols) return 2;
    } else {
        for (size_t at = 0; at < rows * cols; at++) cells[at] = integer();
    }
    printf("%d\n", baseline_min_health(cells, rows, cols));
    free(cells);
    return 0;
}
#endif
