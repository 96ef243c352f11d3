# bakeoff wrote tofu-koi-time.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d tofu-koi-time.gp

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
set logscale x
x_of(value) = value > 0 ? value : 2 # the place of 0
set xrange [1.62847630320809:1257.61731746753]
set xtics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512, "1024" 1024)
set logscale y
y_of(value) = value > 0 ? value : 46.1828493 # the place of 0
set yrange [18.9193419760637:115655716498.66]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000, "timeout" 59222410650.49, "out of memory" 15528304448.6801)
set object rectangle from screen 0.2187, 0.7642 to screen 0.9654, 0.8400 behind fillcolor rgb "#fbeceb" fillstyle solid noborder
set arrow from graph 0, first 1e+09 to graph 1, first 1e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set arrow from first 11, graph 0 to first 11, graph 1 nohead back linewidth 1.2 dashtype 12 linecolor rgb muted
set label 1 "" at screen 0.0346, 0.0716 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.3057, 0.0716 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.6108, 0.0716 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.0346, 0.0295 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.3057, 0.0295 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "" at screen 0.6108, 0.0295 front point pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c"
set label 7 "tofu, koi: time against size" at screen 0.0231, 0.9579 front left noenhanced font title_font textcolor rgb ink
set label 8 "means with 95% intervals\073 pale: growth law\073 dashed: extrapolated" at screen 0.0231, 0.9158 front left noenhanced font small_font textcolor rgb muted
set label 9 "time for one instance" at screen 0.0231, 0.8674 front left noenhanced font small_font textcolor rgb muted
set label 10 "side" at screen 0.5920, 0.1221 front center noenhanced font small_font textcolor rgb muted
set label 11 "contest limit 1 s" at screen 0.2264, 0.7245 front left noenhanced font small_font textcolor rgb alarm
set label 12 "contest\047s largest" at screen 0.4428, 0.2211 front left noenhanced font small_font textcolor rgb muted
set label 13 "stack-dp (3.5^N)" at screen 0.0538, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 14 "recursive-dp (3.9^N)" at screen 0.3249, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 15 "memo-dp (2.8^N)" at screen 0.6300, 0.0716 front left noenhanced font plain_font textcolor rgb ink
set label 16 "profile-dp (2.5^N)" at screen 0.0538, 0.0295 front left noenhanced font plain_font textcolor rgb ink
set label 17 "matching (N^2.0)" at screen 0.3249, 0.0295 front left noenhanced font plain_font textcolor rgb ink
set label 18 "lemon (N^2.3)" at screen 0.6300, 0.0295 front left noenhanced font plain_font textcolor rgb ink

data = "./tofu-koi-time.dat"
set terminal svg size 520, 475 dynamic noenhanced rounded font plain_font background "white"
set output "./tofu-koi-time.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#000072b2" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00d55e00" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00009e73" notitle, \
    data index 3 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00cc79a7" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#00e69f00" notitle, \
    data index 5 using (x_of($1)):(y_of($2)) with lines linewidth 1.6 linecolor rgb "#0030343c" notitle, \
    data index 6 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#000072b2" notitle, \
    data index 7 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 8 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00d55e00" notitle, \
    data index 9 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 10 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00009e73" notitle, \
    data index 11 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 12 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00cc79a7" notitle, \
    data index 13 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 14 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 15 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle, \
    data index 16 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#0030343c" notitle, \
    data index 17 using (x_of($1)):(y_of($2)) with points pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c" notitle, \
    data index 18 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d80072b2" notitle, \
    data index 19 using (x_of($1)):(y_of($2)) with lines linewidth 1.2 dashtype 11 linecolor rgb "#3f0072b2" notitle, \
    data index 20 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8d55e00" notitle, \
    data index 21 using (x_of($1)):(y_of($2)) with lines linewidth 1.2 dashtype 11 linecolor rgb "#3fd55e00" notitle, \
    data index 22 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8009e73" notitle, \
    data index 23 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8cc79a7" notitle, \
    data index 24 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8e69f00" notitle, \
    data index 25 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d830343c" notitle, \
    data index 26 using (x_of($1)):(y_of($2)) with lines linewidth 1.2 dashtype 11 linecolor rgb "#3f30343c" notitle

set terminal pngcairo size 780, 712 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./tofu-koi-time.png"
replot

set terminal pdfcairo size 7.222, 6.597 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./tofu-koi-time.pdf"
replot
unset output
