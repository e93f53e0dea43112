/* Writing, and the console's screen, of system.h, for Windows. */
#include "system/windows/api.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdlib.h>

/*
 * The consoles of wine and of Windows before 10 print a terminal's codes instead of obeying them.
 * What follows carries out those that the command uses, in the sixteen colors of such a console.
 */

enum { ESCAPE = 27, MAX_NUMBERS = 16, NO_COLOR = -1 };

/* ESC [, a ? if it names a mode, numbers between semicolons, and a letter. */
typedef struct {
    bool is_mode;
    int numbers[MAX_NUMBERS];
    int count;
    wchar_t letter;
} Code;

typedef struct {
    int text, ground; /* the console's colors: blue 1, green 2, red 4, bright 8; or NO_COLOR */
    bool is_bold, is_dim, is_reversed, is_underlined;
} Style;

static const Style PLAIN = {.text = NO_COLOR, .ground = NO_COLOR};

static struct {
    HANDLE second_screen; /* NULL unless it is showing */
    bool has_started;
    WORD usual_attributes;
    Style style;
} state;

/* The screen that is showing: the console's own, or the second one if a code asked for that. */
static HANDLE old_console_screen(HANDLE console) {
    return state.second_screen != NULL ? state.second_screen : console;
}

static const wchar_t *read_code(const wchar_t *text, Code *code) {
    *code = (Code){.is_mode = *text == L'?', .count = 1};
    for (; *text != L'\0' && *text < L'@'; text++) {
        int *number = &code->numbers[code->count - 1];
        if (*text == L';' && code->count < MAX_NUMBERS) {
            code->count++;
        } else if (*text >= L'0' && *text <= L'9' && *number < SHRT_MAX / 10) {
            *number = *number * 10 + (*text - L'0');
        }
    }
    code->letter = *text;
    return text + (*text != L'\0');
}

/* Colors */

/* A terminal has 16 named colors, a cube of 6 levels of red, green and blue, and 24 grays. */
static int nearest_color(int color) {
    enum { CUBE = 16, GRAYS = 232, BRIGHT = 8 };
    static const int GRAY_STEPS[] = {0, BRIGHT, BRIGHT, 7, 7, 15};
    if (color < CUBE) {
        return (color & 10) | (color & 1) << 2 | (color & 4) >> 2;
    }
    if (color >= GRAYS) {
        return GRAY_STEPS[(color - GRAYS) / 4 % 6];
    }
    int red = (color - CUBE) / 36;
    int green = (color - CUBE) / 6 % 6;
    int blue = (color - CUBE) % 6;
    int most = max(red, max(green, blue));
    int least = min(red, min(green, blue));
    if (most == least) {
        return GRAY_STEPS[most];
    }
    int middle = most + least;
    return (2 * red >= middle) << 2 | (2 * green >= middle) << 1 | (2 * blue >= middle) |
           (most >= 4 ? BRIGHT : 0);
}

static void read_style(const Code *code, Style *style) {
    for (int i = 0; i < code->count; i++) {
        int number = code->numbers[i];
        if (number == 0) {
            *style = PLAIN;
        } else if ((number == 38 || number == 48) && i + 2 < code->count) {
            i += 2; /* past a 5, which says that one of the 256 colors follows */
            int *color = number == 38 ? &style->text : &style->ground;
            *color = nearest_color(code->numbers[i]);
        }
        style->is_bold |= number == 1;
        style->is_dim |= number == 2;
        style->is_underlined |= number == 4;
        style->is_reversed |= number == 7;
    }
}

static WORD attributes_of(Style style) {
    enum { BRIGHT = 8, DARK_GRAY = 8, WHITE = 15 };
    int ground = style.ground != NO_COLOR ? style.ground : state.usual_attributes >> 4 & 15;
    int text = style.text != NO_COLOR ? style.text
               : style.is_dim         ? DARK_GRAY
                              : (state.usual_attributes & 15) | (style.is_bold ? BRIGHT : 0);
    if (text == ground) { /* two colors may have the same nearest one */
        text = ground == 0 || ground == DARK_GRAY ? WHITE : 0;
    }
    return (WORD)((style.is_reversed ? text << 4 | ground : ground << 4 | text) |
                  (style.is_underlined ? COMMON_LVB_UNDERSCORE : 0));
}

/* The other codes */

static void erase(HANDLE screen, COORD from, int cells) {
    DWORD done;
    FillConsoleOutputCharacterW(screen, L' ', (DWORD)cells, from, &done);
    FillConsoleOutputAttribute(screen, attributes_of(state.style), (DWORD)cells, from, &done);
}

static void show_second_screen(HANDLE console, bool is_wanted) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (state.second_screen != NULL) {
        /* Wine would leave it showing. */
        if (GetConsoleScreenBufferInfo(state.second_screen, &info)) {
            erase(state.second_screen, (COORD){0, 0}, info.dwSize.X * info.dwSize.Y);
            SetConsoleCursorPosition(state.second_screen, (COORD){0, 0});
        }
        SetConsoleActiveScreenBuffer(console);
        CloseHandle(state.second_screen);
        state.second_screen = NULL;
    }
    if (is_wanted) {
        HANDLE screen = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                                  FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                                  CONSOLE_TEXTMODE_BUFFER, NULL);
        state.second_screen = SetConsoleActiveScreenBuffer(screen) ? screen : NULL;
    }
}

