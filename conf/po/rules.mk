# The program's translations. conf/po/LANGUAGE.po is built into build/locale, if msgfmt is there.
#
#   make po                 bring the catalogues into step with the source

TRANSLATIONS = $(wildcard conf/po/*.po)
CATALOGUES = $(TRANSLATIONS:conf/po/%.po=$(BUILD)/locale/%/LC_MESSAGES/sweepstone.mo)
TEMPLATE = $(BUILD)/sweepstone.pot

.PHONY: po

$(GAME): | $(CATALOGUES)

# The game looks here last, for a DATADIR that is not beside its own folder.
$(BUILD)/src/base/language.o: SRC_FLAGS += -DLOCALEDIR="\"$$DATADIR/locale\""

$(BUILD)/locale/%/LC_MESSAGES/sweepstone.mo: conf/po/%.po | have-game
	$(Q)if command -v msgfmt >/dev/null; then mkdir -p $(@D) && msgfmt -o $@ $<; fi

$(TEMPLATE): $(filter src/%,$(CODE)) conf/po/rules.mk
	@mkdir -p $(@D)
	$(Q)xgettext --from-code=UTF-8 --no-location --no-wrap --add-comments=TRANSLATORS \
		-k_ -kN_ -kC_:1c,2 -kNC_:1c,2 -o - $(filter src/%,$^) \
		| sed '/^"POT-Creation-Date/d' >$@ && test -s $@

po: $(TEMPLATE)
	$(Q)for po in $(TRANSLATIONS); do \
		msgmerge --quiet --no-wrap $$po $(TEMPLATE) | msgattrib --no-obsolete --no-wrap \
			>$(BUILD)/merged.po && test -s $(BUILD)/merged.po && cp $(BUILD)/merged.po $$po || exit; \
	done

.PHONY: lint-po
lint: lint-po

# The first comparison finds text that lacks a translation, and the second a translation of nothing.
lint-po: $(TEMPLATE) | have-lint
	$(call say,LINT,'$(TRANSLATIONS)')
	$(Q)for po in $(TRANSLATIONS); do \
		msgfmt --check --check-accelerators='&' -o /dev/null $$po && \
		msgcmp $$po $(TEMPLATE) && msgcmp --use-untranslated $(TEMPLATE) $$po || \
		{ echo "$$po is out of step: run 'make po', and translate what is new" >&2; exit 1; }; \
	done
