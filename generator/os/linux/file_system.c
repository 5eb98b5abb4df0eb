#include "base/paths.h"
#include "os/linux/descriptors.h"
#include "os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/vfs.h>
#include <unistd.h>

enum { PAGE = 4096, LOCK_TRIES = 5000, LOCK_PAUSE_MS = 2, MICROSECONDS = 1000000 };

static enum file_kind kind_of(mode_t mode)
{
    if (S_ISREG(mode))
        return FILE_REGULAR;
    if (S_ISDIR(mode))
        return FILE_FOLDER;
    return S_ISLNK(mode) ? FILE_LINK : FILE_OTHER;
}

struct file_status os_status(const char *path, bool follow_links)
{
    struct stat status;
    if ((follow_links ? stat(path, &status) : lstat(path, &status)) != 0)
        return (struct file_status){.kind = FILE_ABSENT};
    return (struct file_status){.kind = kind_of(status.st_mode),
                                .size = (unsigned long long)status.st_size,
                                .identity = format("%llx:%llx", (unsigned long long)status.st_dev,
                                                   (unsigned long long)status.st_ino),
                                .modified = status.st_mtim.tv_sec * 1000000LL +
                                            status.st_mtim.tv_nsec / 1000,
                                .own = status.st_uid == geteuid(),
                                .shared = status.st_mode & (S_IWGRP | S_IWOTH)};
}

/* Containers that start from one image have the same inodes, each on a device of its own. */
static bool is_in_image(const char *path)
{
    enum { OVERLAY = 0x794c7630, SQUASHFS = 0x73717368, FUSE = 0x65735546 };
    struct statfs system;
    if (statfs(path, &system) != 0)
        return false;
    return system.f_type == OVERLAY || system.f_type == SQUASHFS || system.f_type == FUSE;
}

const char *os_lasting_identity(const char *path)
{
    const char *identity = os_status(path, true).identity;
    return is_in_image(path) ? identity : after(identity, ":");
}

struct file_name os_name(const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    if (length < 0)
        return (struct file_name){.exists = errno == EINVAL, .target = NULL};
    return (struct file_name){.exists = true, .target = copy(target, (size_t)length)};
}

const char *os_real_path(const char *path)
{
    char real[PATH_MAX];
    return realpath(path, real) ? format("%s", real) : NULL;
}

bool os_allows(const char *path, enum file_use use)
{
    static const int modes[] = {[MAY_READ] = R_OK, [MAY_WRITE] = R_OK | W_OK, [MAY_RUN] = X_OK};
    return access(path, modes[use]) == 0;
}

bool os_bars_device(const char *path)
{
    return access(path, R_OK | W_OK) != 0 && errno == EPERM;
}

bool os_executes_from(const char *folder)
{
    struct statvfs mount;
    return statvfs(folder, &mount) == 0 && !(mount.f_flag & ST_NOEXEC);
}

const char *os_current_folder(void)
{
    char folder[PATH_MAX];
    return getcwd(folder, sizeof folder) ? format("%s", folder) : NULL;
}

struct list os_list(const char *folder, const char *pattern)
{
    struct list entries = {0};
    DIR *stream = opendir(folder);
    if (!stream)
        return entries;
    for (const struct dirent *found = readdir(stream); found; found = readdir(stream)) {
        const char *name = found->d_name;
        if (!matches(name, pattern) || equal(name, ".") || equal(name, ".."))
            continue;
        enum file_kind kind = found->d_type == DT_UNKNOWN
                                  ? os_status(path_join(folder, name), false).kind
                                  : kind_of((mode_t)DTTOIF(found->d_type));
        list_add(&entries,
                 KEEP(struct folder_entry, .name = copy(name, strlen(name)), .kind = kind));
    }
    closedir(stream);
    return entries;
}

static int open_regular(const char *path, size_t *size)
{
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return -1;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor);
        return -1;
    }
    *size = (size_t)status.st_size;
    return descriptor;
}

/* `expected` only saves copying: pipes and kernel files do not know their size. */
static struct bytes read_and_close(int descriptor, size_t expected, size_t limit)
{
    struct text content = {0};
    ssize_t got = descriptor < 0 ? -1 : 1;
    for (size_t wanted = expected ? expected + 1 : PAGE; got > 0 && content.length < limit;) {
        wanted = wanted < limit - content.length ? wanted : limit - content.length;
        got = read(descriptor, text_room(&content, wanted), wanted);
        content.length += got > 0 ? (size_t)got : 0;
        if (got > 0 && content.length == expected && (size_t)got < wanted) /* it ends as it said */
            break;
        wanted = content.length;
    }
    int reason = errno;
    if (descriptor >= 0)
        close(descriptor);
    errno = reason;
    return got < 0 ? (struct bytes){0} : (struct bytes){content.data, content.length};
}

