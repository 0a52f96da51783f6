AM_CPPFLAGS = -D_GNU_SOURCE -D_DARWIN_C_SOURCE -I$(srcdir)/src -I$(srcdir) $(CORE_CFLAGS) \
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
	src/base/document.c \
	src/base/document.h \
	src/base/fault.c \
	src/base/fault.h \
	src/base/few.c \
	src/base/few.h \
	src/base/field.c \
	src/base/ids.c \
	src/base/ids.h \
	src/base/job.c \
	src/base/job.h \
	src/base/json.c \
	src/base/json.h \
	src/base/limits.h \
	src/base/list.c \
	src/base/memory.c \
	src/base/memory.h \
	src/base/merge.c \
	src/base/merge.h \
	src/base/name.c \
	src/base/name.h \
	src/base/number.c \
	src/base/number.h \
	src/base/platform/common.c \
	src/base/platform/platform.h \
	src/base/record.c \
	src/base/record.h \
	src/base/restore.c \
	src/base/schema.c \
	src/base/signals.c \
	src/base/signals.h \
	src/base/space.c \
	src/base/space.h \
	src/base/text.c \
	src/base/text.h \
	src/command/abilities.c \
	src/command/answers.c \
	src/command/answers.h \
	src/command/args.c \
	src/command/args.h \
	src/command/call.c \
	src/command/call.h \
	src/command/calls.c \
	src/command/collaboration.c \
	src/command/command.c \
	src/command/command.h \
	src/command/conditions.c \
	src/command/dice.c \
	src/command/dispatch.c \
	src/command/dispatch.h \
	src/command/effort.c \
	src/command/formulas.c \
	src/command/formulas.h \
	src/command/ground.c \
	src/command/how_to.c \
	src/command/how_to.h \
	src/command/items.c \
	src/command/lives.c \
	src/command/manifest.c \
	src/command/names.c \
	src/command/names.h \
	src/command/odds_request.c \
	src/command/odds_request.h \
	src/command/professions.c \
	src/command/pushes.c \
	src/command/pushes.h \
	src/command/quantities.c \
	src/command/quantities.h \
	src/command/roster.c \
	src/command/run.c \
	src/command/run.h \
	src/command/seats.c \
	src/command/sheets.c \
	src/command/stats.c \
	src/command/time.c \
	src/command/turns.c \
	src/command/usage.c \
	src/command/usage.h \
	src/command/who.c \
	src/command/who.h \
	src/dice/bind.c \
	src/dice/chart.c \
	src/dice/chart.h \
	src/dice/convolve.c \
	src/dice/distribution.c \
	src/dice/distribution.h \
	src/dice/explorer.c \
	src/dice/explorer.h \
	src/dice/methods.c \
	src/dice/methods.h \
	src/dice/notation.h \
	src/dice/odds.c \
	src/dice/odds.h \
	src/dice/odds_cost.c \
	src/dice/odds_cost.h \
	src/dice/odds_kept.c \
	src/dice/odds_kept.h \
	src/dice/odds_pools.c \
	src/dice/odds_pools.h \
	src/dice/parse.c \
	src/dice/parse_modifiers.c \
	src/dice/parse_modifiers.h \
	src/dice/power.c \
	src/dice/power.h \
	src/dice/roll.c \
	src/dice/roll.h \
	src/dice/scanner.c \
	src/dice/scanner.h \
	src/dice/term.c \
	src/dice/working.c \
	src/dice/working.h \
	src/dice/write.c \
	src/game/act.c \
	src/game/act.h \
	src/game/act_check.c \
	src/game/act_check.h \
	src/game/act_json.c \
	src/game/act_json.h \
	src/game/act_list.h \
	src/game/acts/act_odds.c \
	src/game/acts/act_odds.h \
	src/game/acts/call_odds.c \
	src/game/acts/call_odds.h \
	src/game/acts/calls.c \
	src/game/acts/calls.h \
	src/game/acts/clause_reader.c \
	src/game/acts/clause_reader.h \
	src/game/acts/damage.c \
	src/game/acts/damage.h \
	src/game/acts/effect.c \
	src/game/acts/effect.h \
	src/game/acts/harm.c \
	src/game/acts/harm.h \
	src/game/acts/influences.c \
	src/game/acts/influences.h \
	src/game/acts/items.c \
	src/game/acts/items.h \
	src/game/acts/readiness.c \
	src/game/acts/readiness.h \
	src/game/acts/reading.c \
	src/game/acts/reading.h \
	src/game/acts/remarks.c \
	src/game/acts/remarks.h \
	src/game/acts/resolver.c \
	src/game/acts/resolver.h \
	src/game/acts/scope.c \
	src/game/acts/scope.h \
	src/game/acts/soundness.c \
	src/game/acts/soundness.h \
	src/game/acts/sum.c \
	src/game/acts/sum.h \
	src/game/acts/targets.c \
	src/game/acts/targets.h \
	src/game/acts/typed.c \
	src/game/acts/typed.h \
	src/game/acts/uses.c \
	src/game/acts/uses.h \
	src/game/acts/verbs.c \
	src/game/acts/verbs.h \
	src/game/acts/verdict.c \
	src/game/acts/verdict.h \
	src/game/event.c \
	src/game/event.h \
	src/game/ground/aiming.c \
	src/game/ground/aiming.h \
	src/game/ground/approach.c \
	src/game/ground/approach.h \
	src/game/ground/checks.c \
	src/game/ground/checks.h \
	src/game/ground/geometry.c \
	src/game/ground/geometry.h \
	src/game/ground/hazards.c \
	src/game/ground/hazards.h \
	src/game/ground/laying.c \
	src/game/ground/laying.h \
	src/game/ground/moving.c \
	src/game/ground/moving.h \
	src/game/ground/paths.c \
	src/game/ground/paths.h \
	src/game/ground/placing.c \
	src/game/ground/placing.h \
	src/game/ground/running.c \
	src/game/ground/running.h \
	src/game/ground/shoves.c \
	src/game/ground/shoves.h \
	src/game/ground/survey.c \
	src/game/ground/survey.h \
	src/game/intensity/avatar.c \
	src/game/intensity/avatar.h \
	src/game/intensity/burst_table.c \
	src/game/intensity/burst_table.h \
	src/game/intensity/chase.c \
	src/game/intensity/chase.h \
	src/game/intensity/checks.c \
	src/game/intensity/checks.h \
	src/game/intensity/cost.c \
	src/game/intensity/effort.c \
	src/game/intensity/effort.h \
	src/game/intensity/exertion.c \
	src/game/intensity/exertion.h \
	src/game/intensity/growth.c \
	src/game/intensity/growth.h \
	src/game/intensity/lives.c \
	src/game/intensity/lives.h \
	src/game/intensity/outlook.c \
	src/game/intensity/outlook.h \
	src/game/intensity/points.c \
	src/game/intensity/points.h \
	src/game/intensity/profession.c \
	src/game/intensity/profession.h \
	src/game/intensity/routine.c \
	src/game/intensity/routine.h \
	src/game/intensity/ties.c \
	src/game/intensity/ties.h \
	src/game/intensity/trait.c \
	src/game/intensity/trait.h \
	src/game/making/grants.c \
	src/game/making/grants.h \
	src/game/making/making.c \
	src/game/making/making.h \
	src/game/manifest/casting.c \
	src/game/manifest/casting.h \
	src/game/manifest/manifestation.c \
	src/game/manifest/manifestation.h \
	src/game/play.c \
	src/game/play.h \
	src/game/reports.c \
	src/game/reports.h \
	src/game/revision.c \
	src/game/revision.h \
	src/game/roster.c \
	src/game/roster.h \
	src/game/scene.c \
	src/game/scene.h \
	src/game/settle.c \
	src/game/settle.h \
	src/game/state/ability.c \
	src/game/state/ability.h \
	src/game/state/area.c \
	src/game/state/area.h \
	src/game/state/changes.c \
	src/game/state/changes.h \
	src/game/state/character.c \
	src/game/state/character.h \
	src/game/state/character_fields.c \
	src/game/state/compilers.c \
	src/game/state/compilers.h \
	src/game/state/gives.c \
	src/game/state/gives.h \
	src/game/state/maps.c \
	src/game/state/maps.h \
	src/game/state/named_condition.c \
	src/game/state/named_condition.h \
	src/game/state/recipe.c \
	src/game/state/recipe.h \
	src/game/state/settings.c \
	src/game/state/settings.h \
	src/game/state/sheet.h \
	src/game/state/stat.c \
	src/game/state/stat.h \
	src/game/state/table.c \
	src/game/state/table.h \
	src/game/state/validate.c \
	src/game/state/validate.h \
	src/game/state/when.c \
	src/game/state/when.h \
	src/game/summons.c \
	src/game/summons.h \
	src/game/tatha/boost.c \
	src/game/tatha/boost.h \
	src/game/tatha/channels.c \
	src/game/tatha/channels.h \
	src/game/tatha/collaboration.c \
	src/game/tatha/collaboration.h \
	src/game/tatha/groups.c \
	src/game/tatha/groups.h \
	src/game/tatha/overpowering.c \
	src/game/tatha/overpowering.h \
	src/game/tatha/plan.c \
	src/game/tatha/plan.h \
	src/game/tatha/together.c \
	src/game/tatha/together.h \
	src/game/teams.c \
	src/game/teams.h \
	src/game/time/conditions.c \
	src/game/time/conditions.h \
	src/game/time/drains.c \
	src/game/time/drains.h \
	src/game/time/ending.c \
	src/game/time/ending.h \
	src/game/time/expiry.c \
	src/game/time/expiry.h \
	src/game/time/forecast.c \
	src/game/time/forecast.h \
	src/game/time/lingering.c \
	src/game/time/lingering.h \
	src/game/time/order.c \
	src/game/time/order.h \
	src/game/time/skip_ahead.c \
	src/game/time/skip_ahead.h \
	src/game/time/tick.c \
	src/game/time/tick.h \
	src/game/time/timing.c \
	src/game/time/timing.h \
	src/game/time/turns.c \
	src/game/time/turns.h \
	src/game/time/waits.c \
	src/game/time/waits.h \
	src/game/triggers/allowance.c \
	src/game/triggers/allowance.h \
	src/game/triggers/answers.c \
	src/game/triggers/answers.h \
	src/game/triggers/cues.c \
	src/game/triggers/cues.h \
	src/game/triggers/reactions.c \
	src/game/triggers/reactions.h \
	src/seat/clock.c \
	src/seat/clock.h \
	src/seat/corrections.c \
	src/seat/corrections.h \
	src/seat/demo.c \
	src/seat/demo.h \
	src/seat/forms.c \
	src/seat/forms.h \
	src/seat/invites.c \
	src/seat/invites.h \
	src/seat/live_tick.c \
	src/seat/matchups.c \
	src/seat/matchups.h \
	src/seat/private.h \
	src/seat/recent.c \
	src/seat/recent.h \
	src/seat/replays.c \
	src/seat/replays.h \
	src/seat/replies.c \
	src/seat/replies.h \
	src/seat/requests.c \
	src/seat/requests.h \
	src/seat/run.c \
	src/seat/seat.c \
	src/seat/seat.h \
	src/seat/tools.c \
	src/seat/tools.h \
	src/seat/transaction.c \
	src/seat/transaction.h \
	src/seat/view.c \
	src/sheet/edit.c \
	src/sheet/edit.h \
	src/sheet/editor.c \
	src/sheet/editor.h \
	src/sheet/export.c \
	src/sheet/export.h \
	src/sheet/faults.c \
	src/sheet/faults.h \
	src/sheet/files.c \
	src/sheet/files.h \
	src/sheet/import/acts.c \
	src/sheet/import/acts.h \
	src/sheet/import/audit.c \
	src/sheet/import/audit.h \
	src/sheet/import/complete.c \
	src/sheet/import/complete.h \
	src/sheet/import/conditions.c \
	src/sheet/import/conditions.h \
	src/sheet/import/convert.c \
	src/sheet/import/convert.h \
	src/sheet/import/deed.c \
	src/sheet/import/deed.h \
	src/sheet/import/features.c \
	src/sheet/import/features.h \
	src/sheet/import/findings.c \
	src/sheet/import/findings.h \
	src/sheet/import/foundry/actor.c \
	src/sheet/import/foundry/effects.c \
	src/sheet/import/foundry/enrichers.c \
	src/sheet/import/foundry/formulas.c \
	src/sheet/import/foundry/foundry.h \
	src/sheet/import/foundry/item_v3.c \
	src/sheet/import/foundry/item_v4.c \
	src/sheet/import/foundry/items.c \
	src/sheet/import/foundry/spells.c \
	src/sheet/import/import.c \
	src/sheet/import/import.h \
	src/sheet/import/improved_initiative.c \
	src/sheet/import/inheritance.c \
	src/sheet/import/leftovers.c \
	src/sheet/import/leftovers.h \
	src/sheet/import/loose_json.c \
	src/sheet/import/loose_json.h \
	src/sheet/import/markup.c \
	src/sheet/import/markup.h \
	src/sheet/import/notes.c \
	src/sheet/import/open5e_v1.c \
	src/sheet/import/open5e_v2.c \
	src/sheet/import/patterns.c \
	src/sheet/import/patterns.h \
	src/sheet/import/prose/actions.c \
	src/sheet/import/prose/consequences.c \
	src/sheet/import/prose/late_saves.c \
	src/sheet/import/prose/limits.c \
	src/sheet/import/prose/multiattack.c \
	src/sheet/import/prose/prose.h \
	src/sheet/import/prose/spells.c \
	src/sheet/import/prose/targets.c \
	src/sheet/import/readers.h \
	src/sheet/import/spreadsheet.c \
	src/sheet/import/srd.c \
	src/sheet/import/statblock.c \
	src/sheet/import/statblock.h \
	src/sheet/import/unique_names.c \
	src/sheet/import/unique_names.h \
	src/sheet/import/unknown_shapes.c \
	src/sheet/library.c \
	src/sheet/library.h \
	src/sheet/load.c \
	src/sheet/load.h \
	src/sheet/moment.c \
	src/sheet/moment.h \
	src/sheet/reader.c \
	src/sheet/reader.h \
	src/sheet/tree.c \
	src/sheet/tree.h \
	src/sheet/value.c \
	src/sheet/yaml_hints.c \
	src/sheet/yaml_hints.h \
	src/simulate/blind_spots.c \
	src/simulate/blind_spots.h \
	src/simulate/broods.c \
	src/simulate/broods.h \
	src/simulate/cast.c \
	src/simulate/cast.h \
	src/simulate/expectation.c \
	src/simulate/expectation.h \
	src/simulate/fight.c \
	src/simulate/fight.h \
	src/simulate/footwork.c \
	src/simulate/footwork.h \
	src/simulate/forecast.c \
	src/simulate/forecast.h \
	src/simulate/matchup.c \
	src/simulate/matchup.h \
	src/simulate/means.c \
	src/simulate/means.h \
	src/simulate/omissions.c \
	src/simulate/outcomes.c \
	src/simulate/outcomes.h \
	src/simulate/repertoire.c \
	src/simulate/repertoire.h \
	src/simulate/reserves.c \
	src/simulate/reserves.h \
	src/simulate/scoring.c \
	src/simulate/scoring.h \
	src/simulate/script.c \
	src/simulate/script.h \
	src/simulate/shots.c \
	src/simulate/shots.h \
	src/simulate/simulation.c \
	src/simulate/simulation.h \
	src/simulate/situation.c \
	src/simulate/situation.h \
	src/simulate/sizing.c \
	src/simulate/tactics.c \
	src/simulate/tactics.h \
	src/simulate/teamwork.c \
	src/simulate/teamwork.h \
	src/simulate/totals.c \
	src/simulate/totals.h \
	src/simulate/use_option.c \
	src/simulate/use_option.h \
	src/simulate/weighing.c \
	src/simulate/weighing.h \
	src/simulate/worth.c \
	src/simulate/worth.h \
	src/store/backup.c \
	src/store/backup.h \
	src/store/documents.c \
	src/store/documents.h \
	src/store/events.c \
	src/store/events.h \
	src/store/file.c \
	src/store/file.h \
	src/store/invites.c \
	src/store/journal.c \
	src/store/journal.h \
	src/store/layout.c \
	src/store/layout.h \
	src/store/migrate/format_1.c \
	src/store/migrate/format_1.h \
	src/store/migrate/format_2.c \
	src/store/migrate/format_2.h \
	src/store/migrate/format_2_log.c \
	src/store/migrate/format_2_log.h \
	src/store/migrate/rewrite.c \
	src/store/migrate/rewrite.h \
	src/store/migrate/upgrade.c \
	src/store/migrate/upgrade.h \
	src/store/mode.h \
	src/store/moves.c \
	src/store/open.c \
	src/store/patch.c \
	src/store/patch.h \
	src/store/presence.c \
	src/store/revoked.c \
	src/store/revoked.h \
	src/store/rewind.c \
	src/store/rewind.h \
	src/store/sql.c \
	src/store/sql.h \
	src/store/store.h \
	src/view/advice.c \
	src/view/advice.h \
	src/view/chase.c \
	src/view/chase.h \
	src/view/describe.h \
	src/view/drafts/act_line.c \
	src/view/drafts/act_line.h \
	src/view/drafts/crafting.c \
	src/view/drafts/crafting.h \
	src/view/drafts/crafting_picks.c \
	src/view/drafts/crafting_picks.h \
	src/view/drafts/creation.c \
	src/view/drafts/creation.h \
	src/view/drafts/drafting.c \
	src/view/drafts/drafting.h \
	src/view/drafts/drafts.c \
	src/view/drafts/drafts.h \
	src/view/drafts/errand_list.h \
	src/view/drafts/errands.c \
	src/view/drafts/errands.h \
	src/view/drafts/offers.c \
	src/view/drafts/offers.h \
	src/view/drafts/plotting.c \
	src/view/drafts/plotting.h \
	src/view/drafts/real_dice.c \
	src/view/drafts/real_dice.h \
	src/view/drafts/roll_call.c \
	src/view/drafts/roll_call.h \
	src/view/drafts/shaping.c \
	src/view/drafts/shaping.h \
	src/view/entries.c \
	src/view/entries.h \
	src/view/filter.c \
	src/view/filter.h \
	src/view/json/results.c \
	src/view/json/results.h \
	src/view/json/state.c \
	src/view/json/state.h \
	src/view/json/view_json.c \
	src/view/json/view_json.h \
	src/view/json/view_patch.c \
	src/view/json/view_patch.h \
	src/view/log/account.c \
	src/view/log/account.h \
	src/view/log/briefs.c \
	src/view/log/briefs.h \
	src/view/log/causes.c \
	src/view/log/causes.h \
	src/view/log/dice_card.c \
	src/view/log/dice_card.h \
	src/view/log/dice_sums.c \
	src/view/log/dice_sums.h \
	src/view/log/difference.c \
	src/view/log/difference.h \
	src/view/log/headlines.c \
	src/view/log/headlines.h \
	src/view/log/preview.c \
	src/view/log/preview.h \
	src/view/log/recap.h \
	src/view/log/recapping.c \
	src/view/log/recapping.h \
	src/view/log/sentences.c \
	src/view/log/sentences.h \
	src/view/log/wording.c \
	src/view/log/wording.h \
	src/view/map.c \
	src/view/map.h \
	src/view/outline.c \
	src/view/outline.h \
	src/view/sheet/amounts.c \
	src/view/sheet/amounts.h \
	src/view/sheet/character.c \
	src/view/sheet/character.h \
	src/view/sheet/effects.c \
	src/view/sheet/effects.h \
	src/view/sheet/gauges.c \
	src/view/sheet/gauges.h \
	src/view/sheet/intensity.c \
	src/view/sheet/intensity.h \
	src/view/sheet/items.c \
	src/view/sheet/items.h \
	src/view/sheet/modifiers.c \
	src/view/sheet/modifiers.h \
	src/view/sheet/parts.h \
	src/view/sheet/sheet.c \
	src/view/sheet/sheet.h \
	src/view/sheet/tatha.c \
	src/view/sheet/tatha.h \
	src/view/sheet/trends.c \
	src/view/sheet/trends.h \
	src/view/suggestions.c \
	src/view/suggestions.h \
	src/view/view.c \
	src/view/view.h
if LINUX
libcore_a_SOURCES += src/base/platform/linux.c
else
libcore_a_SOURCES += src/base/platform/posix.c
endif

libfront_a_CPPFLAGS = $(AM_CPPFLAGS) $(SCREEN_CFLAGS)
libfront_a_SOURCES = \
	src/cli/calculators.c \
	src/cli/check.c \
	src/cli/cli.h \
	src/cli/forecasts.c \
	src/cli/forecasts.h \
	src/cli/output.c \
	src/cli/recap.c \
	src/cli/screens.c \
	src/cli/script.c \
	src/cli/simulate.c \
	src/cli/subcommands.c \
	src/cli/sweep.c \
	src/cli/sweep.h \
	src/cli/sweep_chart.c \
	src/cli/sweep_chart.h \
	src/cli/tables.c \
	ui/terminal/action.c \
	ui/terminal/action.h \
	ui/terminal/decoder.c \
	ui/terminal/decoder.h \
	ui/terminal/draw/bar.c \
	ui/terminal/draw/bar.h \
	ui/terminal/draw/canvas.c \
	ui/terminal/draw/canvas.h \
	ui/terminal/draw/panel.c \
	ui/terminal/draw/panel.h \
	ui/terminal/draw/qr.c \
	ui/terminal/draw/qr.h \
	ui/terminal/draw/theme.c \
	ui/terminal/draw/theme.h \
	ui/terminal/editor.c \
	ui/terminal/editor.h \
	ui/terminal/flash.c \
	ui/terminal/flash.h \
	ui/terminal/forecaster.c \
	ui/terminal/forecaster.h \
	ui/terminal/input.c \
	ui/terminal/input.h \
	ui/terminal/items.c \
	ui/terminal/items.h \
	ui/terminal/keyboard.c \
	ui/terminal/keyboard.h \
	ui/terminal/keys.c \
	ui/terminal/keys.h \
	ui/terminal/loop.c \
	ui/terminal/loop.h \
	ui/terminal/news.c \
	ui/terminal/news.h \
	ui/terminal/pages/bestiary.c \
	ui/terminal/pages/bestiary.h \
	ui/terminal/pages/builder.c \
	ui/terminal/pages/builder.h \
	ui/terminal/pages/chance.c \
	ui/terminal/pages/chance.h \
	ui/terminal/pages/chase.c \
	ui/terminal/pages/chase.h \
	ui/terminal/pages/chooser.c \
	ui/terminal/pages/chooser.h \
	ui/terminal/pages/crafter.c \
	ui/terminal/pages/crafter.h \
	ui/terminal/pages/drawing.c \
	ui/terminal/pages/drawing.h \
	ui/terminal/pages/form.c \
	ui/terminal/pages/form.h \
	ui/terminal/pages/full_sheet.c \
	ui/terminal/pages/full_sheet.h \
	ui/terminal/pages/guide.c \
	ui/terminal/pages/guide.h \
	ui/terminal/pages/help.c \
	ui/terminal/pages/help.h \
	ui/terminal/pages/history.c \
	ui/terminal/pages/history.h \
	ui/terminal/pages/hosting.c \
	ui/terminal/pages/hosting.h \
	ui/terminal/pages/log.c \
	ui/terminal/pages/log.h \
	ui/terminal/pages/map.c \
	ui/terminal/pages/map.h \
	ui/terminal/pages/odds.c \
	ui/terminal/pages/odds.h \
	ui/terminal/pages/page.c \
	ui/terminal/pages/page.h \
	ui/terminal/pages/picker.c \
	ui/terminal/pages/picker.h \
	ui/terminal/pages/planner.c \
	ui/terminal/pages/planner.h \
	ui/terminal/pages/preparation.c \
	ui/terminal/pages/preparation.h \
	ui/terminal/pages/real_dice.c \
	ui/terminal/pages/real_dice.h \
	ui/terminal/pages/roll_call.c \
	ui/terminal/pages/roll_call.h \
	ui/terminal/pages/shaper.c \
	ui/terminal/pages/shaper.h \
	ui/terminal/pages/spending.c \
	ui/terminal/pages/spending.h \
	ui/terminal/pages/text.c \
	ui/terminal/pages/text.h \
	ui/terminal/panes/chase.c \
	ui/terminal/panes/chase.h \
	ui/terminal/panes/dice.c \
	ui/terminal/panes/dice.h \
	ui/terminal/panes/footer.c \
	ui/terminal/panes/footer.h \
	ui/terminal/panes/graphs.c \
	ui/terminal/panes/graphs.h \
	ui/terminal/panes/header.c \
	ui/terminal/panes/header.h \
	ui/terminal/panes/layout.c \
	ui/terminal/panes/layout.h \
	ui/terminal/panes/log.c \
	ui/terminal/panes/log.h \
	ui/terminal/panes/map.c \
	ui/terminal/panes/map.h \
	ui/terminal/panes/order.c \
	ui/terminal/panes/order.h \
	ui/terminal/panes/overload.c \
	ui/terminal/panes/overload.h \
	ui/terminal/panes/party.c \
	ui/terminal/panes/party.h \
	ui/terminal/panes/sheet.c \
	ui/terminal/panes/sheet.h \
	ui/terminal/panes/welcome.c \
	ui/terminal/panes/welcome.h \
	ui/terminal/prompt.c \
	ui/terminal/prompt.h \
	ui/terminal/run.c \
	ui/terminal/run.h \
	ui/terminal/screen.c \
	ui/terminal/screen.h \
	ui/terminal/terminal.c \
	ui/terminal/terminal.h \
	ui/terminal/ui.c \
	ui/terminal/ui.h

tabletick_SOURCES = src/cli/main.c
tabletick_LDADD = libfront.a libcore.a $(SCREEN_LIBS) $(CORE_LIBS)

# Its own program, so that the screen doesn't pay for loading libssh.
tabletick_host_CPPFLAGS = $(AM_CPPFLAGS) $(HOST_CFLAGS)
tabletick_host_LDADD = libcore.a $(HOST_LIBS) $(CORE_LIBS)
tabletick_host_SOURCES = \
	src/host/guard.c \
	src/host/guard.h \
	src/host/listener.c \
	src/host/listener.h \
	src/host/main.c \
	src/host/ssh/door.c \
	src/host/ssh/key.c \
	src/host/ssh/relay.c \
	src/host/ssh/relay.h \
	src/host/ssh/ssh.h \
	src/host/ssh/visit.c \
	src/host/watch.c \
	src/host/watch.h \
	src/host/web/door.c \
	src/host/web/door.h \
	src/host/web/drafts.c \
	src/host/web/drafts.h \
	src/host/web/files.c \
	src/host/web/files.h \
	src/host/web/limits.h \
	src/host/web/picture.c \
	src/host/web/picture.h \
	src/host/web/place.c \
	src/host/web/place.h \
	src/host/web/response.c \
	src/host/web/response.h \
	src/host/web/routes.c \
	src/host/web/routes.h \
	src/host/web/stream.c \
	src/host/web/stream.h

