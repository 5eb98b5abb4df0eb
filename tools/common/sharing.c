#include "common/sharing.h"

#include "base/paths.h"
#include "base/text.h"

#include <ctype.h>

#define HEXADECIMAL DIGITS "abcdefABCDEF"

/* The report may be JSON. So what is replaced holds no quotation mark, and never ends in the
 * backslash that escapes one. */
#define ENDS_WORD WHITE_SPACE "\"<>"
#define ENDS_VALUE ENDS_WORD "\\'`"

enum { SHORTEST_UUID = 4, SHORTEST_TOKEN = 20, LONGEST_NAME = 255 };

/* Passwords and tokens are known by their shape. Each rule is given the rest of the report in lower
 * case, and answers with the part to hide. That is empty unless its shape starts there. */
struct span {
    size_t start, length;
};

/* ://name:password@host. The password may hold a slash, and a long line may be cut off in it. */
static struct span login_in_url(const char *text)
{
    if (!starts_with(text, "://"))
        return (struct span){0};
    size_t start = strlen("://");
    const char *url = before(text + start, ENDS_WORD), *authority = before(url, "/");
    const char *login = contains(authority, "@") ? before_last(authority, '@') : "";
    const char *host = authority + strlen(login);
    const char *port = trim(before(or_else(after(host, ":"), ""), ENDS_VALUE), ".,:;)");
    if (!*port || consists_of(port, DIGITS) || contains(host, "["))
        return (struct span){start, strlen(login)};
    /* What follows the colon is no port, so it starts a password. */
    if (contains(url, "@"))
        return (struct span){start, strlen(before_last(url, '@'))};
    return (struct span){start, strcspn(url, ENDS_VALUE)};
}

/* name:password@host.example/ or name:password@host:8080, as a proxy is given. Not cuda@12.4/lib,
 * nor cudaMalloc@libcudart.so.12. */
static struct span login_without_scheme(const char *text)
{
    size_t length = 0;
    while (length < LONGEST_NAME && !strchr(ENDS_VALUE "@/=,()", text[length]))
        length++;
    if (text[length] != '@' || !isalpha((unsigned char)text[length + 1]))
        return (struct span){0};
    const char *host = text + length + 1, *end = host + strspn(host, ALPHANUMERIC ".-");
    bool has_port = *end == ':' && isdigit((unsigned char)end[1]);
    bool is_host = has_port || (*end == '/' && memchr(host, '.', (size_t)(end - host)));
    return (struct span){0, is_host ? length : 0};
}

/* Signed links name their secrets in too many ways to tell them from the rest of a query. */
static struct span query_in_url(const char *text)
{
    const char *query = *text == '?' ? before(text + 1, ENDS_VALUE "#)") : "";
    return (struct span){1, contains(query, "=") ? strlen(query) : 0};
}

/* The ends of the names that variables, keys and options have where they hold a secret. */
static const char *const secret_names[] = {"token",     "password",      "passwd", "passphrase",
                                           "secret",    "authorization", "apikey", "accesskey",
                                           "secretkey", "api key",       "_key",   "-key"};

/* A quotation mark may be escaped, once or more. */
static size_t quote_length(const char *text)
{
    size_t backslashes = strspn(text, "\\");
    return text[backslashes] && strchr("\"'`", text[backslashes]) ? backslashes + 1 : 0;
}

/* The value at `start`: all that is between its quotation marks, or else one word. */
static struct span value_at(const char *text, size_t start)
{
    start += strspn(text + start, " \t");
    size_t quote = quote_length(text + start);
    start += quote;
    const char *ends = quote ? format("\"\n%c", text[start - 1]) : WHITE_SPACE "\"";
    /* Such a mark has opened nothing. It closes a string of JSON. */
    if (strchr(",]}", text[start]))
        return (struct span){0};
    FOR_EACH (const char, scheme, LIST("basic ", "bearer ", "token "))
        if (starts_with(text + start, scheme))
            start += strlen(scheme);
    size_t length = strcspn(text + start, ends);
    while (length && strchr(quote ? "\\" : "\\'`,;)]}", text[start + length - 1]))
        length--;
    return (struct span){start, length};
}

/* HF_TOKEN=..., password: ..., "api_key": "..." */
static struct span value_of_key(const char *text)
{
    for (size_t i = 0; i < COUNT(secret_names); i++) {
        if (!starts_with(text, secret_names[i]))
            continue;
        size_t sign = strlen(secret_names[i]);
        sign += quote_length(text + sign);
        sign += strspn(text + sign, " \t");
        /* Twice, the sign is an operator of some source. */
        if ((text[sign] == '=' || text[sign] == ':') && text[sign + 1] != text[sign])
            return value_at(text, sign + 1);
    }
    return (struct span){0};
}