struct bytes os_read(const char *path, size_t limit)
{
    size_t size = 0;
    int descriptor = open_regular(path, &size);
    return read_and_close(descriptor, size, limit);
}

static void end_wait(int signal_number)
{
    (void)signal_number;
}

struct bytes os_read_within(const char *path, size_t limit, double seconds)
{
    /* Without SA_RESTART, the call that waits fails. The timer repeats, in case the first signal
     * comes between two calls. The command that `run` executes gets back a timer that we had. */
    struct sigaction action = {.sa_handler = end_wait}, old_action;
    long long microseconds = (long long)(seconds * MICROSECONDS) + 1;
    struct timeval period = {(time_t)(microseconds / MICROSECONDS),
                             (suseconds_t)(microseconds % MICROSECONDS)};
    struct itimerval old_timer;
    sigaction(SIGALRM, &action, &old_action);
    setitimer(ITIMER_REAL, &(struct itimerval){period, period}, &old_timer);
    struct bytes content = os_read(path, limit);
    setitimer(ITIMER_REAL, &old_timer, NULL);
    sigaction(SIGALRM, &old_action, NULL);
    return content;
}

struct bytes os_read_input(const char *path, size_t limit)
{
    struct stat status;
    int descriptor = path ? open(path, O_RDONLY | O_NOCTTY) : dup(STDIN_FILENO);
    bool sized = descriptor >= 0 && fstat(descriptor, &status) == 0;
    return read_and_close(descriptor, sized ? (size_t)status.st_size : 0, limit);
}

struct bytes os_map(const char *path)
{
    size_t size = 0;
    int descriptor = open_regular(path, &size);
    if (descriptor < 0)
        return (struct bytes){0};
    const char *data = size ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : "";
    close(descriptor);
    return data == MAP_FAILED ? (struct bytes){0} : (struct bytes){data, size};
}

void os_unmap(struct bytes mapped)
{
    if (mapped.size)
        munmap((void *)mapped.data, mapped.size);
}

struct os_file {
    int descriptor;
};

struct os_file *os_open(const char *path, unsigned long long *size)
{
    size_t found = 0;
    int descriptor = open_regular(path, &found);
    *size = found;
    return descriptor < 0 ? NULL : KEEP(struct os_file, .descriptor = descriptor);
}

bool os_read_at(struct os_file *file, unsigned long long offset, void *into, size_t size)
{
    return pread(file->descriptor, into, size, (off_t)offset) == (ssize_t)size;
}

void os_close(struct os_file *file)
{
    close(file->descriptor);
}

struct os_file *os_open_input(const char *path)
{
    int descriptor = path ? open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC) : dup(STDIN_FILENO);
    return descriptor < 0 ? NULL : KEEP(struct os_file, .descriptor = descriptor);
}

long os_read_next(struct os_file *file, void *into, size_t size)
{
    return (long)read(file->descriptor, into, size);
}

bool write_all(int descriptor, struct bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t written = write(descriptor, bytes.data + done, bytes.size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static enum os_outcome outcome(bool done)
{
    if (done)
        return OS_DONE;
    if (errno == EEXIST)
        return OS_EXISTS;
    return errno == ENOENT ? OS_NO_PARENT : OS_FAILED;
}

enum os_outcome os_make_folder(const char *path, bool for_this_user_alone)
{
    return outcome(mkdir(path, for_this_user_alone ? 0700 : 0777) == 0);
}

enum os_outcome os_make_file(const char *path, struct bytes content, bool executable)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, executable ? 0777 : 0666);
    if (descriptor < 0)
        return outcome(false);
    bool written = write_all(descriptor, content);
    return outcome(close(descriptor) == 0 && written);
}

enum os_outcome os_make_link(const char *path, const char *target)
{
    return outcome(symlink(target, path) == 0);
}

bool os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool os_remove(const char *path)
{
    return remove(path) == 0;
}

struct os_lock {
    int descriptor;
};

static bool has_been_removed(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

struct os_lock *os_lock(const char *folder)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0)
            return NULL;
        bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
        bool cannot_lock = !is_locked && errno != EWOULDBLOCK;
        /* Whoever had it last may have removed it. */
        if (is_locked && !has_been_removed(descriptor))
            return KEEP(struct os_lock, .descriptor = descriptor);
        close(descriptor);
        if (cannot_lock)
            return NULL;
        poll(NULL, 0, LOCK_PAUSE_MS);
    }
    return NULL;
}

struct os_lock *os_take_lock(const char *folder, bool waits)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (flock(descriptor, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return KEEP(struct os_lock, .descriptor = descriptor);
    close(descriptor);
    return NULL;
}

void os_unlock(struct os_lock *lock)
{
    if (lock)
        close(lock->descriptor);
}
