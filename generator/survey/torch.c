#include "survey/torch.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "survey/python.h"

/* __version__ = '2.8.0+cu128'      cuda: Optional[str] = '12.1'      cuda = None */
static const char *assigned_value(const char *text, const char *name)
{
    FOR_EACH (const char, line, split(text, "\n"))
        if (equal(before(line, " :="), name))
            return unquote(after(line, "="));
    return NULL;
}

struct torch survey_torch(struct survey *survey)
{
    FOR_EACH (const char, site, survey_python(survey)->sites) {
        const char *file = path_join(site, "torch/version.py"), *text = read_text(file);
        if (text)
            return (struct torch){.file = file,
                                  .site = site,
                                  .version = before(assigned_value(text, "__version__"), "+"),
                                  .cuda = release_parse(assigned_value(text, "cuda"))};
    }
    return (struct torch){0};
}