webdir = $(pkgdatadir)/web
dist_web_DATA = \
	ui/web/app.js \
	ui/web/board.js \
	ui/web/bounce.js \
	ui/web/camera.js \
	ui/web/dice.js \
	ui/web/dom.js \
	ui/web/drafts.js \
	ui/web/effort.js \
	ui/web/errands.js \
	ui/web/frame.js \
	ui/web/gauges.js \
	ui/web/guide.js \
	ui/web/hero.js \
	ui/web/host.js \
	ui/web/icon.svg \
	ui/web/index.html \
	ui/web/log.js \
	ui/web/main.js \
	ui/web/map-key.js \
	ui/web/map.css \
	ui/web/map.js \
	ui/web/memory.js \
	ui/web/more.js \
	ui/web/news.js \
	ui/web/painting.js \
	ui/web/picker.js \
	ui/web/reactions.js \
	ui/web/real-dice.js \
	ui/web/sheet.js \
	ui/web/spaces.js \
	ui/web/style.css \
	ui/web/table.js \
	ui/web/taps.js \
	ui/web/teams.js \
	ui/web/television.css \
	ui/web/television.js \
	ui/web/too-old.js

starterdir = $(pkgdatadir)/starter
dist_pkgdata_DATA = data/demo.moves data/d20.yaml
dist_starter_DATA = data/starter/professions.yaml data/starter/library.yaml data/starter/party.yaml data/starter/conditions.yaml data/starter/maps.yaml data/starter/foes.yaml

