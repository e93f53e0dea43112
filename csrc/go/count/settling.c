#include "go/count/settling.h"

#include "core/bits.h"

/* The most neutral points in a region that is searched, and the most nodes in each search. */
enum { LARGEST_REGION = 7, REGION_EFFORT = 12000 };

enum { MOST_ROUNDS = 3 };

static const float FAR_APART = 100; /* in the network's odds of a move */

/* The living stones that face the opponent, who gains nothing by any others. A seki is left be. */
static void mark_vital(const GoBorders *borders, const GoGrid *grid, GoMarks *vital) {
    GoMarks seki;
    go_seki(grid, &borders->dead, &seki);
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        for (int side = 0; side < 4 && go_is_living(borders, grid, point); side++) {
            int owner = borders->owners.at[point + GO_STEPS[side]];
            vital->has[point] |= owner == GO_EMPTY || owner == go_opponent(grid->at[point]);
        }
        vital->has[point] &= !seki.has[point];
    }
}

static void examine_board(GoSettling *settling) {
    go_regions_init(&settling->regions, &settling->stage.position, &settling->borders);
    settling->phase = GO_SETTLING_EXAMINE;
    settling->point = GO_FIRST_POINT;
}

static void make_repairs(GoSettling *settling, const GoMarks *repairs) {
    GoPosition *position = &settling->stage.position;
    for (int point = GO_FIRST_POINT; point < go_end(&position->grid); point++) {
        int owner = settling->borders.owners.at[point];
        if (!repairs->has[point] || position->grid.at[point] != GO_EMPTY || owner == GO_EMPTY) {
            continue;
        }
        position->to_play = owner;
        if (go_position_is_legal(position, point)) {
            go_stage_play(&settling->stage, point);
            settling->repairs[owner - GO_BLACK]++;
        }
    }
}

void go_settling_init(GoSettling *settling, GoNetwork *network, const GoBoard *board,
                      const GoBorders *borders, const GoMarks *repairs) {
    settling->board = (GoBoard){.grid = board->grid, .rules = board->rules, .state = board->state};
    settling->network = network;
    settling->borders = *borders;
    go_position_init(&settling->stage.position, board, board->state.to_play);
    mark_vital(&settling->borders, &board->grid, &settling->stage.vital);
    make_repairs(settling, repairs);
    examine_board(settling);
    settling->first = board->state.to_play;
    settling->search.borders = &settling->borders;
    settling->search.region = &settling->region;
    settling->search.orders = settling->regions.orders;
}

/* Neutral points first, since they cost nothing, and a pass last. The network orders the rest. */
static void sort_moves(const GoSettling *settling, GoMoves *moves) {
    const GoPosition *position = &settling->stage.position;
    GoSituation situation = {.position = *position,
                             .rows = position->grid.rows,
                             .cols = position->grid.cols,
                             .recent = {(uint16_t)position->last},
                             .territory = true};
    situation.position.passes = 0;
    GoOpinion opinion;
    go_network_evaluate(settling->network, &situation, settling->symmetry, &opinion);
    opinion.moves[GO_PASS] = -FAR_APART;
    for (int i = 0; i < moves->count; i++) {
        uint16_t move = moves->items[i];
        if (go_is_neutral(&settling->borders, &position->grid, move)) {
            opinion.moves[move] += FAR_APART;
        }
        int place = i;
        for (; place > 0 && opinion.moves[move] > opinion.moves[moves->items[place - 1]]; place--) {
            moves->items[place] = moves->items[place - 1];
        }
        moves->items[place] = move;
    }
}

/* The network also chooses among equal repairs: it sees which of them leave other weaknesses. */
static void start_search(GoSettling *settling, GoSettlingPhase phase) {
    GoSearchNode *root = &settling->search.path[0];
    settling->phase = phase;
    bool is_by_network = phase == GO_SETTLING_GUESS || phase == GO_SETTLING_FILL;
    settling->search.effort = is_by_network ? 0 : REGION_EFFORT;
    go_search_start(&settling->search, &settling->stage);
    int choices = 0;
    for (int i = 0; i < root->moves.count; i++) {
        choices += settling->stage.position.grid.at[root->moves.items[i]] == GO_EMPTY;
    }
    if ((is_by_network && choices > 1) || root->threatened != GO_PASS) {
        sort_moves(settling, &root->moves);
    }
}

static void start_region(GoSettling *settling, GoSettlingPhase phase) {
    GoPosition *position = &settling->stage.position;
    position->to_play = settling->first;
    position->passes = 0;
    position->last = position->ko = GO_PASS;
    start_search(settling, phase);
}

static void choose_region(GoSettling *settling) {
    if (!go_regions_get(&settling->regions, &settling->stage.position, &settling->borders,
                        settling->point++, &settling->region)) {
        return;
    }
    settling->stage.key = bits_mix(++settling->searches);
    if (settling->region.points.count > LARGEST_REGION) {
        start_region(settling, GO_SETTLING_GUESS);
    } else if (settling->round > 0) {
        start_region(settling, GO_SETTLING_PLAY);
    }
}

