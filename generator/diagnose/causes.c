#include "diagnose/causes.h"

struct cause {
    enum finding_id id;
    const char *first, *words;
    const struct fix *fix;
    struct table files, packages_seen;
    struct list packages;
};

void add_cause(struct causes *causes, enum finding_id id, const char *key,
               const struct subject *subject, const char *words, const struct fix *fix)
{
    key = format("%d %s", id, key);
    struct cause *cause = table_get(&causes->by_key, key);
    if (!cause) {
        table_add(&causes->by_key, key,
                  cause =
                      KEEP(struct cause, id,
                           subject->named ? subject->path : path_name(subject->path), words, fix));
        list_add(&causes->all, cause);
    }
    table_add(&cause->files, subject->path, subject);
    if (table_add(&cause->packages_seen, subject->package, subject))
        list_add(&cause->packages, subject->package);
}

struct list causes_as_findings(const struct causes *causes)
{
    struct list findings = {0};
    FOR_EACH (const struct cause, cause, causes->all) {
        size_t more = cause->files.count - 1;
        bool alone = !more && equal(path_name(cause->packages.items[0]), path_name(cause->first));
        const char *where =
            alone
                ? ""
                : format(" In %s%s.", name_hosts(cause->packages),
                         more ? format(", with %zu more file%s", more, more == 1 ? "" : "s") : "");
        list_add(&findings,
                 found(cause->id, cause->fix, "%s %s%s", cause->first, cause->words, where));
    }
    return findings;
}
