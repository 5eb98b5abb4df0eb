# Leaves out of doctor's reports what they repeat, so that an expected file shows what is particular
# to its machine. It reads usual-report.txt first, which it does not print, and then the reports.
#
# A row is left out if the report before has the same. A finding is shortened if it reads as it did
# when its code was last seen.

function show(line) {
    if (showing)
        print line
}

function end_finding() {
    if (code == "")
        return
    if (message != last_message[code])
        show(message fixes)
    else if (fixes != last_fixes[code])
        show(level " [" code "] as before, with:" fixes)
    else
        show(level " [" code "] as before")
    last_message[code] = message
    last_fixes[code] = fixes
    code = ""
}

function end_paragraph() {
    end_finding()
    if (rows_left_out && !rows_shown)
        show("(the same rows)")
    rows_left_out = rows_shown = 0
}

function end_report(    i, name) {
    end_paragraph()
    for (i = 1; i <= name_count && in_report; i++) {
        name = names[i]
        if (last_row[name] != "" && report_with[name] != report) {
            show("(no row \"" name "\")")
            last_row[name] = ""
        }
    }
    in_report = 0
}

# Blank lines wait for the next line, since those at the end belong to no report.
/^$/ {
    end_paragraph()
    blanks++
    next
}

/^\$ / {
    end_report()
    showing = NR > FNR
    in_report = $2 == "doctor"
    report++
}

{
    for (; blanks > 0; blanks--)
        show("")
}

code != "" && /^  (Fix|Or, for one command): / {
    fixes = fixes "\n" $0
    next
}

{ end_finding() }

in_report && /^(error|warning|note): .*\]$/ {
    message = $0
    fixes = ""
    level = $1
    code = substr($NF, 2, length($NF) - 2)
    next
}

in_report && (match($0, /^(Can|Will) [^?]*[?]/) || /^(Toolkit|Driver|GPUs|Stub|Build for)  / && match($0, /^[A-Za-z]+( for)?/)) {
    name = substr($0, 1, RLENGTH)
    if (!(name in last_row))
        names[++name_count] = name
    report_with[name] = report
    if (last_row[name] == $0) {
        rows_left_out++
        next
    }
    last_row[name] = $0
    rows_shown++
}

{ show($0) }

END { end_report() }
