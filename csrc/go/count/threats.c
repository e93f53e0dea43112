#include "go/count/threats.h"

#include <string.h>

#include "core/bits.h"

typedef struct {
    const GoThreats *threats;
    const GoPosition *position;
    GoReading *reading;
    GoMarks points; /* that have been noted */
    GoMarks chains; /* likewise, by head */
} Notes;

static void note_point(Notes *notes, int point) {
    GoReading *reading = notes->reading;
    bool can_change =
        notes->threats->original->at[point] == GO_EMPTY || notes->threats->borders->dead.has[point];
    if (can_change && !notes->points.has[point] && reading->count < GO_MOST_FACTS) {
        notes->points.has[point] = true;
        reading->facts[reading->count++] = (uint16_t)(point * 4 + notes->position->grid.at[point]);
    }
}

/* If a chain is safe by liberties that are seldom filled, its others do not matter. */
static void note_chain(Notes *notes, int point) {
    const GoPosition *position = notes->position;
    const GoThreats *threats = notes->threats;
    int chain = position->head[point];
    note_point(notes, point);
    if (!go_is_stone(position->grid.at[point]) || notes->chains.has[chain]) {
        return;
    }
    notes->chains.has[chain] = true;
    GoFew inner = {0};
    for (int i = 0; i < position->stones[chain]; i++, point = position->next[point]) {
        note_point(notes, point);
        for (unsigned open = go_sides_empty(position, point); open != 0; open &= open - 1) {
            int liberty = point + GO_STEPS[bits_lowest(open)];
            if (!threats->reader.played.has[liberty] && inner.count <= notes->reading->order &&
                !go_is_neutral(threats->borders, &position->grid, liberty)) {
                go_few_add(&inner, liberty);
                note_point(notes, liberty);
            }
        }
    }
    bool is_safe = inner.count > notes->reading->order;
    for (int i = 0; !is_safe && i < position->stones[chain]; i++, point = position->next[point]) {
        for (int side = 0; side < 4; side++) {
            note_point(notes, point + GO_STEPS[side]);
        }
    }
}

static void note_facts(const GoThreats *threats, const GoPosition *position, GoReading *reading) {
    const GoReader *reader = &threats->reader;
    Notes notes = {.threats = threats, .position = position, .reading = reading};
    for (int point = GO_FIRST_POINT; point < go_end(&position->grid); point++) {
        if (reader->played.has[point] || reader->counted.has[point]) {
            note_chain(&notes, point);
        }
        for (int side = 0; reader->played.has[point] && side < 4; side++) {
            note_chain(&notes, point + GO_STEPS[side]);
        }
    }
}

static bool holds(const GoReading *reading, const GoPosition *position, int stone, int order) {
    int i = 0;
    while (i < reading->count &&
           position->grid.at[reading->facts[i] / 4] == reading->facts[i] % 4) {
        i++;
    }
    return i == reading->count && reading->order == order &&
           position->head[reading->stone] == position->head[stone];
}

static uint16_t add_reading(GoThreats *threats, const GoPosition *position, int stone, int order) {
    if (threats->used == GO_READINGS - 1) {
        threats->used = 0;
        memset(threats->buckets, 0, sizeof threats->buckets);
    }
    GoReading *reading = &threats->readings[++threats->used];
    *reading = (GoReading){.stone = (uint16_t)stone, .order = (uint16_t)order};
    go_read_attack(&threats->reader, position, stone, order, &reading->attack);
    threats->work += threats->reader.moves_made;
    note_facts(threats, position, reading);
    return (uint16_t)threats->used;
}

const GoAttack *go_find_threat(GoThreats *threats, const GoPosition *position, const GoMarks *vital,
                               int stone, int order) {
    GoFew liberties;
    if (!go_is_stone(position->grid.at[stone]) ||
        !go_few_liberties(position, stone, order + 1, &liberties) ||
        !go_is_vital(vital, position, stone)) {
        return NULL;
    }
    uint64_t key = position->grid.at[stone];
    for (int i = 0; i < liberties.count; i++) {
        key += bits_mix(liberties.items[i]);
    }
    uint16_t *first = &threats->buckets[key % GO_READINGS];
    uint16_t *link = first;
    while (*link != 0 && !holds(&threats->readings[*link], position, stone, order)) {
        link = &threats->readings[*link].next;
    }
    uint16_t index = *link;
    if (index == 0) {
        threats->reader.vital = vital;
        index = add_reading(threats, position, stone, order);
    } else {
        *link = threats->readings[index].next;
    }
    GoReading *reading = &threats->readings[index];
    reading->next = *first;
    *first = index;
    return reading->attack.move == GO_PASS ? NULL : &reading->attack;
}
