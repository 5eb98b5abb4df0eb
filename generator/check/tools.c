#include "check/tools.h"

const struct tools *tool_hooks;

static const char *const advice[] = {
    [GET_ANY_CUDA] = "Install a CUDA toolkit.",
    [GET_TOOLKIT] = "Install a CUDA toolkit that meets the requirements.",
    [ADD_FILES] = "Install the toolkit's package for what is missing.",
    [ALIGN_PACKAGES] = "Install all of the toolkit's packages in one version.",
    [CHANGE_TOOLKIT] = "Use another release of CUDA.",
    [CHANGE_DRIVER] = "Use an older toolkit, or have NVIDIA's driver updated.",
    [CHANGE_NVRTC] = "Install an older NVRTC, or have NVIDIA's driver updated.",
    [MATCH_KERNEL_MODULE] = "Use the driver library of the loaded kernel module's version.",
    [CHANGE_COMPILER] = "Set NVCC_CCBIN and CUDAHOSTCXX to a g++ that this nvcc accepts.",
    [GET_PYTORCH] = "Activate the environment that has PyTorch, or name it: --match-torch=PREFIX.",
};

const struct finding *finding_with_remedy(struct plan *plan, struct remedy remedy,
                                          const struct finding_kind *kind, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    struct finding *finding =
        KEEP(struct finding, .kind = kind, .message = format_arguments(pattern, arguments));
    va_end(arguments);
    if (tool_hooks)
        tool_hooks->add_fix(plan, remedy, finding);
    else
        finding->fix = fix_by_advice(
            "%s `doctor`, in the whole of cuda-driver-config, gives the exact command.",
            advice[remedy.kind]);
    return finding;
}
