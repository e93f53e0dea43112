#include "go/tactics.h"

#include "core/bits.h"

enum {
    MAX_KILLING_SHAPE = 6,
    MAX_PSEUDO_FOR_TWO = 8, /* a liberty touches at most four stones */
};

static void add_empty_neighbors(const GoPosition *position, int point, int except, GoFew *found) {
    for (unsigned open = go_sides_empty(position, point); open != 0; open &= open - 1) {
        int neighbor = point + GO_STEPS[bits_lowest(open)];
        if (neighbor != except) {
            go_few_add(found, neighbor);
        }
    }
}

static void add_liberties(const GoPosition *position, int start, int except, int enough,
                          GoFew *found) {
    int stone = start;
    do {
        add_empty_neighbors(position, stone, except, found);
        stone = position->next[stone];
    } while (stone != start && found->count < enough);
}

bool go_two_liberties(const GoPosition *position, int stone, int pair[2]) {
    if (go_liberty_number(position->liberties[position->head[stone]]) > MAX_PSEUDO_FOR_TWO) {
        return false;
    }
    GoFew found = {0};
    add_liberties(position, stone, GO_PASS, 3, &found);
    pair[0] = found.items[0];
    pair[1] = found.items[1];
    return found.count == 2;
}

/* Of the stones that the move captures it finds only those beside the point. */
static void find_liberties_after(const GoPosition *position, int point, int color, int enough,
                                 GoFew *found) {
    unsigned ataris = go_sides_at_stake(position, point);
    unsigned capturable = go_sides_of(position, point, go_opponent(color)) & ataris;
    for (unsigned open = go_sides_empty(position, point) | capturable; open != 0;
         open &= open - 1) {
        found->items[found->count++] = (uint16_t)(point + GO_STEPS[bits_lowest(open)]);
    }
    unsigned friends = go_sides_of(position, point, color) & ~ataris;
    for (; friends != 0 && found->count < enough; friends &= friends - 1) {
        add_liberties(position, point + GO_STEPS[bits_lowest(friends)], point, enough, found);
    }
}

static bool captures(const GoPosition *position, int point, int color) {
    return (go_sides_of(position, point, go_opponent(color)) &
            go_sides_at_stake(position, point)) != 0;
}

int go_liberties_after(const GoPosition *position, int point, int color, int enough) {
    GoFew found = {0};
    find_liberties_after(position, point, color, enough, &found);
    /* A capture is never called a self-atari, though it may be a ko or a snapback. */
    return found.count == 1 && captures(position, point, color) ? 2 : found.count;
}

static bool are_adjacent(int a, int b) {
    int distance = a > b ? a - b : b - a;
    return distance == 1 || distance == GO_STRIDE;
}

/* The point from which a shape can be reduced to one eye, or GO_PASS if it makes two anyway. */
static int center_of(const GoFew *shape) {
    int center = GO_PASS;
    int most = -1;
    int touches = 0;
    for (int i = 0; i < shape->count; i++) {
        int degree = 0;
        for (int j = 0; j < shape->count; j++) {
            degree += are_adjacent(shape->items[i], shape->items[j]);
        }
        touches += degree;
        if (degree > most) {
            most = degree;
            center = shape->items[i];
        }
    }
    bool has_square = touches >= 2 * shape->count;
    return most + has_square >= shape->count - 1 ? center : GO_PASS;
}

/* False if the chain that a stone there would make is too large for a killing shape. */
static bool find_shape_after(const GoPosition *position, int point, int color, GoFew *shape) {
    go_few_add(shape, point);
    for (unsigned sides = go_sides_of(position, point, color); sides != 0; sides &= sides - 1) {
        int start = point + GO_STEPS[bits_lowest(sides)];
        if (position->stones[position->head[start]] >= MAX_KILLING_SHAPE) {
            return false;
        }
        int stone = start;
        do {
            go_few_add(shape, stone);
            stone = position->next[stone];
        } while (stone != start);
    }
    return shape->count <= MAX_KILLING_SHAPE;
}

static bool has_eye(const GoPosition *position, int stone) {
    GoFew liberties = {0};
    add_liberties(position, stone, GO_PASS, GO_FEW, &liberties);
    for (int i = 0; i < liberties.count; i++) {
        if (go_position_is_eye(position, liberties.items[i], position->grid.at[stone])) {
            return true;
        }
    }
    return false;
}

static bool touches_safe_enemy(const GoPosition *position, const GoFew *shape, int enemy) {
    for (int i = 0; i < shape->count; i++) {
        unsigned sides = go_sides_of(position, shape->items[i], enemy);
        for (; sides != 0; sides &= sides - 1) {
            int head = position->head[shape->items[i] + GO_STEPS[bits_lowest(sides)]];
            if (go_liberty_number(position->liberties[head]) > MAX_PSEUDO_FOR_TWO ||
                has_eye(position, head)) {
                return true;
            }
        }
    }
    return false;
}

