/*
 * Solves a collection of classic puzzles, straight from its text, which has LF line ends. A plain
 * line is 81 digits or dots, and then at most a solution and remarks, which are ignored.
 */
#ifndef PUZZLE_SUDOKU_BATCH_H
#define PUZZLE_SUDOKU_BATCH_H

#include "core/clock.h"
#include "core/heap.h"
#include "core/simd.h"
#include "core/text.h"
#include "sudoku/board.h"

typedef struct {
    size_t length; /* in bytes */
    size_t lines;
} SudokuRun;

/*
 * The plain lines, empty lines and comments that start the text, up to `most` of them. It stops
 * before the last plain line, since regions or cages may follow that.
 */
SudokuRun sudoku_plain_run(Text text, size_t most);

/* Reads a plain line that has nothing after its cells, or returns false. */
bool sudoku_read_line(Text line, SudokuBoard *board);

typedef struct SudokuBatch SudokuBatch;

/* The work on the lines that start with 81 digits or dots, which must outlive it; or NULL. */
SudokuBatch *sudoku_batch_new(Heap *heap, Text text, int threads, SimdLevel simd);

/*
 * Returns false if the deadline came first. Otherwise it gives a line for each plain line: the
 * digits of its one solution, or "multiple", "none" or "conflict".
 */
bool sudoku_batch_advance(SudokuBatch *batch, const Deadline *deadline, Text *answers);

#endif
