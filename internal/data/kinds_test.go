package data

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
)

func savedAs(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const geoNamesRow = "1234567\tElm\tElm\tOlmo,Orme\t33.5\t-101.5\tP\tPPL\tUS\t\tTX\t\t\t\t20000\t\t\t\t\n"

func TestASpreadsheetsCopyReadsAsTheOriginal(t *testing.T) {
	const towns = "City,ST,LAT,LON,1970\nElm,TX,33.5,-101.5,2000\n"
	for original, copies := range map[string][]string{
		towns: {towns + "Total,,,,2000\n", towns + "TOTAL:,,33.5,-101.5,2000\n"},
		geoNamesRow: {
			strings.NewReplacer("1234567", "1,234,567", "20000", "20,000").Replace(geoNamesRow),
			strings.NewReplacer("\t", ";", ".", ",", "20000", "20.000").Replace(geoNamesRow),
			strings.NewReplacer("\t", ",", "Olmo,Orme", `"Olmo,Orme"`).Replace(geoNamesRow),
		},
		"1001 2002\n5 1001\n": {
			"\"1,001\",\"2,002\"\n5,\"1,001\"\n", "1,001\t2,002\n5\t1,001\n", "1,001 2,002\n5 1,001\n", "1\u00a0001;2\u00a0002\n5;1\u00a0001\n",
		},
		"100 200\n":     {"100,200\n", "100, 200\n", "100,200,300 # a note\n", "100,200,\"5\"\n", "\"100,200\"\n", "100,200;\n"},
		"Ann,F,59000\n": {"Ann,F,\"59,000\"\n", "Ann;F;59.000\n", "Ann,F,59000.0\n"},
	} {
		want, err := Read(savedAs(t, "1976.txt", original))
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range copies {
			if got, err := Read(savedAs(t, "1976.txt", text)); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q gave %+v, %v; want %+v", text, got, err, want)
			}
		}
	}
}

func TestASurveysExponentsAreSpeltOut(t *testing.T) {
	s, err := ReadSurvey(SurveyFiles{File: savedAs(t, "poll.csv", "age,income\n30,1e+05\n40,100000\n")})
	if err != nil || fmt.Sprint(s.Column("income").Values) != "[100000 100000]" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	zipOf := func(name string) string {
		var b bytes.Buffer // which takes every write
		archive := zip.NewWriter(&b)
		part, _ := archive.Create(name)
		_, _ = part.Write(bytes.Repeat([]byte("A,F,5\n"), 300_000))
		_ = archive.Close()
		return b.String()
	}
	for _, c := range [][2]string{
		{"Our towns\n\n" + geoNamesRow, "from line 3 on it is like GeoNames cities"},
		{"```json\n[[\"NAME\",\"B19013_001E\"],\n[\"Elm\",\"50000\"]]\n```\n", "from line 2 on it is like Census API replies"},
		{"Friends,\n1,2\n", "from line 2 on it is like edge lists"},
		{zipOf("xl/workbook.xml"), "unpacks to over 200 times"},
		{zipOf("yob1976.txt"), "unpacks to over 200 times"},
		{pbfBlob("OSMHeader", nil) + pbfBlob("OSMData", make([]byte, 2<<20)), "unpacks to over 200 times"},
		{`<osm><node id="1">` + strings.Repeat("<a>", 100), "nested more than 32 deep"},
		{
			`<osm><node id="1" lat="1" lon="1"/><way id="2">` + strings.Repeat(`<nd ref="1"/>`, 6000) + `</way><relation><tag k="shop" v="mall"/>` +
				strings.Repeat(`<member type="way" ref="2"/>`, 6000) + `</relation></osm>`, "points along them",
		},
	} {
		if _, err := Read(savedAs(t, "file", c[0])); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40q gave %v, want %s", c[0], err, c[1])
		}
	}
}

func pbfBlob(kind string, block []byte) string {
	message := func(partField protowire.Number, part []byte, sizeField protowire.Number, size int) []byte {
		b := protowire.AppendBytes(protowire.AppendTag(nil, partField, protowire.BytesType), part)
		return protowire.AppendVarint(protowire.AppendTag(b, sizeField, protowire.VarintType), uint64(size))
	}
	var packed bytes.Buffer // which takes every write
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(block)
	_ = w.Close()
	blob := message(3, packed.Bytes(), 2, len(block))
	header := message(1, []byte(kind), 3, len(blob))
	return string(binary.BigEndian.AppendUint32(nil, uint32(len(header)))) + string(header) + string(blob)
}
