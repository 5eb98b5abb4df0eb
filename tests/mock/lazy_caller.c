/* Calls the functions of lazy_calls.h. Its argument says which, since a process has only one call
 * that searches for the driver. */
#include "lazy_calls.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { THREADS = 32 };

static void errors(void)
{
    errno = EDOM;
    int started = cuInit(0);
    printf("errno %s, dlerror %s, ", errno == EDOM ? "kept" : "lost", dlerror() ? "set" : "clear");
    const char *name = NULL, *words = NULL;
    int failed = cuGetErrorName(started, &name) || cuGetErrorString(started, &words);
    printf("init=%d later=%d %s: %s\n", started, cuOfLaterDriver(), failed ? "no text" : name,
           words);
}

static pthread_barrier_t together;

static void *call(void *result)
{
    int version = 0;
    pthread_barrier_wait(&together);
    *(int *)result = cuInit(1) * 10000 + cuOfLaterDriver() * 100 + cuDriverGetVersion(&version);
    return NULL;
}

static void threads(void)
{
    pthread_t all[THREADS];
    int results[THREADS], agreeing = 0;
    pthread_barrier_init(&together, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        pthread_create(&all[i], NULL, call, &results[i]);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(all[i], NULL);
        agreeing += results[i] == results[0];
    }
    printf("%d threads got %d\n", agreeing, results[0]);
}

int main(int count, char **words)
{
    const char *which = words[count - 1];
    if (strcmp(which, "errors") == 0)
        errors();
    if (strcmp(which, "threads") == 0)
        threads();
    for (int round = 0; round < 2; round++) {
        if (strcmp(which, "integers") == 0)
            cuManyIntegers(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -11);
        if (strcmp(which, "reals") == 0)
            cuManyReals(1.5F, 2.5, 3, 4.5, 5.5, 6.5, 7.5, 8.5, 9.5F, 10.5, 11.5F);
        if (strcmp(which, "structures") == 0)
            cuByValue((struct handle){"a handle"}, (struct pair){1.5, 2.5});
    }
    return 0;
}
