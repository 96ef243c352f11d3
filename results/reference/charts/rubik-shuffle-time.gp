# bakeoff wrote rubik-shuffle-time.gp, and its next report replaces it.
# To redraw the chart, run this in its folder: gnuplot -d rubik-shuffle-time.gp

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
set rmargin at screen 0.7953
set bmargin at screen 0.1761
set tmargin at screen 0.7862
set logscale x
x_of(value) = value > 0 ? value : 191370.772 # the place of 0
set xrange [104312.521265651:1510931062818.56]
set xtics ("1 ms" 1000000, "100 ms" 100000000, "timeout" 348624841308.315, "memory" 18560329805.5558)
y_of(value) = value
set yrange [4.51948051948052:-0.51948051948052]
set ytics ("" 0, "" 1, "" 2, "" 3, "" 4)
set object rectangle from screen 0.5723, 0.1761 to screen 0.7953, 0.7862 behind fillcolor rgb "#fbeceb" fillstyle solid noborder
set arrow from first 1e+09, graph 0 to first 1e+09, graph 1 nohead back linewidth 1.2 dashtype 11 linecolor rgb alarm
set label 1 "rubik, shuffle: time by solver" at screen 0.0231, 0.9371 front left noenhanced font title_font textcolor rgb ink
set label 2 "size 16" at screen 0.0231, 0.8742 front left noenhanced font small_font textcolor rgb muted
set label 3 "plain-bfs" at screen 0.0231, 0.7233 front left noenhanced font plain_font textcolor rgb ink
set label 4 "out of memory" at screen 0.9769, 0.7233 front right noenhanced font small_font textcolor rgb ink
set label 5 "map-bfs" at screen 0.0231, 0.6022 front left noenhanced font plain_font textcolor rgb ink
set label 6 "timeout" at screen 0.9769, 0.6022 front right noenhanced font small_font textcolor rgb ink
set label 7 "dfs-prune" at screen 0.0231, 0.4811 front left noenhanced font plain_font textcolor rgb ink
set label 8 "unsupported" at screen 0.9769, 0.4811 front right noenhanced font small_font textcolor rgb ink
set label 9 "packed-bfs" at screen 0.0231, 0.3601 front left noenhanced font plain_font textcolor rgb ink
set label 10 "out of memory" at screen 0.9769, 0.3601 front right noenhanced font small_font textcolor rgb ink
set label 11 "ida" at screen 0.0231, 0.2390 front left noenhanced font plain_font textcolor rgb ink
set label 12 "260 µs" at screen 0.9769, 0.2390 front right noenhanced font small_font textcolor rgb ink
set label 13 "time for one instance" at screen 0.4818, 0.0566 front center noenhanced font small_font textcolor rgb muted
set label 14 "contest limit 1 s" at screen 0.5073, 0.7987 front right noenhanced font small_font textcolor rgb alarm

data = "./rubik-shuffle-time.dat"
set terminal svg size 520, 318 dynamic noenhanced rounded font plain_font background "white"
set output "./rubik-shuffle-time.svg"
plot \
    data index 0 using (x_of($1)):(y_of($2)) with points pointtype 7 pointsize 0.85 linewidth 1 linecolor rgb "#000072b2" notitle, \
    data index 1 using (x_of($1)):(y_of($2)) with points pointtype 5 pointsize 0.72 linewidth 1 linecolor rgb "#00d55e00" notitle, \
    data index 2 using (x_of($1)):(y_of($2)) with points pointtype 13 pointsize 0.8 linewidth 1 linecolor rgb "#00cc79a7" notitle, \
    data index 3 using (x_of($1)):(y_of($2)):(x_of($3) - x_of($1)):(y_of($4) - y_of($2)) with vectors nohead linewidth 1.5 linecolor rgb "#00e69f00" notitle, \
    data index 4 using (x_of($1)):(y_of($2)) with points pointtype 11 pointsize 0.95 linewidth 1 linecolor rgb "#00e69f00" notitle

set terminal pngcairo size 780, 477 noenhanced rounded font plain_font fontscale 1.125 linewidth 1.5 pointscale 2.2 dashlength 1.125 background "white"
set output "./rubik-shuffle-time.png"
replot

set terminal pdfcairo size 7.222, 4.417 noenhanced rounded font plain_font fontscale 0.75 linewidth 2 pointscale 1.45 dashlength 1.5 background "white"
set output "./rubik-shuffle-time.pdf"
replot
unset output
