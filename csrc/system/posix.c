/* system.h for Linux, macOS and the BSDs. */

/* flock and the window's size are on all of them, but not in POSIX 2008. */
#undef _POSIX_C_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "system/system.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static SystemError error_of(int result) {
    return result < 0 ? errno : 0;
}

/* The environment */

bool system_getenv(const char *name, SystemPath *value) {
    const char *found = getenv(name);
    int length = snprintf(value->text, sizeof value->text, "%s", found != NULL ? found : "");
    return length > 0 && (size_t)length < sizeof value->text;
}

size_t system_command_line(char *line, size_t room) {
    (void)line;
    (void)room;
    return 0;
}

/* The converter of text */

/* NOLINTBEGIN(performance-no-int-to-ptr): POSIX marks failure so */

bool decoder_open(const char *encoding, Decoder *decoder) {
    *decoder = (Decoder)iconv_open("UTF-8", encoding);
    if (*decoder == -1 && strcmp(encoding, "CP932") == 0) { /* musl has only the older name */
        *decoder = (Decoder)iconv_open("UTF-8", "SHIFT_JIS");
    }
    return *decoder != -1;
}

char *decoder_convert(Decoder decoder, Text *bytes, char *text) {
    size_t room = bytes->length * DECODE_GROWTH;
    iconv((iconv_t)decoder, (char **)&bytes->bytes, &bytes->length, &text, &room);
    /* Some encodings hold a letter back, in case an accent follows. */
    iconv((iconv_t)decoder, NULL, NULL, &text, &room);
    return text;
}

void decoder_close(Decoder decoder) {
    iconv_close((iconv_t)decoder);
}

/* NOLINTEND(performance-no-int-to-ptr) */

/* Streams */

SystemError system_open(const char *path, FILE **file) {
    *file = fopen(path, "rb");
    return *file == NULL ? errno : 0;
}

SystemError system_read(FILE *file, char *bytes, size_t size, size_t *count) {
    clearerr(file);
    *count = fread(bytes, 1, size, file);
    return ferror(file) ? errno : 0;
}

int64_t system_bytes_left(FILE *file) {
    struct stat status;
    bool is_regular = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    return is_regular ? status.st_size - ftello(file) : 0;
}

SystemError system_write(FILE *file, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size ? 0 : errno;
}

SystemError system_flush(FILE *file) {
    return error_of(fflush(file));
}

/* Files */

SystemError system_kind(const char *path, SystemKind *kind) {
    struct stat status;
    *kind = SYSTEM_MISSING;
    if (stat(path, &status) < 0) {
        return errno == ENOENT ? 0 : errno;
    }
    *kind = S_ISREG(status.st_mode)   ? SYSTEM_FILE
            : S_ISDIR(status.st_mode) ? SYSTEM_FOLDER
                                      : SYSTEM_SPECIAL;
    return 0;
}

SystemError system_read_link(const char *path, SystemPath *target) {
    ssize_t length = readlink(path, target->text, sizeof target->text);
    if (length < 0) {
        return errno;
    }
    if ((size_t)length == sizeof target->text) {
        return ENAMETOOLONG;
    }
    target->text[length] = '\0';
    return 0;
}

SystemError system_real_path(const char *path, SystemPath *real) {
    char *found = realpath(path, NULL);
    if (found == NULL) {
        return errno;
    }
    int length = snprintf(real->text, sizeof real->text, "%s", found);
    free(found);
    return (size_t)length < sizeof real->text ? 0 : ENAMETOOLONG;
}

static SystemError write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return 0;
}

/* A file system that cannot sync has done what it can. */
static SystemError sync_file(int file) {
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno;
}

/* As far as it is allowed: only root gives files away, and some file systems have no modes. */
static void copy_permissions(int file, const struct stat *model) {
    bool same_group = fchown(file, model->st_uid, model->st_gid) == 0 ||
                      fchown(file, (uid_t)-1, model->st_gid) == 0;
    (void)fchmod(file, model->st_mode & (same_group ? 0777 : 0707));
}

