#!/usr/bin/env bash
# Prints docs/gpu-speed.svg, from the GPU's table in docs/performance.md.
set -euo pipefail
cd "$(dirname "$0")/.."

sed -n '/^| Renderer/,/^$/p' docs/performance.md | tr -d '`,' | awk -F ' *[|] *' '
    function text(x, y, anchor, words) {
        printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words
    }
    NR == 1 { split($0, scenes) }
    $7 == "yes" || $7 == "no" {
        sub(/ \(.*| the yardstick/, "", $2)
        name[++rows] = $2
        exact[rows] = $7 == "yes"
        for (scene = 3; scene <= 6; scene++)
            time[rows, scene] = $scene
        if ($2 ~ /^pcsxr/)
            yardstick = rows
    }
    END {
        height = 22 * rows + 62
        print "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 920 " height "\" font-family=\"sans-serif\" font-size=\"12\">"
        print "<rect width=\"920\" height=\"" height "\" fill=\"white\"/>"
        for (row = 1; row <= rows; row++)
            text(184, 22 * row + 24, "end", name[row])
        for (scene = 3; scene <= 6; scene++) {
            left = 194 + 180 * (scene - 3)
            text(left, 22, "start", scenes[scene])
            least = time[1, scene]
            for (row = 2; row <= rows; row++)
                least = time[row, scene] < least ? time[row, scene] : least
            for (row = 1; row <= rows; row++) {
                bar = 130 * least / time[row, scene]
                speed = time[yardstick, scene] / time[row, scene]
                printf "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"16\" fill=\"%s\"/>\n", left,
                    22 * row + 12, bar, exact[row] ? "#2b6cb0" : "#a0a0a0"
                text(left + bar + 4, 22 * row + 24, "start", sprintf("%.1f", speed))
            }
        }
        text(194, height - 10, "start", "Times the speed of pcsxr. Blue is exact to the pixel, and grey is not.")
        print "</svg>"
    }'