static void start_filling(GoSettling *settling) {
    const GoGrid *grid = &settling->stage.position.grid;
    settling->region = (GoRegion){0};
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        if (go_is_neutral(&settling->borders, grid, point) &&
            go_borders_beside(&settling->borders, grid, point) == GO_EDGE) {
            go_moves_add(&settling->region.points, point);
        }
    }
    settling->stage.key = bits_mix(++settling->searches);
    start_region(settling, GO_SETTLING_FILL);
}

static void play_best(GoSettling *settling) {
    GoPosition *position = &settling->stage.position;
    const GoSearchNode *root = &settling->search.path[0];
    int move = root->best_move;
    /* A chain beyond saving that no move has just threatened is misread, or in seki. */
    bool is_misread = go_is_stone(position->grid.at[move]) && position->last == GO_PASS;
    settling->has_played |= move != GO_PASS;
    if (move != GO_PASS && !is_misread &&
        !go_is_neutral(&settling->borders, &position->grid, move)) {
        settling->repairs[position->to_play - GO_BLACK]++;
        settling->unplaced[position->to_play - GO_BLACK] += position->grid.at[move] != GO_EMPTY;
    }
    go_stage_play(&settling->stage, move);
    if (position->passes >= 2) {
        settling->phase =
            settling->phase == GO_SETTLING_FILL ? GO_SETTLING_DONE : GO_SETTLING_CHOOSE;
        return;
    }
    bool is_guess = settling->phase == GO_SETTLING_GUESS;
    start_search(settling, settling->phase);
    if (is_guess && position->to_play == settling->first && root->threatened == GO_PASS) {
        examine_board(settling);
    }
}

bool go_settling_step(GoSettling *settling) {
    const GoPosition *position = &settling->stage.position;
    bool is_at_end = settling->point == go_end(&position->grid);
    if (settling->phase == GO_SETTLING_EXAMINE && is_at_end) {
        settling->phase = GO_SETTLING_CHOOSE;
        settling->point = GO_FIRST_POINT;
    } else if (settling->phase == GO_SETTLING_EXAMINE) {
        go_regions_examine(&settling->regions, position, &settling->borders, &settling->stage.vital,
                           &settling->search.reader, settling->point++);
    } else if (settling->phase == GO_SETTLING_CHOOSE && is_at_end) {
        if ((!settling->has_played && settling->round > 0) || settling->round == MOST_ROUNDS) {
            start_filling(settling);
            return true;
        }
        settling->has_played = false;
        settling->round++;
        examine_board(settling);
    } else if (settling->phase == GO_SETTLING_CHOOSE) {
        choose_region(settling);
    } else if (!go_search_step(&settling->search)) {
        play_best(settling);
    }
    return settling->phase != GO_SETTLING_DONE;
}

static void find_owners(const GoSettling *settling, const GoMarks *seki, GoGrid *owners) {
    const GoBorders *borders = &settling->borders;
    const GoGrid *grid = &settling->stage.position.grid;
    GoPoints joined;
    *owners = borders->owners;
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        bool is_new = grid->at[point] != settling->board.grid.at[point];
        if (go_is_neutral(borders, grid, point)) {
            owners->at[point] = (uint8_t)go_borders_encloser(borders, grid, point, &joined);
        }
        if (settling->board.rules.territory && !borders->dead.has[point] &&
            (grid->at[point] == GO_EMPTY ? seki->has[point] : is_new)) {
            owners->at[point] = GO_EMPTY;
        }
    }
}

/* Under area scoring the players share the neutral points, but a repair takes up a turn. */
static void share_neutral_points(const GoSettling *settling, int neutral, GoScore *score) {
    int moves = neutral + settling->repairs[0] + settling->repairs[1];
    int black = (moves + (settling->board.state.to_play == GO_BLACK)) / 2 - settling->repairs[0];
    black = black < 0 ? 0 : black > neutral ? neutral : black;
    score->black += black;
    score->white += neutral - black;
}

GoScore go_settling_score(const GoSettling *settling, GoGrid *owners) {
    const GoBoard *board = &settling->board;
    const GoGrid *grid = &settling->stage.position.grid;
    GoMarks dead = {0};
    GoMarks seki;
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        dead.has[point] =
            go_is_stone(grid->at[point]) && !go_is_living(&settling->borders, grid, point);
    }
    go_seki(grid, &dead, &seki);
    find_owners(settling, &seki, owners);
    bool by_territory = board->rules.territory;
    GoScore score = go_score_owners(board, &settling->borders.dead, owners,
                                    by_territory ? GO_BY_TERRITORY : GO_BY_AREA);
    int neutral = 0;
    /* Repairs that the owners do not show: those with no move, or on a dead stone's point. */
    int unseen[2] = {settling->unplaced[0], settling->unplaced[1]};
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        neutral +=
            owners->at[point] == GO_EMPTY && !(seki.has[point] && grid->at[point] == GO_EMPTY);
        if (settling->borders.dead.has[point] && grid->at[point] == owners->at[point]) {
            unseen[grid->at[point] == GO_WHITE]++;
        }
    }
    if (by_territory) {
        score.black -= unseen[0];
        score.white -= unseen[1];
    } else {
        share_neutral_points(settling, neutral, &score);
        score.white += go_handicap_bonus(&board->rules);
    }
    return score;
}
