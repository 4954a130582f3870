# The linker sends these calls through fault.c. Apple's cannot, so there the test is not built.
ifneq ($(shell uname -s),Darwin)
FAULTS = $(BUILD)/tests/faults/storage
TESTS += $(FAULTS)
test: $(FAULTS)
$(FAULTS): $(BUILD)/tests/faults/fault.o
$(FAULTS): LINK_FLAGS = -Wl,--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename
endif
