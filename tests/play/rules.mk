# The guest's test plays the watched game, which needs --wrap. Apple's linker does not have it.
WATCHED = $(BUILD)/tests/play/watched
NOT_TESTS += $(WATCHED) $(if $(filter Darwin,$(SYSTEM)),$(BUILD)/tests/play/guest)

WATCHED_CALLS = open openat fopen opendir mkstemp mkstemps realpath rename unlink remove \
	posix_spawn posix_spawnp execv execve execvp system popen newterm policy_limits

$(BUILD)/tests/play/guest: | $(WATCHED)
$(WATCHED): $(BUILD)/src/main.o
$(WATCHED): LINK_FLAGS = $(WATCHED_CALLS:%=-Wl,--wrap=%)