static bool names_secret(const char *name)
{
    for (size_t i = 0; i < COUNT(secret_names); i++)
        if (ends_with(name, secret_names[i]))
            return true;
    return false;
}

/* --hf-token ..., also in a list of arguments: ['--hf-token', '...'] */
static struct span value_of_option(const char *text)
{
    if (!starts_with(text, "--") || !isalpha((unsigned char)text[2]))
        return (struct span){0};
    size_t end = strspn(text, ALPHANUMERIC "_-");
    if (!names_secret(copy(text, end)))
        return (struct span){0};
    end += quote_length(text + end);
    end += text[end] == ',';
    if (text[end] != ' ')
        return (struct span){0};
    struct span value = value_at(text, end);
    bool is_next_option = starts_with(text + value.start, "--");
    bool is_next_key_of_json = starts_with(text + value.start + value.length, "\":");
    return is_next_option || is_next_key_of_json ? (struct span){0} : value;
}

static struct span bearer_token(const char *text)
{
    return starts_with(text, "bearer ") ? value_at(text, strlen("bearer ")) : (struct span){0};
}

/* Tokens that say whose they are: those of conda's channels, GitHub, GitLab, Hugging Face, PyPI and
 * NVIDIA. */
static struct span marked_token(const char *text)
{
    static const char *const marks[] = {"/t/",         "ghp_",   "gho_", "ghs_",  "ghu_",
                                        "github_pat_", "glpat-", "hf_",  "pypi-", "nvapi-"};
    for (size_t i = 0; i < COUNT(marks); i++) {
        if (!starts_with(text, marks[i]))
            continue;
        size_t start = strlen(marks[i]);
        /* Unlike a token, a name such as hf_hub_download_with_retries is made of short words. */
        size_t length = strspn(text + start, ALPHANUMERIC "_-");
        const char *token = copy(text + start, length);
        FOR_EACH (const char, piece, split(token, "_"))
            if (strlen(piece) >= SHORTEST_TOKEN)
                return (struct span){start, length};
    }
    return (struct span){0};
}

static struct span credential_at(const char *text)
{
    static struct span (*const rules[])(const char *) = {
        login_in_url,    login_without_scheme, query_in_url, value_of_key,
        value_of_option, bearer_token,         marked_token};
    struct span span = {0};
    for (size_t i = 0; i < COUNT(rules) && !span.length; i++)
        span = rules[i](text);
    return span;
}

static const char *without_credentials(const char *report)
{
    struct text text = {0};
    const char *lower = lower_case(report);
    for (size_t at = 0; report[at];) {
        struct span span = credential_at(lower + at);
        if (span.length) {
            text_add_bytes(&text, report + at, span.start);
            text_add(&text, "SECRET");
            at += span.start + span.length;
        } else {
            text_add_bytes(&text, report + at++, 1);
        }
    }
    return text_string(text);
}

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || (unsigned char)character > 0x7f ||
           (character && strchr("._-%@", character));
}

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_in_name(text[length]) ||
           (length && text[length] == '\'' && isalpha((unsigned char)text[length + 1])))
        length++;
    return length;
}

/* The name of the folder that `text` starts with. A space may be part of it or end the path, so
 * further words count only if the path goes on behind them, and they look like a person's name. */
static const char *folder_name(const char *text, char separator)
{
    enum { MOST_WORDS = 4 };
    size_t first = name_length(text), end = first;
    for (int words = 1; first && words < MOST_WORDS && text[end] == ' '; words++) {
        const char *word = text + end + 1;
        bool is_capital = isupper((unsigned char)*word) || (unsigned char)*word > 0x7f;
        end += 1 + name_length(word);
        if (text[end] == separator && name_length(word) && (is_capital || separator == '\\'))
            return copy(text, end);
    }
    return trim(copy(text, first), ".");
}

