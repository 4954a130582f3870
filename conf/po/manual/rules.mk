# Translations of sweepstone.6, the desktop entry and the AppStream metadata. Each language has one
# catalogue here for all three, a line in LINGUAS, and perhaps an addendum (.add) for the manual.
# `make po` merges changes of the English into the catalogues.

MANUAL_CATALOGUES = $(wildcard conf/po/manual/*.po)
ADDENDA = $(wildcard conf/po/manual/*.add)
MANUAL_TEMPLATE = $(BUILD)/manual.pot
TRANSLATED_MANUALS = $(MANUAL_CATALOGUES:conf/po/manual/%.po=$(BUILD)/man/%/sweepstone.6)
ENTRIES = sweepstone.desktop sweepstone.metainfo.xml
PO4A_MAN = --format man --option mdoc --master-charset UTF-8 --master man/sweepstone.6

all: $(TRANSLATED_MANUALS) $(ENTRIES:%=$(BUILD)/%)

# Tools are looked for in the recipes, since they may only arrive with `deps`. Without them nothing
# is made, and conf/install.sh installs the English.
$(BUILD)/man/%/sweepstone.6: conf/po/manual/%.po man/sweepstone.6 $(ADDENDA) | have-game
	@mkdir -p $(@D)
	$(Q)! command -v po4a >/dev/null || po4a-translate --no-deprecation $(PO4A_MAN) --po $< \
		$(addprefix --addendum ,$(filter $(<:.po=.add),$^)) --keep 0 \
		--localized-charset UTF-8 --localized $@

$(BUILD)/sweepstone.desktop: FORMAT = --desktop
$(BUILD)/sweepstone.metainfo.xml: FORMAT = --xml
$(ENTRIES:%=$(BUILD)/%): $(BUILD)/%: conf/% $(MANUAL_CATALOGUES) conf/po/manual/LINGUAS | have-game
	@mkdir -p $(@D)
	$(Q)! command -v msgfmt >/dev/null || msgfmt $(FORMAT) --template $< -d conf/po/manual -o $@

$(MANUAL_TEMPLATE): man/sweepstone.6 $(ENTRIES:%=conf/%) | have-language
	@mkdir -p $(@D)
	$(Q)rm -f $@ && po4a-updatepo --no-deprecation $(PO4A_MAN) --po $@
	$(Q)xgettext --join-existing -o $@ $(ENTRIES:%=conf/%)

.PHONY: po-manual
po: po-manual

po-manual: $(MANUAL_TEMPLATE)
	$(Q)for catalogue in $(MANUAL_CATALOGUES); do \
		msgmerge -q --previous --no-location --backup=none -U $$catalogue $< || exit 1; done

lint: $(MANUAL_CATALOGUES:%=$(BUILD)/lint/%.ok)

# Compared both ways: no text lacks a translation, and no translation has lost its text.
$(BUILD)/lint/conf/po/manual/%.ok: conf/po/manual/% $(MANUAL_TEMPLATE)
	$(call say,LINT,$<)
	@mkdir -p $(@D)
	$(Q)msgcmp $^ && msgcmp --use-untranslated $(MANUAL_TEMPLATE) $< || \
		{ echo "Run 'make po', and translate what is new or fuzzy."; exit 1; }
	@touch $@
