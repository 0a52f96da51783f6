AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir) $(CORE_CFLAGS) \
	-DBINDIR='"$(bindir)"' -DPKGDATADIR='"$(pkgdatadir)"'
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wundef -Wvla
AM_CFLAGS = -std=c11 $(WARNINGS) $(WERROR) $(SANITIZERS)
ARFLAGS = cr
LDADD = libcore.a $(CORE_LIBS)

bin_PROGRAMS = tabletick tabletick-host
noinst_LIBRARIES = libcore.a libfront.a

# The core links with no terminal library, which tabletick-host and the tests prove.
libcore_a_SOURCES = \
	src/base/fault.c src/base/fault.h src/base/field.c src/base/limits.h src/base/list.c \
	src/base/memory.c src/base/memory.h src/base/name.c src/base/name.h src/base/number.c \
	src/base/number.h src/base/platform.c src/base/platform.h src/base/record.c \
	src/base/record.h src/base/text.c src/base/text.h \
	src/dice/chart.c src/dice/chart.h src/dice/convolve.c src/dice/distribution.c \
	src/dice/distribution.h src/dice/methods.h src/dice/notation.h src/dice/odds.c \
	src/dice/odds.h src/dice/odds_cost.c src/dice/odds_kept.c src/dice/odds_pools.c \
	src/dice/parse.c src/dice/parse_modifiers.c src/dice/power.c src/dice/power.h \
	src/dice/roll.c src/dice/roll.h src/dice/scanner.c src/dice/scanner.h src/dice/term.c \
	src/dice/write.c \
	src/rules/settings.c src/rules/settings.h \
	src/rules/intensity/cost.c src/rules/intensity/exertion.c src/rules/intensity/exertion.h \
	src/rules/intensity/growth.c src/rules/intensity/growth.h src/rules/intensity/profession.c \
	src/rules/intensity/profession.h src/rules/intensity/routine.c \
	src/rules/intensity/routine.h src/rules/intensity/trait.c src/rules/intensity/trait.h \
	src/rules/manifest/effect.c src/rules/manifest/manifestation.c \
	src/rules/manifest/manifestation.h \
	src/rules/tatha/ability.c src/rules/tatha/ability.h src/rules/tatha/collaboration.c \
	src/rules/tatha/collaboration.h src/rules/tatha/course.c src/rules/tatha/stat.c \
	src/rules/tatha/stat.h \
	src/table/avatar.c src/table/avatar.h src/table/channels.c src/table/channels.h \
	src/table/character.c src/table/character.h src/table/character_fields.c \
	src/table/conditions.c src/table/conditions.h src/table/drains.c src/table/effort.c \
	src/table/effort.h src/table/fight.c src/table/fight.h src/table/flaws.c src/table/harm.c \
	src/table/harm.h src/table/outlook.c src/table/outlook.h src/table/plan.c src/table/plan.h \
	src/table/roster.c src/table/scene.c src/table/scene.h src/table/settle.c \
	src/table/settle.h src/table/table.c src/table/table.h src/table/tick.c src/table/tick.h \
	src/table/ties.c \
	src/sheet/document.c src/sheet/document.h src/sheet/edit.c src/sheet/edit.h \
	src/sheet/export.c src/sheet/export.h src/sheet/json.c src/sheet/json.h src/sheet/load.c \
	src/sheet/load.h src/sheet/patch.c src/sheet/patch.h src/sheet/reader.c src/sheet/reader.h \
	src/sheet/shelf.c src/sheet/shelf.h src/sheet/slips.c src/sheet/slips.h src/sheet/state.c \
	src/sheet/tree.c src/sheet/tree.h src/sheet/update.c src/sheet/update.h src/sheet/value.c \
	src/store/backup.c src/store/backup.h src/store/file.c src/store/file.h \
	src/store/invites.c src/store/journal.c src/store/journal.h src/store/layout.c \
	src/store/layout.h src/store/log.c src/store/moves.c src/store/open.c src/store/presence.c \
	src/store/sql.c src/store/sql.h src/store/store.h \
	src/command/abilities.c src/command/args.c src/command/args.h src/command/collaboration.c \
	src/command/command.h src/command/conditions.c src/command/dice.c src/command/effort.c \
	src/command/lives.c src/command/manifest.c src/command/names.c src/command/professions.c \
	src/command/quantities.c src/command/report.c src/command/report.h src/command/roster.c \
	src/command/run.c src/command/seats.c src/command/sheets.c src/command/stats.c \
	src/command/time.c src/command/turns.c src/command/who.c \
	src/seat/clock.c src/seat/demo.c src/seat/demo.h src/seat/private.h src/seat/requests.c \
	src/seat/run.c src/seat/seat.c src/seat/seat.h src/seat/view.c src/seat/view.h

