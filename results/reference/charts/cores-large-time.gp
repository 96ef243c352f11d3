# bakeoff wrote cores-large-time.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d cores-large-time.gp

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

set lmargin at screen 0.1271
set rmargin at screen 0.9654
set bmargin at screen 0.1704
set tmargin at screen 0.8296
set logscale x
x_of(value) = value > 0 ? value : 8 # the place of 0
set xrange [6.94552185644144:1179.46500915587]
set xtics ("8" 8, "16" 16, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512, "1024" 1024)
set logscale y
y_of(value) = value > 0 ? value : 137.517758 # the place of 0
set yrange [59.4504712996307:49789825251.5836]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000, "timeout" 26545321572.7273)
set object rectangle from screen 0.1271, 0.7892 to screen 0.9654, 0.8296 behind fillcolor rgb "#fbeceb" fillstyle solid noborder
set arrow from graph 0, first 33333333.3 to graph 1, first 33333333.3 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set arrow from graph 0, first 2e+09 to graph 1, first 2e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0314 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.1427, 0.0314 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.2705, 0.0314 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.4113, 0.0314 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.6803, 0.0314 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "cores, large: time against size" at screen 0.0231, 0.9552 front left noenhanced font title_font textcolor rgb ink
set label 7 "means with 95% intervals\073 pale: growth law" at screen 0.0231, 0.9103 front left noenhanced font small_font textcolor rgb muted
set label 8 "time for one instance" at screen 0.0231, 0.8587 front left noenhanced font small_font textcolor rgb muted
set label 9 "side" at screen 0.5462, 0.0852 front center noenhanced font small_font textcolor rgb muted
set label 10 "contest: 2 s ÷ 60 cases" at screen 0.1347, 0.6153 front left noenhanced font small_font textcolor rgb alarm
set label 11 "time limit 2 s" at screen 0.1347, 0.7466 front left noenhanced font small_font textcolor rgb alarm
set label 12 "naive" at screen 0.0538, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 13 "pruned" at screen 0.1619, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 14 "bitmask" at screen 0.2898, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 15 "corner-dp (N^0.9)" at screen 0.4305, 0.0314 front left noenhanced font plain_font textcolor rgb ink
set label 16 "ilp" at screen 0.6996, 0.0314 front left noenhanced font plain_font textcolor rgb ink

data = "./cores-large-time.dat"
set terminal svg size 520, 446 dynamic noenhanced rounded font plain_font background "white"
set output "./cores-large-time.svg"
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
    data index 15 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8cc79a7" notitle

set terminal pngcairo size 780, 669 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./cores-large-time.png"
replot

set terminal pdfcairo size 7.222, 6.194 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./cores-large-time.pdf"
replot
unset output
