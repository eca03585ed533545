#include "ui/model/rules/ks-rules-editor.h"

#include "solver/rules/ks-shipped-rules.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"
#include "ui/model/rules/ks-closed-tiles.h"
#include "ui/model/rules/ks-tile-map.h"
#include "ui/shared/ks-phrases.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_BOARDS 8

struct _KsRulesEditor
{
  GObject parent_instance;

  KsToolbox *toolbox;
  KsDocument *document; /* borrowed from it */
  const KsRules *rules;
  KsDefinition *definition;
  guint n_boards;
  gboolean changes_all;
  gboolean has_chosen_boards;
  gboolean replaces_all;
  gboolean all_ways;
  int grid_reach;
  char *remark;
  KsTile remarked_brush; /* that the remark tells to paint, or KS_TILE_PLAIN */
};

G_DEFINE_FINAL_TYPE (KsRulesEditor, ks_rules_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void
remark (KsRulesEditor *self, const char *text)
{
  self->remarked_brush = KS_TILE_PLAIN;
  ks_object_update (G_OBJECT (self), "remark", text, NULL);
}

static void
tool_chosen_cb (KsRulesEditor *self)
{
  if (self->remarked_brush != KS_TILE_PLAIN &&
      self->remarked_brush != ks_toolbox_get_state (self->toolbox)->brush.tile)
    remark (self, NULL);
}

static void
entry_changed_cb (KsRulesEditor *self)
{
  const KsPack *pack = ks_document_get_pack (self->document);
  const KsRules *rules = ks_document_get_entry (self->document)->board->rules;
  guint n_boards = 0;

  remark (self, NULL);
  for (guint i = 0; i < ks_pack_count (pack); i++)
    n_boards += ks_pack_get (pack, i)->board->rules == rules;
  if (rules == self->rules && n_boards == self->n_boards)
    return;

  self->rules = rules;
  self->n_boards = n_boards;
  self->replaces_all = FALSE;
  g_clear_pointer (&self->definition, ks_definition_free);
  self->definition = ks_definition_new_editable (rules);
  if (!self->has_chosen_boards)
    self->changes_all = ks_shipped_rules_get_index (rules) < 0;
  g_signal_emit (self, changed_signal, 0);
}

static void
ks_rules_editor_finalize (GObject *object)
{
  KsRulesEditor *self = KS_RULES_EDITOR (object);

  g_clear_object (&self->toolbox);
  g_free (self->remark);
  g_clear_pointer (&self->definition, ks_definition_free);

  G_OBJECT_CLASS (ks_rules_editor_parent_class)->finalize (object);
}

static void
ks_rules_editor_class_init (KsRulesEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_rules_editor_finalize;

  changed_signal = ks_signal_new (klass, "changed", 0);
  ks_class_add_property (G_OBJECT_CLASS (klass), "remark", G_TYPE_STRING,
                         offsetof (KsRulesEditor, remark), G_PARAM_READABLE);
}

static void
ks_rules_editor_init (KsRulesEditor *self)
{
  self->all_ways = TRUE;
}

KsRulesEditor *
ks_rules_editor_new (KsToolbox *toolbox)
{
  KsRulesEditor *self = g_object_new (KS_TYPE_RULES_EDITOR, NULL);

  self->toolbox = g_object_ref (toolbox);
  self->document = ks_toolbox_get_document (toolbox);
  ks_connect (self->document, "notify::entry", entry_changed_cb, self);
  ks_connect (toolbox, "chosen", tool_chosen_cb, self);
  entry_changed_cb (self);

  return self;
}

const KsRules *
ks_rules_editor_get_rules (KsRulesEditor *self)
{
  return self->rules;
}

const KsDefinition *
ks_rules_editor_get_definition (KsRulesEditor *self)
{
  return self->definition;
}

guint
ks_rules_editor_count_boards (KsRulesEditor *self)
{
  return self->n_boards;
}

gboolean
ks_rules_editor_get_changes_all (KsRulesEditor *self)
{
  return self->changes_all;
}

void
ks_rules_editor_set_changes_all (KsRulesEditor *self, gboolean changes_all)
{
  self->has_chosen_boards |= changes_all != self->changes_all;
  self->changes_all = changes_all;
}

gboolean
ks_rules_editor_get_replaces_all (KsRulesEditor *self)
{
  return self->replaces_all;
}

void
ks_rules_editor_set_replaces_all (KsRulesEditor *self, gboolean replaces_all)
{
  self->replaces_all = replaces_all;
}

int
ks_rules_editor_get_grid_reach (KsRulesEditor *self)
{
  return self->grid_reach;
}

void
ks_rules_editor_set_grid_reach (KsRulesEditor *self, int reach)
{
  self->grid_reach = reach;
}

gboolean
ks_rules_editor_get_all_ways (KsRulesEditor *self)
{
  return self->all_ways;
}

void
ks_rules_editor_set_all_ways (KsRulesEditor *self, gboolean all_ways)
{
  self->all_ways = all_ways;
}

const char *
ks_rules_editor_get_remark (KsRulesEditor *self)
{
  return self->remark;
}

void
ks_rules_editor_withdraw_remark (KsRulesEditor *self)
{
  remark (self, NULL);
}

static gboolean
fits (const KsBoard *board, int max_side)
{
  return MAX (board->rows, board->columns) <= max_side;
}

static gboolean
check_shown_board_fits (KsRulesEditor *self, int max_side)
{
  g_autofree char *text = NULL;

  if (fits (ks_document_get_entry (self->document)->board, max_side))
    return TRUE;

  text = g_strdup_printf (_ ("Such rules allow at most %d squares a side; resize the board first"),
                          max_side);
  remark (self, text);

  return FALSE;
}

/* What a change of rules did that may not be in view. */
typedef struct
{
  guint n_erased;
  guint n_too_large;
  guint n_losers;                 /* boards that lost squares */
  guint losers[MAX_NAMED_BOARDS]; /* the positions of the first of them */
} Losses;

static char *
describe_losses (KsRulesEditor *self, const Losses *losses)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  if (losses->n_losers == 1 && losses->losers[0] == ks_document_get_position (self->document))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u square lost its tile; Undo brings it back",
                     "%u squares lost their tiles; Undo brings them back", losses->n_erased),
        losses->n_erased);

  for (guint i = 0; i < MIN (losses->n_losers, MAX_NAMED_BOARDS); i++)
    g_string_append_printf (numbers, "%s%u", i > 0 ? ", " : "", losses->losers[i] + 1);
  if (losses->n_losers > MAX_NAMED_BOARDS)
    g_string_append (numbers, ", …");

  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Board %s lost squares (%u in all); Undo brings them back",
                   "Boards %s lost squares (%u in all); Undo brings them back", losses->n_losers),
      numbers->str, losses->n_erased);
}