# Tests

TEST_CPPFLAGS = $(AM_CPPFLAGS) $(TEST_CFLAGS) -DSOURCE_FOLDER='"$(abs_srcdir)"' \
	-DBUILD_FOLDER='"$(abs_builddir)"'

check_PROGRAMS = run-tests
TESTS = run-tests
run_tests_CPPFLAGS = $(TEST_CPPFLAGS) $(HOST_CFLAGS)
run_tests_CFLAGS = -std=c11 -Wall $(WERROR) $(SANITIZERS)
run_tests_LDADD = src/host/tabletick_host-guard.$(OBJEXT) libcore.a $(TEST_LIBS) $(CORE_LIBS)
run_tests_SOURCES = \
	tests/base/names.c \
	tests/base/numbers.c \
	tests/cli/packages.c \
	tests/cli/subcommands.c \
	tests/cli/sweeps.c \
	tests/command/language.c \
	tests/command/slips.c \
	tests/dice/counting.c \
	tests/dice/notation.c \
	tests/dice/odds.c \
	tests/docs/examples.c \
	tests/game/acts/act_odds.c \
	tests/game/acts/acts.c \
	tests/game/acts/calls.c \
	tests/game/acts/effects.c \
	tests/game/acts/items.c \
	tests/game/ground/geometry.c \
	tests/game/ground/maps.c \
	tests/game/ground/moving.c \
	tests/game/ground/terrain.c \
	tests/game/intensity/effort.c \
	tests/game/intensity/growth.c \
	tests/game/intensity/lives.c \
	tests/game/making/making.c \
	tests/game/manifest/manifest.c \
	tests/game/properties.c \
	tests/game/rules.c \
	tests/game/state/settings.c \
	tests/game/tatha/abilities.c \
	tests/game/tatha/collaboration.c \
	tests/game/time/drains.c \
	tests/game/time/fights.c \
	tests/game/time/turns.c \
	tests/game/time/waits.c \
	tests/game/triggers/d20.c \
	tests/game/triggers/reactions.c \
	tests/game/triggers/scene_properties.c \
	tests/game/triggers/summons.c \
	tests/game/triggers/triggers.c \
	tests/host/changes.c \
	tests/host/guesses.c \
	tests/host/ssh.c \
	tests/host/web.c \
	tests/main.c \
	tests/screen/fights.c \
	tests/screen/keyboards.c \
	tests/screen/making.c \
	tests/screen/maps.c \
	tests/screen/pages.c \
	tests/screen/picker.c \
	tests/screen/playing.c \
	tests/screen/reading.c \
	tests/screen/scene.c \
	tests/screen/terminals.c \
	tests/seat/clock.c \
	tests/seat/corrections.c \
	tests/seat/log.c \
	tests/seat/meant.c \
	tests/seat/players.c \
	tests/seat/privacy.c \
	tests/sheet/import_tools.c \
	tests/sheet/import_wording.c \
	tests/sheet/importing.c \
	tests/sheet/library.c \
	tests/sheet/limits.c \
	tests/sheet/loading.c \
	tests/sheet/starter.c \
	tests/simulate/duels.c \
	tests/simulate/footwork.c \
	tests/simulate/foresight.c \
	tests/simulate/more_is_no_worse.c \
	tests/simulate/replays.c \
	tests/simulate/runs.c \
	tests/simulate/staging.c \
	tests/simulate/staging.h \
	tests/simulate/tactics.c \
	tests/simulate/verdicts.c \
	tests/store/durability.c \
	tests/store/files.c \
	tests/store/formats.c \
	tests/support/chaos.c \
	tests/support/chaos.h \
	tests/support/http.c \
	tests/support/http.h \
	tests/support/screen.c \
	tests/support/screen.h \
	tests/support/shell.c \
	tests/support/shell.h \
	tests/support/sitting.c \
	tests/support/sitting.h \
	tests/support/terminal.c \
	tests/support/terminal.h \
	tests/support/test.c \
	tests/support/test.h \
	tests/view/crafting.c \
	tests/view/drafts.c \
	tests/view/effects.c \
	tests/view/events.c \
	tests/view/gauges.c \
	tests/view/headlines.c \
	tests/view/map.c \
	tests/view/recap.c

