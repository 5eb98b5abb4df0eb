/* Reading the file system, without ever blocking on a pipe or a device.
 *
 * Every path in the program is one that is valid from outside the root, so a path of the described
 * system goes through system_path() once. Below the root, absolute links resolve inside it. */
#pragma once

#include "os/os.h"

enum {
    SMALL_FILE_LIMIT = 64 * 1024,    /* kernel files, scripts and settings: the rest is not read */
    HEADER_LIMIT = 16 * 1024 * 1024, /* cuda.h is about 1 MiB */
    INPUT_LIMIT = 64 * 1024 * 1024,  /* snapshots and descriptions: a larger one is refused */
};

void files_use_root(const char *folder);
const char *system_path(const char *absolute);
/* The path itself, or where it leads if only the root's rules can follow it. Passes NULL on. */
const char *usable_path(const char *path);

/* From the current folder, with no ".", ".." or spare slash. */
const char *absolute_path(const char *path);
/* NULL where there is none. */
const char *home_folder(void);
/* absolute_path(), for a path as people type it: perhaps quoted, padded, or with an unexpanded "~".
 */
const char *typed_path(const char *typed);

/* Links are followed, so a dangling one is absent. */
struct file_status file_status(const char *path);
bool file_exists(const char *path);
/* Also for a dangling link. Like real_path(), it remembers what it saw first. */
bool name_exists(const char *path);
bool is_link_loop(const char *path);
bool is_file(const char *path);
bool is_folder(const char *path);
bool is_program(const char *path);
bool is_readable(const char *path);
bool is_writable(const char *path);
bool is_barred_device(const char *path); /* as os_bars_device() tells it */
bool same_file(const char *a, const char *b);
/* Each is NULL where there is no answer. */
const char *lasting_identity(const char *path); /* as os_lasting_identity() gives it */
const char *real_path(const char *path);
const char *link_target(const char *path);
const char *find_program(struct list folders, const char *name);

/* At most `limit` bytes from the start of a regular file, with a NUL added. */
struct bytes read_start(const char *path, size_t limit);
const char *read_text(const char *path);
const char *read_text_within(const char *path, double seconds); /* see os_read_within() */
/* All of a file or pipe; NULL is standard input. Where there is no data, `problem` says why. */
struct bytes read_input(const char *path, const char **problem);
/* To be given back with os_unmap(). */
struct bytes map_file(const char *path);

/* The paths in a folder whose names match a pattern of matches(), sorted. Hidden ones are left out.
 */
struct list list_folder(const char *folder, const char *pattern);
/* The same with wildcards at any level. A plain last part is added unchecked. */
struct list expand_pattern(const char *folder, const char *pattern);

/* A temporary folder that goes again, even at Ctrl-C */

/* Where nvcc and other programs keep their temporary files. */
const char *temporary_folder(void);
/* NULL, with os_error() set, where none can be made. */
const char *scratch_make(void);
void scratch_remove(const char *folder);
/* A folder with all that is in it. Links inside it are not followed. */
void remove_tree(const char *folder);
