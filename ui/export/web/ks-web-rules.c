#include "ui/export/web/ks-web-rules.h"

#include "solver/rules/ks-refusal.h"
#include "ui/export/web/ks-web-art.h"
#include "ui/shared/ks-json.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  GString *json;
  const KsRules *rules;
  GArray *pictures;
  GPtrArray *refusals; /* of interned strings */
} Writer;

static void
add_picture (Writer *self, const char *key, KsWebPictureKind kind, int index)
{
  ks_json_add_int (
      self->json, key,
      ks_web_art_add (self->pictures,
                      (KsWebPicture){ .kind = kind, .rules = self->rules, .index = index }));
}

/* Adds @value, which @change has for a part of @position, or else the code of its refusal. */
static void
add_entry (Writer *self, const KsChange *change, KsPosition position, int value)
{
  if (value == KS_REFUSED)
    {
      const char *refusal = ks_explain_refusal (self->rules, change, position);
      guint index = self->refusals->len;

      if (!g_ptr_array_find (self->refusals, refusal, &index))
        g_ptr_array_add (self->refusals, (gpointer) refusal);
      value = -1 - (int) index;
    }

  ks_json_add_int (self->json, NULL, value);
}

static void
write_change (Writer *self, const KsChange *change)
{
  /* A refusal names the first part that is refused, so the earlier parts must be accepted. */
  KsPosition accepted = { 0 };

  ks_json_begin_object (self->json, "change");
  ks_json_begin_array (self->json, "forms");
  for (KsPosition at = accepted; at.form < self->rules->n_forms; at.form++)
    {
      add_entry (self, change, at, change->form_after[at.form]);
      if (change->form_after[at.form] != KS_REFUSED)
        accepted = at;
    }
  ks_json_end_array (self->json);

  ks_json_begin_array (self->json, "items");
  for (guint64 items = change->items; items != 0;)
    {
      int item = ks_take_bit (&items);

      ks_json_begin_object (self->json, NULL);
      ks_json_add_int (self->json, "item", item);
      ks_json_begin_array (self->json, "counts");
      for (KsPosition at = accepted; at.items[item] <= self->rules->items[item].most;
           at.items[item]++)
        {
          add_entry (self, change, at, change->count_after[item][at.items[item]]);
          if (change->count_after[item][at.items[item]] != KS_REFUSED)
            accepted = at;
        }
      ks_json_end_array (self->json);
      ks_json_end_object (self->json);
    }
  ks_json_end_array (self->json);
  ks_json_end_object (self->json);
}

/* Doubles @states, an array of KsWebPicture, with copies in which one more thing holds. */
static void
add_state (GArray *states, KsWebPicture holds)
{
  for (guint i = 0, count = states->len; i < count; i++)
    {
      KsWebPicture picture = g_array_index (states, KsWebPicture, i);

      picture.state.held |= holds.state.held;
      picture.state.is_collected |= holds.state.is_collected;
      picture.is_shaded |= holds.is_shaded;
      picture.is_occupied |= holds.is_occupied;
      g_array_append_val (states, picture);
    }
}

/* @first is the layer's picture while nothing holds. @sign, which it shows, may be NULL. */
static void
write_layer (Writer *self, KsWebPicture first, const KsSign *sign)
{
  g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (KsWebPicture));
  int item = sign != NULL ? ks_word_get_item (sign->word) : KS_NO_ITEM;

  g_array_append_val (states, first);
  ks_json_begin_object (self->json, NULL);
  ks_json_begin_array (self->json, "states");
  if (first.kind == KS_WEB_PICTURE_TILE)
    {
      ks_json_add_string (self->json, NULL, "shaded");
      add_state (states, (KsWebPicture){ .is_shaded = TRUE });
    }
  if (first.kind == KS_WEB_PICTURE_TILE && first.index == KS_TILE_GOAL)
    {
      ks_json_add_string (self->json, NULL, "occupied");
      add_state (states, (KsWebPicture){ .is_occupied = TRUE });
    }
  if (sign != NULL && sign->word.kind == KS_WORD_STAR)
    {
      ks_json_add_string (self->json, NULL, "collected");
      add_state (states, (KsWebPicture){ .state.is_collected = TRUE });
    }
  if (item != KS_NO_ITEM)
    {
      ks_json_add_int (self->json, NULL, item);
      add_state (states, (KsWebPicture){ .state.held = 1U << item });
    }
  ks_json_end_array (self->json);

  ks_json_begin_array (self->json, "pictures");
  for (guint i = 0; i < states->len; i++)
    ks_json_add_int (self->json, NULL,
                     ks_web_art_add (self->pictures, g_array_index (states, KsWebPicture, i)));
  ks_json_end_array (self->json);
  ks_json_end_object (self->json);
}

