#include "common/reporting.h"

#include "base/paths.h"
#include "cli/output.h"
#include "common/fixes.h"
#include "common/sharing.h"
#include "formats/snapshots.h"
#include "os/console.h"

struct style report_style(const struct options *options)
{
    struct style style = style_for(options, OS_OUTPUT);
    style.under_run =
        fix_text(fix_under_run(&options->invocation, LIST("COMMAND")), options->shell);
    return style;
}

int status_of(const struct options *options, struct list findings)
{
    enum level failing = options->given[STRICT] ? LEVEL_WARNING : LEVEL_ERROR;
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind->level <= failing)
            return EXIT_UNMET;
    return 0;
}

static struct identity identity_of(struct list nodes)
{
    struct account account = os_account();
    struct identity identity = {
        .homes = LIST(account.home), .users = LIST(account.name), .hosts = LIST(os_host_name())};
    FOR_EACH (const char, name, LIST("HOME", "USERPROFILE"))
        list_add(&identity.homes, folder_named(user_variable(this_environment(), name)));
    FOR_EACH (const char, name, LIST("USER", "LOGNAME", "USERNAME", "SUDO_USER"))
        list_add(&identity.users, shell_variable(this_environment(), name));
    FOR_EACH (const char, home, identity.homes)
        list_add(&identity.users, path_name(home));
    FOR_EACH (const struct node, node, nodes)
        list_extend(&identity.hosts, node->hosts);
    return identity;
}

static const char *shared_message(const char *message)
{
    return without_names(message, identity_of((struct list){0}));
}

void share_messages(bool is_shared)
{
    filter_messages(is_shared ? shared_message : NULL);
}

void print_report(const struct options *options, const char *report, struct list nodes)
{
    if (options->given[SHARE])
        report = without_names(report, identity_of(nodes));
    print_result(report);
}
