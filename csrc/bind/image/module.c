/*
 * puzzle.image, which decodes PNG and JPEG for the command. It is a library of its own, so that
 * puzzle.core needs neither libpng nor libjpeg.
 */
#include "bind/module.h"

#include "bind/image/decode.h"
#include "bind/results.h"

/*
 * decode(format, bytes, max_side, max_area) gives the width, the height and the RGBA, or nil and
 * why. A picture that is too large gets only its width and height.
 */
static int decode(lua_State *L) {
    static const char *const FORMATS[] = {"PNG", "JPEG", NULL};
    bool (*read)(ImageFile *) =
        luaL_checkoption(L, 1, NULL, FORMATS) == 0 ? image_decode_png : image_decode_jpeg;
    ImageFile file = {0};
    file.bytes = (const uint8_t *)luaL_checklstring(L, 2, &file.length);
    double max_side = luaL_checknumber(L, 3);
    double max_area = luaL_checknumber(L, 4);
    luaL_argcheck(L, max_area * IMAGE_PIXEL_BYTES <= INT32_MAX, 4, "too large");
    if (!read(&file)) {
        return refuse(L, file.problem);
    }
    bool fits = file.width <= max_side && file.height <= max_side &&
                (double)file.width * file.height <= max_area;
    size_t size = (size_t)file.width * file.height * IMAGE_PIXEL_BYTES;
    file.pixels = fits ? lua_newuserdata(L, size) : NULL;
    if (fits && !read(&file)) {
        return refuse(L, file.problem);
    }
    push_int64(L, file.width);
    push_int64(L, file.height);
    if (!fits) {
        return 2;
    }
    lua_pushlstring(L, (const char *)file.pixels, size);
    return 3;
}

EXPORTED int luaopen_puzzle_image(lua_State *L);

int luaopen_puzzle_image(lua_State *L) {
    static const luaL_Reg functions[] = {{"decode", decode}, {NULL, NULL}};
    lua_newtable(L);
    set_functions(L, functions);
    return 1;
}
