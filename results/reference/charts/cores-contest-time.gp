# bakeoff wrote cores-contest-time.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d cores-contest-time.gp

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
x_of(value) = value
set xrange [1.71264539843511:12.2873546015649]
set xtics ("2" 2, "3" 3, "4" 4, "5" 5, "6" 6, "7" 7, "8" 8, "9" 9, "10" 10, "11" 11, "12" 12)
set logscale y
y_of(value) = value > 0 ? value : 36.4121614 # the place of 0
set yrange [19.246763870485:72521257.6697201]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000)
set arrow from graph 0, first 33333333.3 to graph 1, first 33333333.3 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0320 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.1427, 0.0320 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.2705, 0.0320 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.4113, 0.0320 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.5731, 0.0320 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "cores, contest: time against size" at screen 0.0231, 0.9542 front left noenhanced font title_font textcolor rgb ink
set label 7 "means with 95% intervals" at screen 0.0231, 0.9085 front left noenhanced font small_font textcolor rgb muted
set label 8 "time for one instance" at screen 0.0231, 0.8558 front left noenhanced font small_font textcolor rgb muted
set label 9 "inner cores" at screen 0.5408, 0.0870 front center noenhanced font small_font textcolor rgb muted
set label 10 "contest: 2 s ÷ 60 cases" at screen 0.1238, 0.8132 front left noenhanced font small_font textcolor rgb alarm
set label 11 "naive" at screen 0.0538, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 12 "pruned" at screen 0.1619, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 13 "bitmask" at screen 0.2898, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 14 "corner-dp" at screen 0.4305, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 15 "ilp" at screen 0.5923, 0.0320 front left noenhanced font plain_font textcolor rgb ink

data = "./cores-contest-time.dat"
set terminal svg size 520, 437 dynamic noenhanced rounded font plain_font background "white"
set output "./cores-contest-time.svg"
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
    data index 14 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 655 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./cores-contest-time.png"
replot

set terminal pdfcairo size 7.222, 6.069 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./cores-contest-time.pdf"
replot
unset output
