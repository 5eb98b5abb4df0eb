#include "explain/sentence.h"

#include "base/paths.h"
#include "base/text.h"
#include "common/names.h"
#include "tables/components.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

/* A sentence is first put into a few plain words. "Unable to locate a valid CUDA compiler!" and
 * "couldn't find nvcc" both become "not find NVCC ,". A few short rules then read those. */

/* Plain words. Those in capitals stand for things, and a comma ends a phrase. */

/* In order. Each row puts its plain word in the place of any of its phrases. */
static const struct synonyms {
    const char *plain;
    const char *const *phrases;
} synonyms[] = {
    {"required ,", ANY_OF("required to", "needed to")},
    {"", ANY_OF("is", "are", "was", "were", "be", "been", "has", "have", "had", "could", "can",
                "does", "do", "did", "will", "the", "a", "an", "any", "your", "our", "this", "it",
                "that", "to", "also", "still", "valid", "suitable", "working", "usable",
                "appropriate", "properly", "automatically", "auto", "currently", "appear", "seem",
                "seems", "either", "system", "local")},
    {"if", ANY_OF("unless", "when no", "in case")},
    {"not", ANY_OF("cannot", "unable", "not able", "failed", "fail", "fails", "never", "neither")},
    {"unsupported", ANY_OF("not supported", "not support", "not yet supported",
                           "no longer supported", "no longer supports", "unknown", "unrecognized",
                           "unrecognised", "not recognized", "invalid", "unexpected", "untested")},
    {"mismatch", ANY_OF("not match", "not compatible", "incompatible", "incompatibility",
                        "mismatches", "mismatched", "inconsistent", "differs", "different",
                        "conflicts", "conflict", "conflicting")},
    {"", ANY_OF("compatible", "executable", "executables", "binary", "program", "command", "tool",
                "folder", "directory", "dir", "environment", "env", "variable", "variables", "var",
                "version", "versions", "release", "shared", "dynamic", "dependency")},

    {"cuda",
     ANY_OF("cuda_version", "cudart_version", "cudatoolkit_version", "nvidia cuda", "nvidia-cuda")},
    {"NVCC", ANY_OF("cuda compiler", "nvcc compiler", "cmake_cuda_compiler", "cudacxx",
                    "cuda_nvcc_executable", "nvcc", "cuda NVCC", "ptxas", "cuobjdump")},
    {"ARCH", ANY_OF("gpu architectures", "gpu architecture", "gpu arch", "cuda architectures",
                    "cuda architecture", "cuda arch", "cuda archs", "compute capability",
                    "compute capabilities", "compute cap", "compute_cap", "cuda_arch",
                    "cuda_compute_cap", "torch_cuda_arch_list", "cmake_cuda_architectures",
                    "nvidia ARCH", "gpu ARCH", "cuda ARCH", "target ARCH")},
    {"DRIVER", ANY_OF("nvidia drivers", "nvidia driver", "cuda drivers", "cuda driver",
                      "gpu driver", "nvidia DRIVER", "nvml", "DRIVER library")},
    {"cuda",
     ANY_OF("cuda-capable", "cuda capable", "cuda-enabled", "cuda enabled gpu", "cuda-compatible")},
    {"GPU", ANY_OF("gpus", "gpu", "cuda devices", "cuda device", "cuda GPU", "nvidia GPU",
                   "GPU devices", "GPU device", "nvidia devices", "nvidia device")},
    {"TOOLKIT",
     ANY_OF("cuda toolkit", "cuda-toolkit", "cudatoolkit", "cuda sdk", "cuda_home", "cuda_path",
            "cuda_root", "cuda_dir", "cuda_toolkit_root_dir", "cudatoolkit_root",
            "cuda installation", "cuda install", "cuda home", "cuda root", "cuda path",
            "cuda headers", "cuda include", "cuda library root", "cuda libraries", "libdevice",
            "TOOLKIT installation", "TOOLKIT root", "TOOLKIT path", "NVCC path", "nvidia TOOLKIT")},
    {"LIBRARY",
     ANY_OF("cuda runtime library", "cuda library", "LIBRARY libraries", "LIBRARY library",
            "library LIBRARY", "LIBRARY installation", "LIBRARY headers", "cuda LIBRARY")},
    {"CUDA", ANY_OF("cuda runtime", "cuda")},
    {"HEADER", ANY_OF("header HEADER", "HEADER header", "HEADER file", "file HEADER")},
    {"TORCH", ANY_OF("pytorch", "torch", "libtorch")},
    {"OTHER",
     ANY_OF("gcc", "g++", "clang", "python", "cmake", "ubuntu", "rocm", "hip", "msvc", "macos",
            "glibc", "tensorrt", "triton", "torchvision", "torchaudio", "optix", "ptx", "windows")},

    {"find", ANY_OF("locate", "detect", "determine", "get", "obtain", "query", "infer", "guess",
                    "auto-detect", "autodetect", "discover")},
    {"found", ANY_OF("located", "detected", "installed", "set", "defined", "specified", "exist",
                     "exists", "present")},
    {"not found", ANY_OF("missing", "absent", "notfound", "unset", "not on path", "not in path",
                         "no such file or", "no such file")},
    {"not available", ANY_OF("unavailable")},
    {"load", ANY_OF("open", "dlopen", "loading")},
    {"built", ANY_OF("compiled", "configured")},
    {"support", ANY_OF("extensions", "extension", "kernels", "ops", "backend", "acceleration",
                       "offload support", "offloading")},
    {"requires", ANY_OF("require", "required", "requirement", "needs", "need", "needed", "expects",
                        "expected", "must", "should", "assertion", "assert", "upgrade")},
    {"least", ANY_OF("at least", "minimum", "min")},
    {"most", ANY_OF("at most", "maximum", "max", "up")},
    {"+", ANY_OF("or higher", "or newer", "or later", "or above", "or greater", "and above",
                 "and later", "and newer", "and higher", "and most", "onwards")},
    {"-", ANY_OF("or lower", "or older", "or earlier", "or below", "and below", "and earlier",
                 "and older")},
    {"<",
     ANY_OF("lower than", "less than", "older than", "earlier than", "below", "before", "prior")},
    {">", ANY_OF("higher than", "greater than", "newer than", "later than", "above")},
    {">=", ANY_OF("> or equal")},
    {"but", ANY_OF("got", "using", "current", "you", "yours", "actual", "running")},
    {",", ANY_OF("in", "at", "on", "from", "for", "under", "via", "by", "and", "or", "so",
                 "because", "when", "while", "which", "please", "anywhere", "here")},
};

