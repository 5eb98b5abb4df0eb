/* Stands in for nvcc, cl and vswhere: it prints the file PROGRAM.says, and writes what -o names.
 * With no such file it prints its arguments, and exits with their number. With --wait it makes the
 * folder "waiting", and exits with 42 a moment after Ctrl-C. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static BOOL WINAPI tidy_up(DWORD event)
{
    Sleep(300);
    ExitProcess(event == CTRL_C_EVENT ? 42 : 43);
}

int wmain(int count, wchar_t **arguments)
{
    if (count == 2 && wcscmp(arguments[1], L"--wait") == 0) {
        SetConsoleCtrlHandler(tidy_up, TRUE);
        CreateDirectoryW(L"waiting", NULL);
        Sleep(60000);
    }
    wchar_t path[4096];
    char text[4096];
    _setmode(1, _O_BINARY);
    wcscpy(path + GetModuleFileNameW(NULL, path, 4000), L".says");
    FILE *says = _wfopen(path, L"rb");
    if (says)
        fwrite(text, 1, fread(text, 1, sizeof text, says), stdout);
    for (int i = 1; i < count; i++) {
        WideCharToMultiByte(CP_UTF8, 0, arguments[i], -1, text, sizeof text, NULL, NULL);
        if (!says)
            printf("[%s]", text);
        else if (wcscmp(arguments[i - 1], L"-o") == 0)
            fputs("placeholder", _wfopen(arguments[i], L"wb"));
    }
    return says ? 0 : count - 1;
}
