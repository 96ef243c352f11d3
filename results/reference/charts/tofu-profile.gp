# bakeoff wrote tofu-profile.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d tofu-profile.gp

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
set logscale x
x_of(value) = value > 0 ? value : 1 # the place of 0
set xrange [0.712573357903638:187761.563346602]
set xtics ("1×" 1, "10×" 10, "100×" 100, "1k×" 1000, "10k×" 10000, "100k×" 100000)
y_of(value) = value
set yrange [-4.59770114942529:104.597701149425]
set ytics ("0%%" 0, "20%%" 20, "40%%" 40, "60%%" 60, "80%%" 80, "100%%" 100)
set label 1 "" at screen 0.0346, 0.0320 front point pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2"
set label 2 "" at screen 0.1827, 0.0320 front point pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00"
set label 3 "" at screen 0.3805, 0.0320 front point pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73"
set label 4 "" at screen 0.5415, 0.0320 front point pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7"
set label 5 "" at screen 0.7053, 0.0320 front point pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00"
set label 6 "" at screen 0.8638, 0.0320 front point pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c"
set label 7 "tofu: performance profile" at screen 0.0231, 0.9542 front left noenhanced font title_font textcolor rgb ink
set label 8 "Dolan–Moré\073 every size and file weighs the same" at screen 0.0231, 0.9085 front left noenhanced font small_font textcolor rgb muted
set label 9 "instances solved within that" at screen 0.0231, 0.8558 front left noenhanced font small_font textcolor rgb muted
set label 10 "time over the fastest solver\047s" at screen 0.5404, 0.0870 front center noenhanced font small_font textcolor rgb muted
set label 11 "stack-dp" at screen 0.0538, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 12 "recursive-dp" at screen 0.2019, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 13 "memo-dp" at screen 0.3998, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 14 "profile-dp" at screen 0.5607, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 15 "matching" at screen 0.7246, 0.0320 front left noenhanced font plain_font textcolor rgb ink
set label 16 "lemon" at screen 0.8830, 0.0320 front left noenhanced font plain_font textcolor rgb ink

data = "./tofu-profile.dat"
set terminal svg size 520, 437 dynamic noenhanced rounded font plain_font background "white"
set output "./tofu-profile.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#000072b2" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#00d55e00" notitle, \
    data index 3 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#00009e73" notitle, \
    data index 5 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 6 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#00cc79a7" notitle, \
    data index 7 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 8 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#00e69f00" notitle, \
    data index 9 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle, \
    data index 10 using (x_of($1)):(y_of($2)) with lines linewidth 1.8 linecolor rgb "#0030343c" notitle, \
    data index 11 using (x_of($1)):(y_of($2)) with points pointtype 15 pointsize 0.78 linewidth 1 linecolor rgb "#0030343c" notitle

set terminal pngcairo size 780, 655 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./tofu-profile.png"
replot

set terminal pdfcairo size 7.222, 6.069 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./tofu-profile.pdf"
replot
unset output