static void
write_layers (Writer *self, KsTile tile)
{
  const KsTileInfo *info = &self->rules->tiles[tile];
  KsWebPicture picture = { KS_WEB_PICTURE_TILE, self->rules, tile, .state.hides_corners = TRUE };
  int first_corner = ks_art_find_first_corner (info);

  write_layer (self, picture, first_corner > 0 ? &info->variant.signs[0] : NULL);
  picture.kind = KS_WEB_PICTURE_CORNER;
  for (picture.sign = first_corner; picture.sign < info->variant.n_signs; picture.sign++)
    write_layer (self, picture, &info->variant.signs[picture.sign]);
}

static void
write_tile (Writer *self, KsTile tile, gboolean is_shown)
{
  const KsTileInfo *info = &self->rules->tiles[tile];
  GString *json = self->json;

  ks_json_begin_object (json, NULL);
  ks_json_add_string (json, "letter", (char[]){ info->letter, '\0' });
  ks_json_take_string (json, "name", ks_phrase_tile (self->rules, tile));
  write_change (self, &info->change);
  ks_json_add_int (json, "cost", info->extra_cost);
  ks_json_add_boolean (json, "isHole", ks_tile_has (info, KS_WORD_HOLE));
  ks_json_add_boolean (json, "isIce", ks_tile_has (info, KS_WORD_ICE));
  ks_json_add_boolean (json, "isStar", ks_tile_has (info, KS_WORD_STAR));
  ks_json_add_boolean (json, "isPortal", ks_tile_has (info, KS_WORD_PORTAL));
  ks_json_add_boolean (json, "stopsShots", info->stops_shots);
  ks_json_add_string (json, "needsShot",
                      info->passage == KS_PASSAGE_NEEDS_SHOT ? _ (info->refusal) : NULL);
  ks_json_add_boolean (json, "hasSign", info->variant.n_signs > 0);
  ks_json_add_boolean (json, "hasLedge", info->art == KS_TILE_ART_HOLE);
  ks_json_begin_array (json, "layers");
  if (is_shown)
    write_layers (self, tile);
  ks_json_end_array (json);
  ks_json_end_object (json);
}

/* Returns the first move of the next group. */
static int
write_group (Writer *self, const KsFormInfo *form, int first)
{
  int move = first;

  ks_json_begin_object (self->json, NULL);
  if (form->details[first].change != NULL)
    write_change (self, form->details[first].change);
  else
    ks_json_add_string (self->json, "change", NULL);

  ks_json_begin_array (self->json, "leaps");
  for (; move < form->n_moves && form->details[move].group == form->details[first].group; move++)
    {
      ks_json_begin_array (self->json, NULL);
      ks_json_add_int (self->json, NULL, form->moves[move].rows);
      ks_json_add_int (self->json, NULL, form->moves[move].columns);
      ks_json_add_int (self->json, NULL, form->details[move].range);
      ks_json_end_array (self->json);
    }
  ks_json_end_array (self->json);
  ks_json_end_object (self->json);

  return move;
}

static void
write_form (Writer *self, int form)
{
  const KsFormInfo *info = &self->rules->forms[form];

  ks_json_begin_object (self->json, NULL);
  ks_json_take_string (self->json, "name", ks_phrase_piece (self->rules, form));
  ks_json_begin_array (self->json, "groups");
  for (int move = 0; move < info->n_moves;)
    move = write_group (self, info, move);
  ks_json_end_array (self->json);
  ks_json_add_string (self->json, "refusal", ks_explain_no_such_move (self->rules, form));
  add_picture (self, "picture", KS_WEB_PICTURE_PIECE, form);
  ks_json_add_boolean (self->json, "turns", info->art == KS_PIECE_ART_TANK);
  ks_json_end_object (self->json);
}