enum { PHRASE_LIMIT = 64 };

static const char *put_plainly(const char *words)
{
    FOR_ROWS (const struct synonyms, row, synonyms) {
        for (const char *const *each = row->phrases; *each; each++) {
            char phrase[PHRASE_LIMIT];
            snprintf(phrase, sizeof phrase, " %s ", *each);
            /* Again, since two neighbours share the space between them. */
            while (contains(words, phrase))
                words = replace(words, phrase, *row->plain ? format(" %s ", row->plain) : " ");
        }
    }
    return words;
}

struct sentence {
    const char *words;                           /* plain, with a space around each */
    const char *header, *library, *architecture; /* the first that it names */
    size_t line;
};

/* 12.4.131, v12.4, 12.x, 12 or 12040; 0 for what can be no release of CUDA. */
static int release_named(const char *word)
{
    enum { OLDEST = 9, NEWEST = 19 };
    word += *word == 'v';
    int number = leading_number(word);
    if (consists_of(word, DIGITS) && number >= CUDA_RELEASE(OLDEST, 0) && number % 1000 < 100)
        return release_major(number) <= NEWEST ? number - number % 10 : 0;
    if (number < OLDEST || number > NEWEST || !consists_of(word, DIGITS ".x*"))
        return 0;
    return release_parse(word) ? release_parse(word) : CUDA_RELEASE(number, 0);
}

