package svg

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// initial holds the properties that an element inherits, as they start.
var initial = map[string]string{
	"fill": "black", "fill-opacity": "1", "fill-rule": "nonzero", "clip-rule": "nonzero", "color": "black", "visibility": "visible",
	"stroke": "none", "stroke-opacity": "1", "stroke-width": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter",
	"stroke-miterlimit": "4", "stroke-dasharray": "none", "stroke-dashoffset": "0", "paint-order": "normal",
}

// rule is one selector of a style sheet, with its declarations.
type rule struct {
	rank         int // by specificity, and then by place
	declarations string
}

// prepare settles the values of every element, and indexes them by id.
func (p *painter) prepare(root *element) error {
	var all []*element
	var sheets strings.Builder
	for queue := []*element{root}; len(queue) > 0; queue = append(queue[1:], queue[0].Children...) {
		if all = append(all, queue[0]); queue[0].XMLName.Local == "style" {
			sheets.WriteString(queue[0].Text)
		}
	}
	rules, err := readSheet(sheets.String())
	for _, e := range all {
		p.byID[e.attr("id")] = e
		e.values = map[string]string{}
		for _, a := range e.Attrs {
			if a.Name.Space == "" || a.Name.Local == "href" {
				e.values[a.Name.Local] = strings.TrimSpace(a.Value)
			}
		}
		matching := slices.Concat(rules[e.XMLName.Local], rules["#"+e.values["id"]])
		for class := range strings.FieldsSeq(e.values["class"]) {
			matching = append(matching, rules["."+class]...)
		}
		slices.SortFunc(matching, func(a, b rule) int { return cmp.Compare(a.rank, b.rank) })
		for _, r := range append(matching, rule{declarations: e.values["style"]}) {
			p.spend(1 + len(r.declarations)/16)
			e.declare(r.declarations)
		}
	}
	delete(p.byID, "")
	return err
}

func (e *element) declare(declarations string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, value, found := strings.Cut(declaration, ":"); found {
			e.values[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(strings.Replace(value, "!important", "", 1))
		}
	}
}

// readSheet returns the rules of a style sheet by selector.
func readSheet(sheet string) (map[string][]rule, error) {
	rules := map[string][]rule{}
	if sheet == "" {
		return rules, nil
	}
	isSimple := regexp.MustCompile(`^([.#]?[\w-]+|@font-face)$`).MatchString
	blocks := strings.Split(regexp.MustCompile(`(?s)/\*.*?\*/`).ReplaceAllString(sheet, ""), "}")
	for place, block := range blocks {
		selectors, declarations, found := strings.Cut(block, "{")
		for selector := range strings.SplitSeq(selectors, ",") {
			if selector = strings.TrimSpace(selector); found && isSimple(selector) {
				specificity := 1 + strings.IndexByte(".#", selector[0])
				rules[selector] = append(rules[selector], rule{specificity*len(blocks) + place, declarations})
			} else if selector != "" {
				return nil, unsupported("a complex style sheet")
			}
		}
	}
	return rules, nil
}

// inherit returns the properties that hold within an element.
func inherit(outer map[string]string, e *element) map[string]string {
	inner, isShared := outer, true
	for name := range outer {
		if value := e.values[name]; value != "" && value != "inherit" {
			if isShared {
				inner, isShared = maps.Clone(outer), false
			}
			inner[name] = value
		}
	}
	return inner
}
