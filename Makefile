# Needs GNU make. Sources, tests and manuals are found by wildcard.
#
#   make                    build build/sweepstone
#   make deps               install missing packages
#   make play               build, then play
#   make install            install under PREFIX
#   make uninstall          remove what was installed
#   make deb                build a Debian package in build/
#   make clean              remove build/
#
#   make test               run the tests
#   make sanitize           run them under the address and undefined-behaviour sanitizers
#   make sanitize-threads   look for data races
#   make test-ncurses       play against the oldest ncurses (tests/real/rules.mk)
#   make fuzz               run the fuzzers (tests/fuzz/rules.mk)
#   make lint               check layout, code, includes and manuals
#   make po                 bring the catalogues of translations into step with the English
#   make bench              measure speed and size
#   make tools              build the engine's trainer and match runner
#   make train              train the engine by self-play, for hours (src/tools/train.sh)
#   make pictures           photograph the game for man/
#   make dist               write the source tarball
#   make test-package       build, install and play from the tarball and from a clone

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/sweepstone
DISTDIR ?= .

BUILD = build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

# Use every core, unless told otherwise or `clean` would race with another goal.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory

# `make V=1` shows whole commands.
Q = $(if $(V),,@)
say = @$(if $(V),:,printf '  %-6s %s\n' $(1) $(2))

# The libraries may only arrive with `deps`, so their flags are looked up at first use in a recipe.
PACKAGES = PKG_CONFIG='$(PKG_CONFIG)' CC='$(CC)' sh conf/packages.sh
once = $(eval $(1) := $$(shell $$(PACKAGES) $(2)))$($(1))
GAME_CFLAGS = $(call once,GAME_CFLAGS,cflags game)
GAME_LIBS = $(call once,GAME_LIBS,libs game)
TEST_CFLAGS = $(call once,TEST_CFLAGS,cflags test)
TEST_LIBS = $(call once,TEST_LIBS,libs test)
PACKING = $(shell LDFLAGS='$(LDFLAGS)' $(PACKAGES) ldflags)

# The BSDs and macOS declare everything unless a standard is asked for, which hides SIGWINCH or
# dirfd. Other C libraries declare little beyond C11 unless they are asked.
SYSTEM := $(shell uname -s)
FEATURES = $(if $(filter %BSD DragonFly Darwin,$(SYSTEM)),,-D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700)
LANGUAGE = -std=c11 -pthread -Isrc $(FEATURES) -DNCURSES_WIDECHAR=1
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wcast-qual -Wwrite-strings -Wvla
SRC_FLAGS = $(LANGUAGE) $(WARNINGS) -Wconversion $(GAME_CFLAGS) $(CPPFLAGS)
TEST_FLAGS = $(LANGUAGE) $(WARNINGS) -Itests $(GAME_CFLAGS) $(TEST_CFLAGS) $(CPPFLAGS)
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

