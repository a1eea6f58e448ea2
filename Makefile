# Tests that read real public data look here, and skip when it is missing.
DENIZEN_TESTDATA ?= $(realpath ../shared/data)
export DENIZEN_TESTDATA

# Every step builds as a release does, so each package is compiled once.
export CGO_ENABLED = 0
export GOFLAGS := $(filter-out -trimpath,$(GOFLAGS)) -trimpath

.PHONY: build test tools lint go-test race-test postgres-test deploy-test model-test bench release-files
.PHONY: console console-types console-programs console-test console-bench

build:
	go build -o bin/denizen ./cmd/denizen

# Most of a first run is compiling, which is quicker with no debugging tables and
# fewer collections. The browser and the model each get the machine to themselves.
test: export GOFLAGS += -gcflags=all=-dwarf=false
test: export GOGC = 400
test:
	$(MAKE) -j2 -O build tools
	$(MAKE) -j2 -O race-test go-test lint postgres-test deploy-test
	$(MAKE) console-test
	$(MAKE) model-test

tools: web/node_modules/.package-lock.json
	scripts/golangci-lint.sh version
	scripts/chromium.sh
	scripts/python.sh
	scripts/postgres.sh true
	scripts/local-model.sh true

lint:
	scripts/golangci-lint.sh run
	go vet ./...

# Many tests wait on a fake provider, so more run at once than there are cores.
GO_TEST = go test -vet=off -parallel 8

go-test:
	DENIZEN_TEST_PYTHON=$$(scripts/python.sh) $(GO_TEST) -skip 'RealModel|Postgres|Nginx' ./...

# The detector makes the rules ten times slower, so it gets the tests in which goroutines meet.
race-test:
	CGO_ENABLED=1 $(GO_TEST) -race -skip 'RealModel|Postgres|Python|Nginx' ./internal/llm ./internal/embedder ./internal/store ./internal/server
	CGO_ENABLED=1 $(GO_TEST) -race -skip 'RealModel|Postgres' -run 'SeededFaults|Concurrency|Plugin|InterruptedExperiment' ./tests

postgres-test:
	scripts/postgres.sh sh -c '$(GO_TEST) ./internal/store && $(GO_TEST) -run "Postgres|Upkeep" ./tests ./cli'

deploy-test:
	scripts/check-deploy.sh

model-test:
	scripts/local-model.sh $(GO_TEST) -p 1 -count=1 -run RealModel ./tests ./internal/llm ./internal/embedder

# BENCH picks some by name, as in BENCH=Features/export-csv/cli. QUICK=1 takes every feature at a tenth of the size.
BENCH ?= $(if $(QUICK),Features,.)
bench: $(if $(filter .,$(BENCH)),console-bench)
	go test -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 0 $(if $(QUICK),-short) ./bench

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund

console-types: web/node_modules/.package-lock.json
	cd web && npm run --silent types

# The bundle is committed, so that `go install` needs no Node.
console: console-types
	cd web && npm run --silent build -- --logLevel warn

console-programs: build
	go build -o bin/modelmeter ./internal/modelmeter/cmd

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
