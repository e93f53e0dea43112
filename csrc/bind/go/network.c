#include "bind/go/network.h"

#include "bind/args.h"
#include "bind/go/board.h"
#include "bind/instance.h"
#include "bind/results.h"
#include "go/net/weights.h"

static const luaL_Reg NO_METHODS[] = {{NULL, NULL}};
static const ObjectType NETWORK = {
    .name = "puzzle.go.Network", .methods = NO_METHODS, .uses_heap = true};
static const char KEY[] = "puzzle.go.network";

static void open_network(lua_State *L) {
    GoNetwork **network = object_new(L, &NETWORK, sizeof(GoNetwork *));
    *network = go_network_open(object_heap(network), GO_WEIGHTS);
    if (*network == NULL) {
        raise_no_memory(L);
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, KEY);
}

GoNetwork *go_network_of(lua_State *L) {
    lua_getfield(L, LUA_REGISTRYINDEX, KEY);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        open_network(L);
    }
    SimdLevel simd = instance_of(L)->simd;
    GoNetwork *network = *(GoNetwork **)object_check(L, lua_gettop(L), &NETWORK);
    lua_pop(L, 1);
    go_network_use_simd(network, simd);
    return network;
}

void go_push_rows(lua_State *L, const float values[GO_POINTS], int rows, int cols) {
    lua_createtable(L, rows, 0);
    for (int row = 0; row < rows; row++) {
        lua_createtable(L, cols, 0);
        for (int col = 0; col < cols; col++) {
            lua_pushnumber(L, values[go_point(row, col)]);
            lua_rawseti(L, -2, col + 1);
        }
        lua_rawseti(L, -2, row + 1);
    }
}

/* evaluate(board, symmetry), which counts from 1. */
static int evaluate(lua_State *L) {
    GoNetwork *network = go_network_of(L);
    const GoBoard *board = go_arg_board(L, 1);
    GoSituation situation;
    GoOpinion opinion;
    go_situation_init(&situation, board, board->state.to_play);
    go_network_evaluate(network, &situation, arg_index(L, 2, GO_SYMMETRIES), &opinion);

    float lead = opinion.area_lead - situation.komi;
    lua_createtable(L, 0, 5);
    set_number(L, "lead", lead);
    set_number(L, "win_rate", go_win_rate(lead, opinion.spread));
    set_number(L, "pass", opinion.moves[GO_PASS]);
    go_push_rows(L, opinion.moves, situation.rows, situation.cols);
    lua_setfield(L, -2, "moves");
    go_push_rows(L, opinion.ownership, situation.rows, situation.cols);
    lua_setfield(L, -2, "ownership");
    return 1;
}

void bind_go_network(lua_State *L) {
    static const luaL_Reg functions[] = {{"evaluate", evaluate}, {NULL, NULL}};
    set_functions(L, functions);
    set_integer(L, "SYMMETRIES", GO_SYMMETRIES);
    object_define(L, &NETWORK, "Network");
}
