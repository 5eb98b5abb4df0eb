/* What a kernel does that a folder cannot: the linker puts these in the place of libc's calls. */
#include "base/paths.h"
#include "os/os.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker names them
int __real_access(const char *path, int mode);
int __wrap_access(const char *path, int mode);
ssize_t __real_read(int descriptor, void *into, size_t size);
ssize_t __wrap_read(int descriptor, void *into, size_t size);

/* A control group refuses the devices that $MOCK_BARRED names. */
int __wrap_access(const char *path, int mode)
{
    if (!list_has(split(os_variable("MOCK_BARRED"), " "), path_name(path)))
        return __real_access(path, mode);
    errno = EPERM;
    return -1;
}

static bool begins(const void *data, ssize_t size, const char *word)
{
    return size >= (ssize_t)strlen(word) && memcmp(data, word, strlen(word)) == 0;
}

/* Reading a file that says "<locked>" waits until a signal comes. One that says "<stuck>" goes on
 * waiting. */
ssize_t __wrap_read(int descriptor, void *into, size_t size)
{
    ssize_t got = __real_read(descriptor, into, size);
    if (begins(into, got, "<stuck>")) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, NULL);
    } else if (!begins(into, got, "<locked>")) {
        return got;
    }
    return pause();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
