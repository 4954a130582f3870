# `make test-real` plays both games through xterm, tmux, GNU screen and ssh.

REAL_TESTS = $(call programs,tests/real/%.c)

.PHONY: test-real
test-real: $(GAME) $(REAL_TESTS) | have-real
	$(Q)SWEEPSTONE=$(GAME) sh tests/run $(REAL_TESTS)
