/*
 * Answers whether a chain can be captured, and remembers the answer. A reading is kept with the
 * facts that it rests on: what lay at each point that it met and that can change. It then serves
 * every position in which those hold, however the rest of the board is filled.
 */
#ifndef PUZZLE_GO_COUNT_THREATS_H
#define PUZZLE_GO_COUNT_THREATS_H

#include "go/count/borders.h"
#include "go/count/reading.h"

enum { GO_MOST_FACTS = 80, GO_READINGS = 1 << 12 };

typedef struct {
    uint16_t next; /* in its bucket, or 0 */
    uint16_t stone;
    uint16_t order;
    uint16_t count;
    uint16_t facts[GO_MOST_FACTS]; /* each is a point times 4, plus its value */
    GoAttack attack;
} GoReading;

typedef struct {
    const GoBorders *borders; /* the owner sets these two */
    const GoGrid *original;
    GoReader reader;
    int work; /* the moves that readings have tried, since the owner last cleared this */
    int used;
    uint16_t buckets[GO_READINGS]; /* by the chain's liberties; the reading last used is first */
    GoReading readings[GO_READINGS];
} GoThreats;

/* As `go_read_attack`, but NULL if there is none, or no stone. It lasts until the next call. */
const GoAttack *go_find_threat(GoThreats *threats, const GoPosition *position, const GoMarks *vital,
                               int stone, int order);

#endif
