/* core.text: the system's converter, utf8proc, and the loops over bytes that Lua is slow at. */
#include <string.h>
#include <utf8proc.h>

#include "bind/args.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "system/system.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum { STRAYS_STOP, STRAYS_AS_LATIN1, STRAYS_REPLACED } Strays;

static bool is_ascii(Text text) {
    unsigned char bits = 0;
    for (size_t i = 0; i < text.length; i++) {
        bits |= (unsigned char)text.bytes[i];
    }
    return bits < 0x80;
}

/*
 * decode(bytes, encoding, strays) gives the UTF-8, and how many bytes were left when one did not
 * fit; or nothing, for an unknown encoding.
 */
static int decode(lua_State *L) {
    static const char *const STRAYS[] = {"stop", "latin1", "replace", NULL};
    Text bytes = arg_text(L, 1);
    const char *encoding = arg_c_string(L, 2);
    Strays strays = (Strays)arg_choice(L, 3, STRAYS);
    if (strcmp(encoding, "UTF-8") == 0 && is_ascii(bytes)) {
        lua_pushvalue(L, 1);
        lua_pushinteger(L, 0);
        return 2;
    }
    luaL_argcheck(L, bytes.length <= SIZE_MAX / DECODE_GROWTH, 1, "too long");
    char *text = lua_newuserdata(L, bytes.length * DECODE_GROWTH);
    Decoder decoder;
    if (!decoder_open(encoding, &decoder)) {
        return 0;
    }
    char *end = decoder_convert(decoder, &bytes, text);
    while (bytes.length > 0 && strays != STRAYS_STOP) {
        int stray = strays == STRAYS_REPLACED ? REPLACEMENT_CHARACTER : (unsigned char)*bytes.bytes;
        end += utf8proc_encode_char(stray, (utf8proc_uint8_t *)end);
        bytes = (Text){bytes.bytes + 1, bytes.length - 1};
        end = decoder_convert(decoder, &bytes, end);
    }
    decoder_close(decoder);
    lua_pushlstring(L, text, (size_t)(end - text));
    push_int64(L, (int64_t)bytes.length);
    return 2;
}

static int unix_lines(lua_State *L) {
    Text text = arg_text(L, 1);
    if (memchr(text.bytes, '\r', text.length) == NULL) {
        lua_settop(L, 1);
        return 1;
    }
    char *lines = lua_newuserdata(L, text.length);
    size_t size = 0;
    for (size_t i = 0; i < text.length; i++) {
        bool is_return = text.bytes[i] == '\r';
        lines[size++] = (char)(is_return ? '\n' : text.bytes[i]);
        i += is_return && text.bytes[i + 1] == '\n'; /* a Lua string ends in a NUL */
    }
    lua_pushlstring(L, lines, size);
    return 1;
}

static int count_line_ends(lua_State *L) {
    Text text = arg_text(L, 1);
    uint32_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.bytes[i] == '\n';
    }
    return give_integer(L, count);
}

/* describe(character) gives its category, such as "Lu", and its columns; or nothing for others. */
static int describe(lua_State *L) {
    Text text = arg_text(L, 1);
    utf8proc_ssize_t size = (utf8proc_ssize_t)text.length;
    utf8proc_int32_t character = 0;
    if (size == 0 ||
        utf8proc_iterate((const utf8proc_uint8_t *)text.bytes, size, &character) != size) {
        return 0;
    }
    lua_pushstring(L, utf8proc_category_string(character));
    lua_pushinteger(L, utf8proc_charwidth(character));
    return 2;
}

/* adler32(bytes) gives the two halves of that checksum, the high one first. */
static int adler32(lua_State *L) {
    enum { MODULUS = 65521 };
    Text text = arg_text(L, 1);
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t i = 0; i < text.length; i++) {
        low = (low + (unsigned char)text.bytes[i]) % MODULUS;
        high = (high + low) % MODULUS;
    }
    push_int64(L, high);
    push_int64(L, low);
    return 2;
}

void bind_text(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"decode", decode},     {"unix_lines", unix_lines}, {"count_line_ends", count_line_ends},
        {"describe", describe}, {"adler32", adler32},       {NULL, NULL},
    };
    set_functions(L, functions);
}
