# `make test-real` plays both games through xterm, kitty, tmux, GNU screen and ssh, alone and
# together.

REAL_TESTS = $(call programs,tests/real/%.c)

.PHONY: test-real
test-real: $(GAME) $(REAL_TESTS) | have-real
	$(Q)SWEEPSTONE=$(GAME) sh tests/run $(REAL_TESTS)

# `make test-ncurses` links the game with old versions of ncurses, which micromamba fetches from
# conda-forge, and plays it.

OLD_NCURSES = 6.1 6.2
OLD_GAMES = $(OLD_NCURSES:%=$(BUILD)/ncurses/sweepstone-%)
OLD_PC_FILES = $(OLD_NCURSES:%=$(BUILD)/ncurses/%/lib/pkgconfig/ncursesw.pc)

$(OLD_PC_FILES): $(BUILD)/ncurses/%/lib/pkgconfig/ncursesw.pc:
	$(call say,FETCH,'ncurses $*')
	$(Q)micromamba create -q -y -p '$(abspath $(BUILD))/ncurses/$*' -c conda-forge ncurses=$*

$(OLD_GAMES): $(BUILD)/ncurses/sweepstone-%: $(BUILD)/src/main.o $(LIBRARY) | $(OLD_PC_FILES)
	$(call say,LINK,$@)
	$(Q)$(CC) -pthread $(CFLAGS) $(LDFLAGS) -o $@ $^ \
		$$(PKG_CONFIG_PATH=$(@D)/$*/lib/pkgconfig:$$PKG_CONFIG_PATH $(PACKAGES) libs game) \
		-lm $(LDLIBS)

.PHONY: test-ncurses
ifeq ($(shell command -v micromamba),)
test-ncurses:
	@echo "Skipped: there is no micromamba here to fetch old versions of ncurses with."
else
test-ncurses: $(OLD_GAMES) $(BUILD)/tests/real/ncurses
	$(Q)SWEEPSTONE_BUILDS='$(OLD_GAMES)' sh tests/run $(BUILD)/tests/real/ncurses
endif