libfront_a_CPPFLAGS = $(AM_CPPFLAGS) $(SCREEN_CFLAGS)
libfront_a_SOURCES = \
	ui/actions.c ui/actions.h ui/decoder.c ui/decoder.h ui/editor.c ui/editor.h ui/input.c \
	ui/items.c ui/items.h ui/job.c ui/job.h ui/keyboard.c ui/keyboard.h ui/loop.c ui/loop.h \
	ui/prompt.c ui/prompt.h ui/screen.c ui/screen.h ui/terminal.c ui/terminal.h ui/ui.c \
	ui/ui.h \
	ui/draw/canvas.c ui/draw/canvas.h ui/draw/gauge.c ui/draw/gauge.h ui/draw/panel.c \
	ui/draw/panel.h ui/draw/still.c ui/draw/still.h ui/draw/theme.c ui/draw/theme.h \
	ui/pages/bestiary.c ui/pages/builder.c ui/pages/chase.c ui/pages/form.c ui/pages/form.h \
	ui/pages/form_edits.c ui/pages/full_sheet.c ui/pages/help.c ui/pages/hosting.c \
	ui/pages/log.c ui/pages/odds.c ui/pages/pages.c ui/pages/pages.h ui/pages/planner.c \
	ui/pages/preparation.c ui/pages/shaper.c ui/pages/spending.c ui/pages/text.c \
	ui/panes/chase.c ui/panes/footer.c ui/panes/header.c ui/panes/layout.c ui/panes/log.c \
	ui/panes/order.c ui/panes/overload.c ui/panes/panes.h ui/panes/party.c ui/panes/sheet.c \
	ui/panes/welcome.c \
	src/cli/calculators.c src/cli/check.c src/cli/cli.h src/cli/output.c src/cli/recap.c \
	src/cli/screens.c src/cli/script.c src/cli/subcommands.c src/cli/tables.c

tabletick_SOURCES = src/cli/main.c
tabletick_LDADD = libfront.a libcore.a $(SCREEN_LIBS) $(CORE_LIBS)

# Its own program, so that the screen doesn't pay for loading libssh.
tabletick_host_CPPFLAGS = $(AM_CPPFLAGS) $(HOST_CFLAGS)
tabletick_host_LDADD = libcore.a $(HOST_LIBS) $(CORE_LIBS)
tabletick_host_SOURCES = \
	src/host/door.c src/host/guard.c src/host/guard.h src/host/host.h src/host/key.c \
	src/host/listener.c src/host/main.c src/host/relay.c src/host/relay.h src/host/signals.c \
	src/host/visit.c

starterdir = $(pkgdatadir)/starter
dist_pkgdata_DATA = data/demo.moves
dist_starter_DATA = data/starter/professions.yaml data/starter/party.yaml data/starter/foes.yaml

# Tests

TEST_CPPFLAGS = $(AM_CPPFLAGS) $(TEST_CFLAGS) -DSOURCE_FOLDER='"$(abs_srcdir)"' \
	-DBUILD_FOLDER='"$(abs_builddir)"'