SystemError system_create_file(const char *path, const char *bytes, size_t size,
                               const char *model) {
    struct stat status;
    bool has_model = stat(model, &status) == 0;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    if (has_model) {
        copy_permissions(file, &status);
    }
    SystemError error = write_all(file, bytes, size);
    if (error == 0) {
        error = sync_file(file);
    }
    if (close(file) < 0 && error == 0) {
        error = errno;
    }
    if (error != 0) {
        (void)unlink(path);
    }
    return error;
}

SystemError system_rename(const char *from, const char *to) {
    return error_of(rename(from, to));
}

SystemError system_remove(const char *path) {
    return error_of(unlink(path));
}

SystemError system_make_folder(const char *path) {
    return error_of(mkdir(path, 0700));
}

static int open_folder(const char *path) {
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

SystemError system_sync_folder(const char *path) {
    int folder = open_folder(path);
    if (folder < 0) {
        return errno;
    }
    SystemError error = sync_file(folder);
    (void)close(folder);
    return error;
}

SystemError system_lock_folder(const char *path, double patience_seconds, SystemLock *lock) {
    enum { TRIES_A_SECOND = 200 };
    const struct timespec interval = {.tv_nsec = 1000000000 / TRIES_A_SECOND};
    int folder = open_folder(path);
    if (folder < 0) {
        return errno;
    }
    /* flock itself can wait only for ever. */
    for (int tries = 1; flock(folder, LOCK_EX | LOCK_NB) < 0; tries++) {
        SystemError error = errno;
        if (error != EWOULDBLOCK || tries > patience_seconds * TRIES_A_SECOND) {
            (void)close(folder);
            return error;
        }
        (void)nanosleep(&interval, NULL);
    }
    *lock = folder;
    return 0;
}

void system_unlock_folder(SystemLock lock) {
    (void)close((int)lock);
}

/* The terminal */

static struct {
    bool is_taken;
    struct termios modes; /* from before it was taken */
    pid_t guard;          /* negative if none could be started */
    int guard_pipe;
    struct sigaction usual_stop, usual_continue;
    volatile sig_atomic_t job_event; /* for system_read_byte to report, or 0 */
} terminal;

bool system_is_terminal(SystemStream stream) {
#ifdef __EMSCRIPTEN__
    /* It calls even a pipe a terminal, and then aborts when asked to treat it as one. */
    (void)stream;
    return false;
#else
    return isatty((int)stream) == 1;
#endif
}

SystemError system_terminal_size(int *rows, int *cols) {
    struct winsize size = {0};
    SystemError error = error_of(ioctl(STDIN_FILENO, TIOCGWINSZ, &size));
    *rows = size.ws_row;
    *cols = size.ws_col;
    return error;
}

/*
 * Starts a process that restores the terminal when its pipe closes. That happens however this
 * process ends, so even a kill leaves the terminal usable.
 */
static void start_guard(const char *reset) {
    int ends[2];
    terminal.guard = -1;
    if (pipe(ends) < 0) {
        return;
    }
    sigset_t all;
    sigset_t usual;
    (void)sigfillset(&all);
    (void)sigprocmask(SIG_BLOCK, &all, &usual);
    terminal.guard = fork();
    if (terminal.guard == 0) {
        char byte;
        (void)close(ends[1]);
        if (read(ends[0], &byte, 1) == 0) {
            (void)write_all(STDOUT_FILENO, reset, strlen(reset));
            (void)tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
        }
        _exit(0);
    }
    (void)sigprocmask(SIG_SETMASK, &usual, NULL);
    (void)close(ends[0]);
    terminal.guard_pipe = ends[1];
    if (terminal.guard < 0) {
        (void)close(ends[1]);
    }
}

static void stop_guard(void) {
    if (terminal.guard > 0) {
        (void)kill(terminal.guard, SIGKILL);
        while (waitpid(terminal.guard, NULL, 0) < 0 && errno == EINTR) {
        }
        (void)close(terminal.guard_pipe);
    }
}

static void on_job_signal(int number) {
    terminal.job_event = number == SIGTSTP ? SYSTEM_STOP_WANTED : SYSTEM_CONTINUED;
}

static void listen_for(int number, struct sigaction *usual, bool is_wanted) {
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = on_job_signal;
    (void)sigemptyset(&action.sa_mask);
    (void)sigaction(number, NULL, usual);
    if (is_wanted && usual->sa_handler != SIG_IGN) {
        (void)sigaction(number, &action, NULL);
    }
}

SystemError system_take_terminal(SystemInput input, const char *reset) {
    if (terminal.is_taken) {
        return EBUSY;
    }
    /* A job in the background stops here until `fg`, and so never keeps the shell's own modes. */
    if (tcdrain(STDIN_FILENO) < 0 || tcgetattr(STDIN_FILENO, &terminal.modes) < 0) {
        return errno;
    }
    struct termios modes = terminal.modes;
    modes.c_lflag &= ~(tcflag_t)ECHO;
    modes.c_cc[VSUSP] = _POSIX_VDISABLE; /* Ctrl-Z would hand these modes to the shell */
    if (input == SYSTEM_RAW_KEYS) {
        modes.c_lflag &= ~(tcflag_t)(ICANON | IEXTEN);
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
    }
    start_guard(reset);
    terminal.is_taken = true;
    terminal.job_event = 0;
    listen_for(SIGTSTP, &terminal.usual_stop, input == SYSTEM_RAW_KEYS);
    listen_for(SIGCONT, &terminal.usual_continue, input == SYSTEM_RAW_KEYS);
    SystemError error = error_of(tcsetattr(STDIN_FILENO, TCSANOW, &modes));
    if (error != 0) {
        system_restore_terminal();
    }
    return error;
}

void system_restore_terminal(void) {
    if (terminal.is_taken) {
        (void)tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
        (void)sigaction(SIGTSTP, &terminal.usual_stop, NULL);
        (void)sigaction(SIGCONT, &terminal.usual_continue, NULL);
        stop_guard();
        terminal.is_taken = false;
    }
}

void system_stop(void) {
    (void)raise(SIGTSTP);
}

/* It waits with select, because macOS cannot poll a terminal. */
int system_read_byte(double seconds) {
    int event = terminal.job_event;
    if (event != 0) {
        terminal.job_event = 0;
        return event;
    }
    struct timeval wait = {.tv_sec = (time_t)seconds};
    wait.tv_usec = (suseconds_t)((seconds - (double)wait.tv_sec) * 1e6);
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    int ready = select(STDIN_FILENO + 1, &input, NULL, NULL, &wait);
    if (ready == 0) {
        return SYSTEM_NO_BYTE;
    }
    unsigned char byte = 0;
    ssize_t count = ready < 0 ? -1 : read(STDIN_FILENO, &byte, 1);
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) {
        return SYSTEM_NO_BYTE;
    }
    return count == 1 ? byte : SYSTEM_INPUT_CLOSED;
}

/* Signals */

static struct {
    const int number;
    bool is_caught;
    struct sigaction usual;
} signals[] = {{.number = SIGINT}, {.number = SIGHUP}, {.number = SIGTERM}, {.number = SIGPIPE}};

void system_catch_signals(SystemCatch which, void (*handler)(int number)) {
    /* Without SA_RESTART, which the interpreters of Lua 5.1 and LuaJIT ask for, a read gives up. */
    struct sigaction action = {.sa_flags = which == SYSTEM_CATCH_CTRL_C ? (int)SA_RESETHAND : 0};
    action.sa_handler = handler;
    (void)sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        int number = signals[i].number;
        if (!signals[i].is_caught) {
            (void)sigaction(number, NULL, &signals[i].usual);
        }
        bool is_wanted =
            signals[i].usual.sa_handler != SIG_IGN &&
            (which == SYSTEM_CATCH_ALL || (which == SYSTEM_CATCH_CTRL_C && number == SIGINT));
        if (is_wanted || signals[i].is_caught) {
            (void)sigaction(number, is_wanted ? &action : &signals[i].usual, NULL);
        }
        signals[i].is_caught = is_wanted;
    }
}

#endif
