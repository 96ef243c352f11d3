# bakeoff wrote rubik-depth-time.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d rubik-depth-time.gp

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
set bmargin at screen 0.2021
set tmargin at screen 0.8400
x_of(value) = value
set xrange [0.736464645771424:9.26353535422858]
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "5" 5, "6" 6, "7" 7, "8" 8, "9" 9)
set logscale y
y_of(value) = value > 0 ? value : 19.145014 # the place of 0
set yrange [7.48930041678746:146793139664.539]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000, "timeout" 72609748496.539, "out of memory" 17765329975.4281)
set object rectangle from screen 0.2187, 0.7642 to screen 0.9654, 0.8400 behind fillcolor rgb "#fbeceb" fillstyle solid noborder
set arrow from graph 0, first 1e+09 to graph 1, first 1e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set arrow from first 7, graph 0 to first 7, graph 1 nohead back linewidth 1.2 dashtype 12 linecolor rgb muted
set label 1 "" at screen 0.0346, 0.0716 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.2858, 0.0716 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.5377, 0.0716 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.6995, 0.0716 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.0346, 0.0295 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "rubik, depth: time against size" at screen 0.0231, 0.9579 front left noenhanced font title_font textcolor rgb ink
set label 7 "means with 95% intervals\073 pale: growth law\073 dashed: extrapolated" at screen 0.0231, 0.9158 front left noenhanced font small_font textcolor rgb muted
set label 8 "time for one instance" at screen 0.0231, 0.8674 front left noenhanced font small_font textcolor rgb muted
set label 9 "moves" at screen 0.5920, 0.1221 front center noenhanced font small_font textcolor rgb muted
set label 10 "contest limit 1 s" at screen 0.2264, 0.7247 front left noenhanced font small_font textcolor rgb alarm
set label 11 "contest\047s largest" at screen 0.7576, 0.2211 front right noenhanced font small_font textcolor rgb muted
set label 12 "plain-bfs (25^N)" at screen 0.0538, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 13 "map-bfs (5.5^N)" at screen 0.3051, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 14 "dfs-prune" at screen 0.5569, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 15 "packed-bfs (4.7^N)" at screen 0.7187, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 16 "ida (N^2.1)" at screen 0.0538, 0.0295 front left noenhanced font plain_font textcolor rgb ink

data = "./rubik-depth-time.dat"
set terminal svg size 520, 475 dynamic noenhanced rounded font plain_font background "white"
set output "./rubik-depth-time.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#000072b2" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00d55e00" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00009e73" notitle, \
    data index 3 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00cc79a7" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00e69f00" notitle, \
    data index 5 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#000072b2" notitle, \
    data index 6 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 7 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00d55e00" notitle, \
    data index 8 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 9 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00009e73" notitle, \
    data index 10 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 11 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00cc79a7" notitle, \
    data index 12 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 13 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 14 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle, \
    data index 15 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d80072b2" notitle, \
    data index 16 using (x_of($1)):(y_of($2)) with lines linewidth 1.2 dashtype 11 linecolor rgb "#3f0072b2" notitle, \
    data index 17 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8d55e00" notitle, \
    data index 18 using (x_of($1)):(y_of($2)) with lines linewidth 1.2 dashtype 11 linecolor rgb "#3fd55e00" notitle, \
    data index 19 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8cc79a7" notitle, \
    data index 20 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8e69f00" notitle

set terminal pngcairo size 780, 712 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./rubik-depth-time.png"
replot

set terminal pdfcairo size 7.222, 6.597 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./rubik-depth-time.pdf"
replot
unset output
