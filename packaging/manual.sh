#!/usr/bin/env bash
# Usage: manual.sh POCKETPORT
# Prints the manual page, which is made of the command's own help.
set -euo pipefail
pocketport=$1

# Turns one command's help into a subsection.
describe() {
    "$pocketport" "$1" --help | sed -e 's/\\/\\e/g' -e 's/-/\\-/g' | awk -v name="$1" '
        function end_block() { if (in_block) print ".EE\n.RE"; in_block = 0 }
        NR == 1 { sub(/^Usage: /, ""); print ".SS " name "\n.B " $0; next }
        /^Options:$/ { options = 1; next }
        /^$/ { end_block(); options = 0; apart = 1; next }
        options {
            flag = match($0, /^  [^ ]+( [^ ]+)?/)
            print ".TP\n.B" substr($0, 2, RLENGTH - 1)
            $0 = substr($0, flag + RLENGTH)
            sub(/^ +/, "")
        }
        !options && apart { print ".PP"; apart = 0 }
        !options && /^  / && !in_block { print ".RS 2\n.EX"; in_block = 1 }
        { sub(/^  /, ""); print "\\&" $0 }
        END { end_block() }'
}

cat <<PAGE
.TH POCKETPORT 1 "" "$("$pocketport" --version)"
.SH NAME
pocketport \\- run classic console games natively on small handhelds
.SH SYNOPSIS
.B pocketport
.IR COMMAND " [" ARGUMENTS ]
.SH DESCRIPTION
Pocketport builds a PlayStation game's decompiled C source for a desktop, an ESP32\\-S3 or a 3DS,
and converts a PC game's data for its own scene engine. Start with
.BR "pocketport new" .
.SH COMMANDS
PAGE
for command in $("$pocketport" --help | awk '/^  [a-z]/ { print $1 }'); do
    describe "$command"
done
cat <<'PAGE'
.SH EXIT STATUS
0 for success, 1 for a failure or a finding, and 2 for a wrong call.
.BR run " and " play
pass on the game's own.
.SH FILES
These lie below the folder that holds
.IR bin/pocketport ,
which is
.I /opt/pocketport
for the Debian package.
.TP
.I share/doc/pocketport
The guides, and the README that lists them.
.TP
.I share/pocketport/fogtown
An original game's data, to pack and play.
.TP
.I libexec/pocketport/castle
An original PsyQ game.
PAGE
