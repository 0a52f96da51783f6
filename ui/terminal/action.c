#include "ui/terminal/action.h"

#include "ui/terminal/run.h"

bool action_is_open(const Ui *ui, const Action *action)
{
    static const KeyUsers BY_STATION[] = {
        [STATION_GM] = FOR_GM, [STATION_PLAYER] = FOR_PLAYER, [STATION_WATCHER] = FOR_WATCHER};
    return action->audience & BY_STATION[ui->view->station];
}

const Action *action_for(const Ui *ui, const Action *actions, const char *key)
{
    for (const Action *action = actions; action && action->keys; action++)
        if (key_among(key, action->keys) && action_is_open(ui, action))
            return action;
    return NULL;
}

void action_take(Ui *ui, const Action *action, const char *key)
{
    if (action->about_subject && !ui_subject(ui))
        ui_say(ui, ROLE_WARNING,
               ui_is_gm(ui) ? "Nobody is at the table yet: a adds someone"
                            : "Your character is no longer at the table");
    else if (action->run)
        action->run(ui, key);
    else if (action->command)
        ui_run(ui, action->command);
    else
        prompt_open(ui, action->prompt, "");
}

bool offer_take(Ui *ui, const Offer *offer)
{
    if (offer->why_not)
        ui_say(ui, ROLE_DANGER, "%s", offer->why_not);
    else if (offer->asks == ASKS_WORDS)
        prompt_open(ui, offer->command, offer->tail ? offer->tail : "");

    else if (offer->command)
        return ui_run(ui, offer->command);
    return false;
}
