# bakeoff wrote cores-tradeoff.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d cores-tradeoff.gp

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

set lmargin at screen 0.1161
set rmargin at screen 0.9654
set bmargin at screen 0.1739
set tmargin at screen 0.8261
set logscale x
x_of(value) = value > 0 ? value : 2480 # the place of 0
set xrange [2224.37651322465:121835.690310865]
set xtics ("5 kB" 5120, "10 kB" 10240, "20 kB" 20480, "50 kB" 51200, "100 kB" 102400)
set logscale y
y_of(value) = value > 0 ? value : 198.000405 # the place of 0
set yrange [113.133111939095:67089249.0612592]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000)
set arrow from graph 0, first 33333333.3 to graph 1, first 33333333.3 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0320 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.1427, 0.0320 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.2705, 0.0320 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.4113, 0.0320 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.5731, 0.0320 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "cores: time against memory" at screen 0.0231, 0.9542 front left noenhanced font title_font textcolor rgb ink
set label 7 "contest, size 12\073 the grey steps are the Pareto front" at screen 0.0231, 0.9085 front left noenhanced font small_font textcolor rgb muted
set label 8 "time for one instance" at screen 0.0231, 0.8558 front left noenhanced font small_font textcolor rgb muted
set label 9 "peak memory (contest limit 256 MB)" at screen 0.5408, 0.0870 front center noenhanced font small_font textcolor rgb muted
set label 10 "contest: 2 s ÷ 60 cases" at screen 0.1238, 0.8124 front left noenhanced font small_font textcolor rgb alarm
set label 11 "naive" at screen 0.2039, 0.7200 front left noenhanced font small_font textcolor rgb "#00609a"
set label 12 "pruned" at screen 0.1885, 0.4949 front center noenhanced font small_font textcolor rgb "#b04c00"
set label 13 "bitmask" at screen 0.2679, 0.2145 front right noenhanced font small_font textcolor rgb "#007554"
set label 14 "corner-dp" at screen 0.3932, 0.3484 front left noenhanced font small_font textcolor rgb "#a2457a"
set label 15 "ilp" at screen 0.9300, 0.4900 front left noenhanced font small_font textcolor rgb "#8f6200"
set label 16 "naive" at screen 0.0538, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 17 "pruned" at screen 0.1619, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 18 "bitmask" at screen 0.2898, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 19 "corner-dp" at screen 0.4305, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 20 "ilp" at screen 0.5923, 0.0320 front left noenhanced font plain_font textcolor rgb ink

data = "./cores-tradeoff.dat"
set terminal svg size 520, 437 dynamic noenhanced rounded font plain_font background "white"
set output "./cores-tradeoff.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with lines linewidth 2.5 linecolor rgb "#995a6475" notitle, \
    data index 1 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#000072b2" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 3 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00d55e00" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 5 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00009e73" notitle, \
    data index 6 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 7 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00cc79a7" notitle, \
    data index 8 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 9 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 10 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 655 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./cores-tradeoff.png"
replot

set terminal pdfcairo size 7.222, 6.069 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./cores-tradeoff.pdf"
replot
unset output