/* The names in /home/NAME, /Users/NAME and C:\Users\NAME. A log may come from anyone's machine. */
static struct list owners_of_homes(const char *report)
{
    static const char *const parents[] = {"home", "homes", "home#", "home##", "users", NULL};
    /* Without the escapes of JSON and of shells. */
    const char *text = replace(replace(report, "\\\\", "\\"), "\\ ", " ");
    struct list owners = {0};
    for (const char *at = strpbrk(text, "/\\"); at; at = strpbrk(at + 1, "/\\")) {
        const char *parent = copy(at + 1, name_length(at + 1)), *rest = at + 1 + strlen(parent);
        if (*rest != *at || !matches_any(lower_case(parent), parents))
            continue;
        const char *name = folder_name(rest + 1, *at);
        /* Clusters sort homes into groups, as in /home/b/bob and /home1/01234/bob. */
        if ((strlen(name) == 1 || consists_of(name, DIGITS)) && rest[1 + strlen(name)] == *at)
            name = folder_name(rest + 2 + strlen(name), *at);
        if (strlen(name) > 1 && !consists_of(name, DIGITS "."))
            list_add_once(&owners, name);
    }
    return owners;
}

/* `text` starts a word, in lower case. Returns the length of the longest name that it starts
 * with. */
static size_t name_at(const char *text, const struct table *stand_ins, const char **stand_in)
{
    size_t uuid = 0;
    if (starts_with(text, "gpu-") || starts_with(text, "mig-"))
        uuid = strspn(text + 4, HEXADECIMAL "-");
    if (uuid >= SHORTEST_UUID && !isalnum((unsigned char)text[4 + uuid])) {
        *stand_in = "UUID";
        return 4 + uuid;
    }
    char word[LONGEST_NAME + 1] = "";
    size_t longest = 0;
    for (size_t length = 1; length <= LONGEST_NAME && text[length - 1]; length++) {
        word[length - 1] = text[length - 1];
        const char *found =
            isalnum((unsigned char)text[length]) ? NULL : table_get(stand_ins, word);
        /* /home/ann-marie is not in the home of ann. */
        bool is_other_folder =
            equal(found, "~") && is_in_name(text[length]) && is_in_name(text[length + 1]);
        if (found && !is_other_folder) {
            *stand_in = found;
            longest = length;
        }
    }
    return longest;
}

static void hide(struct table *stand_ins, const char *name, const char *stand_in)
{
    if (*name)
        table_add(stand_ins, lower_case(name), stand_in);
}

/* Such a name says nothing of its bearer, and hiding it would garble the report. */
static bool is_ordinary_word(const char *name)
{
    static const char *const words[] = {
        "root",   "user",   "home",    "cuda",   "nvidia", "gpu",  "driver",  "toolkit", "conda",
        "python", "torch",  "pytorch", "nvcc",   "build",  "run",  "env",     "local",   "usr",
        "lib",    "bin",    "opt",     "cc",     "gcc",    "node", "machine", "no",      "a",
        "old",    "new",    "users",   "dev",    "data",   "test", "code",    "include", "share",
        "shared", "public", "default", "ubuntu", NULL};
    return matches_any(lower_case(name), words);
}

static struct table stand_ins_for(struct identity identity, struct list other_users)
{
    struct table stand_ins = {0};
    FOR_EACH (const char, home, identity.homes)
        if (strlen(home) > 1)
            FOR_EACH (const char, spelling,
                      LIST(home, native_path(home), replace(native_path(home), "\\", "\\\\")))
                hide(&stand_ins, spelling, "~");
    FOR_EACH (const char, user, identity.users)
        if (!is_ordinary_word(user))
            hide(&stand_ins, user, "USER");
    int hosts = 0;
    FOR_EACH (const char, host, identity.hosts) {
        hosts++;
        FOR_EACH (const char, name, LIST(host, before(host, ".")))
            if (!is_ordinary_word(name))
                hide(&stand_ins, name, format("HOST%d", hosts));
    }
    int users = 1;
    FOR_EACH (const char, user, other_users) {
        if (is_ordinary_word(user))
            continue;
        const char *stand_in = table_get(&stand_ins, lower_case(user));
        if (!stand_in)
            stand_in = format("USER%d", ++users);
        FOR_EACH (const char, space, LIST(" ", "\\ ", "\\\\ "))
            hide(&stand_ins, replace(user, " ", space), stand_in);
    }
    return stand_ins;
}

const char *without_names(const char *report, struct identity identity)
{
    report = without_credentials(report);
    struct table stand_ins = stand_ins_for(identity, owners_of_homes(report));
    struct text text = {0};
    const char *lower = lower_case(report);
    for (size_t at = 0; report[at];) {
        const char *stand_in = NULL;
        bool starts_word = at == 0 || !isalnum((unsigned char)report[at - 1]);
        size_t length = starts_word ? name_at(lower + at, &stand_ins, &stand_in) : 0;
        if (length) {
            text_add(&text, stand_in);
            at += length;
        } else {
            text_add_bytes(&text, report + at++, 1);
        }
    }
    return text_string(text);
}
