/* A driver without hardware. The last 64 bytes of its own file say which one it is
 * ("550.54.15 12040 plain"), and $MOCK_MACHINE/hardware gives the kernel module and the GPUs. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef WITH_NOTE
#define NOTE_TEXT "{\"format\":1,\"CUDA version\":\"13.0\",\"driver\":[535,570,580]}"
__attribute__((section(".note.cuda.fwd_compatibility"), aligned(4), used)) static const struct {
    unsigned owner_size, text_size, type;
    char owner[20], text[64];
} note = {19, 64, 0, "NVIDIA Corporation", NOTE_TEXT};
#endif

static char version[32], kind[16], gpus[16][80];
static int cuda, count;

__attribute__((constructor)) static void read_identity(void)
{
    Dl_info self;
    FILE *file = dladdr(&cuda, &self) ? fopen(self.dli_fname, "r") : NULL;
    if (!file || fseek(file, -64, SEEK_END) ||
        fscanf(file, "%31s %d %15s", version, &cuda, kind) != 3)
        abort();
    fclose(file);
}

static int is(const char *name)
{
    return strcmp(kind, name) == 0;
}

static FILE *open_in_machine(const char *name, const char *mode)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s",
             getenv("MOCK_MACHINE") ? getenv("MOCK_MACHINE") : "/nonexistent", name);
    return fopen(path, mode);
}

/* Deaf to signals, and with a helper that holds the same output. Their ids go to /hung. */
static void hang(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    fork();
    FILE *file = open_in_machine("hung", "a");
    fprintf(file, "%d\n", (int)getpid());
    fclose(file);
    sleep(600);
    _exit(0);
}

int cuDriverGetVersion(int *result)
{
    if (is("dead"))
        hang();
    *result = cuda;
    return is("stub") ? 34 : 0;
}

int cuInit(unsigned flags)
{
    (void)flags;
    char kernel[80] = "";
    if (is("hang"))
        hang();
    if (is("crash"))
        raise(SIGKILL);
    if (is("slow"))
        sleep(11);
    /* /selected stands for /hardware as CUDA_VISIBLE_DEVICES leaves it, if a test says so. */
    const char *visible = getenv("CUDA_VISIBLE_DEVICES");
    FILE *file = visible ? open_in_machine("selected", "r") : NULL;
    int is_selected = file != NULL;
    if (!is_selected)
        file = open_in_machine("hardware", "r");
    FILE *log = open_in_machine("calls", "a");
    if (log) {
        fputs("cuInit\n", log);
        fclose(log);
    }
    if (!file)
        return 100;
    count = 0;
    if (fscanf(file, "%79s", kernel) == 1)
        while (count < 16 && fscanf(file, " %79[^\n]", gpus[count]) == 1)
            count++;
    fclose(file);
    if (is_selected)
        return 0;
    if ((visible && (!*visible || atoi(visible) >= count || strstr(visible, "GPU-unknown"))) ||
        (strcmp(kernel, "wsl") == 0) != is("wsl"))
        return 100;
    if ((file = open_in_machine("refusal", "r"))) {
        int error = 0;
        count = fscanf(file, "%d", &error);
        fclose(file);
        return error;
    }
    if (is("wsl") || is("tegra") || strcmp(kernel, version) == 0)
        return 0;
    if (is("plain") || atoi(version) < atoi(kernel))
        return 803;
    return strstr(gpus[0], "GeForce") ? 804 : 0;
}

int cuDeviceGetCount(int *result)
{
    *result = count;
    return 0;
}

int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return 0;
}

int cuDeviceGetName(char *name, int size, int device)
{
    snprintf(name, (size_t)size, "%s", strchr(gpus[device], ' ') + 1);
    return 0;
}

int cuDeviceGetPCIBusId(char *address, int size, int device)
{
    snprintf(address, (size_t)size, "0000:%02X:00.0", device + 1);
    return 0;
}

int cuDeviceGetAttribute(int *result, int attribute, int device)
{
    *result = atoi(attribute == 75 ? gpus[device] : strchr(gpus[device], '.') + 1);
    return 0;
}

int cuMemFree_v2(unsigned long long pointer)
{
    return pointer != 0;
}
