package data

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// Census files shrink to about a fifth; a gzip bomb, to a thousandth.
	// Small files are let off, since they can do no harm.
	maxExpansion       = 200
	freeExpansionBytes = 1 << 20

	readBufferBytes = 64 << 10
)

var (
	gzipMagic = []byte{0x1f, 0x8b}

	errExpansion = fmt.Errorf("it unpacks to over %d times its size", maxExpansion)
)

func isBomb(packed, unpacked int64) bool {
	return unpacked > max(freeExpansionBytes, maxExpansion*packed)
}

// openZip goes by the sizes that an archive states, to which archive/zip holds it.
func openZip(file *os.File) (*zip.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, err
	}
	var unpacked int64
	for _, f := range archive.File {
		if unpacked += int64(min(f.UncompressedSize64, 1<<60)); isBomb(info.Size(), unpacked) {
			return nil, errExpansion
		}
	}
	return archive, nil
}

// newText returns the text of a file: gunzipped if need be, decoded as its
// byte-order mark says, and with every line ending in LF. A workbook's is CSV.
func newText(file *os.File) (io.Reader, error) {
	switch archive, err := openZip(file); {
	case errors.Is(err, errExpansion):
		return nil, err
	case err == nil && isWorkbook(archive):
		return sheetText(file)
	}
	r, err := gunzipped(file)
	if err != nil {
		return nil, err
	}
	return &newlineReader{r: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}, nil
}

// gunzipped gives a file's bytes, unpacked if it is gzipped.
func gunzipped(file io.Reader) (io.Reader, error) {
	packed := &countingReader{r: file}
	buffered := bufio.NewReaderSize(packed, readBufferBytes)
	if magic, _ := buffered.Peek(len(gzipMagic)); !bytes.Equal(magic, gzipMagic) { // a read error recurs later
		return buffered, nil
	}
	zr, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, damaged(err)
	}
	return &gunzipReader{packed: packed, buffered: buffered, unpacked: countingReader{r: zr}}, nil
}

func damaged(err error) error {
	return fmt.Errorf("the gzip data is damaged or cut short (%w); download or compress it again", err)
}

type countingReader struct {
	r     io.Reader
	bytes int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.bytes += int64(n)
	return n, err
}

// A gunzipReader stops as soon as its output is out of all proportion to its input.
type gunzipReader struct {
	packed   *countingReader
	buffered *bufio.Reader // holds packed bytes that are not yet used
	unpacked countingReader
}

func (g *gunzipReader) Read(p []byte) (int, error) {
	used := g.packed.bytes - int64(g.buffered.Buffered())
	if isBomb(used, g.unpacked.bytes) {
		return 0, fmt.Errorf("%w; if it is genuine, gunzip it first", errExpansion)
	}
	n, err := g.unpacked.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}

// A newlineReader turns CRLF and CR into LF. encoding/csv does not know CR.
type newlineReader struct {
	r       io.Reader
	afterCR bool
}

func (r *newlineReader) Read(p []byte) (int, error) {
	n, err := r.r.Read(p)
	if !r.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	kept := p[:0]
	for _, b := range p[:n] {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !r.afterCR:
			kept = append(kept, b)
		}
		r.afterCR = b == '\r'
	}
	return len(kept), err
}
