#include "diagnose/check_gpu_code.h"

#include "choose/architectures.h"
#include "choose/hardware.h"
#include "diagnose/fix_driver.h"

struct list nodes_to_serve(struct plan *plan)
{
    if (!plan->request.arch)
        return plan_nodes(plan);
    struct node *node = NEW(struct node);
    FOR_EACH (const struct arch, arch, plan_architectures(plan)->list)
        list_add(&node->gpus, KEEP(struct gpu, arch->capability, "GPU named by --arch"));
    return LIST(node);
}

/* The oldest driver with which the code runs on that GPU: 1 for any, and 0 for none. */
static int least_driver(const struct gpu_code *code, int capability)
{
    int least = runs_on(code->architectures, capability, false);
    FOR_EACH (const struct ptx, ptx, code->ptx)
        if ((!least || ptx->cuda < least) && runs_on(LIST(&ptx->arch), capability, true))
            least = ptx->cuda;
    return least;
}

/* The runtime's soname has its major version. So has the code itself, for a runtime that is linked
 * in. */
static int major_needed(const struct subject *subject)
{
    int major = subject->code.cuda_major;
    FOR_EACH (const char, name, subject->binary->elf.needed)
        if (leading_number(after(name, "libcudart.so.")) > major)
            major = leading_number(after(name, "libcudart.so."));
    return major;
}

/* A package with code for the GPU calls another's special library only on the GPUs that it is for.
 */
static bool is_optional(const struct subject *subject, int capability)
{
    if (subject->named || !subject->required)
        return !subject->named;
    FOR_EACH (const struct subject, user, subject->needed_by)
        if (!equal(user->package, subject->package) && least_driver(&user->code, capability))
            return true;
    return false;
}

static const char *on_nodes(struct list hosts)
{
    return hosts.count ? format(" Nodes: %s.", name_hosts(hosts)) : "";
}

static void judge_code(const struct subject *subject, struct list nodes, const struct gpu *gpu,
                       struct causes *causes)
{
    int least = least_driver(&subject->code, gpu->capability), oldest = 0;
    struct list hosts = {0};
    if (least == 1)
        return;
    FOR_EACH (const struct node, node, nodes) {
        bool has = false;
        FOR_EACH (const struct gpu, other, node->gpus)
            has |= other->capability == gpu->capability;
        if (has && (!least || (node->driver_cuda && node->driver_cuda < least))) {
            list_extend(&hosts, node->hosts);
            oldest = !oldest || node->driver_cuda < oldest ? node->driver_cuda : oldest;
        }
    }
    const char *capability = capability_text(gpu->capability),
               *card = format("the %s (compute capability %s)", gpu->name, capability);
    const struct fix *rebuild = fix_by_advice("Get a build of it for compute capability %s, or "
                                              "build it under `cuda-driver-config run --arch %s`.",
                                              capability, capability);
    if (least && !oldest)
        return;
    if (subject->code.unreadable)
        add_cause(causes, subject->required ? F_CODE_UNREAD : F_OPTIONAL_CODE_UNFIT, "", subject,
                  "has GPU code of a kind that this program cannot read.", NULL);
    else if (is_optional(subject, gpu->capability))
        add_cause(
            causes, F_OPTIONAL_CODE_UNFIT, capability, subject,
            format("has no code that runs on %s. That matters only if that part is used.", card),
            NULL);
    else if (least)
        add_cause(causes, F_PTX_TOO_NEW, capability, subject,
                  format("has only PTX for %s, which needs a driver for CUDA %s. This one supports "
                         "up to %s, and gives error 222.%s",
                         card, release_text(least), release_text(oldest), on_nodes(hosts)),
                  rebuild);
    else
        add_cause(causes, F_NO_KERNEL_IMAGE, capability, subject,
                  format("has code for %s, and none runs on %s: \"no kernel image is available\", "
                         "error 209.%s",
                         arch_for_torch(subject->code.architectures), card, on_nodes(hosts)),
                  rebuild);
}

static bool driver_is_too_old(struct plan *plan, const struct subject *subject, struct list nodes,
                              struct causes *causes)
{
    int major = major_needed(subject), oldest = 0;
    struct list hosts = {0};
    FOR_EACH (const struct node, node, nodes) {
        if (node->driver_cuda && release_major(node->driver_cuda) < major) {
            list_extend(&hosts, node->hosts);
            oldest = !oldest || node->driver_cuda < oldest ? node->driver_cuda : oldest;
        }
    }
    if (!oldest || !subject->required)
        return oldest;
    const struct fix *fix = fix_by_compat(plan, CUDA_RELEASE(major, 0));
    add_cause(causes, F_FILE_TOO_NEW, format("%d", major), subject,
              format("was built with CUDA %d, and the driver supports up to %s.%s", major,
                     release_text(oldest), on_nodes(hosts)),
              fix ? fix
                  : fix_by_advice("Get a build of it for CUDA %d, or have %s installed.",
                                  release_major(oldest),
                                  driver_for(plan, CUDA_RELEASE(major, 0), false)));
    return true;
}

void check_gpu_code(struct plan *plan, struct list subjects, struct causes *causes)
{
    struct list nodes = nodes_to_serve(plan), gpus = {0};
    FOR_EACH (const struct node, node, nodes)
        list_extend(&gpus, node->gpus);
    gpus = distinct_capabilities(gpus);
    FOR_EACH (const struct subject, subject, subjects)
        if (!driver_is_too_old(plan, subject, nodes, causes) &&
            (subject->code.architectures.count || subject->code.unreadable))
            FOR_EACH (const struct gpu, gpu, gpus)
                judge_code(subject, nodes, gpu, causes);
}
