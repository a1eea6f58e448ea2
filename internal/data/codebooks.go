package data

import (
	"slices"
	"strconv"
	"strings"
)

// A codebook explains a public survey, which is known by having all its marks as columns.
type codebook struct {
	marks     []string
	study     Study
	variables map[string]coding
}

type coding struct {
	title string
	book  [][2]string
}

// numbered gives words the codes from first on.
func numbered(first int, words string) (book [][2]string) {
	for i, word := range strings.Split(words, "|") {
		book = append(book, [2]string{strconv.Itoa(first + i), word})
	}
	return book
}

func unanswered(codes ...string) (book [][2]string) {
	for _, code := range codes {
		book = append(book, [2]string{code, ""})
	}
	return book
}

var leanings = numbered(1, "extremely liberal|liberal|slightly liberal|moderate|slightly conservative|conservative|extremely conservative")

var codebooks = []codebook{{
	marks: []string{"tvnews", "selflr", "clinlr", "dolelr", "pid", "vote"},
	study: Study{
		Name: "American National Election Studies 1996", Setting: "The United States, in the autumn of 1996.",
		Target: "vote", Question: "Who will you vote for in the election for President?",
		Attributes: []string{"age", "educ", "income", "selflr", "pid"}, By: []string{"pid", "educ", "age"},
	},
	variables: map[string]coding{
		"popul":  {"Population of your town, in thousands", nil},
		"tvnews": {"Days a week that you watch the news", nil},
		"selflr": {"Political views", leanings},
		"clinlr": {"How you see Bill Clinton", leanings},
		"dolelr": {"How you see Bob Dole", leanings},
		"pid":    {"Party", numbered(0, "strong Democrat|weak Democrat|independent, leaning Democrat|independent|independent, leaning Republican|weak Republican|strong Republican")},
		"age":    {"Age", nil},
		"educ":   {"Education", numbered(1, "grade school|some high school|high school|some college|college degree|master's degree|PhD")},
		"income": {"Household income", numbered(1, "under $3,000|$3,000 to $5,000|$5,000 to $7,000|$7,000 to $9,000|$9,000 to $10,000|$10,000 to $11,000|"+
			"$11,000 to $12,000|$12,000 to $13,000|$13,000 to $14,000|$14,000 to $15,000|$15,000 to $17,000|$17,000 to $20,000|$20,000 to $22,000|"+
			"$22,000 to $25,000|$25,000 to $30,000|$30,000 to $35,000|$35,000 to $40,000|$40,000 to $45,000|$45,000 to $50,000|$50,000 to $60,000|"+
			"$60,000 to $75,000|$75,000 to $90,000|$90,000 to $105,000|$105,000 or more")},
		"vote": {"Vote for President", numbered(0, "Bill Clinton|Bob Dole")},
	},
}, {
	marks: []string{"year", "partyid"},
	study: Study{
		Name: "General Social Survey", Setting: "The United States.",
		Target: "partyid", Question: "Do you usually think of yourself as a Republican, a Democrat, an Independent, or something else?",
		Attributes: []string{"year", "age", "sex", "race", "marital", "educ", "rincome", "region", "relig", "polviews"},
		By:         []string{"race", "polviews", "age"}, Weight: "wtssall",
	},
	variables: map[string]coding{
		"year":    {"Year", nil},
		"age":     {"Age", append(unanswered("98", "99"), [2]string{"89 or older", "89"})},
		"sex":     {"Sex", numbered(1, "male|female")},
		"race":    {"Race", numbered(0, "|White|Black|Other")},
		"marital": {"Marital status", nil},
		"educ":    {"Years of schooling", unanswered("97", "98", "99")},
		"rincome": {"Yearly earnings", [][2]string{{"Lt $1000", "under $1000"}}},
		"region":  {"Region", numbered(0, "|New England|Middle Atlantic|East North Central|West North Central|South Atlantic|East South Central|West South Central|Mountain|Pacific")},
		"relig": {"Religion", slices.Concat(unanswered("98", "99"),
			numbered(0, "|Protestant|Catholic|Jewish|None|Other|Buddhist|Hindu|other Eastern|Muslim|Orthodox Christian|Christian|Native American|interdenominational"))},
		"polviews": {"Political views", slices.Concat(unanswered("0", "8", "9"), leanings)},
		// Strength and leaning come from follow-up questions, which are not put to the model.
		"partyid": {"Party", append(numbered(0, "Democrat|Democrat|Independent|Independent|Independent|Republican|Republican|Something else||"),
			[][2]string{
				{"Strong democrat", "Democrat"}, {"Not str democrat", "Democrat"}, {"Ind,near dem", "Independent"}, {"Ind,near rep", "Independent"},
				{"Not str republican", "Republican"}, {"Strong republican", "Republican"}, {"Other party", "Something else"},
			}...)},
	},
}}

// recognise applies the codebook of a known survey, as far as the file has its columns.
func (s *Survey) recognise() {
	lacks := func(name string) bool { return s.Column(name) == nil }
	for _, c := range codebooks {
		if slices.ContainsFunc(c.marks, lacks) {
			continue
		}
		for name, coding := range c.variables {
			if column := s.Column(name); column != nil {
				column.Title = coding.title
				column.recode(coding.book)
			}
		}
		s.Study = c.study
		s.Study.Attributes, s.Study.By = slices.DeleteFunc(slices.Clone(c.study.Attributes), lacks), slices.DeleteFunc(slices.Clone(c.study.By), lacks)
		if lacks(s.Study.Weight) {
			s.Study.Weight = ""
		}
		return
	}
}