static void
report (KsRulesEditor *self, KsTile new_tile, const Losses *losses)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *name = ks_phrase_tile (self->rules, new_tile);
  g_autofree char *text = NULL;
  char *contradiction = NULL;

  for (int tile = 0; tile < self->rules->n_tiles && contradiction == NULL; tile++)
    contradiction = ks_explain_contradiction (self->rules, (KsTile) tile);

  if (contradiction != NULL)
    g_ptr_array_add (lines, contradiction);
  if (losses->n_erased > 0)
    g_ptr_array_add (lines, describe_losses (self, losses));
  if (losses->n_too_large > 0)
    g_ptr_array_add (
        lines,
        g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u board is too large, and keeps its rules",
                                      "%u boards are too large, and keep their rules",
                                      losses->n_too_large),
                         losses->n_too_large));
  if (new_tile != KS_TILE_PLAIN)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Paint “%s” on the board (F6)"), name));

  if (lines->len == 0)
    return;

  text = g_strjoinv ("\n", (char **) lines->pdata);
  remark (self, text);
  self->remarked_brush = new_tile;
}

/* @new_tile becomes the brush, unless it is KS_TILE_PLAIN. */
static void
convert_boards (KsRulesEditor *self, const KsTileMap *map, gboolean all_boards, KsTile new_tile)
{
  g_autoptr (KsPack) pack = ks_pack_copy (ks_document_get_pack (self->document));
  guint shown = ks_document_get_position (self->document);
  Losses losses = { 0 };

  for (guint i = 0; i < ks_pack_count (pack); i++)
    {
      KsEntry *entry = pack->entries->pdata[i];
      guint n_erased = 0;

      if (entry->board->rules != self->rules || (i != shown && !all_boards))
        continue;

      if (!fits (entry->board, map->rules->max_side))
        {
          losses.n_too_large++;
          continue;
        }

      pack->entries->pdata[i] = ks_tile_map_convert (map, entry, &n_erased);
      ks_entry_unref (entry);
      if (n_erased > 0 && losses.n_losers < MAX_NAMED_BOARDS)
        losses.losers[losses.n_losers] = i;
      losses.n_losers += n_erased > 0;
      losses.n_erased += n_erased;
    }

  ks_document_set_pack (self->document, pack);
  if (new_tile != KS_TILE_PLAIN)
    ks_toolbox_set_tile (self->toolbox, new_tile);
  report (self, new_tile, &losses);
}

/* The first tile that no old one turns into, or KS_TILE_PLAIN. */
static KsTile
find_new_tile (KsRulesEditor *self, const KsTileMap *map)
{
  for (int tile = KS_N_COMMON_TILES; tile < map->rules->n_tiles; tile++)
    if (memchr (map->tiles, tile, self->rules->n_tiles) == NULL)
      return (KsTile) tile;

  return KS_TILE_PLAIN;
}

static gboolean
apply (KsRulesEditor *self, const KsDefinition *definition)
{
  g_autoptr (GError) error = NULL;
  const KsRules *rules;
  KsTileMap map;

  if (!check_shown_board_fits (self, KS_MAX_USER_SIDE))
    return FALSE;

  rules = ks_definition_check (definition, &error) ? ks_rules_intern (definition, &error) : NULL;
  if (rules == NULL)
    {
      remark (self, error->message);
      return FALSE;
    }

  map = ks_tile_map_by_letters (self->rules, rules);
  convert_boards (self, &map, self->changes_all, find_new_tile (self, &map));

  return TRUE;
}

KsRulesEdit
ks_rules_editor_begin (KsRulesEditor *self)
{
  return (KsRulesEdit){ ks_definition_copy (self->definition), NULL };
}

gboolean
ks_rules_editor_commit (KsRulesEditor *self, KsRulesEdit *edit)
{
  g_autoptr (KsDefinition) definition = g_steal_pointer (&edit->definition);
  g_autoptr (GError) error = g_steal_pointer (&edit->error);

  if (error != NULL)
    {
      remark (self, error->message);
      return FALSE;
    }

  /* An edit that changes nothing must not turn shipped rules into a copy. */
  return ks_definition_equal (definition, self->definition) || apply (self, definition);
}

gboolean
ks_rules_editor_start_from (KsRulesEditor *self, const KsRules *rules, gboolean all_boards)
{
  KsTileMap map = ks_tile_map_by_words (self->rules, rules);

  if (!check_shown_board_fits (self, rules->max_side))
    return FALSE;

  if (rules != self->rules)
    convert_boards (self, &map, all_boards, KS_TILE_PLAIN);

  return TRUE;
}

gboolean
ks_rules_editor_make_copy (KsRulesEditor *self)
{
  return apply (self, self->definition);
}
