# Tests that read real public data look here, and skip when it is missing.
DENIZEN_TESTDATA ?= $(realpath ../shared/data)
export DENIZEN_TESTDATA

.PHONY: build test lint bench

build:
	CGO_ENABLED=0 go build -trimpath -o bin/denizen ./cmd/denizen

# The real model runs apart, without the race detector, and never from the test cache.
test: lint
	go test -race -skip RealModel ./...
	scripts/local-model.sh go test -count=1 -run RealModel ./...

lint:
	scripts/golangci-lint.sh run
	go vet ./...

bench:
	go test -run '^$$' -bench . -benchtime 1x ./bench
