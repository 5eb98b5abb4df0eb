#include "base/paths.h"
#include "os/os.h"
#include "os/windows/wide.h"

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, CHUNK = 64 * 1024 };

static HANDLE open_path(const char *path, DWORD access, DWORD flags)
{
    return CreateFileW(wide_path(path), access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS | flags, NULL);
}

static void close_keeping_error(HANDLE handle)
{
    DWORD reason = GetLastError();
    CloseHandle(handle);
    SetLastError(reason);
}

static enum file_kind kind_of(DWORD attributes, bool follow_links)
{
    if (!follow_links && attributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return FILE_LINK;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

struct file_status os_status(const char *path, bool follow_links)
{
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE file = open_path(path, 0, follow_links ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE)
        return (struct file_status){.kind = FILE_ABSENT};
    bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about);
    CloseHandle(file);
    if (!known)
        return (struct file_status){.kind = FILE_OTHER, .identity = path};
    /* Only the user's own profile is taken for theirs. */
    const char *profile = os_variable("USERPROFILE");
    bool own =
        profile && path_is_within(narrow_path(wide_path(path)), narrow_path(wide_path(profile)));
    return (struct file_status){.kind = kind_of(about.dwFileAttributes, follow_links),
                                .size = (unsigned long long)about.nFileSizeHigh << 32 |
                                        about.nFileSizeLow,
                                .identity = format("%lx:%lx:%lx", about.dwVolumeSerialNumber,
                                                   about.nFileIndexHigh, about.nFileIndexLow),
                                .own = own};
}

const char *os_real_path(const char *path)
{
    HANDLE file = open_path(path, 0, 0);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    DWORD length = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    wchar_t *real = allocate((length + 2) * sizeof *real);
    bool known = length && GetFinalPathNameByHandleW(file, real, length + 1, 0);
    CloseHandle(file);
    return narrow_path(known ? real : wide_path(path));
}

const char *os_lasting_identity(const char *path)
{
    return os_status(path, true).identity;
}

struct file_name os_name(const char *path)
{
    DWORD attributes = GetFileAttributesW(wide_path(path));
    bool exists = attributes != INVALID_FILE_ATTRIBUTES;
    const char *real =
        exists && attributes & FILE_ATTRIBUTE_REPARSE_POINT ? os_real_path(path) : NULL;
    /* OneDrive's files are reparse points too, and lead nowhere else. */
    return (struct file_name){.exists = exists,
                              .target = real && !path_is_within(real, path) ? real : NULL};
}

bool os_allows(const char *path, enum file_use use)
{
    if (use == MAY_RUN && !ends_with(lower_case(path), ".exe"))
        return false;
    HANDLE file = open_path(path, use == MAY_WRITE ? FILE_WRITE_ATTRIBUTES : FILE_READ_DATA, 0);
    return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

bool os_bars_device(const char *path)
{
    (void)path;
    return false;
}

bool os_executes_from(const char *folder)
{
    (void)folder;
    return true;
}

const char *os_current_folder(void)
{
    return narrow_path(wide_path("."));
}

struct list os_list(const char *folder, const char *pattern)
{
    struct list entries = {0};
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(path_join(folder, "*")), &found);
    if (search == INVALID_HANDLE_VALUE)
        return entries;
    do {
        const char *name = narrow(found.cFileName);
        if (matches(lower_case(name), lower_case(pattern)) && !equal(name, ".") &&
            !equal(name, ".."))
            list_add(&entries, KEEP(struct folder_entry, .name = name,
                                    .kind = kind_of(found.dwFileAttributes, false)));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return entries;
}

static struct bytes read_handle(HANDLE file, size_t limit)
{
    struct text content = {0};
    for (DWORD got = 1; got && content.length < limit; content.length += got) {
        DWORD wanted = limit - content.length < CHUNK ? (DWORD)(limit - content.length) : CHUNK;
        if (!ReadFile(file, text_room(&content, wanted), wanted, &got, NULL) &&
            GetLastError() != ERROR_BROKEN_PIPE)
            return (struct bytes){0};
    }
    return (struct bytes){content.data, content.length};
}

struct bytes os_read_input(const char *path, size_t limit)
{
    HANDLE file = path ? open_path(path, GENERIC_READ, 0) : GetStdHandle(STD_INPUT_HANDLE);
    struct bytes content =
        file == INVALID_HANDLE_VALUE ? (struct bytes){0} : read_handle(file, limit);
    if (path && file != INVALID_HANDLE_VALUE)
        close_keeping_error(file);
    return content;
}

struct bytes os_read_within(const char *path, size_t limit, double seconds)
{
    (void)seconds; /* Windows has no such files */
    return os_read(path, limit);
}

struct bytes os_read(const char *path, size_t limit)
{
    return os_status(path, true).kind == FILE_REGULAR ? os_read_input(path, limit)
                                                      : (struct bytes){0};
}

struct bytes os_map(const char *path)
{
    struct file_status status = os_status(path, true);
    if (status.kind != FILE_REGULAR || !status.size)
        return (struct bytes){status.kind == FILE_REGULAR ? "" : NULL, 0};
    HANDLE file = open_path(path, GENERIC_READ, 0);
    HANDLE mapping = file == INVALID_HANDLE_VALUE
                         ? NULL
                         : CreateFileMappingW(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const char *data = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    CloseHandle(mapping);
    CloseHandle(file);
    return (struct bytes){data, data ? status.size : 0};
}

void os_unmap(struct bytes mapped)
{
    if (mapped.size)
        UnmapViewOfFile(mapped.data);
}

struct os_file *os_open(const char *path, unsigned long long *size)
{
    *size = os_status(path, true).size;
    HANDLE file = open_path(path, GENERIC_READ, 0);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

bool os_read_at(struct os_file *file, unsigned long long offset, void *into, size_t size)
{
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got;
    return ReadFile(file, into, (DWORD)size, &got, &place) && got == size;
}

void os_close(struct os_file *file)
{
    CloseHandle(file);
}

struct os_file *os_open_input(const char *path)
{
    HANDLE file = path ? open_path(path, GENERIC_READ, 0) : GetStdHandle(STD_INPUT_HANDLE);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

long os_read_next(struct os_file *file, void *into, size_t size)
{
    DWORD got = 0;
    if (ReadFile(file, into, (DWORD)size, &got, NULL) || GetLastError() == ERROR_BROKEN_PIPE)
        return (long)got;
    return -1;
}

bool write_all(HANDLE handle, struct bytes bytes)
{
    DWORD written = 0;
    for (size_t done = 0; done < bytes.size; done += written)
        if (!WriteFile(handle, bytes.data + done, (DWORD)(bytes.size - done), &written, NULL))
            return false;
    return true;
}

static enum os_outcome outcome(bool done)
{
    DWORD reason = GetLastError();
    if (done || reason == ERROR_ALREADY_EXISTS || reason == ERROR_FILE_EXISTS)
        return done ? OS_DONE : OS_EXISTS;
    return reason == ERROR_PATH_NOT_FOUND ? OS_NO_PARENT : OS_FAILED;
}

/* The temporary folder is each user's own already. */
enum os_outcome os_make_folder(const char *path, bool for_this_user_alone)
{
    (void)for_this_user_alone;
    return os_name(path).exists ? OS_EXISTS : outcome(CreateDirectoryW(wide_path(path), NULL));
}

enum os_outcome os_make_file(const char *path, struct bytes content, bool executable)
{
    (void)executable;
    HANDLE file = CreateFileW(wide_path(path), GENERIC_WRITE, 0, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return outcome(false);
    bool written = write_all(file, content);
    close_keeping_error(file);
    return outcome(written);
}

static bool is_same_version(const char *a, const char *b)
{
    WIN32_FILE_ATTRIBUTE_DATA first, second;
    return GetFileAttributesExW(wide_path(a), GetFileExInfoStandard, &first) &&
           GetFileAttributesExW(wide_path(b), GetFileExInfoStandard, &second) &&
           first.nFileSizeLow == second.nFileSizeLow &&
           CompareFileTime(&first.ftLastWriteTime, &second.ftLastWriteTime) == 0;
}

/* Symbolic links take a privilege. */
enum os_outcome os_make_link(const char *path, const char *target)
{
    target = path_is_absolute(target) ? target : path_join(path_parent(path), target);
    if (os_status(target, true).kind == FILE_FOLDER) {
        enum os_outcome made = os_make_folder(path, false) == OS_FAILED ? OS_FAILED : OS_DONE;
        FOR_EACH (const struct folder_entry, entry, os_list(target, "*"))
            if (made == OS_DONE)
                made = os_make_link(path_join(path, entry->name), path_join(target, entry->name));
        return made;
    }
    if (is_same_version(path, target))
        return OS_DONE;
    const char *pending = format("%s.%s", path, os_unique_word());
    return outcome((CreateHardLinkW(wide_path(pending), wide_path(target), NULL) ||
                    CopyFileW(wide_path(target), wide_path(pending), TRUE)) &&
                   os_rename(pending, path));
}

bool os_rename(const char *from, const char *to)
{
    return MoveFileExW(wide_path(from), wide_path(to), MOVEFILE_REPLACE_EXISTING);
}

bool os_remove(const char *path)
{
    return DeleteFileW(wide_path(path)) || RemoveDirectoryW(wide_path(path));
}

static struct os_lock *lock_within(const char *folder, DWORD milliseconds)
{
    const char *key = lower_case(or_else(os_real_path(folder), folder));
    HANDLE mutex =
        CreateMutexW(NULL, FALSE,
                     widen(format("cuda-driver-config-%llx",
                                  (unsigned long long)hash_bytes(HASH_START, key, strlen(key)))));
    DWORD turn = mutex ? WaitForSingleObject(mutex, milliseconds) : WAIT_FAILED;
    return turn == WAIT_OBJECT_0 || turn == WAIT_ABANDONED ? mutex : NULL;
}

struct os_lock *os_lock(const char *folder)
{
    enum { WAIT_MS = 10000 };
    return lock_within(folder, WAIT_MS);
}

struct os_lock *os_take_lock(const char *folder, bool waits)
{
    return lock_within(folder, waits ? INFINITE : 0);
}

void os_unlock(struct os_lock *lock)
{
    if (lock && ReleaseMutex(lock))
        CloseHandle(lock);
}
