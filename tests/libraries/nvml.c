#include <nvml.h>
#include <stdio.h>

int main(void)
{
    printf("nvmlInit gave %d\n", (int)nvmlInit());
    return 0;
}
