#include <cupti.h>
#include <stdlib.h>

int main(void)
{
    if (!getenv("HAS_DRIVER")) /* without one, CUPTI 13.2 crashes at any call */
        return 0;
    uint32_t version = 0;
    return cuptiGetVersion(&version) != CUPTI_SUCCESS || version != CUPTI_API_VERSION;
}
