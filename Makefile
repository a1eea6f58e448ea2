# Tests that read real public data look here, and skip when it is missing.
DENIZEN_TESTDATA ?= $(realpath ../shared/data)
export DENIZEN_TESTDATA

.PHONY: build test lint bench

build:
	CGO_ENABLED=0 go build -trimpath -o bin/denizen ./cmd/denizen

# Large runs and the real model go without the race detector, and the model never from the test cache.
test: lint
	go test -race -skip RealModel ./...
	go test -run AtScale ./...
	scripts/local-model.sh go test -count=1 -run RealModel ./...

lint:
	scripts/golangci-lint.sh run
	go vet ./...
	GOARCH=arm64 go vet ./...

bench:
	go test -run '^$$' -bench . -benchtime 1x ./bench
