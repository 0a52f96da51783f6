/* Commands about the sitting itself: looking, noting, taking back, and inviting. */
#include "command/args.h"
#include "command/dispatch.h"
#include "command/how_to.h"
#include "command/quantities.h"
#include "command/who.h"
#include "view/entries.h"
#include "view/json/state.h"
#include "view/outline.h"
#include "view/sheet/character.h"

static bool read_count(Call *call, RequestKind kind, Whole usual)
{
    call->request = (Request){.kind = kind, .number = usual};
    return (usual && !arg_more(call)) ||
           arg_whole(call, usual ? "the count of moves" : "the move's number in history",
                     (Range){1, LIMIT_REACH}, &call->request.number);
}

static bool undo(Call *call)
{
    return read_count(call, REQUEST_UNDO, 1) &&
           (call->request.number == 1 || call->scene.actor == VIEWER_GM ||
            reject(call, "Only the GM can undo several moves"));
}

static bool history(Call *call)
{
    enum { USUAL = 20 };
    return read_count(call, REQUEST_HISTORY, USUAL);
}

static bool retract(Call *call)
{
    return read_count(call, REQUEST_CORRECT, 0);
}

static bool amend(Call *call)
{
    if (!read_count(call, REQUEST_CORRECT, 0))
        return false;
    call->request.text = arg_rest(call, "the new command");
    return call->request.text != NULL;
}

static bool redo(Call *call)
{
    call->request.kind = REQUEST_REDO;
    return true;
}

static bool note(Call *call)
{
    const char *text = arg_rest(call, "the text");
    return text && play(call, ACT_NOTE, .name = text);
}

static bool whisper(Call *call)
{
    const bool to_gm = arg_keyword(call, "gm");
    if (to_gm)
        arg_sign(call, ',');
    const GPtrArray *those = to_gm ? NULL : arg_characters(call);
    const char *text = to_gm || those ? arg_rest(call, "the text") : NULL;
    if (!text || to_gm)
        return text && play(call, ACT_WHISPER, .name = text);
    EACH (const Character, who, those)
        if (!play(call, ACT_WHISPER, .other = who->id, .name = text))
            return false;
    return true;
}

static bool session(Call *call)
{
    const char *title = *word_at(call, call->at, "").start ? arg_rest(call, "the title") : NULL;
    return play(call, ACT_SESSION, .name = title);
}

static bool secret(Call *call)
{
    const Command *command = arg_command(call);
    if (!command)
        return false;
    if (!(command->flags & MAY_BE_SECRET))
        return reject(call, "Only roll, note and afflict can be secret");
    if (!command_is_open_to(command, station_of(call->scene.actor)))
        return reject(call, "Only the GM can use %s", command->name);
    call->secret = true;
    return call_dispatch(call, command);
}

static bool show(Call *call)
{
    const GPtrArray *those = NULL;
    if (arg_more(call) && !(those = arg_all_characters(call)))
        return false;
    if (!those)
        table_outline(call->sight, call->answer);
    for (guint i = 0; those && i < those->len; i++) {
        SheetView *sheet = sheet_describe(call->sight, those->pdata[i]);
        outline_add_heading(call->answer, sheet->title);
        sheet_outline(sheet, call->answer);
        record_free(&sheet->record);
    }
    call_set_result(call, state_to_json(call->sight, call->scene.live, those));
    return true;
}

static const char *usage_of(Call *call, const Command *command)
{
    return call_keep(call,
                     g_strconcat(command->name, *command->usage ? " " : "", command->usage, NULL));
}

/* Returns whether any was found. */
static bool tell_how_to(Call *call, const char *sought)
{
    const guint before = call->answer->len;
    for (const HowTo *job = HOW_TOS; job->words && !call->completing; job++)
        if (how_to_is_found(job, sought, station_of(call->scene.actor)))
            outline_add(call->answer, 0, "%s", job->text);
    return call->answer->len > before;
}