/* What a file or a name of CUDA's stands for; NULL for any other word. */
static const char *thing_named(const char *word, struct sentence *sentence)
{
    const char *const *drivers = ANY_OF("libcuda.so*", "libcuda", "nvcuda.dll", "libnvidia-ml.so*");
    const char *const *toolkits = ANY_OF("/usr/local/cuda", "/usr/local/cuda-##.#", "/opt/cuda");
    const char *name = path_name(word);
    const char *lower = lower_case(name);
    if (equal(replace(lower, ".exe", ""), "nvcc"))
        return "nvcc";
    if (matches_any(name, drivers))
        return "DRIVER";
    if (matches_any(word, toolkits))
        return "TOOLKIT";
    if (matches(word, "*/cdi/nvidia.*"))
        return "CDI";
    if (matches(word, "sm_##*") || matches(word, "compute_##*")) {
        sentence->architecture = or_else(sentence->architecture, after(word, "_"));
        return "SM";
    }
    if (is_cuda_header(word) || is_cuda_header(name)) {
        sentence->header = or_else(sentence->header, is_cuda_header(word) ? word : name);
        return "HEADER";
    }
    if (is_cuda_library(name) || matches(name, "cu*64_#*.dll") ||
        (name == word && is_library_name(word))) {
        sentence->library =
            or_else(sentence->library, name == word && !contains(name, ".") ? lower : name);
        return "LIBRARY";
    }
    return follows_toolkit_version(word) && starts_with(word, "cuda-") ? "PACKAGE" : NULL;
}

static void add_word(struct text *text, const char *word, struct sentence *sentence)
{
    word = replace(trim(word, "-"), "\\", "/");
    while (ends_with(word, "."))
        word = copy(word, strlen(word) - 1);
    const char *thing = thing_named(word, sentence);
    word = lower_case(word);
    const char *version =
        starts_with(word, "cuda") ? word + strlen("cuda") + (word[strlen("cuda")] == '-') : word;
    bool is_open = ends_with(version, "+");
    int release = release_named(is_open ? before(version, "+") : version);
    if (thing)
        text_format(text, "%s ", thing);
    else if (release)
        text_format(text, "%s%s %s", version == word ? "" : "cuda ", release_text(release),
                    is_open ? "+ " : "");
    else if (*word)
        text_format(text, "%s ", contains(word, "/") ? "file" : word);
}

static struct sentence read_words(const char *start, const char *end)
{
    struct sentence sentence = {0};
    struct text text = {0};
    text_add(&text, " ");
    const char *at = replace(copy(start, (size_t)(end - start)), ":\\", "/"); /* after a drive */
    at = replace(replace(at, "can't", "cannot"), "n't", " not");
    while (*at) {
        size_t length = strspn(at, ALPHANUMERIC "_.+-/\\");
        size_t sign = strspn(at, "<>=");
        if (length)
            add_word(&text, copy(at, length), &sentence);
        else if (sign)
            text_format(&text, "%.*s ", (int)sign, at);
        else if (strchr(",;:!?()[]{}", *at))
            text_add(&text, ", ");
        at += length + sign ? length + sign : 1;
    }
    sentence.words = put_plainly(format("%s, ", text_string(text)));
    /* What follows "if" is only supposed, as in "ignore this if you have no GPU". */
    const char *condition = strstr(sentence.words, " if ");
    if (condition)
        sentence.words =
            format("%s , ", copy(sentence.words, (size_t)(condition - sentence.words)));
    while (contains(sentence.words, " , , "))
        sentence.words = replace(sentence.words, " , , ", " , ");
    return sentence;
}

static bool ends_sentence(const char *at)
{
    return (*at == '.' || *at == '!') && (at[1] == ' ' || at[1] == '\f');
}

