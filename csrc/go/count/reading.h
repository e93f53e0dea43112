/*
 * Reads whether stones can be captured, by a search of threats alone (Thomsen's lambda search).
 * A capture is an attack of order 0. An attack of order n is a run of moves that each threaten one
 * of order n - 1: so order 1 is a run of ataris, and higher orders add races.
 */
#ifndef PUZZLE_GO_COUNT_READING_H
#define PUZZLE_GO_COUNT_READING_H

#include "go/tactics.h"

/* Adds their heads. */
void go_add_chains_beside(const GoPosition *position, int point, int color, GoMoves *chains);

/* Adds them only if there are at most `most`. */
void go_add_liberties(const GoPosition *position, int chain, int most, GoMoves *moves);

enum { GO_READING_PLIES = 24, GO_FAILURES = 1 << 10 };

/* The order to which every chain is read, and the highest, which is kept for those that need it. */
enum { GO_USUAL_ORDER = 2, GO_HIGHEST_ORDER = 3 };

typedef struct {
    int move; /* the first, or GO_PASS if there is no attack */
    int order;
    GoMoves zone; /* where one more stone of the defender's might spoil it */
} GoAttack;

typedef struct {
    int work; /* the moves that readings have tried, since the owner last cleared this */
    GoAttack attack;
    const GoMarks *vital; /* the stones whose capture counts */
    int target;
    int defender;
    int moves_made;
    int most_moves;
    uint64_t keys[GO_READING_PLIES + 1];
    GoPosition position;
    uint16_t line[GO_READING_PLIES];
    GoUndo undos[GO_READING_PLIES];
    struct {
        uint64_t key;
        int depth;
    } failures[GO_FAILURES];
} GoReader;

/*
 * How the opponent, moving first, captures the chain at `stone`, if that is vital, or a vital one
 * near the fight. NULL if there is no way, or no stone. It lasts until the next call.
 */
const GoAttack *go_find_threat(GoReader *reader, const GoPosition *position, const GoMarks *vital,
                               int stone, int order);

/* The moves that might save the chain at `stone` from an attack. Its owner must be to move. */
void go_list_rescues(const GoPosition *position, int stone, const GoAttack *attack, GoMoves *moves);

#endif
