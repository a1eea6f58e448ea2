# Tests that read real public data look here, and skip when it is missing.
DENIZEN_TESTDATA ?= $(realpath ../shared/data)
export DENIZEN_TESTDATA

.PHONY: build test lint bench console console-types console-programs console-test console-bench

build:
	CGO_ENABLED=0 go build -trimpath -o bin/denizen ./cmd/denizen

# Large runs and the real model go without the race detector, and the model never from the test cache.
test: lint console-test
	go test -race -skip 'RealModel|Postgres' ./...
	go test -run AtScale ./...
	scripts/postgres.sh sh -c 'go test ./internal/store && go test -run Postgres . ./cli'
	scripts/local-model.sh go test -count=1 -run RealModel ./...

lint:
	scripts/golangci-lint.sh run
	go vet ./...
	GOARCH=arm64 go vet ./...

bench: console-bench
	go test -run '^$$' -bench . -benchtime 1x ./bench

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund

console-types: web/node_modules/.package-lock.json
	cd web && npm run --silent types

# The bundle is committed, so that `go install` needs no Node.
console: console-types
	cd web && npm run --silent build -- --logLevel warn

console-programs: build
	CGO_ENABLED=0 go build -trimpath -o bin/modelmeter ./internal/modelmeter/cmd

console-test: console-types console-programs
	cd web && npm run --silent check
	cd web && npm run --silent build -- --logLevel warn --outDir node_modules/.dist
	diff -rq web/dist web/node_modules/.dist || { echo "web/dist is out of date: run make console"; exit 1; }
	cd web && npx playwright test --project test

console-bench: web/node_modules/.package-lock.json console-programs
	cd web && npx playwright test --project bench

# What GoReleaser packs beside the program.
release-files: build web/node_modules/.package-lock.json
	mkdir -p bin/release
	for shell in bash zsh fish; do bin/denizen completion $$shell > bin/release/denizen.$$shell; done
	for kind in world experiment scenario; do bin/denizen schema $$kind > bin/release/$$kind.schema.json; done
	scripts/notices.sh > bin/release/THIRD_PARTY_NOTICES.txt