static bool help(Call *call)
{
    if (arg_more(call)) {
        const char *sought = call->at;
        const Command *command = arg_command(call);
        const bool exact = command && name_equal(command->name, sought);
        if (!exact && tell_how_to(call, sought)) {
            g_clear_error(&call->scene.error);
            call->at = sought + strlen(sought);
            return true;
        }
        if (!command)
            return false;
        outline_add_heading(call->answer, usage_of(call, command));
        outline_add(call->answer, 1, "%s%s", command->help,
                    command->flags & FOR_PLAYERS ? " Players may use it." : "");
        outline_add(call->answer, 1, "Example: %s", command->example);
        return true;
    }
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        bool titled = false;
        for (const Command *command = (*group)->commands; command->name; command++) {
            if (!command_is_open_to(command, station_of(call->scene.actor)))
                continue;
            if (!titled)
                outline_add_heading(call->answer, (*group)->title);
            titled = true;
            outline_add(call->answer, 1, "%s", usage_of(call, command));
        }
    }
    return true;
}

/* A character whose name is "watcher" keeps it. */
static bool read_guest(Call *call, RequestKind kind)
{
    call->request = (Request){.kind = kind, .number = VIEWER_WATCHER};
    g_autoptr(GArray) namesakes =
        names_matching(call_keep_list(call, list_names(call_visible(call))), "watcher");
    if (namesakes->len == 0 && arg_keyword(call, "watcher"))
        return true;
    const GPtrArray *subjects = arg_subjects(call);
    if (!subjects)
        return false;
    const Character *who = subjects->pdata[0];
    call->request.number = who->id;
    return kind == REQUEST_REVOKE || who->side == SIDE_PARTY ||
           reject(call, "Only the party have seats, and %s is a foe", who->name);
}

static bool invite(Call *call)
{
    return read_guest(call, REQUEST_INVITE);
}

static bool revoke_seat(Call *call)
{
    return read_guest(call, REQUEST_REVOKE);
}

static const Command COMMANDS[] = {
    {"history", "[N]", "List the latest moves, counting back from 1.", "history", COMMAND_QUERY,
     .run = history},

    {"amend", "N COMMAND",
     "Replace one of the last 100 moves, back to the last load. It and the later ones keep their "
     "dice.",
     "amend 1 hit Hale 3", COMMAND_CORRECTION, .run = amend},
    {"retract", "N",
     "Take back one of the last 100 moves, back to the last load. The later ones keep their dice.",
     "retract 2", COMMAND_CORRECTION, .run = retract},
    {"undo", "[N]",
     "Take back the latest move, or N of them. A player may, if it is theirs and rolled nothing.",
     "undo", COMMAND_REQUEST, FOR_PLAYERS, .run = undo},
    {"redo", "", "Make an undone move again, with the same dice.", "redo", COMMAND_REQUEST,
     .run = redo},
    {"note", "TEXT", "Write in the log.", "note The bridge is burning",
     .flags = FOR_PLAYERS | MAY_BE_SECRET, .run = note},
    {"secret", "COMMAND", "Make a roll, note or afflict that only you and the GM see.",
     "secret roll 1d20+4 stealth", .flags = FOR_PLAYERS, .run = secret},
    {"whisper", "WHO TEXT", "Say something to one player, or to gm. The GM reads every whisper.",
     "whisper Odile The ferryman is lying", .flags = FOR_PLAYERS | THEN_TEXT, .run = whisper},
    {"session", "[TITLE]", "Start the next game session, for the log and the recap.",
     "session The Sunken Chapel", .run = session},
    {"show", "[WHO]", "Show the table, or a character's whole sheet.", "show Hale", COMMAND_QUERY,
     FOR_PLAYERS, .run = show},
    {"help", "[COMMAND]", "List the commands, or explain one.", "help afflict", COMMAND_QUERY,
     FOR_PLAYERS, .run = help},
    {"invite", "WHO | watcher",
     "Give a player a link for their phone, and a code for ssh. A watcher's only shows the table.",
     "invite Odile", COMMAND_REQUEST, ONE_SUBJECT, .run = invite},
    {"revoke", "WHO | watcher", "Withdraw a link and a code, and end their seats at once.",
     "revoke Odile", COMMAND_REQUEST, ONE_SUBJECT, .run = revoke_seat},
    {0},
};
const CommandGroup SEAT_COMMANDS = {"The sitting", COMMANDS};