# Benchmarks and fuzzers, which are built on request

EXTRA_PROGRAMS = run-bench fuzz-dice fuzz-effect fuzz-command fuzz-sheet fuzz-import
run_bench_CPPFLAGS = $(TEST_CPPFLAGS)
run_bench_LDADD = libcore.a $(TEST_LIBS) $(CORE_LIBS)
run_bench_SOURCES = \
	tests/bench/bench.h \
	tests/bench/fights.c \
	tests/bench/ground.c \
	tests/bench/history.c \
	tests/bench/main.c \
	tests/bench/measure.c \
	tests/bench/odds.c \
	tests/bench/pages.c \
	tests/bench/party.c \
	tests/bench/screen.c \
	tests/bench/seats.c \
	tests/bench/site.c \
	tests/bench/tables.c \
	tests/support/http.c \
	tests/support/http.h \
	tests/support/terminal.c \
	tests/support/terminal.h

.PHONY: bench
bench: all run-bench
	./run-bench $(ONLY)

fuzz_dice_SOURCES = tests/fuzz/dice.c tests/fuzz/fuzz.h
fuzz_dice_LDFLAGS = -fsanitize=fuzzer
fuzz_effect_SOURCES = tests/fuzz/effect.c tests/fuzz/fuzz.h
fuzz_effect_LDFLAGS = -fsanitize=fuzzer
fuzz_command_SOURCES = tests/fuzz/command.c tests/fuzz/fuzz.h
fuzz_command_CPPFLAGS = $(TEST_CPPFLAGS)
fuzz_command_LDFLAGS = -fsanitize=fuzzer
fuzz_sheet_SOURCES = tests/fuzz/sheet.c tests/fuzz/fuzz.h
fuzz_sheet_LDFLAGS = -fsanitize=fuzzer
fuzz_import_SOURCES = tests/fuzz/import.c tests/fuzz/fuzz.h
fuzz_import_LDFLAGS = -fsanitize=fuzzer

