/* Between the program's UTF-8 and Windows' UTF-16. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "os/os.h"

wchar_t *widen(const char *text);
char *narrow(const wchar_t *text);
/* With the prefix that lifts the limit of 260 characters. */
wchar_t *wide_path(const char *path);
/* With forward slashes, and without that prefix. */
const char *narrow_path(const wchar_t *path);
bool write_all(HANDLE handle, struct bytes bytes);
