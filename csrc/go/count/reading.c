#include "go/count/reading.h"

#include <stddef.h>

#include "core/bits.h"

/* By order: the most threats in a row, and the most moves that one reading may try. */
static const int DEPTHS[GO_HIGHEST_ORDER + 1] = {0, 6, 4, 2};
static const int EFFORTS[GO_HIGHEST_ORDER + 1] = {0, 0, 1000, 1000};

static void add_all(GoMoves *moves, const GoMoves *more) {
    for (int i = 0; i < more->count; i++) {
        go_moves_add(moves, more->items[i]);
    }
}

void go_add_chains_beside(const GoPosition *position, int point, int color, GoMoves *chains) {
    for (unsigned sides = go_sides_of(position, point, color); sides != 0; sides &= sides - 1) {
        go_moves_add(chains, position->head[point + GO_STEPS[bits_lowest(sides)]]);
    }
}

void go_add_liberties(const GoPosition *position, int chain, int most, GoMoves *moves) {
    GoMoves liberties;
    if (go_few_liberties(position, chain, most, &liberties)) {
        add_all(moves, &liberties);
    }
}

static void add_enemies(const GoPosition *position, int chain, GoMoves *enemies) {
    int stone = chain;
    do {
        go_add_chains_beside(position, stone, go_opponent(position->grid.at[chain]), enemies);
        stone = position->next[stone];
    } while (stone != chain);
}

static void add_empty_neighbors(const GoPosition *position, int point, GoMoves *moves) {
    for (unsigned open = go_sides_empty(position, point); open != 0; open &= open - 1) {
        go_moves_add(moves, point + GO_STEPS[bits_lowest(open)]);
    }
}

/* The moves worth reading in a fight over some chains, its targets, for the player to move. */

/* Liberties to take, rescues of the surrounding stones, and nets. */
static void list_attacks(const GoPosition *position, const GoMoves *targets, int order,
                         GoMoves *moves) {
    GoMoves later = {0};
    GoMoves besiegers = {0};
    GoMoves liberties;
    for (int i = 0; i < targets->count; i++) {
        if (!go_few_liberties(position, targets->items[i], order + 1, &liberties)) {
            continue;
        }
        add_all(moves, &liberties);
        if (liberties.count > order) {
            continue;
        }
        add_enemies(position, targets->items[i], &besiegers);
        for (int j = 0; j < liberties.count; j++) {
            go_add_chains_beside(position, liberties.items[j], position->to_play, &besiegers);
            if (order > 1) {
                add_empty_neighbors(position, liberties.items[j], &later);
            }
        }
    }
    for (int i = 0; i < besiegers.count; i++) {
        if (go_few_liberties(position, besiegers.items[i], order < 2 ? 1 : 2, &liberties)) {
            go_add_counter_captures(position, besiegers.items[i], &liberties);
            add_all(moves, &liberties);
        }
    }
    add_all(moves, &later);
}

/* Extensions, counter-attacks and loose connections. */
static void list_defenses(const GoPosition *position, const GoMoves *targets, int order,
                          GoMoves *moves) {
    GoMoves later = {0};
    GoMoves besiegers = {0};
    GoMoves liberties;
    for (int i = 0; i < targets->count; i++) {
        if (!go_few_liberties(position, targets->items[i], order + 1, &liberties)) {
            continue;
        }
        add_all(moves, &liberties);
        add_enemies(position, targets->items[i], &besiegers);
        for (int j = 0; order > 0 && j < liberties.count; j++) {
            add_empty_neighbors(position, liberties.items[j], &later);
            go_add_chains_beside(position, liberties.items[j], go_opponent(position->to_play),
                                 &besiegers);
        }
    }
    for (int i = 0; i < besiegers.count; i++) {
        go_add_liberties(position, besiegers.items[i], order + 1, moves);
    }
    add_all(moves, &later);
}