static void set_mode(HANDLE console, int mode, bool is_on) {
    enum { WRAPPING = 7, CURSOR = 25, SECOND_SCREEN = 1049 };
    HANDLE screen = old_console_screen(console);
    CONSOLE_CURSOR_INFO cursor;
    if (mode == SECOND_SCREEN) {
        show_second_screen(console, is_on);
    } else if (mode == WRAPPING) {
        SetConsoleMode(screen, ENABLE_PROCESSED_OUTPUT | (is_on ? ENABLE_WRAP_AT_EOL_OUTPUT : 0));
    } else if (mode == CURSOR && GetConsoleCursorInfo(screen, &cursor)) {
        cursor.bVisible = is_on;
        SetConsoleCursorInfo(screen, &cursor);
    }
}

static void obey(HANDLE console, const Code *code) {
    HANDLE screen = old_console_screen(console);
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (code->is_mode) {
        for (int i = 0; i < code->count; i++) {
            set_mode(console, code->numbers[i], code->letter == L'h');
        }
    } else if (code->letter == L'm') {
        read_style(code, &state.style);
        SetConsoleTextAttribute(screen, attributes_of(state.style));
    } else if (GetConsoleScreenBufferInfo(screen, &info)) {
        SHORT top = info.srWindow.Top;
        if (code->letter == L'H') {
            COORD place = {(SHORT)max(code->numbers[1] - 1, 0),
                           (SHORT)(top + max(code->numbers[0] - 1, 0))};
            SetConsoleCursorPosition(screen, place);
        } else if (code->letter == L'K') {
            erase(screen, info.dwCursorPosition, info.dwSize.X - info.dwCursorPosition.X);
        } else if (code->letter == L'J' && code->numbers[0] == 2) {
            erase(screen, (COORD){0, top}, info.dwSize.X * (info.srWindow.Bottom - top + 1));
        }
    }
}

/* `end` points at a NUL. No code may be split between two calls. */
static BOOL old_console_write(HANDLE console, const wchar_t *text, const wchar_t *end) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!state.has_started && GetConsoleScreenBufferInfo(console, &info)) {
        state.has_started = true;
        state.usual_attributes = info.wAttributes;
        state.style = PLAIN;
    }
    while (text < end) {
        DWORD length = 0;
        while (text + length < end && !(text[length] == ESCAPE && text[length + 1] == L'[')) {
            length++;
        }
        DWORD written;
        if (length == 0) {
            Code code;
            text = read_code(text + 2, &code);
            obey(console, &code);
        } else if (!WriteConsoleW(old_console_screen(console), text, length, &written, NULL)) {
            return FALSE;
        }
        text += length;
    }
    return TRUE;
}

/* Streams */

static HANDLE handle_of(SystemStream stream) {
    static const DWORD NAMES[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(NAMES[stream]);
}

bool system_is_terminal(SystemStream stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

SystemError system_terminal_size(int *rows, int *cols) {
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(old_console_screen(handle_of(SYSTEM_STDOUT)), &info)) {
        return ENOTTY;
    }
    *rows = info.srWindow.Bottom - info.srWindow.Top + 1;
    *cols = info.srWindow.Right - info.srWindow.Left + 1;
    return 0;
}

/* A console may accept the mode and yet print the codes, so one is tried on a hidden screen. */
static bool obeys_codes(void) {
    HANDLE hidden = CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE, 0, NULL,
                                              CONSOLE_TEXTMODE_BUFFER, NULL);
    CONSOLE_SCREEN_BUFFER_INFO info;
    DWORD written;
    bool obeys =
        SetConsoleMode(hidden, ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
        WriteConsoleW(hidden, L"\033[m", 3, &written, NULL) &&
        GetConsoleScreenBufferInfo(hidden, &info) && info.dwCursorPosition.X == 0;
    CloseHandle(hidden);
    return obeys;
}

typedef enum { UNKNOWN, BYTES, CONSOLE, OLD_CONSOLE } Destination;

/* The mode is left on at exit, as the shells of Windows set their own before each prompt. */
static Destination prepare(FILE *file, SystemStream stream) {
    DWORD mode;
    if (!GetConsoleMode(handle_of(stream), &mode)) {
        (void)_setmode(_fileno(file), _O_BINARY);
        return BYTES;
    }
    mode |= ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    return obeys_codes() && SetConsoleMode(handle_of(stream), mode) ? CONSOLE : OLD_CONSOLE;
}

static SystemError write_console(HANDLE console, bool is_old, const char *bytes, int size) {
    wchar_t *text = malloc(((size_t)size + 1) * sizeof *text);
    if (text == NULL) {
        return ENOMEM;
    }
    DWORD length = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, size, text, size);
    text[length] = L'\0';
    SystemError error = error_of(is_old ? old_console_write(console, text, text + length)
                                        : WriteConsoleW(console, text, length, &length, NULL));
    free(text);
    return error;
}

/* The C runtime reports a closed pipe as an invalid argument. */
static SystemError stream_error(void) {
    return last_error() == EPIPE ? EPIPE : errno;
}

SystemError system_write(FILE *file, const char *bytes, size_t size) {
    static Destination destinations[SYSTEM_STDERR + 1];
    SystemStream stream = file == stderr ? SYSTEM_STDERR : SYSTEM_STDOUT;
    if (destinations[stream] == UNKNOWN) {
        destinations[stream] = prepare(file, stream);
    }
    if (destinations[stream] != BYTES && size < INT_MAX) {
        bool is_old = destinations[stream] == OLD_CONSOLE;
        return write_console(handle_of(stream), is_old, bytes, (int)size);
    }
    /* Unlike elsewhere, standard error has a buffer unless it is a console. */
    bool is_written = fwrite(bytes, 1, size, file) == size && (file != stderr || fflush(file) == 0);
    return is_written ? 0 : stream_error();
}

SystemError system_flush(FILE *file) {
    return fflush(file) == 0 ? 0 : stream_error();
}

#endif
