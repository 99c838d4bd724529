package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/puzzlepress/puzzlepress/internal/words"
	"github.com/puzzlepress/puzzlepress/puzzle"
	"github.com/puzzlepress/puzzlepress/render/internal/canvas"
)

// Stock is the paper and ink that a book is printed with. The zero Stock is [StockWhite].
type Stock string

// The stocks of Amazon KDP.
const (
	StockWhite        Stock = "white"
	StockCream        Stock = "cream"
	StockColor        Stock = "color"
	StockPremiumColor Stock = "premium-color"
)

// stocks holds the thickness of a page in inches, and the limits on a book's pages.
var stocks = map[Stock]struct {
	thickness float64
	fewest    int
	most      [4]int // by [Paper.widthClass]; 0 where the stock is not offered
}{
	StockWhite:        {0.002252, 24, [4]int{828, 800, 780, 590}},
	StockCream:        {0.0025, 24, [4]int{776, 750, 730, 550}},
	StockColor:        {0.002252, 72, [4]int{600, 600, 0, 600}},
	StockPremiumColor: {0.002347, 24, [4]int{828, 800, 590, 590}},
}

func (s Stock) validate() error {
	if _, known := stocks[cmp.Or(s, StockWhite)]; !known {
		return fmt.Errorf("%q is not a stock: use white, cream, color or premium-color", s)
	}
	return nil
}

// ParseStock reads the name of a stock, in any letter case and either spelling.
func ParseStock(name string) (Stock, error) {
	spelling := strings.NewReplacer("colour", "color", " ", "-", "_", "-")
	stock := Stock(spelling.Replace(strings.ToLower(strings.TrimSpace(name))))
	return stock, stock.validate()
}

// inches returns a paper's sides to the hundredth of an inch, as printers' tables give them.
func (p Paper) inches() (width, height float64) {
	return math.Round(p.Width/canvas.Inch*100) / 100, math.Round(p.Height/canvas.Inch*100) / 100
}

// widthClass returns 0 for a trim narrower than 8.25 inches, 1 at 8.25, 2 for A4, and 3 for any wider.
func (p Paper) widthClass() int {
	width, _ := p.inches()
	class, _ := slices.BinarySearch([]float64{8.24, 8.25, 8.27}, width)
	return class
}

// objections lists what a print-on-demand press would refuse in a book of so many pages.
func (b Book) objections(pages int) (all []words.Message) {
	trim, stock := b.paper(), cmp.Or(b.Stock, StockWhite)
	object := func(holds bool, key string, limit int) {
		if holds {
			all = append(all, words.New(key).Int("count", pages).Int("limit", limit).Text("stock", string(stock)).Text("paper", trim.String()))
		}
	}
	width, height := trim.inches()
	fewest, most := stocks[stock].fewest, stocks[stock].most[trim.widthClass()]
	object(width < 4 || width > 8.5 || height < 6 || height > 11.69, "printer.trim", 0)
	object(most == 0, "printer.stock", 0)
	object(pages < fewest, "printer.few", fewest)
	object(pages > most && most > 0, "printer.many", most)
	object((b.Stock == StockWhite || b.Stock == StockCream) && b.hasColor(), "printer.grey", 0)
	return all
}

func (b Book) hasColor() bool {
	return slices.ContainsFunc(b.Sections, func(s Section) bool {
		return slices.ContainsFunc(s.Entries, func(e Entry) bool {
			n, ok := e.Puzzle.(*puzzle.Nonogram)
			return ok && n.Palette.Colored()
		})
	})
}
