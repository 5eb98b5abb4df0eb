#include "doctor/host.h"

#include "check/driver.h"

bool in_batch_job(void)
{
    FOR_EACH (const char, name,
              LIST("SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", "SGE_JOB_SPOOL_DIR", "FLUX_JOB_ID",
                   "_CONDOR_JOB_AD"))
        if (shell_variable(this_environment(), name))
            return true;
    return false;
}

const struct fix *fix_on_host(const struct fix *fix)
{
    if (!in_batch_job() && !in_container())
        return fix;
    const char *whose = in_batch_job()
                            ? "A job cannot mend its host. Try another node, and pass this on to "
                              "the cluster's administrator"
                            : "This must be done on the host, outside the container";
    if (is_advice(fix))
        return fix_by_advice("%s. %s", whose, fix->advice);
    return fix_by_advice("%s: run `%s` as root.", whose,
                         replace(fix_text(fix, SHELL_SH), "sudo ", ""));
}

const struct fix *fix_by_asking_for_gpu(void)
{
    bool is_slurm = shell_variable(this_environment(), "SLURM_JOB_ID");
    return fix_by_advice("Ask the scheduler for a GPU%s. Building needs none.",
                         is_slurm ? ", as with --gres=gpu:1" : "");
}

const struct fix *fix_by_matching_module(struct plan *plan)
{
    const char *module = survey_kernel(plan->survey)->module_version;
    const char *version = module ? format(" (%s)", module) : "";
    if (in_container())
        return fix_by_advice(
            "Take the driver's libraries out of the image, and let the runtime mount the host's: "
            "--gpus all in Docker, --nv in Apptainer. Where nothing mounts them, as in plain LXC, "
            "install them in the version of the host's kernel module%s.",
            version);
    if (driver_was_upgraded(plan))
        return fix_on_host(fix_as_root(NULL, LIST("reboot")));
    return fix_on_host(
        fix_by_advice("Install the driver's libraries in the kernel module's version%s.", version));
}
