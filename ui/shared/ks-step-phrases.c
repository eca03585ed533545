#include "ui/shared/ks-step-phrases.h"

#include "ui/shared/ks-phrases.h"
#include "ui/shared/ks-sentences.h"
#include "ui/shared/ks-step-events.h"

#include <glib/gi18n-lib.h>

/* A long skid can have hundreds. */
#define MAX_EVENTS 8

static void
append_take (GString *text, char *phrase)
{
  ks_sentences_add_part (text, "%s", phrase);
  g_free (phrase);
}

static char *
phrase_event (const KsRules *rules, const KsStepEvent *event)
{
  g_autofree char *name = NULL;

  if (event->item == KS_NO_ITEM)
    return g_strdup (_ ("Collects a star"));

  name = ks_phrase_item_noun (rules, event->item);
  if (ks_rules_item_is_switch (rules, event->item))
    return g_strdup_printf (event->change > 0 ? _ ("Turns %s on") : _ ("Turns %s off"), name);
  if (rules->items[event->item].most == 1)
    return g_strdup_printf (event->change > 0 ? _ ("Picks up the %s") : _ ("Spends the %s"), name);

  /* Translators: an item and how many of it, as in "Picks up shell × 2". */
  return g_strdup_printf (event->change > 0 ? _ ("Picks up %s × %d") : _ ("Spends %s × %d"), name,
                          ABS (event->change));
}

char *
ks_phrase_step_events (const KsRoute *route, const KsStep *step)
{
  const KsRules *rules = ks_route_get_rules (route);
  g_autoptr (GArray) events = ks_route_list_events (route, step);
  g_autofree char *form = ks_phrase_name (rules, rules->forms[step->position.form].name);
  GString *text = g_string_new (NULL);

  if (step->skids > 0)
    ks_sentences_add_part (text, _ ("Skids"));
  for (guint i = 0; i < MIN (events->len, MAX_EVENTS); i++)
    append_take (text, phrase_event (rules, &g_array_index (events, KsStepEvent, i)));
  if (events->len > MAX_EVENTS)
    ks_sentences_add_part (text, "…");
  if (!ks_square_equal (ks_step_get_landing (step), step->position.square))
    ks_sentences_add_part (text, _ ("Goes through a portal"));
  if (ks_step_transforms (step))
    /* Translators: the name of a form, as in "Becomes Mini-bishop". */
    ks_sentences_add_part (text, _ ("Becomes %s"), form);
  if (step->cost > 1)
    append_take (text, ks_phrase_moves (step->cost));

  return g_string_free (text, text->len == 0);
}

char *
ks_phrase_step (const KsRoute *route, const KsStep *step)
{
  const KsRules *rules = ks_route_get_rules (route);
  g_autofree char *events = ks_phrase_step_events (route, step);
  g_autofree char *form = ks_phrase_piece (rules, step->position.form);

  if (rules->n_forms == 1 || ks_step_transforms (step))
    return g_steal_pointer (&events);

  return g_strjoin (" · ", form, events, NULL);
}