CODE := $(sort $(shell find src tests -name '*.[ch]'))
SCRIPTS = $(wildcard .ci/run conf/*.sh conf/*/*.bash tests/run tests/*.sh tests/*/*.sh src/*/*.sh)
MANUALS = $(wildcard man/*.[1-9])

GAME = $(BUILD)/sweepstone
BRAIN = $(BUILD)/pbrain-sweepstone
LIBRARY = $(BUILD)/libsweepstone.a
TOOL_LIBRARY = $(BUILD)/libtools.a
SUPPORT = $(BUILD)/libsupport.a
objects = $(patsubst %.c,$(BUILD)/%.o,$(filter $(1),$(filter-out src/main.c,$(CODE))))
programs = $(patsubst %.o,%,$(call objects,$(1)))
CAGED = $(BUILD)/tests/play/caged
# The monkey plays the caged game, which needs --wrap. Apple's linker does not have it.
NOT_TESTS := $(CAGED) $(if $(filter Darwin,$(SYSTEM)),$(BUILD)/tests/play/monkey)
# A sanitizer reserves terabytes, so it cannot start under a limit on memory.
NOT_TESTS += $(if $(findstring -fsanitize,$(CFLAGS)),$(BUILD)/tests/play/mines/low_memory)
TESTS = $(filter-out $(NOT_TESTS),$(call programs,tests/play/%.c)) $(call programs,tests/unit/%.c)
BENCHES = $(call programs,tests/bench/%.c)
THREAD_TESTS = $(call programs,tests/unit/base/job.c tests/unit/gomoku/smp.c \
	tests/unit/store/save_slot.c tests/play/brain.c tests/play/gomoku/thinking.c \
	tests/play/gomoku/resume.c)
# In src/tools, a file with a header is a helper, and one without is a program.
TOOL_HELPERS = $(patsubst %.h,$(BUILD)/%.o,$(wildcard src/tools/*.h))
TOOLS = $(patsubst %.o,%,$(filter-out $(TOOL_HELPERS),$(call objects,src/tools/%.c)))
NEEDS = $(addprefix have-,game language test lint real package deb fuzz bench pictures)

.PHONY: all deps play test sanitize sanitize-threads bench tools lint install uninstall clean
.PHONY: train pictures dist deb test-package $(NEEDS)
.DELETE_ON_ERROR:

all: $(GAME) $(BRAIN)

deps:
	$(Q)$(PACKAGES) install game language test $(filter deb,$(MAKECMDGOALS))

# Names whatever is missing. Everything that is compiled waits for this, and so for `deps`.
$(NEEDS): $(filter deps,$(MAKECMDGOALS))
	$(Q)$(PACKAGES) check $(@:have-%=%)

play: all
	$(Q)$(GAME)

# With RUN=true the tests are only built.
RUN = sh tests/run

test: $(GAME) $(BRAIN) $(TESTS)
	$(Q)SWEEPSTONE=$(GAME) $(RUN) $(TESTS)

sanitize: | have-game have-test
	$(Q)$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)' test

# Older thread sanitizers cannot start under wide address-space randomisation.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

sanitize-threads: | have-game have-test
	$(Q)$(FIXED_ADDRESSES) $(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g1 -fsanitize=thread' \
		TESTS='$$(THREAD_TESTS)' test

bench: $(GAME) $(BENCHES) | have-bench
	$(Q)status=0; for bench in $(BENCHES); do SWEEPSTONE=$(GAME) $$bench || status=1; done; \
		exit $$status

tools: $(TOOLS)

SEED ?= 1
GENERATIONS ?= 5
GAMES ?= 7000

train:
	$(Q)MAKE='$(MAKE)' sh src/tools/train.sh $(BUILD)/train $(SEED) $(GENERATIONS) $(GAMES)

pictures: $(GAME) | have-real have-pictures
	$(Q)sh conf/pictures.sh $(GAME) man

clean:
	rm -rf $(BUILD)

# Building

# The folders are listed so that a deleted source leaves what was made from it.
folders = $(sort $(dir $(filter $(1),$(CODE))))
OBJECTS = $(filter-out $(BUILD)/src/tools/%,$(call objects,src/%.c))
under = $(foreach folder,$(1),$(call objects,src/$(folder)/%.c))

# A program is paged in by large pieces, so what every game of Minesweeper runs is linked together.
# The SELDOM folders follow, without the files that are NEEDED, and the engine's weights come last.
SELDOM = cli gomoku mines/format mines/lessons mines/review net table tui/widgets ui/dialogs \
	ui/gomoku ui/mines/daily ui/mines/dialogs ui/mines/learn ui/mines/replay ui/together
NEEDED = cli/board cli/cli cli/parse cli/play/guest cli/play/mines mines/format/sweep_text \
	tui/widgets/grid tui/widgets/menu tui/widgets/scroller ui/mines/learn/offer ui/together/together
FIRST = $(filter-out $(call under,$(SELDOM)),$(OBJECTS)) \
	$(filter $(NEEDED:%=$(BUILD)/src/%.o),$(OBJECTS))
LAST = $(call under,gomoku/engine)

$(GAME): $(BUILD)/src/main.o $(FIRST) $(filter-out $(LAST),$(OBJECTS)) $(LAST) $(call folders,src/%)
	$(call say,LINK,$@)
	$(Q)$(CC) -pthread $(PACKING) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) \
		$(GAME_LIBS) -lm $(LDLIBS)

# Under this name the game is a Gomocup engine.
$(BRAIN): | $(GAME)
	$(Q)ln -sf sweepstone $@

$(TOOLS): %: %.o $(TOOL_LIBRARY) $(LIBRARY)
	$(call say,LINK,$@)
	$(Q)$(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ $(GAME_LIBS) -lm $(LDLIBS)

$(call programs,tests/%.c): %: %.o $(SUPPORT) $(TOOL_LIBRARY) $(LIBRARY)
	$(Q)$(CC) -pthread $(CFLAGS) $(LDFLAGS) $(LINK_FLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) \
		$(TEST_LIBS) $(GAME_LIBS) -lm $(LDLIBS)

$(LIBRARY): $(OBJECTS) $(call folders,src/%)
$(TOOL_LIBRARY): $(TOOL_HELPERS) src/tools/
$(SUPPORT): $(call objects,tests/support/%.c) $(call folders,tests/support/%)
$(LIBRARY) $(TOOL_LIBRARY) $(SUPPORT):
	$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

# Code that waits for people or for files gains more from being small than from being fast.
SMALL = cli net store table tui/input tui/term tui/widgets ui
$(call under,$(SMALL)): OPTIMISE = $(if $(filter -O2,$(CFLAGS)),-Os)

$(BUILD)/src/%.o: src/%.c | have-game
	$(call say,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(SRC_FLAGS) $(CFLAGS) $(OPTIMISE) -MMD -MP -c -o $@ $<

$(BUILD)/tests/%.o: tests/%.c | have-game have-test
	$(call say,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(TEST_FLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# Kinds of test with needs of their own bring their rules.
include $(wildcard tests/*/rules.mk)

