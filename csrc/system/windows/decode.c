/* The converter of system.h for Windows, where a decoder is the number of a code page. */
#include "system/windows/api.h"

#ifdef _WIN32

#include <stdlib.h>
#include <string.h>

enum { UTF16_LE = 1200, UTF16_BE = 1201, RUN_BYTES = 1024 };

/* By the start of a name. A number after that is added to the page. */
static const struct {
    const char *name;
    UINT page;
} PAGES[] = {
    {"utf8", CP_UTF8},  {"utf16be", UTF16_BE}, {"utf16", UTF16_LE}, {"cp", 0},
    {"windows", 0},     {"iso8859", 28590},    {"latin1", 28591},   {"latin2", 28592},
    {"gb18030", 54936}, {"gbk", 936},          {"big5", 950},       {"eucjp", 20932},
    {"koi8r", 20866},   {"koi8u", 21866},      {"tis620", 874},     {"macintosh", 10000},
};

bool decoder_open(const char *encoding, Decoder *decoder) {
    char name[32] = "";
    for (size_t length = 0; *encoding != '\0' && length + 1 < sizeof name; encoding++) {
        if (*encoding != '-' && *encoding != '_') {
            name[length++] = (char)(*encoding | 0x20); /* in lower case */
        }
    }
    for (size_t i = 0; i < sizeof PAGES / sizeof *PAGES; i++) {
        size_t length = strlen(PAGES[i].name);
        if (strncmp(name, PAGES[i].name, length) == 0) {
            UINT page = PAGES[i].page + (UINT)strtoul(name + length, NULL, 10);
            *decoder = (Decoder)page;
            return page == UTF16_LE || page == UTF16_BE || IsValidCodePage(page);
        }
    }
    return false;
}

/* Gives the size of the UTF-8, or 0 unless the bytes are all whole characters. */
static int convert_run(UINT page, const char *bytes, int size, char *text) {
    wchar_t units[RUN_BYTES];
    int count = size % 2 == 0 ? size / 2 : 0;
    if (page == UTF16_LE) {
        memcpy(units, bytes, (size_t)size);
    } else if (page == UTF16_BE) {
        _swab((char *)bytes, (char *)units, size);
    } else {
        count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, size, units, RUN_BYTES);
    }
    return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, count, text,
                               size * DECODE_GROWTH, NULL, NULL);
}

/* Windows does not say where it failed, so a run is shortened until it converts. */
char *decoder_convert(Decoder decoder, Text *bytes, char *text) {
    for (int size = RUN_BYTES; size > 0 && bytes->length > 0;) {
        size = (size_t)size < bytes->length ? size : (int)bytes->length;
        int written = convert_run((UINT)decoder, bytes->bytes, size, text);
        if (written > 0) {
            *bytes = (Text){bytes->bytes + size, bytes->length - (size_t)size};
            text += written;
            size = RUN_BYTES;
        } else {
            size = size > 8 ? size / 2 : size - 1;
        }
    }
    return text;
}

void decoder_close(Decoder decoder) {
    (void)decoder;
}

#endif
