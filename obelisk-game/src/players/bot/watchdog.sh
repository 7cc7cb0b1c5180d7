#!/bin/sh
# Waits for a line or the end of input, and kills the process group that it leads.
# The system closes that input however Obelisk ends, which no signal handler could promise.
group=$$
# A bot may signal its whole group as it tidies up.
trap '' HUP INT TERM
read -r _

# Programs such as `timeout` move to a group of their own, so the members' descendants go too.
family=$(ps -A -o pid= -o ppid= -o pgid= | awk -v group="$group" '
    { parent[$1] = $2; if ($3 == group) family[$1] = 1 }
    END {
        do {
            grew = 0
            for (id in parent) if (!(id in family) && (parent[id] in family)) grew = family[id] = 1
        } while (grew)
        for (id in family) print id
    }')
for id in $family; do
    [ "$id" = "$group" ] || kill -s KILL "$id"
done
kill -s KILL -- "-$group"
