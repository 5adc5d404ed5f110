# The everyday commands. CMake does the work: see CMakePresets.json.

PREFIX ?= /usr/local
DEVKITPRO ?= /opt/devkitpro
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

.PHONY: all run fogtown 3ds windows web page test test-targets fuzz lint format bench install package clean help with-tests

all: ## Build the command, the libraries and the examples into build/
	@scripts/install-packages.sh build
	@test -f build/build.ninja || cmake --preset release
	@cmake --build --preset release
	@ln -sf build/compile_commands.json .

with-tests:
	@scripts/install-packages.sh build console test package
	@cmake --preset release -DPOCKETPORT_TESTS=ON >/dev/null
	@$(MAKE) all

run: all ## Play the castle; with no display, play a script and save a picture
	@scripts/run-castle.sh

fogtown: all ## Pack the example town and play it; its movie is left out if there is no ffmpeg
	@build/bin/pocketport pack build/fogtown -o build/fogtown.pack $$(command -v ffmpeg >/dev/null || echo --no-movies)
	@build/bin/pocketport play --help | grep -A2 '^Keys'
	@build/bin/pocketport play build/fogtown.pack --saves build

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || scripts/install-packages.sh node
	@cd web && npm ci --no-audit --no-fund

page: all web/node_modules/.package-lock.json
	@scripts/install-packages.sh web
	@web/build.sh

web: page ## Build the page that packs in a browser, and serve it to this machine
	@node web/serve.js

3ds: all ## Build the examples and the stories for a 3DS, with devkitPro, into build/3ds/bin
	@test -f "$(DEVKITPRO)/cmake/3DS.cmake" || { echo "This needs devkitPro's 3ds-dev: see docs/3ds.md." >&2; exit 1; }
	@cmake -B build/3ds -G Ninja --toolchain "$(DEVKITPRO)/cmake/3DS.cmake" >/dev/null
	@cmake --build build/3ds

windows: all ## Build the castle and `pocketport replay` for Windows, with MinGW, into build/windows/bin
	@scripts/install-packages.sh windows
	@cmake -B build/windows -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 \
		--toolchain cmake/windows/toolchain.cmake >/dev/null
	@cmake --build build/windows

test: with-tests ## Run the tests, optimised and then under the sanitizers, and a short fuzz
	@ctest --preset release -j $(JOBS)
	@cmake --preset sanitize -DPOCKETPORT_TESTS=ON >/dev/null
	@cmake --build --preset sanitize
	@ctest --preset sanitize -j $(JOBS)
	@$(MAKE) fuzz

test-targets: with-tests page ## Run tests as other processors' code, under QEMU, under Wine, and in Chromium
	@scripts/install-packages.sh targets windows
	@scripts/test-targets.sh

fuzz: with-tests ## Fuzz every reader briefly, or for FUZZ_SECONDS each
	@scripts/install-packages.sh fuzz
	@JOBS=$(JOBS) scripts/fuzz.sh $(FUZZ_SECONDS)

lint: with-tests web/node_modules/.package-lock.json ## Run the linters and the type checker
	@scripts/install-packages.sh lint
	@scripts/lint.sh

format: ## Lay out the C files as `make lint` wants them
	@scripts/install-packages.sh lint
	@scripts/lint.sh --fix

bench: with-tests page ## Time the GPU beside a yardstick, the other chips, the packer and the engine
	@scripts/install-packages.sh bench
	@scripts/bench.sh

install: all ## Install the command, headers, libraries and CMake package under PREFIX
	@cmake --install build --prefix "$(PREFIX)"

package: all ## Make a tarball and a Debian package in build/packages
	@scripts/install-packages.sh package
	@packaging/build.sh build build/packages

clean: ## Remove build/
	rm -rf build compile_commands.json

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile
