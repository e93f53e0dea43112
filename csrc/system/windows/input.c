/* Reading, the console's keyboard, and the signals of system.h, for Windows. */
#include "system/windows/api.h"

#ifdef _WIN32

#include <stdio.h>
#include <string.h>

static HANDLE input(void) {
    return GetStdHandle(STD_INPUT_HANDLE);
}

/* Signals. Windows calls the handler on a new thread. */

enum { POSIX_SIGHUP = 1, POSIX_SIGINT = 2, POSIX_SIGTERM = 15 };

static struct {
    volatile SystemCatch which;
    void (*volatile handler)(int number);
    bool is_listening;
    HANDLE came; /* an event that wakes a reader */
} signals;

static BOOL WINAPI on_control(DWORD event) {
    bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (signals.which == SYSTEM_CATCH_CTRL_C && event == CTRL_C_EVENT) {
        signals.which = SYSTEM_CATCH_NONE;
    } else if (signals.which != SYSTEM_CATCH_ALL) {
        return FALSE;
    }
    signals.handler(is_key                      ? POSIX_SIGINT
                    : event == CTRL_CLOSE_EVENT ? POSIX_SIGHUP
                                                : POSIX_SIGTERM);
    SetEvent(signals.came);
    CancelIoEx(input(), NULL);
    if (!is_key) {
        Sleep(INFINITE); /* Returning would end the process before it has saved. */
    }
    return TRUE;
}

void system_catch_signals(SystemCatch which, void (*handler)(int number)) {
    if (signals.came == NULL) {
        signals.came = CreateEventW(NULL, FALSE, FALSE, NULL);
    }
    signals.handler = handler;
    signals.which = which;
    if (which == SYSTEM_CATCH_NONE || !signals.is_listening) {
        signals.is_listening = which != SYSTEM_CATCH_NONE;
        SetConsoleCtrlHandler(on_control, signals.is_listening);
    }
}

/* What standard input gave, as UTF-8 from a console, and has not yet been passed on. */

enum { LINE_UNITS = 1024, MOST_BYTES_A_UNIT = 3 };

static struct {
    char bytes[(LINE_UNITS + 1) * MOST_BYTES_A_UNIT];
    int next, count;
    wchar_t first_half; /* of a character that takes two units */
} pending;

static void add_text(const char *text) {
    memcpy(pending.bytes + pending.count, text, strlen(text));
    pending.count += (int)strlen(text);
}

static void add_unit(wchar_t unit) {
    const wchar_t pair[2] = {pending.first_half, unit};
    int length = pending.first_half != 0 ? 2 : 1;
    pending.first_half = IS_HIGH_SURROGATE(unit) ? unit : 0;
    if (pending.first_half == 0) {
        pending.count += to_utf8(pair + 2 - length, length, pending.bytes + pending.count,
                                 (int)sizeof pending.bytes - pending.count);
    }
}

/* Lines */

/* Leaves nothing pending at the end of the input, which is a line that starts with Ctrl-Z. */
static SystemError read_console_line(void) {
    enum { CTRL_Z = 26, HANDLER_MILLISECONDS = 1000 };
    wchar_t line[LINE_UNITS];
    DWORD length = 0;
    pending.next = pending.count = 0;
    SystemError error = error_of(ReadConsoleW(input(), line, LINE_UNITS, &length, NULL));
    if (error == EINTR || (error == 0 && length == 0)) {
        /* Ctrl-C ends the read first, and reaches the handler a moment later. */
        WaitForSingleObject(signals.came, HANDLER_MILLISECONDS);
        return EINTR;
    }
    for (DWORD i = 0; i < length && line[0] != CTRL_Z; i++) {
        if (line[i] != L'\r' || length == 1) {
            add_unit(line[i]);
        }
    }
    return error;
}

/* From a pipe or a file. It leaves nothing pending at the end. */
static SystemError read_piece(void) {
    DWORD count = 0;
    SystemError error =
        error_of(ReadFile(input(), pending.bytes, sizeof pending.bytes, &count, NULL));
    pending.next = 0;
    pending.count = (int)count;
    return error == EPIPE ? 0 : error;
}

static SystemError read_standard_input(char *bytes, size_t size, size_t *count) {
    for (*count = 0; *count < size; ++*count) {
        if (pending.next == pending.count) {
            SystemError error =
                system_is_terminal(SYSTEM_STDIN) ? read_console_line() : read_piece();
            if (error != 0 || pending.count == 0) {
                return error;
            }
        }
        bytes[*count] = pending.bytes[pending.next++];
    }
    return 0;
}

SystemError system_read(FILE *file, char *bytes, size_t size, size_t *count) {
    if (file == stdin) {
        return read_standard_input(bytes, size, count);
    }
    clearerr(file);
    *count = fread(bytes, 1, size, file);
    return ferror(file) ? errno : 0;
}

/* Keys */

static struct {
    bool is_taken;
    DWORD mode; /* from before it was taken */
} console;

