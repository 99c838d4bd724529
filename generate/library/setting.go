package library

// setting is the surroundings of a subject. Each drawing is rows of colour letters, with spaces between.
type setting struct {
	floor, ceiling            string   // repeated across the board
	standing, hanging, flying []string // put wherever there is room: on the floor, from the top, and between
	afloat                    bool     // the subject is not on the floor
	paired                    bool     // a smaller one of the same kind stands before it
}

const (
	sun       = "....y.... .y..y..y. ..yyyyy.. ..yyyyy.. yyyyyyyyy ..yyyyy.. ..yyyyy.. .y..y..y. ....y...."
	cloud     = "....sss.... .ss.sssss.. sssssssssss sssssssssss .sssssssss."
	gull      = "kk...kk .kk.kk. ..kkk.."
	moon      = "..yyyy .yyy.. yyy... yyy... yyy... .yyyy. ..yyyy"
	star      = "..y.. ..y.. yyyyy ..y.. ..y.."
	fir       = "...g... ..ggg.. .ggggg. ..ggg.. .ggggg. ggggggg ..ggg.. .ggggg. ggggggg ...w... ...w..."
	oak       = "..ggggg.. .ggggggg. ggggggggg ggggggggg ggggggggg .gg.w.gg. ...www... ....w.... ....w.... ....w...."
	toadstool = "..rrr.. .r.rrr. rrrr.rr rrrrrrr ..eee.. ..eee.."
	tulip     = "r.r.r rrrrr .rrr. ..g.. g.g.g ggggg ..g.."
	fence     = ".w..w..w. wwwwwwwww .w..w..w. wwwwwwwww .w..w..w."
	weed      = "..g.. g.gg. g..g. gg.g. .g.gg .g..g gg.gg g..g. gg.g."
	minnow    = "..ooo..o .ooooo.o oo.ooooo .ooooo.o ..ooo..o"
	bubble    = ".ss. s..s s..s .ss."
	lamp      = "...k... ...k... ...k... ..yyy.. .yyyyy. yyyyyyy ...y..."
	pane      = "wwwwwwwww w...w...w w...w...w w...w...w wwwwwwwww w...w...w w...w...w w...w...w wwwwwwwww"

	grass = "..g.....g. g.g..g..g. gggggggggg gggggggggg"
	road  = "aaaaaaaaaa aa.....aaa aaaaaaaaaa"
	waves = "..bbb..... .bbbbb...b bbbbbbbbbb bb...bbbbb bbbbbbbbbb"
	swell = "bbbbbbbbbb bbb....bbb .b......b."
	rocks = ".aaa...... aaaaaaaaaa aaaa....aa aaaaaaaaaa"
	sand  = "...eee.... eeeeeeeeee"
	cloth = "rrrrrr rrr... rrr... rrrrrr"
	shelf = "wwwwwwwwww wwwwwwwwww"
)

func (e *entry) setting() setting {
	sky := []string{sun, cloud, gull, cloud}
	switch theme := e.Tags[0]; {
	case e.has("space"):
		return setting{floor: rocks, flying: []string{moon, star, star, star, star, star, star}, afloat: true}
	case e.has("sea") && theme == "vehicles":
		return setting{floor: waves, flying: sky}
	case e.has("sea"):
		return setting{floor: sand, ceiling: swell, standing: []string{weed, weed, weed}, flying: []string{minnow, bubble, minnow, bubble}, afloat: true}
	case e.has("christmas"):
		return setting{floor: shelf, standing: []string{fir, fir}, flying: []string{moon, star, star, star}}
	case e.has("halloween"):
		return setting{floor: grass, standing: []string{fence, toadstool}, flying: []string{moon, gull, gull, cloud}}
	case e.has("weather"):
		return setting{floor: grass, standing: []string{fir, tulip, tulip}, flying: []string{gull, gull}, afloat: true}
	case theme == "vehicles":
		return setting{floor: road, standing: []string{fir, oak}, flying: sky}
	case theme == "animals" || theme == "plants" || theme == "places":
		return setting{floor: grass, standing: []string{fir, oak, tulip, fence, toadstool}, flying: sky}
	case theme == "symbols" || e.has("valentine"):
		return setting{floor: shelf, flying: []string{star, star, star, star}, paired: true}
	case theme == "sports":
		return setting{floor: grass, flying: sky}
	case theme == "food":
		return setting{floor: cloth, hanging: []string{lamp}, flying: []string{pane}, paired: true}
	}
	return setting{floor: shelf, hanging: []string{lamp}, flying: []string{pane}, paired: true}
}
