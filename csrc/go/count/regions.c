#include "go/count/regions.h"

#include <stddef.h>

/* A chain with more liberties than this, beside its neutral ones, can help any neighbor. */
enum { SHORT = 3 };

static int name_of(const GoRegions *regions, int point) {
    while (regions->links[point] != point) {
        point = regions->links[point];
    }
    return point;
}

static void join(GoRegions *regions, int a, int b) {
    regions->links[name_of(regions, b)] = (uint16_t)name_of(regions, a);
}

bool go_takes_living(const GoBorders *borders, const GoPosition *position, int move) {
    for (int side = 0; side < 4; side++) {
        int next = move + GO_STEPS[side];
        if (position->grid.at[next] == go_opponent(position->to_play) &&
            go_is_living(borders, &position->grid, next) && go_in_atari(position, next)) {
            return true;
        }
    }
    return false;
}

/* A move in his own territory after which the player to move could fill `point`, or GO_PASS. */
static int find_preparation(const GoPosition *position, const GoBorders *borders, int point) {
    int color = position->to_play;
    GoMoves chains = {0};
    GoMoves moves = {0};
    go_add_chains_beside(position, point, color, &chains);
    for (int i = 0; i < chains.count; i++) {
        go_add_liberties(position, chains.items[i], 2, &moves);
    }
    for (int i = 0; i < moves.count; i++) {
        int move = moves.items[i];
        if (borders->owners.at[move] == color && go_liberties_after(position, move, color, 3) > 2 &&
            !go_takes_living(borders, position, move)) {
            return move;
        }
    }
    return GO_PASS;
}

/* Gives `color` every neutral point that he can safely take. No living stone is captured. */
static void crowd(GoPosition *position, const GoBorders *borders, int color) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int point = GO_FIRST_POINT; point < go_end(&position->grid); point++) {
            position->to_play = color;
            if (!go_is_neutral(borders, &position->grid, point) ||
                go_sides_of(position, point, color) == 0 ||
                go_takes_living(borders, position, point)) {
                continue;
            }
            if (!go_is_sound(position, point)) {
                go_position_play(position, find_preparation(position, borders, point));
                position->to_play = color;
            }
            if (go_is_sound(position, point) && !go_takes_living(borders, position, point)) {
                go_position_play(position, point);
                grew = true;
            }
        }
    }
}

void go_regions_init(GoRegions *regions, const GoPosition *position, const GoBorders *borders) {
    for (int color = GO_BLACK; color <= GO_WHITE; color++) {
        go_position_copy(&regions->crowded[color - GO_BLACK], position);
        crowd(&regions->crowded[color - GO_BLACK], borders, go_opponent(color));
    }
    for (int point = 0; point < GO_POINTS; point++) {
        regions->orders[point] = 0;
        regions->links[point] = (uint16_t)point;
    }
}

static void find_liberties(const GoGrid *grid, int stone, GoPoints *liberties) {
    GoPoints chain;
    go_grid_region(grid, stone, &chain);
    go_grid_border(grid, &chain, GO_EMPTY, liberties);
}

/* A chain that a weak one would connect to matters too, if it is short of liberties itself. */
static void join_helper(GoRegions *regions, const GoGrid *grid, const GoBorders *borders, int weak,
                        int helper) {
    GoPoints liberties;
    find_liberties(grid, helper, &liberties);
    int inner = 0;
    for (int i = 0; i < liberties.count; i++) {
        inner += !go_is_neutral(borders, grid, liberties.items[i]);
    }
    for (int i = 0; inner <= SHORT && i < liberties.count; i++) {
        join(regions, weak, liberties.items[i]);
    }
}

static void join_surroundings(GoRegions *regions, const GoGrid *grid, const GoBorders *borders,
                              int weak) {
    GoPoints liberties;
    find_liberties(grid, weak, &liberties);
    for (int i = 0; i < liberties.count; i++) {
        int liberty = liberties.items[i];
        join(regions, weak, liberty);
        for (int side = 0; side < 4; side++) {
            if (grid->at[liberty + GO_STEPS[side]] == grid->at[weak]) {
                join_helper(regions, grid, borders, weak, liberty + GO_STEPS[side]);
            }
        }
    }
}

void go_regions_examine(GoRegions *regions, const GoPosition *position, const GoBorders *borders,
                        const GoMarks *vital, GoReader *reader, int point) {
    const GoGrid *grid = &position->grid;
    for (int side = 0; side < 4 && go_is_neutral(borders, grid, point); side++) {
        if (go_is_neutral(borders, grid, point + GO_STEPS[side])) {
            join(regions, point, point + GO_STEPS[side]);
        }
    }
    if (!go_is_living(borders, grid, point) || position->head[point] != point) {
        return;
    }
    const GoPosition *crowded = &regions->crowded[grid->at[point] - GO_BLACK];
    const GoAttack *attack = go_find_threat(reader, crowded, vital, point, GO_HIGHEST_ORDER);
    if (attack == NULL) {
        attack = go_find_threat(reader, position, vital, point, GO_USUAL_ORDER);
    }
    if (attack != NULL) {
        regions->orders[point] = attack->order > GO_USUAL_ORDER ? GO_HIGHEST_ORDER : GO_USUAL_ORDER;
        join(regions, point, attack->move);
        join_surroundings(regions, grid, borders, point);
    }
}

bool go_regions_get(const GoRegions *regions, const GoPosition *position, const GoBorders *borders,
                    int name, GoRegion *region) {
    const GoGrid *grid = &position->grid;
    region->points.count = region->stones.count = 0;
    bool can_be_enclosed = false;
    bool is_name = regions->links[name] == name &&
                   (regions->orders[name] != 0 || borders->owners.at[name] == GO_EMPTY);
    for (int point = GO_FIRST_POINT; is_name && point < go_end(grid); point++) {
        if (regions->orders[point] != 0 && name_of(regions, point) == name) {
            go_moves_add(&region->stones, point);
        } else if (go_is_neutral(borders, grid, point) && name_of(regions, point) == name) {
            go_moves_add(&region->points, point);
            can_be_enclosed |= go_borders_beside(borders, grid, point) != GO_EDGE;
        }
    }
    return can_be_enclosed || region->stones.count > 0;
}
