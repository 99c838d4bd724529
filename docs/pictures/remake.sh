#!/bin/sh
# Remakes the manual's pictures with the puzzlepress on the PATH: beside this script, or in the folder given.
set -eu
examples=$(cd "$(dirname "$0")/../../examples" && pwd)
cd "${1:-$(dirname "$0")}"

puzzlepress sheet --seed 5 --dpi 80 -o sheet.png
puzzlepress tour --size 7x10 --seed 1 --cell 66 -o tour.png
puzzlepress generate nonogram --image "$examples/pictures/fish.png" --size 20 --colors 3 --seed 1 -o preview.png
puzzlepress verify "$examples/drawing.txt" --explain explain.png || [ $? = 1 ]
