#!/bin/sh
# Remakes the manual's pictures with the puzzlepress on the PATH: beside this script, or in the folder given.
set -eu
examples=$(cd "$(dirname "$0")/../../examples" && pwd)
cd "${1:-$(dirname "$0")}"

puzzlepress sheet --seed 5 --dpi 80 -o sheet.png
puzzlepress tour --size 35x50 --symmetry half --seed 6 --background '#0b1530' --path-colors '#1f5fa8,#1fa3b0,#e8b84a,#fff3c8' --cell 18 -o tour.png
puzzlepress tour --size 50 --symmetry quarter --seed 11 --background '#10142a' --cell 9 -o tour-rose.png
puzzlepress tour --size 14 --symmetry quarter --style line --cell 30 -o tour-line.png
puzzlepress tour --theme fox --size 50 --cell 9 -o tour-fox.png
puzzlepress tour --theme parrot --size 60 --background '#10142a' --cell 8 -o tour-parrot.png
puzzlepress generate nonogram --image "$examples/pictures/fish.png" --size 20 --colors 3 --seed 1 -o preview.png
puzzlepress verify "$examples/drawing.txt" --explain explain.png || [ $? = 1 ]