# Translations
include conf/po/rules.mk conf/po/manual/rules.mk

# Linting. Each file has a stamp, so only what has changed is checked again.

lint: $(CODE:%=$(BUILD)/lint/%.ok) $(BUILD)/lint/headers.ok | have-lint
	$(call say,LINT,'scripts manuals includes')
	$(Q)shellcheck $(SCRIPTS)
	$(Q)mandoc -Tlint -Wstyle $(MANUALS) </dev/null | { ! grep -v 'referenced manual not found'; }
	$(Q)sh tests/includes.sh

# clang-tidy counts aloud the warnings that it hides, so its output is shown only on failure.
tidy = $(CLANG_TIDY) --quiet $< -- $(1) >$@.log 2>&1 || { cat $@.log; exit 1; }
LINT_RULES = .clang-format .clang-tidy tests/.clang-tidy

$(BUILD)/lint/src/%.c.ok: src/%.c $(LINT_RULES) | have-game have-lint
	$(call say,LINT,$<)
	@mkdir -p $(@D)
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $<
	$(Q)$(CC) $(SRC_FLAGS) -O2 -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -S -o /dev/null $<
	$(Q)$(call tidy,$(SRC_FLAGS))
	@touch $@

$(BUILD)/lint/tests/%.c.ok: tests/%.c $(LINT_RULES) | have-game have-test have-lint
	$(call say,LINT,$<)
	@mkdir -p $(@D)
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $<
	$(Q)$(CC) $(TEST_FLAGS) -Werror -MMD -MP -MT $@ -MF $(@:.ok=.d) -fsyntax-only $<
	$(Q)$(call tidy,$(TEST_FLAGS))
	@touch $@

$(BUILD)/lint/%.h.ok: %.h .clang-format | have-lint
	@mkdir -p $(@D)
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $<
	@touch $@

# One file that includes every header shows any two that declare the same name.
$(BUILD)/lint/headers.ok: $(filter src/%.h,$(CODE)) | have-game
	$(call say,LINT,'all headers together')
	@mkdir -p $(@D)
	$(Q)printf '#include "%s"\n' $(^:src/%=%) | $(CC) $(SRC_FLAGS) -Werror -fsyntax-only -x c -
	@touch $@

# Installing

FOLDERS = DESTDIR BINDIR DATADIR MANDIR DOCDIR DISTDIR
export $(FOLDERS)

install: all
	$(call say,COPY,"$$DESTDIR$$BINDIR/sweepstone")
	$(Q)sh conf/install.sh install $(BUILD)

uninstall:
	$(call say,REMOVE,"$$DESTDIR$$BINDIR/sweepstone")
	$(Q)sh conf/install.sh uninstall

# The tarball is made from the files as they stand, so it needs no git.
RELEASE = sweepstone-$(shell sed -n 's/.*SWEEPSTONE_VERSION "\(.*\)"/\1/p' src/base/version.h)
SHIPPED = .ci .clang-format .clang-tidy .gitattributes .gitignore COPYING Makefile README \
	conf man src tests
NO_OWNER = $(shell tar --version | grep -q GNU && echo --owner=0 --group=0 --numeric-owner)

dist:
	$(call say,TAR,"$$DISTDIR/$(RELEASE).tar.gz")
	$(Q)rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	$(Q)cp -Rp $(SHIPPED) $(BUILD)/dist/$(RELEASE) && chmod -R u+w,go=rX $(BUILD)/dist
	$(Q)cd $(BUILD)/dist && find $(RELEASE) -type f ! -name '*~' ! -name '.*.sw?' \
		! -name '*.orig' ! -name '*.rej' | LC_ALL=C sort | tar $(NO_OWNER) -cf all.tar -T -
	$(Q)gzip -9n <$(BUILD)/dist/all.tar >"$$DISTDIR/$(RELEASE).tar.gz" && rm -r $(BUILD)/dist

# debhelper wants debian/ at the top, so it works in a copy of the source, and with its own -j.
deb: | have-game have-language have-deb
	$(Q)rm -rf $(BUILD)/deb && mkdir -p $(BUILD)/deb/$(RELEASE)
	$(Q)cp -Rp $(SHIPPED) conf/debian $(BUILD)/deb/$(RELEASE)
	$(Q)cd $(BUILD)/deb/$(RELEASE) && unset MAKEFLAGS MAKELEVEL MFLAGS $(FOLDERS) && \
		dpkg-buildpackage --build=binary --no-sign --ignore-builtin-builddeps
	$(Q)mv $(BUILD)/deb/sweepstone_*.deb $(BUILD) && ls $(BUILD)/sweepstone_*.deb

test-package: | have-game have-language have-test have-package
	$(Q)sh tests/package.sh

-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(CODE))) $(CODE:%=$(BUILD)/lint/%.d))
