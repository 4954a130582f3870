# `make fuzz` gives each target here FUZZ_SECONDS under libFuzzer, and sets the monkey loose for
# MONKEY_EVENTS, all under the sanitizers. `make fuzz-targets` and `make fuzz-monkey` do one part.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
MONKEY_EVENTS ?= 100000

FUZZERS = $(call programs,tests/fuzz/%.c)

.PHONY: fuzz fuzz-targets fuzz-monkey $(FUZZERS:=.run)

fuzz: fuzz-targets fuzz-monkey

fuzz-targets: | have-game have-test have-fuzz
	$(Q)$(MAKE) BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) LDFLAGS=-fsanitize=fuzzer \
		CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%.run)

$(FUZZERS:=.run): %.run: %
	$(Q)sh tests/fuzz/run.sh $< $(FUZZ_SECONDS)

fuzz-monkey: | have-game have-test
	$(Q)MONKEY_EVENTS=$(MONKEY_EVENTS) TEST_SECONDS=3600 \
		$(MAKE) sanitize TESTS='$$(BUILD)/tests/play/monkey'

$(BUILD)/tests/play/monkey: | $(CAGED)
$(CAGED): $(BUILD)/src/main.o
$(CAGED): LINK_FLAGS = -Wl,--wrap=generate_no_guess,--wrap=folder_exists,--wrap=file_dialog_open