/* Of struct sentence. A line's end is a sentence's, and a form feed stands for a break that is not.
 */
static struct list sentences_of(const char *message)
{
    enum { SENTENCES_READ = 10, BYTES_READ = 700 };
    struct list sentences = {0};
    size_t line = 0;
    const char *start = format("%.*s", BYTES_READ, message);
    while (sentences.count < SENTENCES_READ) {
        for (; *start && strchr(" \f\n", *start); start++)
            line += *start != ' ';
        if (!*start)
            break;
        size_t first_line = line;
        const char *end = start;
        for (; *end && *end != '\n' && !ends_sentence(end); end++)
            line += *end == '\f';
        struct sentence sentence = read_words(start, end);
        sentence.line = first_line;
        list_add(&sentences, keep(&sentence, sizeof sentence));
        start = end + ends_sentence(end);
    }
    return sentences;
}

/* Whether it has one of the phrases, each a pattern of matches() for whole words. */
static bool says(const char *words, const char *const phrases[])
{
    for (; *phrases; phrases++) {
        char pattern[PHRASE_LIMIT];
        snprintf(pattern, sizeof pattern, "* %s *", *phrases);
        if (matches(words, pattern))
            return true;
    }
    return false;
}

#define SAYS(words, ...) says(words, ANY_OF(__VA_ARGS__))

/* What is said of releases */

struct releases_seen {
    struct release_range range; /* demanded. Each end is 0 where it is open */
    int named;                  /* demanded with no word on others, as in "requires CUDA 12.4" */
    int found;
    bool is_refused, is_too_new, is_too_old;
    int others[2]; /* the lowest and highest that are only mentioned */
};

/* The word before a version that says what it is, as "least" in "at least CUDA 12". */
static const char *word_before(struct list words, size_t index)
{
    const char *const *between = ANY_OF("CUDA", "TOOLKIT", "NVCC", ",", "of", "with", "=",
                                        "==", "support", "supported", "supports");
    while (index--)
        if (!matches_any(words.items[index], between))
            return words.items[index];
    return "";
}

/* What a sentence says of the releases that it names, such as "12 or later". */
enum attitude { ONLY_MENTIONS, DEMANDS, REFUSES };

static enum attitude attitude_of(const char *words)
{
    if (SAYS(words, "requires", "only", "use", "install", "supported", "supports"))
        return DEMANDS;
    return SAYS(words, "unsupported") ? REFUSES : ONLY_MENTIONS;
}

static void add_bound(struct releases_seen *seen, int release, const char *sign,
                      enum attitude attitude)
{
    if (attitude == ONLY_MENTIONS)
        return;
    bool is_upward = *sign == '>';
    bool is_strict = !sign[1];
    int edge = is_upward == is_strict ? release + CUDA_RELEASE(0, 1) : release;
    /* "Before 12 is not supported" asks for 12 or later. */
    if (is_upward == (attitude == DEMANDS))
        seen->range.low = edge;
    else
        seen->range.high = edge;
}

static void add_release(struct releases_seen *seen, struct list words, size_t index,
                        enum attitude attitude)
{
    int release = release_parse(words.items[index]);
    const char *lead = word_before(words, index);
    const char *next = words.items[index + 1];
    const char *rest = format(" %s ", join(list_from(words, index + 1), " "));
    bool is_refused = starts_with(rest + strspn(rest, " +-"), "unsupported ");
    if (is_refused)
        attitude = REFUSES;
    if (equal(lead, "least") || equal(lead, "most"))
        add_bound(seen, release, equal(lead, "least") ? ">=" : "<=", DEMANDS);
    else if (*lead == '<' || *lead == '>')
        add_bound(seen, release, lead, attitude);
    else if (equal(next, "+") || equal(next, "-"))
        add_bound(seen, release, *next == '+' ? ">=" : "<=", attitude);
    else if (equal(lead, "requires") || equal(next, "requires") || equal(lead, "only"))
        seen->named = release;
    else if (!seen->found && (is_refused || SAYS(format(" %s %s ", lead, next), "found", "but",
                                                 "unsupported", "too", "<", ">")))
        seen->found = release;
    else {
        seen->others[0] = seen->others[0] && seen->others[0] < release ? seen->others[0] : release;
        seen->others[1] = seen->others[1] > release ? seen->others[1] : release;
    }
    seen->is_refused |= is_refused || equal(lead, "unsupported");
}

