BUILD = build
CFLAGS ?= -O2 -g

PACKAGES = panelw ncursesw libconfuse
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wcast-qual -Wwrite-strings -Wvla
ALL_CFLAGS = -std=c11 -pthread -Isrc -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LIBS = $(shell pkg-config --libs $(PACKAGES)) -lm

SOURCES = $(filter-out src/main.c,$(sort $(shell find src -name '*.c')))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)

$(BUILD)/sweepstone: $(BUILD)/src/main.o $(BUILD)/libsweepstone.a
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/libsweepstone.a: $(OBJECTS)
	rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/src/%.o: src/%.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -Wconversion -MMD -MP -c -o $@ $<

$(BUILD)/tests/unit/%: tests/unit/%.c $(BUILD)/libsweepstone.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -Itests $(LDFLAGS) -o $@ $^ $(wildcard tests/support/*.c) $(LIBS) -lcmocka -lvterm

-include $(OBJECTS:.o=.d)
