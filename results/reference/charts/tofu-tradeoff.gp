# bakeoff wrote tofu-tradeoff.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d tofu-tradeoff.gp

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

set lmargin at screen 0.1208
set rmargin at screen 0.9654
set bmargin at screen 0.1739
set tmargin at screen 0.8261
set logscale x
x_of(value) = value > 0 ? value : 563.2 # the place of 0
set xrange [384.404283392273:452284960.531151]
set xtics ("1 kB" 1024, "10 kB" 10240, "100 kB" 102400, "1 MB" 1048576, "10 MB" 10485760, "100 MB" 104857600)
set logscale y
y_of(value) = value > 0 ? value : 502.300437 # the place of 0
set yrange [256.189885305093:2254755301.13735]
set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000)
set arrow from graph 0, first 1e+09 to graph 1, first 1e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set arrow from first 268435456, graph 0 to first 268435456, graph 1 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0320 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.1827, 0.0320 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.3805, 0.0320 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.5415, 0.0320 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.7053, 0.0320 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "" at screen 0.8638, 0.0320 front point pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c"
set label 7 "tofu: time against memory" at screen 0.0231, 0.9542 front left noenhanced font title_font textcolor rgb ink
set label 8 "koi, size 11\073 the grey steps are the Pareto front" at screen 0.0231, 0.9085 front left noenhanced font small_font textcolor rgb muted
set label 9 "time for one instance" at screen 0.0231, 0.8558 front left noenhanced font small_font textcolor rgb muted
set label 10 "peak memory" at screen 0.5431, 0.0870 front center noenhanced font small_font textcolor rgb muted
set label 11 "contest limit 1 s" at screen 0.1285, 0.8135 front left noenhanced font small_font textcolor rgb alarm
set label 12 "contest limit 256 MB" at screen 0.9242, 0.1945 front right noenhanced font small_font textcolor rgb alarm
set label 13 "stack-dp" at screen 0.4743, 0.6484 front left noenhanced font small_font textcolor rgb "#00609a"
set label 14 "recursive-dp" at screen 0.4534, 0.6888 front center noenhanced font small_font textcolor rgb "#b04c00"
set label 15 "memo-dp" at screen 0.6133, 0.5143 front left noenhanced font small_font textcolor rgb "#007554"
set label 16 "profile-dp" at screen 0.4120, 0.3054 front left noenhanced font small_font textcolor rgb "#a2457a"
set label 17 "matching" at screen 0.1747, 0.2407 front left noenhanced font small_font textcolor rgb "#8f6200"
set label 18 "lemon" at screen 0.4365, 0.3907 front left noenhanced font small_font textcolor rgb "#30343c"
set label 19 "stack-dp" at screen 0.0538, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 20 "recursive-dp" at screen 0.2019, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 21 "memo-dp" at screen 0.3998, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 22 "profile-dp" at screen 0.5607, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 23 "matching" at screen 0.7246, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 24 "lemon" at screen 0.8830, 0.0320 front left noenhanced font plain_font textcolor rgb ink

data = "./tofu-tradeoff.dat"
set terminal svg size 520, 437 dynamic noenhanced rounded font plain_font background "white"
set output "./tofu-tradeoff.svg"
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
    data index 10 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle, \
    data index 11 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#0030343c" notitle, \
    data index 12 using (x_of($1)):(y_of($2)) with points pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c" notitle

set terminal pngcairo size 780, 655 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./tofu-tradeoff.png"
replot

set terminal pdfcairo size 7.222, 6.069 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./tofu-tradeoff.pdf"
replot
unset output
