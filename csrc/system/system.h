/*
 * The steps that Lua's library lacks. posix.c and windows/ implement them; loops and decisions stay
 * in Lua. Text is UTF-8. Only the standard streams, the terminal and the signals have state, which
 * belongs to the process, so only the command may use those parts.
 */
#ifndef PUZZLE_SYSTEM_SYSTEM_H
#define PUZZLE_SYSTEM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "core/text.h"

/* 0 for success, or else the nearest `errno` value. */
typedef int SystemError;

enum { SYSTEM_PATH_BYTES = 4096 };

typedef struct {
    char text[SYSTEM_PATH_BYTES];
} SystemPath;

/* The environment */

/* False if the variable is not set, empty, or too long to be a path. */
bool system_getenv(const char *name, SystemPath *value);

/*
 * The whole command line of the process, where that is the only faithful copy of its arguments.
 * Returns its size with the NUL, which is all that it does if `room` is 0; or 0 on other platforms.
 */
size_t system_command_line(char *line, size_t room);

/* The converter of text: iconv, or its counterpart on Windows */

/* A byte becomes at most this many. */
enum { DECODE_GROWTH = 3 };

typedef intptr_t Decoder;

/* False if the system knows no encoding by that name. */
bool decoder_open(const char *encoding, Decoder *decoder);

/*
 * Takes characters off `bytes` until it is empty or they do not fit the encoding, and writes them
 * at `text` as UTF-8. Returns the end of what it wrote.
 */
char *decoder_convert(Decoder decoder, Text *bytes, char *text);

void decoder_close(Decoder decoder);

/* Streams. Their bytes pass unchanged, except that a Windows console gives and takes UTF-8. */

/* For reading. */
SystemError system_open(const char *path, FILE **file);

/* Waits for `size` bytes or the end. */
SystemError system_read(FILE *file, char *bytes, size_t size, size_t *count);

/* 0 unless it is a regular file. */
int64_t system_bytes_left(FILE *file);

/* To standard output or standard error. */
SystemError system_write(FILE *file, const char *bytes, size_t size);
SystemError system_flush(FILE *file);

/* Files */

typedef enum { SYSTEM_MISSING, SYSTEM_FILE, SYSTEM_FOLDER, SYSTEM_SPECIAL } SystemKind;

/* Follows links and opens nothing. A pipe, a socket or a device is special. */
SystemError system_kind(const char *path, SystemKind *kind);

/* What a symbolic link holds, which may be relative to its folder. Fails on anything else. */
SystemError system_read_link(const char *path, SystemPath *target);

/* The absolute spelling, free of links, of a path that exists. */
SystemError system_real_path(const char *path, SystemPath *real);

/*
 * Writes a file that does not exist yet, and returns once it is on the disk. If `model` exists, the
 * file gets its permissions before it holds a byte. A failure leaves no file.
 */
SystemError system_create_file(const char *path, const char *bytes, size_t size, const char *model);

/* Renames in one step, over whatever is at `to`. */
SystemError system_rename(const char *from, const char *to);

SystemError system_remove(const char *path);

/* Makes one level. */
SystemError system_make_folder(const char *path);

/* Returns once the folder's names are on the disk. */
SystemError system_sync_folder(const char *path);

/* Keeps out only those who also lock the folder. A lock ends with its process at the latest. */
typedef intptr_t SystemLock;

SystemError system_lock_folder(const char *path, double patience_seconds, SystemLock *lock);
void system_unlock_folder(SystemLock lock);

/* The terminal */

typedef enum { SYSTEM_STDIN, SYSTEM_STDOUT, SYSTEM_STDERR } SystemStream;

bool system_is_terminal(SystemStream stream);

/* Either number is 0 if the terminal was never given a size. */
SystemError system_terminal_size(int *rows, int *cols);

typedef enum {
    SYSTEM_RAW_KEYS,     /* each key at once and unseen, as VT bytes; Ctrl-C is still a signal */
    SYSTEM_HIDDEN_LINES, /* whole lines, unseen */
} SystemInput;

/*
 * Changes how input is read until system_restore_terminal; calls do not nest. If the process dies
 * first, then where the platform allows, the terminal is sent `reset` and restored all the same.
 */
SystemError system_take_terminal(SystemInput input, const char *reset);
void system_restore_terminal(void);

enum {
    SYSTEM_NO_BYTE = -1,
    SYSTEM_INPUT_CLOSED = -2,
    /* These two come only while raw keys are taken. */
    SYSTEM_STOP_WANTED = -3, /* the caller should restore the terminal, and call system_stop */
    SYSTEM_CONTINUED = -4,   /* it was stopped with no warning, and the modes may have changed */
};

/* The next byte of standard input, bypassing stdio. A signal cuts the wait short. */
int system_read_byte(double seconds);

/* Stops the process as a shell's job, where there are jobs, and returns when it is continued. */
void system_stop(void);

/* Signals */

typedef enum {
    SYSTEM_CATCH_NONE,   /* as the process had them */
    SYSTEM_CATCH_CTRL_C, /* only the first: a second ends the process */
    SYSTEM_CATCH_ALL,    /* each Ctrl-C, closed terminal, closed pipe and request to end */
} SystemCatch;

/*
 * `handler` gets the signal's POSIX number, at any moment and on any thread. A read that is waiting
 * then fails. A signal that the process was told to ignore stays ignored.
 */
void system_catch_signals(SystemCatch which, void (*handler)(int number));

#endif
