#include "go/count/moves.h"

#include "core/bits.h"

void go_moves_add(GoMoves *moves, int point) {
    for (int i = 0; i < moves->count; i++) {
        if (moves->items[i] == point) {
            return;
        }
    }
    if (moves->count < GO_MOST_MOVES) {
        moves->items[moves->count++] = (uint16_t)point;
    }
}

void go_moves_add_all(GoMoves *moves, const GoMoves *more) {
    for (int i = 0; i < more->count; i++) {
        go_moves_add(moves, more->items[i]);
    }
}

void go_add_chains_beside(const GoPosition *position, int point, int color, GoMoves *chains) {
    for (unsigned sides = go_sides_of(position, point, color); sides != 0; sides &= sides - 1) {
        go_moves_add(chains, position->head[point + GO_STEPS[bits_lowest(sides)]]);
    }
}

bool go_few_liberties(const GoPosition *position, int chain, int most, GoFew *found) {
    uint32_t unseen = go_liberty_number(position->liberties[position->head[chain]]);
    found->count = 0;
    if (go_in_atari(position, chain)) {
        go_few_add(found, go_last_liberty(position, chain));
        return true;
    }
    if (most < 2 || unseen > 4 * (uint32_t)most) {
        return false;
    }
    for (int stone = chain; unseen > 0 && found->count <= most; stone = position->next[stone]) {
        for (unsigned open = go_sides_empty(position, stone); open != 0; open &= open - 1) {
            go_few_add(found, stone + GO_STEPS[bits_lowest(open)]);
            unseen--;
        }
    }
    return found->count <= most;
}

static void add_few(GoMoves *moves, const GoFew *points) {
    for (int i = 0; i < points->count; i++) {
        go_moves_add(moves, points->items[i]);
    }
}

void go_add_liberties(const GoPosition *position, int chain, int most, GoMoves *moves) {
    GoFew liberties;
    if (go_few_liberties(position, chain, most, &liberties)) {
        add_few(moves, &liberties);
    }
}

void go_add_enemies(const GoPosition *position, int chain, GoMoves *enemies) {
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

void go_list_attacks(const GoPosition *position, const GoMoves *targets, int order, GoMoves *moves,
                     GoMarks *counted) {
    GoMoves later = {0};
    GoMoves besiegers = {0};
    GoFew liberties;
    for (int i = 0; i < targets->count; i++) {
        if (!go_few_liberties(position, targets->items[i], order + 1, &liberties)) {
            continue;
        }
        add_few(moves, &liberties);
        if (liberties.count > order) {
            continue;
        }
        go_add_enemies(position, targets->items[i], &besiegers);
        for (int j = 0; j < liberties.count; j++) {
            go_add_chains_beside(position, liberties.items[j], position->to_play, &besiegers);
            if (order > 1) {
                add_empty_neighbors(position, liberties.items[j], &later);
            }
        }
    }
    for (int i = 0; i < besiegers.count; i++) {
        counted->has[besiegers.items[i]] = true;
        if (go_few_liberties(position, besiegers.items[i], order < 2 ? 1 : 2, &liberties)) {
            go_add_counter_captures(position, besiegers.items[i], &liberties);
            add_few(moves, &liberties);
        }
    }
    go_moves_add_all(moves, &later);
}

void go_list_defenses(const GoPosition *position, const GoMoves *targets, int order, GoMoves *moves,
                      GoMarks *counted) {
    GoMoves later = {0};
    GoMoves besiegers = {0};
    GoFew liberties;
    for (int i = 0; i < targets->count; i++) {
        if (!go_few_liberties(position, targets->items[i], order + 1, &liberties)) {
            continue;
        }
        add_few(moves, &liberties);
        go_add_enemies(position, targets->items[i], &besiegers);
        for (int j = 0; order > 0 && j < liberties.count; j++) {
            add_empty_neighbors(position, liberties.items[j], &later);
            go_add_chains_beside(position, liberties.items[j], go_opponent(position->to_play),
                                 &besiegers);
        }
    }
    for (int i = 0; i < besiegers.count; i++) {
        counted->has[besiegers.items[i]] = true;
        go_add_liberties(position, besiegers.items[i], order + 1, moves);
    }
    go_moves_add_all(moves, &later);
}
