/* Loads NVIDIA's driver at the first call of one of its functions, so that a program which is
 * linked with this file starts on any machine.
 *
 * From cuda-driver-config. SPDX-License-Identifier: MIT-0
 * You may use, change and pass on this file in any way, with no notice and with no warranty.
 *
 * Each function of the driver is a jump through an address of its own. At first that leads to
 * first_call, which finds the real function and stores its address for all later calls. No
 * prototype is needed, since the arguments stay where the caller has put them.
 *
 * There is no lock. Threads that meet here each search, and come to the same answer. A lock could
 * deadlock against the loader's own, if a library's constructor called the driver. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: for secure_getenv */
#endif
#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DRIVER "libcuda.so.1"

enum { SUCCESS = 0, STUB_LIBRARY = 34, CALL_REQUIRES_NEWER_DRIVER = 36, OLD_STUB = -1 };

/* Where platforms keep a driver, whether or not the loader knows of it. By this section,
 * `cuda-driver-config inspect` knows a file that holds this code. */
__attribute__((section("@section@"))) static const char usual_folders[] = "@folders@";

/* Finding the driver */

/* NULL unless it is there, and is no stub. */
static void *open_driver(const char *name)
{
    /* With RTLD_LAZY, a driver that is for another C library would load, and then crash. */
    void *library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return NULL;
    int (*get_version)(int *) = (int (*)(int *))dlsym(library, "cuDriverGetVersion");
    int version = 0;
    int result = get_version ? get_version(&version) : STUB_LIBRARY;
    if (result != STUB_LIBRARY && result != OLD_STUB)
        return library;
    dlclose(library); /* or the loader would hand it to others who ask for the driver */
    return NULL;
}

/* `folders` has colons between them. Only absolute ones count. */
static void *open_driver_in(const char *folders)
{
    void *library = NULL;
    while (!library && folders && *folders) {
        char path[4096];
        size_t length = strcspn(folders, ":");
        if (*folders == '/' && length + sizeof "/" DRIVER <= sizeof path) {
            memcpy(path, folders, length);
            memcpy(path + length, "/" DRIVER, sizeof "/" DRIVER);
            library = open_driver(path);
        }
        folders += length + (folders[length] == ':');
    }
    return library;
}

/* NULL where there is none. */
static void *find_driver(void)
{
    static void *found;
    static int has_searched;
    if (__atomic_load_n(&has_searched, __ATOMIC_ACQUIRE))
        return __atomic_load_n(&found, __ATOMIC_RELAXED);

    void *library = open_driver(DRIVER);
    if (!library) /* the loader stops at a stub, and the driver may come after it */
        library = open_driver_in(secure_getenv("LD_LIBRARY_PATH"));
    if (!library)
        library = open_driver_in(usual_folders);

    __atomic_store_n(&found, library, __ATOMIC_RELAXED);
    __atomic_store_n(&has_searched, 1, __ATOMIC_RELEASE);
    return library;
}

/* What stands in for a function that is not there */

static int no_driver(void)
{
    return STUB_LIBRARY;
}

static int driver_too_old(void)
{
    return CALL_REQUIRES_NEWER_DRIVER;
}

static int give_text(const char **text, const char *words)
{
    if (text)
        *text = words;
    return SUCCESS;
}

static int error_name(int error, const char **text)
{
    if (error == SUCCESS)
        return give_text(text, "CUDA_SUCCESS");
    if (error == CALL_REQUIRES_NEWER_DRIVER)
        return give_text(text, "CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER");
    return give_text(text,
                     error == STUB_LIBRARY ? "CUDA_ERROR_STUB_LIBRARY" : "CUDA_ERROR_UNKNOWN");
}

static int error_string(int error, const char **text)
{
    if (error == SUCCESS)
        return give_text(text, "no error");
    if (error == CALL_REQUIRES_NEWER_DRIVER)
        return give_text(text, "this call needs a newer NVIDIA driver");
    return give_text(text, error == STUB_LIBRARY ? "no driver was found for an NVIDIA GPU"
                                                 : "unknown error");
}

static void *stand_in(const char *name, const void *driver)
{
    if (strcmp(name, "cuGetErrorName") == 0)
        return (void *)error_name;
    if (strcmp(name, "cuGetErrorString") == 0)
        return (void *)error_string;
    return driver ? (void *)driver_too_old : (void *)no_driver;
}

/* The first call of a function */

struct function {
    void *address;
    char name[];
};