/* The defender's chains in the fight: the target, and those at or beside the moves since. */
static void find_targets(const GoReader *reader, int since, int ply, GoMoves *targets) {
    const GoPosition *position = &reader->position;
    targets->count = 0;
    if (position->grid.at[reader->target] == reader->defender) {
        go_moves_add(targets, position->head[reader->target]);
    }
    for (int i = ply - 1; i >= since && i >= 0; i--) {
        int point = reader->line[i];
        if (position->grid.at[point] == reader->defender) {
            go_moves_add(targets, position->head[point]);
        } else {
            go_add_chains_beside(position, point, reader->defender, targets);
        }
    }
}

/* Whether any stone of the chain is marked. */
static bool is_vital(const GoMarks *vital, const GoPosition *position, int chain) {
    int stone = chain;
    do {
        if (vital->has[stone]) {
            return true;
        }
        stone = position->next[stone];
    } while (stone != chain);
    return false;
}

static bool is_open(const GoPosition *position, int move) {
    return position->grid.at[move] == GO_EMPTY && go_position_is_legal(position, move);
}

/* Plays the move of `ply`, if effort remains. */
static bool play(GoReader *reader, int ply, int move) {
    const GoPosition *position = &reader->position;
    if (ply == GO_READING_PLIES || reader->moves_made == reader->most_moves) {
        return false;
    }
    reader->moves_made++;
    reader->keys[ply + 1] =
        reader->keys[ply] + bits_mix((uint64_t)move * 4 + (uint64_t)position->to_play);
    reader->line[ply] = (uint16_t)move;
    go_position_try(&reader->position, move, &reader->undos[ply]);
    return true;
}

/* Takes that move back, and passes on what was found after it. */
static bool take_back(GoReader *reader, int ply, bool found) {
    go_position_undo(&reader->position, &reader->undos[ply]);
    return found;
}

/* Whether the defender would take back more stones than a capture there takes. */
static bool is_snapback(GoReader *reader, int ply, int move) {
    const GoPosition *position = &reader->position;
    if (go_sides_empty(position, move) != 0 ||
        go_sides_of(position, move, position->to_play) == 0) {
        return false;
    }
    int vacant = position->vacant_count;
    return !play(reader, ply, move) ||
           take_back(reader, ply,
                     go_in_atari(position, move) && position->stones[position->head[move]] >
                                                        position->vacant_count + 1 - vacant);
}

static int find_capture(GoReader *reader, int ply, const GoMoves *targets) {
    const GoPosition *position = &reader->position;
    for (int i = 0; i < targets->count; i++) {
        int chain = targets->items[i];
        if (go_in_atari(position, chain) && is_vital(reader->vital, position, chain)) {
            int move = go_last_liberty(position, chain);
            if (is_open(position, move) && !is_snapback(reader, ply, move)) {
                return move;
            }
        }
    }
    return GO_PASS;
}

static bool find_attack(GoReader *reader, int ply, int order, int depth, GoAttack *attack);

/* What the attacker would do if the defender passed. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is at most GO_READING_PLIES
static bool find_follow_up(GoReader *reader, int ply, int order, GoAttack *attack) {
    GoPosition *position = &reader->position;
    int ko = position->ko;
    position->to_play = go_opponent(reader->defender);
    position->ko = GO_PASS;
    bool is_found = find_attack(reader, ply, order, DEPTHS[order], attack);
    position->to_play = reader->defender;
    position->ko = ko;
    return is_found;
}

/* Whether the attacker's last move threatens an attack below `order`, and nothing stops it. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_defenseless(GoReader *reader, int ply, int order, int depth, GoMoves *zone) {
    const GoPosition *position = &reader->position;
    GoAttack threat;
    if (!find_follow_up(reader, ply, order - 1, &threat)) {
        return false;
    }
    GoMoves moves = {0};
    GoMoves targets;
    go_add_liberties(position, position->last, 1, &moves);
    go_moves_add(&moves, threat.move);
    *zone = threat.zone;
    for (int i = 0, likeliest = moves.count; i < moves.count; i++) {
        int move = moves.items[i];
        GoAttack next;
        if (is_open(position, move)) {
            if (!play(reader, ply, move) ||
                !take_back(reader, ply, find_attack(reader, ply + 1, order, depth - 1, &next))) {
                return false;
            }
            add_all(zone, &next.zone);
        }
        /* One of the likeliest nearly always works, so the others are listed only now. */
        if (i + 1 == likeliest) {
            find_targets(reader, 0, ply, &targets);
            go_add_chains_beside(position, threat.move, reader->defender, &targets);
            list_defenses(position, &targets, order - 1, &moves);
            go_add_liberties(position, position->last, order < 2 ? 1 : 2, &moves);
            add_all(&moves, &threat.zone);
        }
    }
    list_defenses(position, &targets, order, zone);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
