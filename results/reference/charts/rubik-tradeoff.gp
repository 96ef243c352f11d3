# bakeoff wrote rubik-tradeoff.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d rubik-tradeoff.gp

# The look that all charts share.
set encoding utf8
ink = "#1c2330"
muted = "#5a6475"
alarm = "#b3261e"
plain_font = "Arial,13"
small_font = "Arial,12"
title_font = "Arial Bold,15"

unset key
set border 1 back linecolor rgb "#9aa3b2" linewidth 1
set tics nomirror scale 0 font small_font textcolor rgb muted
unset mxtics
unset mytics
set grid back linetype 1 linecolor rgb "#e6e9ee" linewidth 1
set clip two
set dashtype 11 (8, 6)
set dashtype 12 (2, 5)

set lmargin at screen 0.2187
set rmargin at screen 0.9654
set bmargin at screen 0.1704
set tmargin at screen 0.8296
set logscale x
x_of(value) = value > 0 ? value : 617.6 # the place of 0
set xrange [410.103410598668:232445760.437745]
set xtics ("1 kB" 1024, "10 kB" 10240, "100 kB" 102400, "1 MB" 1048576, "10 MB" 10485760, "100 MB" 104857600)
set logscale y
y_of(value) = value > 0 ? value : 603.835523 # the place of 0
set yrange [291.266901900203:16659632626.9615]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000, "out of memory" 9642613930.80184)
set object rectangle from screen 0.2187, 0.7892 to screen 0.9654, 0.8296 behind fillcolor rgb "#fbeceb" fillstyle solid noborder
set arrow from graph 0, first 1e+09 to graph 1, first 1e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set arrow from first 134217728, graph 0 to first 134217728, graph 1 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0314 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.4030, 0.0314 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.5475, 0.0314 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.7094, 0.0314 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.8892, 0.0314 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "rubik: time against memory" at screen 0.0231, 0.9552 front left noenhanced font title_font textcolor rgb ink
set label 7 "depth, size 7\073 the grey steps are the Pareto front" at screen 0.0231, 0.9103 front left noenhanced font small_font textcolor rgb muted
set label 8 "time for one instance" at screen 0.0231, 0.8587 front left noenhanced font small_font textcolor rgb muted
set label 9 "peak memory" at screen 0.5920, 0.0852 front center noenhanced font small_font textcolor rgb muted
set label 10 "contest limit 1 s" at screen 0.2264, 0.7460 front left noenhanced font small_font textcolor rgb alarm
set label 11 "contest limit 128 MB" at screen 0.9248, 0.4316 front right noenhanced font small_font textcolor rgb alarm
set label 12 "plain-bfs" at screen 0.6093, 0.8094 front left noenhanced font small_font textcolor rgb "#00609a"
set label 13 "map-bfs" at screen 0.7563, 0.5812 front left noenhanced font small_font textcolor rgb "#b04c00"
set label 14 "dfs-prune" at screen 0.2717, 0.5160 front left noenhanced font small_font textcolor rgb "#007554"
set label 15 "packed-bfs" at screen 0.5546, 0.4129 front right noenhanced font small_font textcolor rgb "#a2457a"
set label 16 "ida" at screen 0.7135, 0.2073 front right noenhanced font small_font textcolor rgb "#8f6200"
set label 17 "plain-bfs (out of memory)" at screen 0.0538, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 18 "map-bfs" at screen 0.4222, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 19 "dfs-prune" at screen 0.5668, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 20 "packed-bfs" at screen 0.7286, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 21 "ida" at screen 0.9084, 0.0314 front left noenhanced font plain_font textcolor rgb ink

data = "./rubik-tradeoff.dat"
set terminal svg size 520, 446 dynamic noenhanced rounded font plain_font background "white"
set output "./rubik-tradeoff.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with lines linewidth 2.5 linecolor rgb "#995a6475" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 2 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00d55e00" notitle, \
    data index 3 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 4 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00009e73" notitle, \
    data index 5 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 6 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00cc79a7" notitle, \
    data index 7 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 8 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 9 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 669 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./rubik-tradeoff.png"
replot

set terminal pdfcairo size 7.222, 6.194 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./rubik-tradeoff.pdf"
replot
unset output
