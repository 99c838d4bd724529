package roster_test

import (
	"strings"
	"testing"

	"github.com/puzzlepress/puzzlepress/internal/roster"
)

// read spells a list as "Name/Called", or the name alone if they are the same.
func read(text string) (pupils, warnings string, err error) {
	list, err := roster.Read(strings.NewReader(text), "class")
	if err != nil {
		return "", "", err
	}
	var names []string
	for _, pupil := range list.Pupils {
		if pupil.Called != pupil.Name {
			pupil.Name += "/" + pupil.Called
		}
		names = append(names, pupil.Name)
	}
	var lines []string
	for _, warning := range list.Warnings {
		lines = append(lines, warning.String())
	}
	return strings.Join(names, "; "), strings.Join(lines, "\n"), nil
}

const (
	short = "Zoë; Mohammed; Al"
	full  = "Zoë Li/Zoë; Mohammed Khan/Mohammed; Al Ng/Al"
)

var lists = []struct{ text, pupils, warning string }{
	{"Zoë\nMohammed\nAl", short, ""},
	{"\ufeff Zoe\u0308 \r\n\r\nMohammed\r\n\r\nAl\r\n\r\n", short, ""},
	{"\xff\xfeZ\x00o\x00\xeb\x00\r\x00A\x00l\x00", "Zoë; Al", ""},
	{"1. Zoë\n2) Mohammed\n- Al", short, ""},
	{"Zoë, Mohammed, Al\n", short, ""},
	{"NAME\nZoë\nMohammed\nNAME\nAl", short, ""},
	{"Class 4B,,\n,,\nNo.,Pupil's name,Parent name\n1,Zoë,Jo\n2,Mohammed,Sam\n3,Al,Pat", short, ""},
	{"1,Zoë,F,4B,z@school.example,Blue\n2,Mohammed,M,4B,m@school.example,Blue\n3,Al,M,4B,,Blue", short, ""},
	{"Emma\nEmma\nEmma 2", "Emma; Emma; Emma 2", ""},
	{"Pupil 1\nPupil 2\nPupil 3", "Pupil 1; Pupil 2; Pupil 3", ""},
	{"Students\nLast_Name\tStudent First Name\nLi\tZoë\nKhan\tMohammed\nNg\tAl", full, ""},
	{"sep=;\nName;Vorname;Klasse\nLi;Zoë;4b\nKhan;Mohammed;4b\nNg;Al;4b", full, ""},
	{"Name,Surname\nZoë,Li\nMohammed,Khan\nAl,Ng", full, ""},
	{"Full name,First name\nZoë Li,Zoë\nMohammed Khan,Mohammed\nAl Ng,Al", full, ""},
	{"Student,Mark\n\"Li, Zoë\",9\n\"Khan, Mohammed\",8\n\"Ng, Al\",7", full, ""},
	{"Zoë,Li\nMohammed,Khan\nAl,Ng", "Zoë Li; Mohammed Khan; Al Ng", `line 1: two columns were read as one name, "Zoë Li"`},
	{"Name\nLi, Zoë\nKhan, Mohammed", "Li Zoë; Khan Mohammed", "two columns"},
	{"Class 4B\nZoë\nMohammed\nAl", short, `line 1: "Class 4B" is not taken for a name`},
	{"Blue class\n\nZoë\nMohammed\nAl", short, `"Blue class" is not taken`},
	{"Name,Age\nZoë,9\nMohammed,9\n,8\nAl,9", short, `line 4: "8" is not taken`},
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	for _, want := range lists {
		pupils, warnings, err := read(want.text)
		if pupils != want.pupils || !strings.Contains(warnings, want.warning) || want.warning == "" && warnings != "" {
			t.Errorf("%q gives %q, the warnings %q and the error %v; want %q and %q", want.text, pupils, warnings, err, want.pupils, want.warning)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "class: there are no names",
		"Name\n":                               "no names",
		"12\n13\n":                             "no names",
		"Al\nZo\xeb":                           "line 2: some characters",
		"PK\x03\x04\x00":                       "as CSV",
		"Al\n\"Bo\nCy":                         "line 2: a quotation mark",
		"Al,Bo,Cy\nDi,Ed,Flo":                  "put the heading",
		strings.Repeat("Al ", 40):              "a line of its own",
		strings.Repeat("Al\n", 20_001):         "more than 20000",
		strings.Repeat(" ", 1+roster.MaxBytes): "4 MB",
	} {
		if _, _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives the error %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, list := range lists {
		f.Add(list.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := roster.Read(strings.NewReader(text), "class")
		if err != nil {
			return
		}
		for _, pupil := range list.Pupils {
			if pupil.Name == "" || pupil.Called == "" || strings.Contains(pupil.Name, "\n") {
				t.Errorf("a pupil is %q", pupil)
			}
		}
	})
}
