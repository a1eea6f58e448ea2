package data

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

var (
	osmXMLStart   = regexp.MustCompile(`^\s*<(?s:.*?<)?osm[\s>]`)
	overpassStart = regexp.MustCompile(`^\s*\{(?s:.*?)"elements"\s*:\s*\[`)
)

// spot is a position in either text format.
type spot struct {
	Lat *float64 `xml:"lat,attr" json:"lat"`
	Lon *float64 `xml:"lon,attr" json:"lon"`
}

type member struct {
	Type     string `xml:"type,attr" json:"type"`
	Ref      int64  `xml:"ref,attr" json:"ref"`
	Role     string `xml:"role,attr" json:"role"`
	Geometry []spot `xml:"nd" json:"geometry"`
}

// written is an element of either text format, with any of Overpass's ways to give its shape.
type written struct {
	spot
	Type     string   `xml:"-" json:"type"`
	ID       int64    `xml:"id,attr" json:"id"`
	Action   string   `xml:"action,attr" json:"-"`
	Nodes    []int64  `xml:"-" json:"nodes"`
	Geometry []spot   `xml:"-" json:"geometry"`
	Centre   spot     `xml:"center" json:"center"`
	Members  []member `xml:"member" json:"members"`
	Tags     tags     `xml:"-" json:"tags"`

	Steps []struct {
		spot
		Ref int64 `xml:"ref,attr"`
	} `xml:"nd" json:"-"`
	Pairs []struct {
		Key   string `xml:"k,attr"`
		Value string `xml:"v,attr"`
	} `xml:"tag" json:"-"`
}

func placed(spots ...spot) (points []Point, err error) {
	for _, s := range spots {
		if s.Lat != nil && s.Lon != nil && err == nil {
			var p Point
			p, err = pointAt(*s.Lat, *s.Lon)
			points = append(points, p)
		}
	}
	return points, err
}

func (s *surveyor) take(w *written) (err error) {
	e := element{id: w.ID, tags: w.Tags}
	switch {
	case w.Action == "delete": // an editor's file keeps what was removed
	case w.Type == "node" && w.Lat != nil && w.Lon != nil:
		return s.node(w.ID, *w.Lat, *w.Lon, w.Tags)
	case w.Type == "way":
		if e.points, err = placed(w.Geometry...); e.points == nil {
			e.points, err = placed(w.Centre)
		}
		if e.points == nil {
			e.refs = w.Nodes
		}
		err = cmp.Or(err, s.way(e))
	case w.Type == "relation":
		e.points, err = placed(w.Centre)
		for _, m := range w.Members {
			if m.Type == "way" && m.Role != "inner" {
				ring, fault := placed(m.Geometry...)
				s.outline(w.Tags, ring)
				e.refs, e.points, err = append(e.refs, m.Ref), append(e.points, ring...), cmp.Or(err, fault)
			}
		}
		err = cmp.Or(err, s.relation(e))
	}
	return err
}

func readOSMXML(path string) (*Map, error) {
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	whole := xml.NewDecoder(bytes.NewReader(text))
	whole.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		if !strings.HasPrefix(strings.ToLower(label), "utf-16") { // which its byte-order mark has seen to
			return nil, errors.New("save it as UTF-8")
		}
		return r, nil
	}
	s, d := newSurveyor(), xml.NewTokenDecoder(&shallowXML{decoder: whole})
	for err == nil {
		var token xml.Token
		if token, err = d.Token(); err == nil {
			if start, ok := token.(xml.StartElement); ok {
				err = s.takeXML(d, start)
			}
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return s.finish(path, err)
}

// shallowXML stops at a depth that no map has, as a decoder keeps every open element.
type shallowXML struct {
	decoder *xml.Decoder
	depth   int
}

func (x *shallowXML) Token() (xml.Token, error) {
	const mostNesting = 32
	token, err := x.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		if x.depth++; x.depth > mostNesting {
			return nil, fmt.Errorf("it is nested more than %d deep", mostNesting)
		}
	case xml.EndElement:
		x.depth--
	}
	return token, err
}

func (s *surveyor) takeXML(d *xml.Decoder, start xml.StartElement) error {
	switch start.Name.Local {
	case "bounds":
		var b struct {
			South *float64 `xml:"minlat,attr"`
			West  *float64 `xml:"minlon,attr"`
			North *float64 `xml:"maxlat,attr"`
			East  *float64 `xml:"maxlon,attr"`
		}
		err := d.DecodeElement(&b, &start)
		if corners, fault := placed(spot{b.South, b.West}, spot{b.North, b.East}); fault == nil && len(corners) == 2 {
			s.widen(corners[0], corners[1])
		}
		return err
	case "remark":
		var remark string
		return cmp.Or(d.DecodeElement(&remark, &start), checkRemark(remark))
	case "node", "way", "relation":
		w := written{Type: start.Name.Local}
		if err := d.DecodeElement(&w, &start); err != nil {
			return err
		}
		if len(w.Pairs) > 0 {
			w.Tags = tags{}
		}
		for _, pair := range w.Pairs {
			w.Tags[pair.Key] = pair.Value
		}
		for _, step := range w.Steps {
			w.Nodes, w.Geometry = append(w.Nodes, step.Ref), append(w.Geometry, step.spot)
		}
		return s.take(&w)
	}
	return nil
}

// widen takes in more bounds, since an editor's file has one for each download.
func (s *surveyor) widen(from, to Point) {
	if s.bounds != nil {
		from = Point{min(from[0], s.bounds[0][0]), min(from[1], s.bounds[0][1])}
		to = Point{max(to[0], s.bounds[1][0]), max(to[1], s.bounds[1][1])}
	}
	s.bounds = []Point{from, to}
}

// checkRemark finds the error that Overpass reports within a reply that looks whole.
func checkRemark(remark string) error {
	if strings.Contains(remark, "error") {
		return fmt.Errorf("the Overpass server said %s", quote(strings.TrimSpace(remark)))
	}
	return nil
}

func readOverpass(path string) (*Map, error) {
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	var reply struct {
		Elements []written `json:"elements"`
		Remark   string    `json:"remark"`
	}
	s := newSurveyor()
	err = cmp.Or(json.Unmarshal(text, &reply), checkRemark(reply.Remark))
	for i := 0; i < len(reply.Elements) && err == nil; i++ {
		err = s.take(&reply.Elements[i])
	}
	return s.finish(path, err)
}
