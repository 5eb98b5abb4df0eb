/* Text, facts about this process, its variables and its console. */
#include "base/paths.h"
#include "os/os.h"
#include "os/windows/wide.h"

#include <shellapi.h>

const struct path_syntax path_syntax = {

    .has_drives = true,
    .quotes_entries = true,
    .list_separator = ";",
    .program_suffix = ".exe",
    .home_variable = "USERPROFILE",
    .temporary_variable = "TEMP",
};

wchar_t *widen(const char *text)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)(length + 1) * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static char *encode(UINT code_page, const wchar_t *text, BOOL *lossy)
{
    DWORD flags = lossy ? WC_NO_BEST_FIT_CHARS : 0;
    int size = WideCharToMultiByte(code_page, flags, text, -1, NULL, 0, NULL, NULL);
    char *bytes = allocate((size_t)size + 1);
    WideCharToMultiByte(code_page, flags, text, -1, bytes, size, NULL, lossy);
    return bytes;
}

char *narrow(const wchar_t *text)
{
    return encode(CP_UTF8, text, NULL);
}

wchar_t *wide_path(const char *path)
{
    wchar_t *given = widen(native_path(path));
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *full = allocate((length + 1) * sizeof *full);
    GetFullPathNameW(given, length, full, NULL);
    const char *whole = narrow(full);
    if (!*whole || starts_with(whole, "\\\\?\\") || starts_with(whole, "\\\\.\\"))
        return full;
    return widen(starts_with(whole, "\\\\") ? format("\\\\?\\UNC%s", whole + 1)
                                            : format("\\\\?\\%s", whole));
}

const char *narrow_path(const wchar_t *path)
{
    return replace(replace(replace(narrow(path), "\\", "/"), "//?/UNC/", "//"), "//?/", "");
}

int os_main(int count, char **arguments, int (*entry)(struct list arguments))
{
    (void)arguments; /* they are in the system's code page */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    struct list words = {0};
    for (int i = 0; wide && i < count; i++)
        list_add(&words, narrow(wide[i]));
    return entry(words);
}

const char *os_platform(void)
{
    return "windows";
}

const char *os_processor(void)
{
    return "x86_64";
}

int os_processor_level(void)
{
    return 0;
}

const char *os_host_name(void)
{
    wchar_t name[256];
    return GetComputerNameExW(ComputerNameDnsHostname, name, &(DWORD){COUNT(name)}) ? narrow(name)
                                                                                    : "unknown";
}

/* Windows sets these for every process of a session. */
struct account os_account(void)
{
    return (struct account){.name = os_variable("USERNAME"), .home = os_variable("USERPROFILE")};
}

double os_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}

const char *os_system_folder(void)
{
    wchar_t folder[MAX_PATH];
    return GetSystemDirectoryW(folder, MAX_PATH) ? narrow_path(folder) : NULL;
}

unsigned os_user(void)
{
    return 1; /* nothing here is done as an administrator */
}

const char *os_error(void)
{
    wchar_t words[512] = L"";
    DWORD code = GetLastError();
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0, words,
                   COUNT(words), NULL);
    return *words ? trim(narrow(words), WHITE_SPACE ".") : format("error %lu", code);
}

const char *os_variable(const char *name)
{
    DWORD length = GetEnvironmentVariableW(widen(name), NULL, 0);
    wchar_t *value = allocate((length + 1) * sizeof *value);
    GetEnvironmentVariableW(widen(name), value, length);
    return length ? narrow(value) : NULL;
}

void os_set_variable(struct variable variable)
{
    SetEnvironmentVariableW(widen(variable.name), variable.value ? widen(variable.value) : NULL);
}

static HANDLE handle_of(enum os_stream stream)
{
    return GetStdHandle(stream == OS_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool os_print(enum os_stream stream, const char *text)
{
    DWORD mode, written;
    if (!GetConsoleMode(handle_of(stream), &mode))
        return write_all(handle_of(stream), (struct bytes){text, strlen(text)});
    const wchar_t *wide = widen(text);
    return WriteConsoleW(handle_of(stream), wide, (DWORD)wcslen(wide), &written, NULL);
}

const char *os_batch_bytes(const char *text)
{
    UINT code_page = GetConsoleOutputCP() ? GetConsoleOutputCP() : GetOEMCP();
    BOOL lossy = FALSE;
    const char *bytes = code_page == CP_UTF8 ? text : encode(code_page, widen(text), &lossy);
    return lossy ? NULL : bytes;
}

/* A console that cannot be made to take colour codes counts as none. */
int os_terminal_width(enum os_stream stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    DWORD mode;
    bool usable = GetConsoleMode(handle_of(stream), &mode) &&
                  SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
                  GetConsoleScreenBufferInfo(handle_of(stream), &screen);
    return usable ? screen.srWindow.Right - screen.srWindow.Left + 1 : 0;
}

const char *os_unique_word(void)
{
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    return format("%lu-%lld", GetCurrentProcessId(), ticks.QuadPart);
}