static int find_threat(GoReader *reader, int ply, const GoMoves *targets, int depth,
                       GoAttack *attack) {
    const GoPosition *position = &reader->position;
    uint64_t key = bits_mix(reader->keys[ply] + (uint64_t)(position->ko * 8 + attack->order));
    size_t slot = key % GO_FAILURES;
    if (depth == 0 ||
        (reader->failures[slot].key == key && reader->failures[slot].depth >= depth)) {
        return GO_PASS;
    }
    GoMoves moves = {0};
    list_attacks(position, targets, attack->order, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (is_open(position, moves.items[i]) && play(reader, ply, moves.items[i]) &&
            take_back(reader, ply,
                      is_defenseless(reader, ply + 1, attack->order, depth, &attack->zone))) {
            return moves.items[i];
        }
    }
    reader->failures[slot].key = key;
    reader->failures[slot].depth = depth;
    return GO_PASS;
}

/* Tries the lower orders first, since they are so much cheaper. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool find_attack(GoReader *reader, int ply, int order, int depth, GoAttack *attack) {
    GoMoves targets;
    /* An attack follows up the last exchange, or the reading would wander all over the board. */
    find_targets(reader, ply - (order == 0 ? 1 : 2), ply, &targets);
    attack->order = attack->zone.count = 0;
    attack->move = find_capture(reader, ply, &targets);
    while (attack->move == GO_PASS && attack->order < order) {
        attack->order++;
        int left = attack->order == order ? depth : DEPTHS[attack->order];
        attack->move = find_threat(reader, ply, &targets, left, attack);
    }
    go_moves_add(&attack->zone, attack->move);
    return attack->move != GO_PASS;
}

const GoAttack *go_find_threat(GoReader *reader, const GoPosition *position, const GoMarks *vital,
                               int stone, int order) {
    GoMoves liberties;
    if (!go_is_stone(position->grid.at[stone]) ||
        !go_few_liberties(position, stone, order + 1, &liberties) ||
        !is_vital(vital, position, stone)) {
        return NULL;
    }
    reader->vital = vital;
    reader->target = stone;
    reader->defender = position->grid.at[stone];
    reader->moves_made = 0;
    reader->most_moves = EFFORTS[order];
    reader->keys[0] = bits_mix(reader->keys[0] + 1); /* so that it meets no older failure */
    go_position_copy(&reader->position, position);
    reader->position.to_play = go_opponent(reader->defender);
    reader->position.ko = GO_PASS;
    bool is_found = find_attack(reader, 0, order, DEPTHS[order], &reader->attack);
    reader->work += reader->moves_made;
    return is_found ? &reader->attack : NULL;
}

void go_list_rescues(const GoPosition *position, int stone, const GoAttack *attack,
                     GoMoves *moves) {
    int color = position->grid.at[stone];
    GoMoves chains = {0};
    go_moves_add(&chains, position->head[stone]);
    go_add_chains_beside(position, attack->move, color, &chains);
    moves->count = 0;
    go_moves_add(moves, attack->move);
    list_defenses(position, &chains,
                  attack->order > GO_USUAL_ORDER ? attack->order : GO_USUAL_ORDER, moves);
    /* If connecting is too slow, the chain that it would join may need the move instead. */
    for (int i = 0; i < moves->count; i++) {
        go_add_chains_beside(position, moves->items[i], color, &chains);
    }
    for (int i = 0; i < chains.count; i++) {
        go_add_liberties(position, chains.items[i], GO_USUAL_ORDER + 2, moves);
    }
    add_all(moves, &attack->zone);
}
