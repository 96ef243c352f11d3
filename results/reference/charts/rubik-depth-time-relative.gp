# bakeoff wrote rubik-depth-time-relative.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d rubik-depth-time-relative.gp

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

set lmargin at screen 0.1154
set rmargin at screen 0.9654
set bmargin at screen 0.1739
set tmargin at screen 0.8261
x_of(value) = value
set xrange [0.885167464114832:5.11483253588517]
set xtics ("1" 1, "2" 2, "3" 3, "4" 4, "5" 5)
set logscale y
y_of(value) = value > 0 ? value : 2.47097986e-06 # the place of 0
set yrange [1.25624749556323e-06:11.9311594154754]
set ytics ("1/100k" 1e-05, "1/10k" 0.0001, "1/1k" 0.001, "0.01×" 0.01, "0.1×" 0.1, "1×" 1)
set label 1 "" at screen 0.0346, 0.0320 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.3240, 0.0320 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.4685, 0.0320 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.6304, 0.0320 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.8102, 0.0320 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "rubik, depth: time relative to the baseline" at screen 0.0231, 0.9542 front left noenhanced font title_font textcolor rgb ink
set label 7 "paired ratios, with 95% intervals" at screen 0.0231, 0.9085 front left noenhanced font small_font textcolor rgb muted
set label 8 "time over that of plain-bfs" at screen 0.0231, 0.8558 front left noenhanced font small_font textcolor rgb muted
set label 9 "moves" at screen 0.5404, 0.0870 front center noenhanced font small_font textcolor rgb muted
set label 10 "plain-bfs (baseline)" at screen 0.0538, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 11 "map-bfs" at screen 0.3432, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 12 "dfs-prune" at screen 0.4878, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 13 "packed-bfs" at screen 0.6496, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 14 "ida" at screen 0.8294, 0.0320 front left noenhanced font plain_font textcolor rgb ink

data = "./rubik-depth-time-relative.dat"
set terminal svg size 520, 437 dynamic noenhanced rounded font plain_font background "white"
set output "./rubik-depth-time-relative.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#000072b2" notitle, \
    data index 2 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00d55e00" notitle, \
    data index 3 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00d55e00" notitle, \
    data index 5 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00009e73" notitle, \
    data index 6 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 7 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00009e73" notitle, \
    data index 8 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00cc79a7" notitle, \
    data index 9 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 10 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00cc79a7" notitle, \
    data index 11 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 12 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle, \
    data index 13 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 655 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./rubik-depth-time-relative.png"
replot

set terminal pdfcairo size 7.222, 6.069 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./rubik-depth-time-relative.pdf"
replot
unset output