check_PROGRAMS = run-tests
TESTS = run-tests
run_tests_CPPFLAGS = $(TEST_CPPFLAGS) $(HOST_CFLAGS)
run_tests_CFLAGS = -std=c11 -Wall $(WERROR) $(SANITIZERS)
run_tests_LDADD = src/host/tabletick_host-guard.$(OBJEXT) libcore.a $(TEST_LIBS) $(CORE_LIBS)
run_tests_SOURCES = \
	tests/main.c \
	tests/support/chaos.c tests/support/chaos.h tests/support/screen.c tests/support/screen.h \
	tests/support/shell.c tests/support/shell.h tests/support/sitting.c \
	tests/support/sitting.h tests/support/terminal.c tests/support/terminal.h \
	tests/support/test.c tests/support/test.h \
	tests/base/names.c tests/base/numbers.c \
	tests/dice/counting.c tests/dice/notation.c tests/dice/odds.c \
	tests/rules/abilities.c tests/rules/collaboration.c tests/rules/drains.c \
	tests/rules/effort.c tests/rules/growth.c tests/rules/lives.c tests/rules/manifest.c \
	tests/table/fights.c tests/table/properties.c tests/table/waits.c \
	tests/sheet/limits.c tests/sheet/loading.c tests/sheet/starter.c \
	tests/command/language.c tests/command/slips.c \
	tests/store/durability.c tests/store/files.c \
	tests/seat/clock.c tests/seat/players.c \
	tests/cli/subcommands.c \
	tests/screen/keyboards.c tests/screen/pages.c tests/screen/playing.c \
	tests/screen/terminals.c \
	tests/host/guesses.c tests/host/ssh.c \
	tests/docs/examples.c

# Benchmarks and fuzzers, which are built on request

EXTRA_PROGRAMS = run-bench fuzz-dice fuzz-command fuzz-sheet
run_bench_CPPFLAGS = $(TEST_CPPFLAGS)
run_bench_LDADD = libcore.a $(TEST_LIBS) $(CORE_LIBS)
run_bench_SOURCES = \
	tests/bench/bench.h tests/bench/main.c tests/bench/measure.c tests/bench/odds.c \
	tests/bench/party.c tests/bench/screen.c tests/bench/seats.c tests/bench/tables.c \
	tests/support/terminal.c tests/support/terminal.h

.PHONY: bench
bench: all run-bench
	./run-bench $(ONLY)

fuzz_dice_SOURCES = tests/fuzz/dice.c tests/fuzz/fuzz.h
fuzz_dice_LDFLAGS = -fsanitize=fuzzer
fuzz_command_SOURCES = tests/fuzz/command.c tests/fuzz/fuzz.h
fuzz_command_CPPFLAGS = $(TEST_CPPFLAGS)
fuzz_command_LDFLAGS = -fsanitize=fuzzer
fuzz_sheet_SOURCES = tests/fuzz/sheet.c tests/fuzz/fuzz.h
fuzz_sheet_LDFLAGS = -fsanitize=fuzzer

# The manual and shell completions, whose lists come from the program's own records

noinst_PROGRAMS = generate
generate_CPPFLAGS = $(libfront_a_CPPFLAGS)
generate_LDADD = $(tabletick_LDADD)
generate_SOURCES = \
	man/generate.c man/generate.h man/roff.c man/shells.c

man_MANS = man/tabletick.1 man/tabletick-sheet.5 man/tabletick-commands.7
bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
fishdir = $(datadir)/fish/vendor_completions.d
bash_DATA = man/completions/tabletick
zsh_DATA = man/completions/_tabletick
fish_DATA = man/completions/tabletick.fish
GENERATED = $(man_MANS) $(bash_DATA) $(zsh_DATA) $(fish_DATA)
TEMPLATES = $(GENERATED:=.in)

$(GENERATED): generate$(EXEEXT) $(TEMPLATES)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && ./generate <$(srcdir)/$@.in >$@.new && mv $@.new $@

manualdir = $(docdir)/docs
dist_doc_DATA = README.md
dist_manual_DATA = \
	docs/architecture.md docs/dice.md docs/fights.md docs/install.md docs/intensity.md \
	docs/limits.md docs/lives.md docs/manifest.md docs/performance.md docs/playing-together.md \
	docs/screen.md docs/scripting.md docs/sheets.md docs/starter.md docs/tatha.md \
	docs/tutorial.md

CLEANFILES = $(GENERATED) $(EXTRA_PROGRAMS)
EXTRA_DIST = $(TEMPLATES) scripts tests/data .ci/run .clang-format .clang-tidy
