int own_nccl(void)
{
    return 1;
}
