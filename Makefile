# Running needs Go alone. Testing also needs a browser, and linting Node.js.

GOLANGCI_LINT_VERSION := v2.15.0
ACTIONLINT_VERSION    := v1.7.12

# A version is part of its tool's path, so a new pin installs itself.
GOLANGCI_LINT := .ci/bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
ACTIONLINT    := .ci/bin/actionlint-$(ACTIONLINT_VERSION)/actionlint
NODE_TOOLS    := .ci/node_modules/.package-lock.json

# What runs in the browser is checked a second time, as WebAssembly.
WASM          := GOOS=js GOARCH=wasm
WASM_PACKAGES := ./app/cmd/... ./app/internal/... ./engine/...

# The build tags that .golangci.yml lists too: files behind them are checked as well.
TAGS := axe,bench,browsers

.PHONY: run dev test lint lint-go lint-js lint-types lint-workflows

# Build the games and serve them at http://localhost:3000.
run:
	go run .

# As run, but rebuild and reload the page on each edit.
dev:
	go run . dev

# Run every test, the browser's included.
test:
	@CHROME="$$(sh .ci/chrome)" && export CHROME && set -x && go test -timeout 60m ./...

# Run every linter.
lint: lint-go lint-js lint-types lint-workflows

lint-go: $(GOLANGCI_LINT)
	go vet -tags $(TAGS) ./...
	$(WASM) go vet -tags $(TAGS) $(WASM_PACKAGES)
	$(GOLANGCI_LINT) run ./...
	$(WASM) $(GOLANGCI_LINT) run $(WASM_PACKAGES)

lint-js: $(NODE_TOOLS)
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js --max-warnings 0 .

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