static bool is_other_name(const char *word)
{
    return isalpha((unsigned char)*word) &&
           !matches_any(word, ANY_OF("CUDA", "TOOLKIT", "NVCC", "least", "most", "requires",
                                     "found", "but", "of", "with", "only", "supported", "supports",
                                     "use", "than"));
}

/* A version is CUDA's where CUDA is the last thing named, and no other name stands right before it.
 */
static struct releases_seen releases_in(struct list sentences)
{
    struct releases_seen seen = {0};
    bool is_of_cuda = false;
    FOR_EACH (const struct sentence, sentence, sentences) {
        struct list words = split(sentence->words, " ");
        enum attitude attitude = attitude_of(sentence->words);
        for (size_t i = 0; i < words.count; i++) {
            const char *word = words.items[i];
            if (matches_any(word, ANY_OF("CUDA", "TOOLKIT", "NVCC")))
                is_of_cuda = true;
            else if (matches_any(word, ANY_OF("ARCH", "SM", "LIBRARY", "DRIVER", "TORCH", "OTHER")))
                is_of_cuda = false;
            else if (is_of_cuda && release_named(word) && !(i && is_other_name(words.items[i - 1])))
                add_release(&seen, words, i, attitude);
        }
        seen.is_too_new |= SAYS(sentence->words, "too new", "too recent", "too high");
        seen.is_too_old |= SAYS(sentence->words, "too old", "too low", "outdated");
    }
    return seen;
}

/* What is wanted in place of a release that is only refused. Projects list the releases that they
 * know, and so it is mostly a recent one that they refuse. */
static struct release_range instead_of(const struct releases_seen *seen)
{
    bool wants_older = seen->found >= CUDA_RELEASE(12, 0);
    if (seen->is_too_new || seen->is_too_old)
        wants_older = seen->is_too_new;
    else if (seen->others[0] > seen->found)
        return (struct release_range){seen->others[0], INT_MAX};
    else if (seen->others[1] && seen->others[1] < seen->found)
        return (struct release_range){1, seen->others[1] + CUDA_RELEASE(0, 1)};
    if (wants_older)
        return (struct release_range){1, seen->found};
    return (struct release_range){seen->found + CUDA_RELEASE(0, 1), INT_MAX};
}

static struct stated_releases releases_stated(struct releases_seen seen)
{
    bool is_bounded = seen.range.low || seen.range.high;
    if (!seen.found && (is_bounded || seen.named || seen.is_too_new || seen.is_too_old) &&
        seen.others[0] == seen.others[1])
        seen.found = seen.others[0];
    struct stated_releases stated = {.found = seen.found};
    if (is_bounded) {
        stated.wanted = (struct release_range){seen.range.low ? seen.range.low : 1,
                                               seen.range.high ? seen.range.high : INT_MAX};
    } else if (seen.named) {
        stated.wanted =
            (struct release_range){seen.named, CUDA_RELEASE(release_major(seen.named) + 1, 0)};
        if (range_has(stated.wanted, seen.found))
            stated.wanted.high = seen.named + CUDA_RELEASE(0, 1);
    } else if (seen.found && (seen.is_refused || seen.is_too_new || seen.is_too_old)) {
        stated.wanted = instead_of(&seen);
    }
    if (stated.wanted.low >= stated.wanted.high || range_has(stated.wanted, stated.found))
        stated.wanted = (struct release_range){0};
    return stated;
}

