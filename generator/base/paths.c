#include "base/paths.h"

const char *path_join(const char *folder, const char *name)
{
    size_t length = strlen(folder), rest = strlen(name) + 1;
    char *path = memcpy(allocate(length + rest + 1), folder, length);
    if (!length || folder[length - 1] != '/')
        path[length++] = '/';
    memcpy(path + length, name, rest);
    return path;
}

const char *path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash && slash != path ? copy(path, (size_t)(slash - path)) : "/";
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_is_within(const char *path, const char *folder)
{
    if (!folder || !starts_with(path, folder))
        return false;
    char next = path[strlen(folder)];
    return !next || next == '/' || equal(folder, "/");
}

bool path_is_absolute(const char *path)
{
    return starts_with(path, "/");
}