static void
write_item (Writer *self, int item)
{
  ks_json_begin_object (self->json, NULL);
  ks_json_add_int (self->json, "atStart", self->rules->items[item].at_start);
  ks_json_begin_array (self->json, "labels");
  for (int count = 0; count <= self->rules->items[item].most; count++)
    ks_json_take_string (self->json, NULL, ks_phrase_item_count (self->rules, item, count));
  ks_json_end_array (self->json);
  add_picture (self, "picture", KS_WEB_PICTURE_ITEM, item);
  ks_json_end_object (self->json);
}

static void
write_lesson (GString *json, const KsLesson *lesson)
{
  g_auto (GStrv) rows = g_strsplit (lesson->board, "\n", -1);

  ks_json_begin_object (json, NULL);
  ks_json_begin_array (json, "rows");
  for (char **row = rows; *row != NULL; row++)
    ks_json_add_string (json, NULL, *row);
  ks_json_end_array (json);
  ks_json_add_string (json, "text", _ (lesson->text));
  ks_json_end_object (json);
}

void
ks_web_rules_write (GString *json, const KsRules *rules, guint32 shown_tiles, GArray *pictures)
{
  g_autoptr (GPtrArray) refusals = g_ptr_array_new ();
  Writer self = { json, rules, pictures, refusals };

  ks_json_begin_object (json, NULL);
  ks_json_take_string (json, "name", ks_phrase_name (rules, rules->name));
  ks_json_take_string (json, "goal", ks_phrase_tile_noun (rules, KS_TILE_GOAL));
  ks_json_add_string (json, "shotRefusal", rules->can_fire ? _ (rules->shot_refusal) : NULL);

  ks_json_begin_array (json, "tiles");
  for (int tile = 0; tile < rules->n_tiles; tile++)
    write_tile (&self, (KsTile) tile, (shown_tiles >> tile & 1) != 0);
  ks_json_end_array (json);

  ks_json_begin_array (json, "forms");
  for (int form = 0; form < rules->n_forms; form++)
    write_form (&self, form);
  ks_json_end_array (json);

  ks_json_begin_array (json, "items");
  for (int item = 0; item < rules->n_items; item++)
    write_item (&self, item);
  ks_json_end_array (json);

  ks_json_begin_array (json, "refusals");
  for (guint i = 0; i < refusals->len; i++)
    ks_json_add_string (json, NULL, refusals->pdata[i]);
  ks_json_end_array (json);

  ks_json_begin_array (json, "lessons");
  for (int i = 0; i < rules->n_lessons; i++)
    write_lesson (json, &rules->lessons[i]);
  ks_json_end_array (json);
  ks_json_end_object (json);
}

void
ks_web_legend_write (GString *json, const KsRules *rules, KsRuleParts parts, GArray *pictures)
{
  static const char *const kinds[] = {
    [KS_LEGEND_PIECE] = "forms",
    [KS_LEGEND_TILE] = "tiles",
    [KS_LEGEND_ITEM] = "items",
  };
  g_autoptr (GArray) entries = ks_list_legend_entries (rules, parts);
  Writer self = { .json = json, .rules = rules, .pictures = pictures };

  ks_json_begin_object (json, "legend");
  ks_json_take_string (json, "aim", ks_phrase_aim (rules, parts));
  ks_json_take_string (json, "notes", ks_phrase_move_notes (rules, parts));
  ks_json_begin_array (json, "entries");
  for (guint i = 0; i < entries->len; i++)
    {
      const KsLegendEntry *entry = &g_array_index (entries, KsLegendEntry, i);

      ks_json_begin_object (json, NULL);
      ks_json_add_string (json, "kind", kinds[entry->kind]);
      ks_json_add_int (json, "index", entry->index);
      if (entry->kind == KS_LEGEND_PIECE)
        add_picture (&self, "diagram", KS_WEB_PICTURE_MOVES, entry->index);
      ks_json_add_string (json, "title", entry->title);
      ks_json_add_string (json, "text", entry->text);
      ks_json_end_object (json);
    }
  ks_json_end_array (json);
  ks_json_end_object (json);
}
