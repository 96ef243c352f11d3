# bakeoff wrote tofu-koi-time-contest.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d tofu-koi-time-contest.gp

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
set bmargin at screen 0.2101
set tmargin at screen 0.8337
x_of(value) = value
set xrange [1.73986716364884:11.2601328363512]
set xtics ("2" 2, "3" 3, "4" 4, "5" 5, "6" 6, "7" 7, "8" 8, "9" 9, "10" 10, "11" 11)
set logscale y
y_of(value) = value > 0 ? value : 46.1828493 # the place of 0
set yrange [21.1069151384271:2516250068.6884]
set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000, "100 ms" 100000000, "1 s" 1000000000)
set arrow from graph 0, first 1e+09 to graph 1, first 1e+09 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "" at screen 0.0346, 0.0744 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.3057, 0.0744 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.6108, 0.0744 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.0346, 0.0306 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.3057, 0.0306 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "" at screen 0.6108, 0.0306 front point pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c"
set label 7 "tofu, koi: time against size" at screen 0.0231, 0.9562 front left noenhanced font title_font textcolor rgb ink
set label 8 "a close-up of the contest\047s sizes" at screen 0.0231, 0.9125 front left noenhanced font small_font textcolor rgb muted
set label 9 "time for one instance" at screen 0.0231, 0.8621 front left noenhanced font small_font textcolor rgb muted
set label 10 "side" at screen 0.5431, 0.1269 front center noenhanced font small_font textcolor rgb muted
set label 11 "contest limit 1 s" at screen 0.1285, 0.8224 front left noenhanced font small_font textcolor rgb alarm
set label 12 "stack-dp (3.5^N)" at screen 0.0538, 0.0744 front left noenhanced font plain_font textcolor rgb ink
set label 13 "recursive-dp (3.9^N)" at screen 0.3249, 0.0744 front left noenhanced font plain_font textcolor rgb ink
set label 14 "memo-dp (2.8^N)" at screen 0.6300, 0.0744 front left noenhanced font plain_font textcolor rgb ink
set label 15 "profile-dp (2.5^N)" at screen 0.0538, 0.0306 front left noenhanced font plain_font textcolor rgb ink
set label 16 "matching (N^2.0)" at screen 0.3249, 0.0306 front left noenhanced font plain_font textcolor rgb ink
set label 17 "lemon (N^2.3)" at screen 0.6300, 0.0306 front left noenhanced font plain_font textcolor rgb ink

data = "./tofu-koi-time-contest.dat"
set terminal svg size 520, 457 dynamic noenhanced rounded font plain_font background "white"
set output "./tofu-koi-time-contest.svg"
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
    data index 19 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8d55e00" notitle, \
    data index 20 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8009e73" notitle, \
    data index 21 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d8cc79a7" notitle, \
    data index 22 using (x_of($1)):(y_of($2)) with lines linewidth 6 linecolor rgb "#d830343c" notitle

set terminal pngcairo size 780, 685 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./tofu-koi-time-contest.png"
replot

set terminal pdfcairo size 7.222, 6.347 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./tofu-koi-time-contest.pdf"
replot
unset output