/* The rules */

/* X stands for the thing. */
static bool says_of(const char *words, const char *thing, const char *const phrases[])
{
    for (; *phrases; phrases++)
        if (SAYS(words, replace(*phrases, "X", thing)))
            return true;
    return false;
}

/* What follows the thing must not make it part of another name, as in "cannot find a cuDNN
 * algorithm". */
static bool misses(const char *words, const char *thing)
{
    return says_of(words, thing,
                   ANY_OF("not find X ,", "not find X ##.# ,", "not find X but",
                          "not find * of X ,", "X not found", "X ##.# not found", "X , not found",
                          "not found X ,", "not found , X ,", "no X ,", "no X found",
                          "no X available", "not X found", "X , not find ,", "X not find ,"));
}

/* An error that asks for a thing has not got it. */
static bool lacks(const char *words, const char *thing)
{
    return misses(words, thing) ||
           says_of(words, thing, ANY_OF("X requires found", "X requires ,", "requires X ,"));
}

static bool is_built_without_cuda(const char *words)
{
    const char *const *phrases = ANY_OF(
        "not built with X ,", "not built with X support", "not built with X enabled",
        "built without X", "built with no X", "X support not", "no X support", "without X support",
        "X not enabled", "X * not enabled , build", "rebuild with X", "recompile with X");
    return says_of(words, "CUDA", phrases) || says_of(words, "GPU", phrases) ||
           SAYS(words, "cpu-only build", "cpu only build", "cpu-only wheel");
}

static enum cause_id cause_of_mismatch(const char *words, struct releases_seen seen, bool in_build)
{
    if (SAYS(words, "PACKAGE"))
        return CAUSE_MIXED_TOOLKIT;
    if (SAYS(words, "LIBRARY mismatch", "mismatch LIBRARY", "LIBRARY ##.# mismatch",
             "mismatch CUDA major"))
        return CAUSE_LIBRARY_MISMATCH;
    int first = seen.found ? seen.found : seen.others[0];
    int second = first == seen.others[1] ? seen.others[0] : seen.others[1];
    if (!(first && second && first != second) && !SAYS(words, "CUDA mismatch", "mismatch CUDA ,"))
        return NO_CAUSE;
    if (SAYS(words, "DRIVER"))
        return CAUSE_OLD_DRIVER;
    if (SAYS(words, "TORCH") && in_build)
        return second && release_major(first) == release_major(second) ? CAUSE_TORCH_MINOR
                                                                       : CAUSE_TORCH_MISMATCH;
    return in_build ? CAUSE_MIXED_TOOLKIT : CAUSE_LIBRARY_MISMATCH;
}

static struct statement absence_in(const struct sentence *sentence, bool in_build)
{
    const char *words = sentence->words;
    if (lacks(words, "NVCC") || lacks(words, "TOOLKIT") ||
        SAYS(words, "NVCC not available", "TOOLKIT not available", "not execute NVCC * not found",
             "not run NVCC * not found"))
        return (struct statement){CAUSE_NO_TOOLKIT};
    if (lacks(words, "HEADER"))
        return (struct statement){CAUSE_HEADER, sentence->header};
    if (lacks(words, "LIBRARY") ||
        SAYS(words, "not load LIBRARY ,", "LIBRARY not loaded", "error load LIBRARY ,"))
        return (struct statement){in_build ? CAUSE_LINK_LIBRARY : CAUSE_LOAD_LIBRARY,
                                  sentence->library};
    if (lacks(words, "DRIVER"))
        return (struct statement){in_build ? CAUSE_LINK_DRIVER : CAUSE_NO_DRIVER};
    if (SAYS(words, "not load DRIVER ,", "DRIVER not loaded", "error load DRIVER ,"))
        return (struct statement){CAUSE_NO_DRIVER};
    if (SAYS(words, "not initialize CUDA ,", "CUDA not initialize ,", "not initialize DRIVER ,"))
        return (struct statement){CAUSE_DRIVER_REFUSES};
    if (lacks(words, "CDI"))
        return (struct statement){CAUSE_CONTAINER};
    if (lacks(words, "ARCH") ||
        SAYS(words, "no ARCH enabled", "ARCH detection not", "ARCH auto-detection not"))
        return (struct statement){CAUSE_ARCHITECTURE_UNSTATED};
    if (lacks(words, "GPU") || SAYS(words, "GPU not available", "no available GPU"))
        return (struct statement){in_build ? CAUSE_ARCHITECTURE_UNSTATED : CAUSE_UNAVAILABLE};
    if (SAYS(words, "CUDA not available", "no CUDA available"))
        return (struct statement){CAUSE_UNAVAILABLE};
    if (lacks(words, "CUDA"))
        return (struct statement){in_build || !SAYS(words, "requires", "GPU") ? CAUSE_NO_TOOLKIT
                                                                              : CAUSE_UNAVAILABLE};
    return (struct statement){NO_CAUSE};
}

