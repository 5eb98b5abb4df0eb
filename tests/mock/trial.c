/* The two programs that the trials link, for tests/mock/system_folders.sh. */
int cuInit(unsigned flags);

int main(void)
{
#ifdef CALLS_DRIVER
    return cuInit(0);
#else
    return 0;
#endif
}