/* Only the assembly below calls it. */
__attribute__((used)) static void *resolve(struct function *function)
{
    int callers_errno = errno;
    void *driver = find_driver();
    void *address = driver ? dlsym(driver, function->name) : NULL;
    if (!address)
        address = stand_in(function->name, driver);
    __atomic_store_n(&function->address, address, __ATOMIC_RELEASE);
    dlerror(); /* the program must not take our failures for its own */
    errno = callers_errno;
    return address;
}

/* JUMP leaves the address of the struct function in a scratch register, and jumps where that says.
 * FIRST_CALL keeps every register that can hold an argument across the call of resolve().
 * LANDING marks the target of an indirect jump, for processors that check those. */
/* clang-format off */
#if defined(__x86_64__)
#define LANDING ".byte 0xf3, 0x0f, 0x1e, 0xfa\n" /* endbr64 */
#define JUMP                                                                                       \
    "leaq 1b(%rip), %r11\n"                                                                        \
    "jmp *(%r11)\n"
#define FIRST_CALL                                                                                 \
    ".irp each, rax, rdi, rsi, rdx, rcx, r8, r9\n"                                                 \
    "  pushq %\\each\n"                                                                            \
    "  .cfi_adjust_cfa_offset 8\n"                                                                 \
    ".endr\n"                                                                                      \
    "subq $128, %rsp\n"                                                                            \
    ".cfi_adjust_cfa_offset 128\n"                                                                 \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "  movups %xmm\\n, 16 * \\n(%rsp)\n"                                                           \
    ".endr\n"                                                                                      \
    "movq %r11, %rdi\n"                                                                            \
    "call resolve\n"                                                                               \
    "movq %rax, %r11\n"                                                                            \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "  movups 16 * \\n(%rsp), %xmm\\n\n"                                                           \
    ".endr\n"                                                                                      \
    "addq $128, %rsp\n"                                                                            \
    ".cfi_adjust_cfa_offset -128\n"                                                                \
    ".irp each, r9, r8, rcx, rdx, rsi, rdi, rax\n"                                                 \
    "  popq %\\each\n"                                                                             \
    "  .cfi_adjust_cfa_offset -8\n"                                                                \
    ".endr\n"                                                                                      \
    "jmp *%r11\n"
#elif defined(__aarch64__)
#define LANDING "hint 34\n" /* bti c */
#define JUMP                                                                                       \
    "adrp x16, 1b\n"                                                                               \
    "add x16, x16, :lo12:1b\n"                                                                     \
    "ldar x17, [x16]\n"                                                                            \
    "br x17\n"
#define FIRST_CALL                                                                                 \
    "stp x29, x30, [sp, -224]!\n"                                                                  \
    ".cfi_def_cfa_offset 224\n"                                                                    \
    ".cfi_offset x29, -224\n"                                                                      \
    ".cfi_offset x30, -216\n"                                                                      \
    "mov x29, sp\n"                                                                                \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "  str x\\n, [sp, 16 + 8 * \\n]\n"                                                             \
    "  str q\\n, [sp, 96 + 16 * \\n]\n"                                                            \
    ".endr\n"                                                                                      \
    "mov x0, x16\n"                                                                                \
    "bl resolve\n"                                                                                 \
    "mov x17, x0\n"                                                                                \
    ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n"                                                             \
    "  ldr x\\n, [sp, 16 + 8 * \\n]\n"                                                             \
    "  ldr q\\n, [sp, 96 + 16 * \\n]\n"                                                            \
    ".endr\n"                                                                                      \
    "ldp x29, x30, [sp], 224\n"                                                                    \
    ".cfi_def_cfa_offset 0\n"                                                                      \
    "br x17\n"
#else
#error "This file is for x86_64 and aarch64."
#endif

__asm__(".pushsection .text\n"
        ".balign 16\n"
        "first_call:\n"
        ".cfi_startproc\n"
        LANDING
        FIRST_CALL
        ".cfi_endproc\n"
        ".popsection\n");

/* A function is hidden, so that a shared library which holds it does not stand in for the driver to
 * others. It is weak, so that this file may be linked twice. */
#define FUNCTION(name)                                                                             \
    __asm__(".pushsection .data\n"                                                                 \
            ".balign 8\n"                                                                          \
            "1: .quad first_call\n"                                                                \
            ".asciz \"" #name "\"\n"                                                               \
            ".popsection\n"                                                                        \
            ".pushsection .text\n"                                                                 \
            ".balign 16\n"                                                                         \
            ".weak " #name "\n"                                                                    \
            ".hidden " #name "\n"                                                                  \
            ".type " #name ", %function\n"                                                         \
            #name ":\n"                                                                            \
            LANDING                                                                                \
            JUMP                                                                                   \
            ".size " #name ", . - " #name "\n"                                                     \
            ".popsection\n");
/* clang-format on */

/* @functions@ */
