// Sound in C++17. From C++20, this literal has another type.
const char *letter()
{
    return u8"e";
}

extern "C" int cudaRuntimeGetVersion(int *version);

int runtime(int *version)
{
    return cudaRuntimeGetVersion(version);
}