SystemError system_take_terminal(SystemInput kind, const char *reset) {
    (void)reset;
    if (console.is_taken) {
        return EBUSY;
    }
    if (!GetConsoleMode(input(), &console.mode)) {
        return ENOTTY;
    }
    /* The extended flags turn off Quick Edit, which would take the mouse for selecting text. */
    DWORD raw =
        ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT | ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS;
    DWORD mode = kind == SYSTEM_RAW_KEYS ? raw : console.mode & ~(DWORD)ENABLE_ECHO_INPUT;
    console.is_taken = SetConsoleMode(input(), mode);
    return error_of(console.is_taken);
}

void system_restore_terminal(void) {
    if (console.is_taken) {
        SetConsoleMode(input(), console.mode);
        console.is_taken = false;
    }
}

void system_stop(void) {
}

/* What a terminal would send for a key that is no character; or NULL. */
static const char *sequence_of(const KEY_EVENT_RECORD *key) {
    static const char *const SEQUENCES[] = {
        [VK_UP] = "\033[A",     [VK_DOWN] = "\033[B",  [VK_RIGHT] = "\033[C",
        [VK_LEFT] = "\033[D",   [VK_HOME] = "\033[H",  [VK_END] = "\033[F",
        [VK_PRIOR] = "\033[5~", [VK_NEXT] = "\033[6~", [VK_DELETE] = "\033[3~",
        [VK_F1] = "\033OP",     [VK_F2] = "\033OQ",
    };
    WORD code = key->wVirtualKeyCode;
    if (code == VK_TAB && (key->dwControlKeyState & SHIFT_PRESSED) != 0) {
        return "\033[Z";
    }
    return code < sizeof SEQUENCES / sizeof *SEQUENCES ? SEQUENCES[code] : NULL;
}

static void add_key(const KEY_EVENT_RECORD *key) {
    if (sequence_of(key) != NULL) {
        add_text(sequence_of(key));
    } else if (key->uChar.UnicodeChar != 0) {
        add_unit(key->uChar.UnicodeChar);
    }
}

/* Adds the report that a terminal would send. The second screen has no lines above its window. */
static void add_mouse(const MOUSE_EVENT_RECORD *mouse) {
    enum { LEFT = 0, RIGHT = 2, RELEASE = 3, MOVED = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    DWORD buttons = mouse->dwButtonState;
    int code = (buttons & FROM_LEFT_1ST_BUTTON_PRESSED) != 0 ? LEFT
               : (buttons & RIGHTMOST_BUTTON_PRESSED) != 0   ? RIGHT
                                                             : RELEASE;
    if (mouse->dwEventFlags == MOUSE_MOVED) {
        code += MOVED;
    } else if (mouse->dwEventFlags == MOUSE_WHEELED) {
        code = (SHORT)HIWORD(buttons) > 0 ? WHEEL_UP : WHEEL_DOWN;
    }
    char report[32];
    (void)snprintf(report, sizeof report, "\033[<%d;%d;%dM", code, mouse->dwMousePosition.X + 1,
                   mouse->dwMousePosition.Y + 1);
    add_text(report);
}

/* A pipe cannot be waited on, only asked. What is no open pipe does not keep a reader waiting. */
static bool pipe_stays_empty(double seconds) {
    ULONGLONG end = GetTickCount64() + (ULONGLONG)(seconds * 1000);
    DWORD waiting = 0;
    while (PeekNamedPipe(input(), NULL, 0, NULL, &waiting, NULL) && waiting == 0) {
        if (GetTickCount64() >= end) {
            return true;
        }
        Sleep(1);
    }
    return false;
}

int system_read_byte(double seconds) {
    if (pending.next == pending.count && !system_is_terminal(SYSTEM_STDIN)) {
        if (pipe_stays_empty(seconds)) {
            return SYSTEM_NO_BYTE;
        }
        if (read_piece() != 0 || pending.count == 0) {
            return SYSTEM_INPUT_CLOSED;
        }
    }
    const HANDLE sources[2] = {input(), signals.came};
    ULONGLONG end = GetTickCount64() + (ULONGLONG)(seconds * 1000);
    while (pending.next == pending.count) {
        ULONGLONG now = GetTickCount64();
        DWORD ready = WaitForMultipleObjects(signals.came != NULL ? 2 : 1, sources, FALSE,
                                             now < end ? (DWORD)(end - now) : 0);
        if (ready == WAIT_TIMEOUT || ready == WAIT_OBJECT_0 + 1) {
            return SYSTEM_NO_BYTE;
        }
        INPUT_RECORD event;
        DWORD count = 0;
        if (ready != WAIT_OBJECT_0 || !ReadConsoleInputW(input(), &event, 1, &count)) {
            return last_error() == EINTR ? SYSTEM_NO_BYTE : SYSTEM_INPUT_CLOSED;
        }
        pending.next = pending.count = 0;
        if (count == 1 && event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown) {
            add_key(&event.Event.KeyEvent);
        } else if (count == 1 && event.EventType == MOUSE_EVENT) {
            add_mouse(&event.Event.MouseEvent);
        }
    }
    return (unsigned char)pending.bytes[pending.next++];
}

#endif
