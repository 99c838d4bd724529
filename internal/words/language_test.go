package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
)

// Each language is held to the rules for a user's file: no unknown key, and the same placeholders.
func TestEveryLanguageHasEveryKey(t *testing.T) {
	for _, c := range languages {
		var text strings.Builder
		for _, name := range filesOf(c.Tag()) {
			text.WriteString(textOf(name) + "\n")
		}
		_, missing, err := Custom(text.String(), c.Tag())
		if err != nil {
			t.Errorf("%s: %v", c.Tag(), err)
		}
		if len(missing) > 0 && c != american {
			t.Errorf("text/%s lacks %s", c.Tag(), strings.Join(missing, ", "))
		}
	}
}

func TestTypography(t *testing.T) {
	for tag, fault := range map[string]string{
		"en-US": `(?i)colour|grey\b|licence|centre|neighbour`, "de": `'|"| [:;?!]`, "fr": `'|"|[^\x{a0}][:;?!»]`, "es": `'|"| [:;?!]`,
	} {
		c, _ := For(tag)
		wrong, placeholder := regexp.MustCompile(fault), regexp.MustCompile(`\{.*?\}`)
		for _, key := range paperKeys() {
			forms, _ := c.find(key)
			for _, pattern := range forms {
				if found := wrong.FindString(placeholder.ReplaceAllString(pattern, "x")); found != "" {
					t.Errorf("%s: %s has %q", tag, key, found)
				}
			}
		}
	}
}

// Keys that are put together at run time are left to the tests that print them.
func TestTheKeysInTheCodeAreWorded(t *testing.T) {
	found := 0
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if key, ok := literalKey(node); ok {
				if found++; New(key).String() == key {
					t.Errorf("%s: %q is not in the catalogue", path, key)
				}
			}
		}
		return nil
	})
	if err != nil || found < 100 {
		t.Errorf("found %d keys: %v", found, err)
	}
}

func literalKey(node ast.Node) (key string, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", false
	}
	function, isMethod := call.Fun.(*ast.SelectorExpr)
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if !isMethod || !isLiteral {
		return "", false
	}
	owner, _ := function.X.(*ast.Ident)
	takesKey := slices.Contains([]string{"New", "Join", "List", "Numbered"}, function.Sel.Name) && owner != nil && owner.Name == "words"
	key, _ = strconv.Unquote(literal.Value)
	return key, takesKey || function.Sel.Name == "Word"
}

func TestTags(t *testing.T) {
	for name, want := range map[string]string{
		"": "en-GB", "en": "en-GB", "en-AU": "en-GB", "EN-us": "en-US", "de-AT": "de", "fr_CA.UTF-8": "fr", " es-419": "es", "es-US": "es", "pl": "", "German": "", "und": "",
	} {
		if c, err := For(name); (err != nil) != (want == "") || err == nil && c.Tag() != want {
			t.Errorf("%q gives %v, %v", name, c, err)
		}
	}
}

func subtitle(c *Catalogue, count int) string { return c.Say(New("book.subtitle").Int("count", count)) }

func TestPluralsFollowTheLanguage(t *testing.T) {
	polish, _, err := Custom("language = pl\nbook.subtitle[one] = zagadka\nbook.subtitle[few] = {count} zagadki\nbook.subtitle[many] = {count} zagadek", "")
	if err != nil {
		t.Fatal(err)
	}
	for count, want := range map[int]string{1: "zagadka", 2: "2 zagadki", 5: "5 zagadek", 12: "12 zagadek", 22: "22 zagadki"} {
		if got := subtitle(polish, count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if french, _ := For("fr"); !strings.HasPrefix(subtitle(french, 0), "0 jeu ") {
		t.Errorf("in French 0 is singular, not %q", subtitle(french, 0))
	}
	// What falls back keeps the plurals of its own language: in Russian, 21 is singular.
	if russian, _, _ := Custom("", "ru"); subtitle(russian, 21) != "21 logic puzzles with answers" {
		t.Errorf("got %q", subtitle(russian, 21))
	}
}

func TestTheStarterReadsBackWhole(t *testing.T) {
	for _, tag := range append(Languages(), "pl", "ar", "ja", "ru") {
		text, _ := Starter(tag)
		c, missing, err := Custom(text, "")
		if err != nil || len(missing) > 0 || c.Tag() != tag {
			t.Fatalf("%s: %v, and %v are missing", tag, err, missing)
		}
		if builtIn, err := For(tag); err == nil {
			for _, key := range paperKeys() {
				for count := 1; count <= 2; count++ {
					if m := New(key).Int("count", count); c.Say(m) != builtIn.Say(m) {
						t.Errorf("%s: %q became %q", tag, builtIn.Say(m), c.Say(m))
					}
				}
			}
		}
	}
}

func TestAFileAsPeopleTypeIt(t *testing.T) {
	c, missing, err := Custom("# Mine\r\n\r\n  Sheet.Name=Kind\r\nsheet.date: \"Tag: \"\rbook.colophon.seed =\nsheet.page\t=\t{Total}/{number}", "de")
	if err != nil {
		t.Fatal(err)
	}
	got := []string{c.Word("sheet.name"), c.Word("sheet.date"), c.Word("book.colophon.seed"), c.Say(New("sheet.page").Int("number", 1).Text("total", "élf")), c.Word("sheet.rules")}
	if want := []string{"Kind", "Tag: ", "", "Élf/1", "Regeln"}; !slices.Equal(got, want) || len(missing) != len(paperKeys())-4 {
		t.Errorf("got %q, with %d keys missing", got, len(missing))
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"sheet.nmae = Pupil":                    `"sheet.nmae" is not a key`,
		"warn.also = {first} {second}":          "is not a key",
		"sheet.page = {number} of {totl}":       `"{totl}" is not a placeholder of sheet.page, which takes {number}, {total}`,
		"sheet.page = Page {number}":            "lacks the placeholder {total}",
		"sheet.page = {number of {total}":       "a brace has no partner",
		"sheet.name = Pupil}":                   "a brace has no partner",
		"and so the sentence goes on":           `there is no "="`,
		"sheet.rules = Again":                   "given twice",
		"sheet.name[one] = Pupil":               "has no plural forms",
		"book.subtitle[few] = {count} puzzles":  "has no plural form [few]",
		"book.subtitle[some] = {count} puzzles": "is not a plural form",
		"book.subtitle[one] = A puzzle":         "add a line for book.subtitle[other]",
		"book.subtitle = Puzzles":               "lacks the placeholder {count}",
		"sheet.name = Sch\xfcler":               "not in UTF-8",
		"sheet.name = \x1b[31m":                 "control character",
		"language = fr":                         "the language asked for is de",
		"language = Deutsch":                    "is not the tag of a language",
	} {
		_, _, err := Custom("sheet.rules = Rules\n\n"+text, "de")
		if err == nil || !strings.HasPrefix(err.Error(), "line 3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzCustom(f *testing.F) {
	f.Add("language = pl\nbook.subtitle[few] = {Count} x\nbook.subtitle: \"{count}\"\nlist.and = {second}{first}", "")
	f.Add("sheet.name[ = {", "de")
	f.Fuzz(func(t *testing.T, text, tag string) {
		c, _, err := Custom(text, tag)
		if err != nil {
			return
		}
		for key := range maps.Keys(c.text()) {
			m := New(key).Int("count", 3)
			names, _ := placeholders(English.own(key)[plural.Other])
			for _, name := range names {
				m = m.Text(name, "x")
			}
			if said := c.Say(m); strings.ContainsAny(said, "{}") {
				t.Errorf("%s is said as %q", key, said)
			}
		}
	})
}
