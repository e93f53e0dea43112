/*
 * A position as the chain search sees it. A vertex is a claim that one of some cells holds a digit.
 * A tie is a few vertices of which at most one is false, so that any two are strongly linked.
 * Vertices that are weakly linked are rivals.
 */
#ifndef PUZZLE_SUDOKU_LOGIC_GRAPH_H
#define PUZZLE_SUDOKU_LOGIC_GRAPH_H

#include "sudoku/logic/position.h"

/* The kinds of link. All but the last are strong. */
enum {
    BY_PLACES = 1, /* a digit's two places in a unit */
    BY_PAIRS = 2,  /* a cell's two candidates */
    BY_GROUPS = 4, /* a digit's places, split between two other units */
    BY_SETS = 8,   /* two digits of an almost locked set of several cells */
    BY_CELLS = 16, /* any two candidates of a cell */
    PLAIN_LINKS = BY_PLACES | BY_PAIRS | BY_CELLS,
};

enum {
    /* Each digit has a block of vertex numbers, so that a `Cells` can be a set of its vertices. */
    BLOCK = SUDOKU_MAX_CELLS,
    MAX_VERTICES = SUDOKU_MAX_SIZE * BLOCK,
    MAX_TIES = 4096, /* a graph that is full leaves out the larger sets */
    MAX_TIED = SUDOKU_LARGEST_ALMOST_SET + 1,
    NONE = -1,
};

/* A vertex's seat in a tie is the tie's number times MAX_TIED, plus its place there. */
typedef struct {
    SudokuNode node;
    int16_t cell;       /* its only one, or NONE */
    bool is_true;       /* in the solution */
    int16_t first_seat; /* its seats make a list, from its simplest tie on */
    int16_t last_seat;
    Cells cells;
    Cells seeing; /* the other holders of its digit that it would rule out */
    Cells rivals; /* among its digit's vertices */
} Vertex;

typedef struct {
    int kind;
    SudokuAlmostSet set; /* a digit's places have only its unit */
    int count;
    int16_t vertices[MAX_TIED];
} Tie;

/* How the search came to take a vertex as true. */
typedef struct {
    int16_t vertex;
    int16_t tie;    /* the strong link that made it so */
    int16_t denied; /* the false vertex at that link's other end */
    int16_t cause;  /* the arrival at that one's true rival, or NONE */
    int16_t length;
} Arrival;

struct SudokuGraph {
    const SudokuPosition *position;
    int kinds; /* of link */
    int tie_count;
    int vertex_counts[SUDOKU_MAX_SIZE];
    int16_t vertex_at[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE]; /* or NONE */

    /* The search from one vertex. */
    int variant;
    int start;
    int arrival_count;
    Cells denied[SUDOKU_MAX_SIZE];
    Cells affirmed[SUDOKU_MAX_SIZE];
    uint8_t spent_seats[MAX_TIES]; /* a bit for each place whose vertex is known to be affirmed */

    Vertex vertices[MAX_VERTICES];
    Tie ties[MAX_TIES];
    int16_t next_seats[MAX_TIES * MAX_TIED];
    Arrival arrivals[MAX_VERTICES];
};

/* A graph is built in numbered parts, between which a task can pause. */
enum {
    SETS_A_PART = 64,
    SET_PARTS = 1,
    RIVAL_PARTS = SET_PARTS + SUDOKU_MAX_ALMOST_SETS / SETS_A_PART,
    SUDOKU_GRAPH_PARTS = RIVAL_PARTS + SUDOKU_MAX_SIZE,
};

/* Starts from part 0, and returns the part to do next. With BY_SETS, the sets must be known. */
int sudoku_graph_build(SudokuGraph *graph, const SudokuPosition *position, int kinds, int part);

#endif
