/*
 * harsh_host STATES SCRIPT [ARGUMENT]
 *
 * Runs the script in several Lua states at once, each on a thread with a small stack and with an
 * allocator that the script can watch and make fail. It succeeds if every script does, and every
 * byte comes back. The script's arguments are the `host` table and ARGUMENT.
 */
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "state.h"

enum { MAX_STATES = 8, STACK_BYTES = 256 * 1024 };

typedef struct {
    pthread_t thread;
    char **arguments;
    size_t live_bytes;
    size_t peak_bytes;
    lua_Integer grants_left; /* before the refusals begin */
    lua_Integer refusals_left;
    bool refused;
    bool failed;
} Guest;

static bool should_refuse(Guest *guest) {
    if (guest->refusals_left == 0 || guest->grants_left-- > 0) {
        return false;
    }
    guest->refusals_left--;
    guest->refused = true;
    return true;
}

static void *allocate(void *context, void *block, size_t old_size, size_t new_size) {
    Guest *guest = context;
    size_t held = block == NULL ? 0 : old_size;
    if (new_size > held && should_refuse(guest)) {
        return NULL;
    }
    guest->live_bytes += new_size - held;
    if (guest->live_bytes > guest->peak_bytes) {
        guest->peak_bytes = guest->live_bytes;
    }
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static Guest *guest_of(lua_State *L) {
    void *context = NULL;
    lua_getallocf(L, &context);
    return context;
}

/* host.starve(grants, refusals, action, ...) gives whether any was refused, then pcall's status and
 * first result. */
static int starve(lua_State *L) {
    Guest *guest = guest_of(L);
    guest->grants_left = luaL_checkinteger(L, 1);
    guest->refusals_left = luaL_checkinteger(L, 2);
    guest->refused = false;
    int status = lua_pcall(L, lua_gettop(L) - 3, 1, 0);
    guest->refusals_left = 0;
    lua_pushboolean(L, guest->refused);
    lua_pushboolean(L, status == LUA_OK);
    lua_rotate(L, -3, 2);
    return 3;
}

/* host.peak() gives the most bytes held since it was last called. */
static int peak(lua_State *L) {
    Guest *guest = guest_of(L);
    lua_pushinteger(L, (lua_Integer)guest->peak_bytes);
    guest->peak_bytes = guest->live_bytes;
    return 1;
}

static int add_traceback(lua_State *L) {
    luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
    return 1;
}

static void *run_guest(void *context) {
    static const luaL_Reg functions[] = {{"starve", starve}, {"peak", peak}, {NULL, NULL}};
    Guest *guest = context;
    lua_State *L = state_new(allocate, guest);
    lua_pushcfunction(L, add_traceback);
    guest->failed = luaL_loadfile(L, guest->arguments[2]) != LUA_OK;
    if (!guest->failed) {
        lua_newtable(L);
        luaL_setfuncs(L, functions, 0);
        lua_pushstring(L, guest->arguments[3]);
        guest->failed = lua_pcall(L, 2, 0, 1) != LUA_OK;
    }
    if (guest->failed) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    lua_close(L);
    if (guest->live_bytes != 0) {
        fprintf(stderr, "%zu bytes leaked\n", guest->live_bytes);
        guest->failed = true;
    }
    return NULL;
}

int main(int count, char **arguments) {
    long states = count >= 3 ? strtol(arguments[1], NULL, 10) : 0;
    if (states < 1 || states > MAX_STATES) {
        fputs("usage: harsh_host STATES SCRIPT [ARGUMENT]\n", stderr);
        return 2;
    }
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    Guest guests[MAX_STATES];
    for (long i = 0; i < states; i++) {
        guests[i] = (Guest){.arguments = arguments};
        if (pthread_create(&guests[i].thread, &attributes, run_guest, &guests[i]) != 0) {
            fputs("harsh_host: cannot start a thread\n", stderr);
            exit(2);
        }
    }
    bool failed = false;
    for (long i = 0; i < states; i++) {
        pthread_join(guests[i].thread, NULL);
        failed = failed || guests[i].failed;
    }
    return failed ? 1 : 0;
}
