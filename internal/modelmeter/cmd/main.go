// Modelmeter serves a stand-in for a model service on loopback.
//
// It prints its base URL, serves its counters at GET /stats, and stops by
// itself after -lifetime.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/denizen-sim/denizen/internal/modelmeter"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var opts modelmeter.Options
	port := flag.Int("port", 0, "loopback port; 0 picks a free one")
	lifetime := flag.Duration("lifetime", 10*time.Minute, "stop after this long")
	replies := flag.String("replies", "", "JSON array of reply texts to draw from, in place of generated ones")
	logPath := flag.String("log", "", "append each chat request to this file, one a line")
	flag.DurationVar(&opts.Latency, "latency", 0, "median time to answer a chat call")
	flag.Float64Var(&opts.Sigma, "sigma", 0, "log-normal spread of the latency; 0.5 gives a long tail")
	flag.IntVar(&opts.Slots, "slots", 0, "answer 429 with Retry-After past this many calls in flight; 0 is no limit")
	flag.Float64Var(&opts.Fail, "fail", 0, "share of chat calls that get a 429, 500, 503 or a cut connection")
	flag.IntVar(&opts.Status, "status", 0, "answer every call with this HTTP status")
	flag.Float64Var(&opts.Messy, "messy", 0, "share of JSON replies wrapped in fences, prose or <think> tags")
	flag.BoolVar(&opts.Vary, "vary", false, "answer equal requests differently, as a sampled model does")
	flag.Parse()

	if *replies != "" {
		text, err := os.ReadFile(*replies)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(text, &opts.Replies); err != nil {
			return fmt.Errorf("%s: %w", *replies, err)
		}
	}
	if *logPath != "" {
		file, err := os.OpenFile(*logPath, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // writes are unbuffered
		opts.Log = file
	}

	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", fmt.Sprintf("127.0.0.1:%d", *port))
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/v1\n", listener.Addr())
	server := &http.Server{Handler: modelmeter.New(opts), ReadHeaderTimeout: time.Minute}
	time.AfterFunc(*lifetime, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