# The manual and shell completions, whose lists come from the program's own records

noinst_PROGRAMS = generate
generate_CPPFLAGS = $(libfront_a_CPPFLAGS)
generate_LDADD = $(tabletick_LDADD)
generate_SOURCES = \
	man/generate.c \
	man/generate.h \
	man/roff.c \
	man/shells.c \
	man/types.c

man_MANS = man/tabletick.1 man/tabletick-host.1 man/tabletick-sheet.5 man/tabletick-commands.7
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

# It is kept in the source, so that the page can be checked with no build; a test compares them.
.PHONY: page-types
page-types: generate$(EXEEXT)
	./generate <$(srcdir)/man/view.d.ts.in >$(srcdir)/ui/web/view.d.ts

manualdir = $(docdir)/docs
dist_doc_DATA = CHANGELOG.md README.md
dist_manual_DATA = \
	docs/acts.md \
	docs/architecture.md \
	docs/campaign.md \
	docs/characters.md \
	docs/dice.md \
	docs/fights.md \
	docs/importing.md \
	docs/install.md \
	docs/intensity.md \
	docs/lab-intensity.md \
	docs/lab-manifest.md \
	docs/lab-tatha.md \
	docs/limits.md \
	docs/lives.md \
	docs/manifest.md \
	docs/maps.md \
	docs/performance.md \
	docs/playing-together.md \
	docs/scene.md \
	docs/screen.md \
	docs/scripting.md \
	docs/sheets.md \
	docs/simulating.md \
	docs/starter.md \
	docs/tatha.md \
	docs/tutorial.md

manual_DATA = docs/screen.png

CLEANFILES = $(GENERATED) $(EXTRA_PROGRAMS)
DISTCLEANFILES = data/web
EXTRA_DIST = $(TEMPLATES) man/view.d.ts.in ui/web/view.d.ts $(manual_DATA) scripts tests/data tests/web .ci/run .clang-format .clang-tidy \
	tests/bench/peer.js ui/web/types.d.ts package.json package-lock.json eslint.config.js tsconfig.json