static struct statement read_sentence(const struct sentence *sentence, struct releases_seen seen,
                                      bool in_build)
{
    const char *words = sentence->words;
    struct stated_releases releases = releases_stated(seen);
    if (SAYS(words, "mismatch") && cause_of_mismatch(words, seen, in_build))
        return (struct statement){cause_of_mismatch(words, seen, in_build), sentence->library};
    if (SAYS(words, "DRIVER too old", "DRIVER * too old", "DRIVER insufficient", "outdated DRIVER"))
        return (struct statement){CAUSE_OLD_DRIVER, .releases = releases};
    if (releases.wanted.low && SAYS(words, "CUDA", "TOOLKIT", "NVCC")) {
        bool is_too_new =
            releases.found ? releases.found >= releases.wanted.high : releases.wanted.low == 1;
        enum cause_id cause = is_too_new ? CAUSE_NEW_TOOLKIT : CAUSE_OLD_TOOLKIT;
        return (struct statement){SAYS(words, "DRIVER") && !is_too_new ? CAUSE_OLD_DRIVER : cause,
                                  .releases = releases};
    }
    if (SAYS(words, "unsupported ARCH SM", "unsupported ARCH , SM", "ARCH SM unsupported") &&
        (in_build || SAYS(words, "NVCC")))
        return (struct statement){CAUSE_ARCHITECTURE, sentence->architecture};
    if (is_built_without_cuda(words))
        return (struct statement){SAYS(words, "TORCH not built", "TORCH built without")
                                      ? CAUSE_TORCH_WITHOUT_CUDA
                                      : CAUSE_WITHOUT_CUDA};
    return absence_in(sentence, in_build);
}

struct statement read_statement(const char *message, bool in_build)
{
    struct list sentences = sentences_of(message);
    /* It has gone on without. */
    FOR_EACH (const struct sentence, sentence, sentences)
        if (SAYS(sentence->words, "falling back", "but cpu", "but , cpu", "skipping", "skipped",
                 "disabling", "continuing", "building without", "building cpu", "building cpu-only",
                 "building , cpu"))
            return (struct statement){NO_CAUSE};
    struct releases_seen seen = releases_in(sentences);
    struct stated_releases stated = releases_stated(seen);
    /* Where there was no toolkit at all, the release that is asked for is not the complaint. */
    FOR_EACH (const struct sentence, sentence, sentences)
        if (!seen.found && (misses(sentence->words, "NVCC") || misses(sentence->words, "TOOLKIT")))
            seen = (struct releases_seen){0};
    FOR_EACH (const struct sentence, sentence, sentences) {
        struct statement statement = read_sentence(sentence, seen, in_build);
        statement.line = sentence->line;
        if (statement.cause == CAUSE_NO_TOOLKIT)
            statement.releases = stated;
        if (statement.cause)
            return statement;
    }
    return (struct statement){NO_CAUSE};
}