bool go_is_blunder(const GoPosition *position, int point, int color) {
    if (go_sides_of(position, point, color) == 0 || !go_is_self_atari(position, point, color)) {
        return false;
    }
    GoFew shape = {0};
    if (!find_shape_after(position, point, color, &shape) || center_of(&shape) == GO_PASS) {
        return true;
    }
    /* Stones that have an eye, or could get out by their other liberty, are no sacrifice. */
    GoFew left = {0};
    find_liberties_after(position, point, color, 2, &left);
    return left.count == 0 || go_position_is_eye(position, left.items[0], color) ||
           !go_is_self_atari(position, left.items[0], color);
}

void go_add_counter_captures(const GoPosition *position, int stone, GoFew *moves) {
    int enemy = go_opponent(position->grid.at[stone]);
    int start = stone;
    do {
        unsigned sides = go_sides_of(position, stone, enemy) & go_sides_in_atari(position, stone);
        for (; sides != 0; sides &= sides - 1) {
            int liberty = go_last_liberty(position, stone + GO_STEPS[bits_lowest(sides)]);
            if (liberty != position->ko) {
                go_few_add(moves, liberty);
            }
        }
        stone = position->next[stone];
    } while (stone != start);
}

int go_vital_point(const GoPosition *position, int start) {
    GoFew region = {0};
    go_few_add(&region, start);
    for (int i = 0; i < region.count; i++) {
        if (go_sides_of(position, region.items[i], position->to_play) != 0) {
            return GO_PASS;
        }
        add_empty_neighbors(position, region.items[i], GO_PASS, &region);
        if (region.count > MAX_KILLING_SHAPE) {
            return GO_PASS;
        }
    }
    return region.count >= 3 ? center_of(&region) : GO_PASS;
}

/* The atari that leaves the chain less room to run, or GO_PASS if the chaser has none. */
static int chasing_move(const GoPosition *position, const int pair[2]) {
    int runner = go_opponent(position->to_play);
    int room[2];
    for (int i = 0; i < 2; i++) {
        room[i] = go_liberties_after(position, pair[i], runner, 5);
    }
    int first = room[1] > room[0];
    for (int i = 0; i < 2; i++) {
        int point = pair[first ^ i];
        if (go_is_sound(position, point)) {
            return point;
        }
    }
    return GO_PASS;
}

bool go_is_laddered(GoPosition *position, int stone) {
    for (int steps = 0; steps < 2 * (position->grid.rows + position->grid.cols); steps++) {
        GoFew rescues = {0};
        go_add_counter_captures(position, stone, &rescues);
        if (rescues.count > 0) {
            return false;
        }
        int liberty = go_last_liberty(position, stone);
        if (go_is_self_atari(position, liberty, position->to_play) ||
            !go_position_is_legal(position, liberty)) {
            return true;
        }
        go_position_play(position, liberty);
        int pair[2];
        int chase =
            go_two_liberties(position, stone, pair) ? chasing_move(position, pair) : GO_PASS;
        if (chase == GO_PASS) {
            return false;
        }
        go_position_play(position, chase);
        if (!go_in_atari(position, stone)) {
            return false;
        }
    }
    return false;
}

bool go_spoils_seki(const GoPosition *position, int point, int color) {
    GoFew shape = {0};
    return go_sides_of(position, point, color) != 0 && go_is_self_atari(position, point, color) &&
           find_shape_after(position, point, color, &shape) && shape.count > 2 &&
           touches_safe_enemy(position, &shape, go_opponent(color));
}

static bool has(const GoFew *few, int point) {
    int i = 0;
    while (i < few->count && few->items[i] != point) {
        i++;
    }
    return i < few->count;
}

bool go_looks_like_seki(const GoPosition *position, int stone) {
    int color = position->grid.at[stone];
    GoFew liberties = {0};
    GoFew blunders = {0};
    int eyes = 0;
    add_liberties(position, stone, GO_PASS, GO_FEW, &liberties);
    for (int i = 0; i < liberties.count; i++) {
        if (go_is_blunder(position, liberties.items[i], go_opponent(color)) ||
            go_spoils_seki(position, liberties.items[i], go_opponent(color))) {
            go_few_add(&blunders, liberties.items[i]);
        }
        eyes += go_position_is_eye(position, liberties.items[i], color);
    }
    /* Liberties outside do not matter if an enemy chain has just two of these. */
    for (int i = 0; i < blunders.count; i++) {
        unsigned sides = go_sides_of(position, blunders.items[i], go_opponent(color));
        int pair[2];
        if (sides != 0 &&
            go_two_liberties(position, blunders.items[i] + GO_STEPS[bits_lowest(sides)], pair) &&
            has(&blunders, pair[0]) && has(&blunders, pair[1])) {
            return true;
        }
    }
    return blunders.count > 0 && liberties.count > 1 && blunders.count + eyes == liberties.count;
}
