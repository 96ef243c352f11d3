# bakeoff wrote rubik-spread.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d rubik-spread.gp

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

set lmargin at screen 0.1683
set rmargin at screen 0.8618
set bmargin at screen 0.2000
set tmargin at screen 0.7571
set logscale x
x_of(value) = value > 0 ? value : 244.451353 # the place of 0
set xrange [155.583070514297:122768196.421158]
set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1000000, "10 ms" 10000000)
y_of(value) = value
set yrange [3.51724137931034:-0.517241379310344]
unset ytics
set label 1 "rubik: spread over instances" at screen 0.0231, 0.9286 front left noenhanced font title_font textcolor rgb ink
set label 2 "depth, size 7\073 range, middle half and median" at screen 0.0231, 0.8571 front left noenhanced font small_font textcolor rgb muted
set label 3 "map-bfs" at screen 0.0231, 0.6857 front left noenhanced font plain_font textcolor rgb ink
set label 4 "n = 36" at screen 0.9769, 0.6857 front right noenhanced font small_font textcolor rgb ink
set label 5 "dfs-prune" at screen 0.0231, 0.5476 front left noenhanced font plain_font textcolor rgb ink
set label 6 "n = 354" at screen 0.9769, 0.5476 front right noenhanced font small_font textcolor rgb ink
set label 7 "packed-bfs" at screen 0.0231, 0.4095 front left noenhanced font plain_font textcolor rgb ink
set label 8 "n = 1673" at screen 0.9769, 0.4095 front right noenhanced font small_font textcolor rgb ink
set label 9 "ida" at screen 0.0231, 0.2714 front left noenhanced font plain_font textcolor rgb ink
set label 10 "n = 2048" at screen 0.9769, 0.2714 front right noenhanced font small_font textcolor rgb ink
set label 11 "time for one instance" at screen 0.5151, 0.0643 front center noenhanced font small_font textcolor rgb muted

data = "./rubik-spread.dat"
set terminal svg size 520, 280 dynamic noenhanced rounded font plain_font background "white"
set output "./rubik-spread.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.4 linecolor rgb "#00d55e00" notitle, \
    data index 1 using (x_of($1)):(y_of($2)):(x_of($1)):(x_of($3)):2:4 with boxxyerror fillstyle transparent solid 0.4 noborder linecolor rgb "#d55e00" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 3 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.4 linecolor rgb "#00009e73" notitle, \
    data index 4 using (x_of($1)):(y_of($2)):(x_of($1)):(x_of($3)):2:4 with boxxyerror fillstyle transparent solid 0.4 noborder linecolor rgb "#009e73" notitle, \
    data index 5 using (x_of($1)):(y_of($2)) with points pointtype 9 pointsize 0.95 linewidth 1 linecolor rgb "#00009e73" notitle, \
    data index 6 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.4 linecolor rgb "#00cc79a7" notitle, \
    data index 7 using (x_of($1)):(y_of($2)):(x_of($1)):(x_of($3)):2:4 with boxxyerror fillstyle transparent solid 0.4 noborder linecolor rgb "#cc79a7" notitle, \
    data index 8 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 9 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.4 linecolor rgb "#00e69f00" notitle, \
    data index 10 using (x_of($1)):(y_of($2)):(x_of($1)):(x_of($3)):2:4 with boxxyerror fillstyle transparent solid 0.4 noborder linecolor rgb "#e69f00" notitle, \
    data index 11 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 420 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./rubik-spread.png"
replot

set terminal pdfcairo size 7.222, 3.889 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./rubik-spread.pdf"
replot
unset output
