/* The web door: HTTP in the host's own loop. A request that would have to wait, for a lock or for
 * odds, is set aside while the others go on. */
#pragma once

#include "host/watch.h"
#include "seat/seat.h"

typedef struct WebDoor WebDoor;

/* `seat` is the GM's, and tells who is invited. The two files are NULL for plain HTTP. */
WebDoor *web_door_open(Seat *seat, int listener, const char *certificate, const char *key,
                       GError **error);
void web_door_close(WebDoor *door);
void web_door_watch(WebDoor *door, Watch *watch);
void web_door_serve(WebDoor *door, Watch *watch);
/* Shuts out those who are no longer invited, and tells the other pages what has changed. */
void web_door_catch_up(WebDoor *door);
