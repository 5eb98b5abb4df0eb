/* The whole seam to the operating system. Each folder beside this file implements it for one
 * system. Text is UTF-8 or the system's own bytes, and paths have forward slashes. */
#pragma once

#include "base/text.h"

/* This process */

/* Calls `entry` with the arguments, the program's own name first, and returns its status. */
int os_main(int count, char **arguments, int (*entry)(struct list arguments));
/* The name of its row in tables/platforms.c. */
const char *os_platform(void);

/* "x86_64" and the like; NULL for a processor that CUDA does not run on. */
const char *os_processor(void);
/* The highest of the levels x86-64-v2 to v4 that this processor has, or 0. */
int os_processor_level(void);
const char *os_host_name(void);
/* From some fixed moment. */
double os_seconds(void);
/* The folder of the system's own libraries, where it has one folder for them; or NULL. */
const char *os_system_folder(void);
/* 0 is root, who may change the system. */
unsigned os_user(void);

/* As the system knows this user, whatever the variables say. Each may be NULL. */
struct account {
    const char *name, *home;
};
struct account os_account(void);
/* Why the last call failed, in the system's words. */
const char *os_error(void);

/* NULL where it is unset. */
const char *os_variable(const char *name);
void os_set_variable(struct variable variable);

enum os_stream { OS_OUTPUT = 1, OS_ERRORS = 2 };

/* In one piece, so that the lines of many processes do not mix. */
bool os_print(enum os_stream stream, const char *text);
/* As cmd reads a batch file; NULL where its code page lacks a character. */
const char *os_batch_bytes(const char *text);
/* 0 where the stream is no terminal. */
int os_terminal_width(enum os_stream stream);

/* Reading files. Only those for input ever block on a pipe or a device. */

enum file_kind { FILE_ABSENT, FILE_REGULAR, FILE_FOLDER, FILE_LINK, FILE_OTHER };

struct file_status {
    enum file_kind kind;
    unsigned long long size;
    const char *identity; /* equal for all the names of one file */
    long long modified;   /* a time that changes with each write; 0 where it is not known */
    bool own;             /* this user's */
    bool shared;          /* others may write to it */
};

struct file_name {
    bool exists;
    const char *target; /* of a link */
};

struct folder_entry {
    const char *name;
    enum file_kind kind;
};

enum file_use { MAY_READ, MAY_WRITE, MAY_RUN };

struct file_status os_status(const char *path, bool follow_links);
/* Tells a folder from others that are shown at its path in other containers. Unlike its identity,
 * this is the same after a reboot, and on each machine of a network. NULL where there is none. */
const char *os_lasting_identity(const char *path);
struct file_name os_name(const char *path);
/* With every link followed, and spelled as on the disk; NULL where there is no such file. */
const char *os_real_path(const char *path);
bool os_allows(const char *path, enum file_use use);
/* Whether the rules of a container or a job refuse it, though its permissions would allow it. */
bool os_bars_device(const char *path);
/* False for a folder on a file system that is mounted noexec. */
bool os_executes_from(const char *folder);
const char *os_current_folder(void);
/* Of struct folder_entry, in no order: the names that match a pattern of matches(). */
struct list os_list(const char *folder, const char *pattern);
/* At most `limit` bytes from the start of a regular file, with a NUL added. */
struct bytes os_read(const char *path, size_t limit);
/* The same for a file of the kernel that may wait for a lock. A signal ends the wait after so many
 * seconds. That is no help against a lock that ignores signals, for which it takes a child. */
struct bytes os_read_within(const char *path, size_t limit, double seconds);
/* As os_read(), for anything that can be read. NULL is standard input. */
struct bytes os_read_input(const char *path, size_t limit);
/* A whole regular file, of which only the pages that are touched cost anything. No NUL is added. */
struct bytes os_map(const char *path);
void os_unmap(struct bytes mapped);

/* For many small reads all over a large file, of which a mapping would bring in far more. */
struct os_file *os_open(const char *path, unsigned long long *size);
bool os_read_at(struct os_file *file, unsigned long long offset, void *into, size_t size);
void os_close(struct os_file *file);

/* For reading from start to end, of anything that can be read. NULL is standard input. */
struct os_file *os_open_input(const char *path);
/* The number of bytes that it got: 0 at the end, and -1 for a failure. */
long os_read_next(struct os_file *file, void *into, size_t size);

/* Writing files. None of these replaces anything, but for os_rename(). */

enum os_outcome { OS_DONE, OS_EXISTS, OS_NO_PARENT, OS_FAILED };

enum os_outcome os_make_folder(const char *path, bool for_this_user_alone);
enum os_outcome os_make_file(const char *path, struct bytes content, bool executable);
/* A further name for a file or folder. A relative target counts from the link's folder.
 * Where links take a privilege, it is a hard link or a copy, which is brought up to date. */
enum os_outcome os_make_link(const char *path, const char *target);
bool os_rename(const char *from, const char *to);
/* A file, a link or an empty folder. */
bool os_remove(const char *path);
/* Waits some seconds for its turn at the folder. NULL without it, as on some cluster file systems.
 */
struct os_lock *os_lock(const char *folder);
/* The same at once, or with `waits` for as long as it takes. NULL only where another has it: on a
 * file system without locks, each gets its turn. */
struct os_lock *os_take_lock(const char *folder, bool waits);
void os_unlock(struct os_lock *lock);
/* Differs between processes, also on other machines that share a folder. */
const char *os_unique_word(void);

/* Other processes */

enum { CHILD_OUTPUT_LIMIT = 1024 * 1024 }; /* the rest is dropped */

struct launch {
    const char *program; /* NULL starts this program again, at the `entry` of os_main() */
    struct list arguments;
    struct list variables; /* of struct variable: changes to this process's own */
    const char *folder;    /* NULL for one that no stranger can write to */
};

enum child_end { CHILD_EXITED, CHILD_CRASHED, CHILD_TIMED_OUT };

struct child {
    enum child_end end;
    int status;
    const char *crash;  /* in words */
    const char *output; /* both streams, as far as it came */
};

/* A child has no input, and inherits no open file. os_finish() ends all that it has started. */
struct running_child *os_start(struct launch launch);
struct child os_finish(struct running_child *running, double timeout);
/* In between, Ctrl-C only ends the wait for a child, so that temporary files can be removed. */
void os_hold_interrupts(void);
void os_release_interrupts(void);
/* Runs a program, which is named by its path, with no input and with all that it prints on standard
 * error. An interrupt that is held ends it, and so does our own end. Returns a shell's status. */
int os_run_in_view(struct list command, struct list variables);
/* Runs the command in this process's place. Returns a shell's 126 or 127 where it cannot. */
int os_become(struct list command);

/* For use in a child. Where the library is NULL, `problem` says why. */
void *os_load_library(const char *path, const char **problem);
/* Stores the function's address in the function pointer at `into`. */
bool os_load_function(void *library, const char *name, void *into);
