# Running needs Go alone. Testing also needs a browser, and linting Node.js.

GOLANGCI_LINT_VERSION := v2.15.0
ACTIONLINT_VERSION    := v1.7.12

# The latest Go, which is tested beside the one that go.mod asks for.
NEWER_GO := go1.27.3

# A version is part of its tool's path, so a new pin installs itself.
GOLANGCI_LINT := .ci/bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
ACTIONLINT    := .ci/bin/actionlint-$(ACTIONLINT_VERSION)/actionlint
NODE_TOOLS    := .ci/node_modules/.package-lock.json

# What runs in the browser is checked a second time, as WebAssembly.
WASM          := GOOS=js GOARCH=wasm
WASM_PACKAGES := ./app/cmd/... ./app/internal/... ./engine/...

# The build tags that .golangci.yml lists too: files behind them are checked as well.
TAGS := arena,axe,bench,browsers,nginx,pictures

# What dist builds for: the path that the site is served at (empty for the root), and the server's platform.
BASE     :=
PLATFORM  = $(shell go env GOHOSTOS)-$(shell go env GOHOSTARCH)
DIST_ENV  = CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$(PLATFORM))) GOARCH=$(word 2,$(subst -, ,$(PLATFORM)))

# Git Bash and MSYS2 would turn a BASE that begins with a slash into a Windows folder.
KEEP_SLASHES := MSYS_NO_PATHCONV=1 MSYS2_ARG_CONV_EXCL='*'

# Finds or installs a browser for the command that follows.
WITH_CHROME := CHROME="$$(sh .ci/chrome)" && export CHROME && set -x &&

# The tests build the command in several folders, and run dist. With its settings
# throughout, each package is compiled once. Vetting is left to lint.
AS_DIST = CGO_ENABLED=0 GOFLAGS="$(shell go env GOFLAGS) -trimpath"

.PHONY: arena run dev dist test test-newer-go test-race test-axe test-browsers test-nginx bench bench-page pictures lint lint-go lint-js lint-compat lint-types lint-workflows

# Build the games and serve them at http://localhost:3000.
run:
	go run .

# As run, but rebuild and reload the page on each edit.
dev:
	go run . dev

# Write the site to dist/site, and pack it with a server that needs no Go.
dist:
	$(KEEP_SLASHES) go run . export -out dist/site -base "$(BASE)"
	rm -rf dist/ninesquares
	$(DIST_ENV) go build -trimpath -ldflags='-s -w' -o dist/ninesquares/ .
	cp -R dist/site dist/ninesquares/site
	tar -czf dist/ninesquares-$(PLATFORM).tar.gz -C dist ninesquares
	rm -r dist/ninesquares

# Run the Go tests, those in Chromium included. For a quick loop: go test -short ./...
test:
	@$(WITH_CHROME) $(AS_DIST) go test -vet off -timeout 60m ./...

# Build the site and run the short tests with the newer Go, which the go command fetches.
test-newer-go:
	GOTOOLCHAIN=$(NEWER_GO) $(AS_DIST) go run . export -out dist/$(NEWER_GO)
	GOTOOLCHAIN=$(NEWER_GO) $(AS_DIST) go test -short ./...

# Run the relay's tests under the race detector. It needs a C compiler.
test-race:
	CGO_ENABLED=1 go test -race -vet off ./app/site/internal/relay/

# Audit every screen with axe-core, and try Dark Reader. It needs Node.js, to fetch those.
test-axe: $(NODE_TOOLS)
	@$(WITH_CHROME) $(AS_DIST) go test -count 1 -timeout 30m -vet off -tags axe -run 'TestAxe|TestDarkReader' ./app/e2e/

# Play both games in Firefox, then in WebKit. A missing browser says how to install it.
test-browsers:
	go test -count 1 -timeout 60m -tags browsers -v ./app/e2e/browsers/

# Play through nginx, configured as in docs/hosting.md. It needs nginx.
test-nginx:
	@$(WITH_CHROME) go test -count 1 -tags nginx -run TestNginx ./app/e2e/

# Measure the figures in docs/performance.md.
bench: bench-page
	go test -run '^$$' -bench . ./engine/...

bench-page:
	@$(WITH_CHROME) go test -tags bench -run '^$$' -bench . -benchtime 1x -timeout 60m ./app/e2e/bench/

# Play the long matches that rank the computer's players. They take about 45 minutes, and need Git's history.
arena:
	go test -count 1 -tags arena -run TestArena -timeout 0 -v ./engine/...

# Take the project's pictures again.
pictures:
	@$(WITH_CHROME) go test -count 1 -tags pictures -run TestPictures ./app/e2e/

# Run every linter.
lint: lint-go lint-js lint-compat lint-types lint-workflows

lint-go: $(GOLANGCI_LINT)
	go vet -tags $(TAGS) ./...
	$(WASM) go vet -tags $(TAGS) $(WASM_PACKAGES)
	GOOS=windows go vet -tags $(TAGS) ./...
	GOOS=darwin go vet -tags $(TAGS) ./...
	$(GOLANGCI_LINT) run ./...
	$(WASM) $(GOLANGCI_LINT) run $(WASM_PACKAGES)

lint-js: $(NODE_TOOLS)
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js --max-warnings 0 .

# esbuild lowers syntax to web/browsers.json, but cannot add features. ESLint checks the scripts for those, and this the styles.
lint-compat: $(NODE_TOOLS)
	node --test --test-reporter spec .ci/compat/compat.test.js

lint-types: $(NODE_TOOLS)
	.ci/node_modules/.bin/tsc --project .ci

lint-workflows: $(ACTIONLINT)
	$(ACTIONLINT)

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(NODE_TOOLS): .ci/package.json .ci/package-lock.json
	cd .ci && npm ci
