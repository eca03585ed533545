#include "ui/widgets/editor/ks-edit-actions.h"

#include "solver/generate/ks-likeness.h"
#include "ui/widgets/common/ks-actions.h"

#include <glib/gi18n-lib.h>

#define PARENT_KEY "ks-parent"

static const char *const tool_names[KS_N_TOOLS] = { "brush", "line",   "rectangle", "fill",
                                                    "pick",  "select", "lock" };
static const char *const mirror_names[] = { "none", "left-right", "top-bottom", "both" };
static const char *const transform_names[] = { "clockwise", "anticlockwise", "left-right",
                                               "top-bottom" };

/* The index of the string in @name, or -1. */
static int
find_name (const char *const *names, int n_names, GVariant *name)
{
  while (--n_names >= 0 && !g_str_equal (names[n_names], g_variant_get_string (name, NULL)))
    continue;

  return n_names;
}

static const KsBoard *
get_board (KsToolbox *toolbox)
{
  return ks_document_get_entry (ks_toolbox_get_document (toolbox))->board;
}

static const KsRules *
get_rules (KsToolbox *toolbox)
{
  return ks_document_get_board (ks_toolbox_get_document (toolbox))->rules;
}

static void
tile_cb (GSimpleAction *action, GVariant *digit, gpointer toolbox)
{
  const KsRules *rules = get_rules (toolbox);
  int number = g_variant_get_int32 (digit);

  if (number >= 1 && number <= rules->n_tiles)
    ks_toolbox_set_tile (toolbox, rules->listed_tiles[number - 1]);
}

static void
next_tile_cb (GSimpleAction *action, GVariant *direction, gpointer toolbox)
{
  const KsRules *rules = get_rules (toolbox);
  int index = ks_rules_find_listed_tile (rules, ks_toolbox_get_state (toolbox)->brush.tile) +
              (g_variant_get_int32 (direction) < 0 ? rules->n_tiles - 1 : 1);

  ks_toolbox_set_tile (toolbox, rules->listed_tiles[index % rules->n_tiles]);
}

static void
tool_cb (GSimpleAction *action, GVariant *name, gpointer toolbox)
{
  int tool = find_name (tool_names, KS_N_TOOLS, name);

  if (tool >= 0)
    ks_toolbox_set_tool (toolbox, tool);
}

static void
mirror_cb (GSimpleAction *action, GVariant *name, gpointer toolbox)
{
  int mirror = find_name (mirror_names, G_N_ELEMENTS (mirror_names), name);

  if (mirror >= 0)
    ks_toolbox_set_mirror (toolbox, mirror);
}

static void
transform_cb (GSimpleAction *action, GVariant *name, gpointer toolbox)
{
  int transform = find_name (transform_names, G_N_ELEMENTS (transform_names), name);

  if (transform < 0)
    return;

  ks_document_transform (ks_toolbox_get_document (toolbox), transform);
  if (!ks_transform_keeps_moves (transform, get_rules (toolbox)))
    ks_widget_toast (g_object_get_data (toolbox, PARENT_KEY),
                     _ ("This changes the puzzle: the moves do not turn"));
}

static void
clear_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  const KsBoard *board = get_board (toolbox);
  g_autoptr (KsBoard) cleared =
      ks_paint_area (board, (KsBrush){ .tile = KS_TILE_PLAIN }, ks_board_get_area (board));

  ks_document_set_board_and_locks (ks_toolbox_get_document (toolbox), cleared, NULL);
}

static void
unlock_all_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  ks_document_set_board_and_locks (ks_toolbox_get_document (toolbox), get_board (toolbox), NULL);
}

static void
select_all_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  ks_toolbox_select (toolbox, ks_board_get_area (get_board (toolbox)));
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  if (ks_toolbox_is_stroking (toolbox))
    ks_toolbox_abandon (toolbox);
  else
    ks_toolbox_select (toolbox, (KsArea){ 0 });
}

static void
insert_entry (KsToolbox *toolbox, const KsEntry *entry)
{
  g_autoptr (KsPack) pack = ks_pack_new_for_entry (entry);

  ks_document_insert (ks_toolbox_get_document (toolbox), pack);
}

static void
duplicate_board_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  insert_entry (toolbox, ks_document_get_entry (ks_toolbox_get_document (toolbox)));
}

static void
delete_board_cb (GSimpleAction *action, GVariant *parameter, gpointer toolbox)
{
  ks_document_remove (ks_toolbox_get_document (toolbox));
}

static void
move_board_cb (GSimpleAction *action, GVariant *offset, gpointer toolbox)
{
  KsDocument *document = ks_toolbox_get_document (toolbox);
  guint position = ks_document_get_position (document);

  ks_document_move (document, position, MAX ((int) position + g_variant_get_int32 (offset), 0));
}

static const GActionEntry entries[] = {
  { .name = "tile", .activate = tile_cb, .parameter_type = "i", .state = "1" },
  { .name = "next-tile", .activate = next_tile_cb, .parameter_type = "i" },
  { .name = "tool", .activate = tool_cb, .parameter_type = "s", .state = "''" },
  { .name = "mirror", .activate = mirror_cb, .parameter_type = "s", .state = "''" },
  { .name = "transform", .activate = transform_cb, .parameter_type = "s" },
  { .name = "clear", .activate = clear_cb },
  { .name = "unlock-all", .activate = unlock_all_cb },
  { .name = "select-all", .activate = select_all_cb },
  { .name = "cancel", .activate = cancel_cb },
  { .name = "duplicate-board", .activate = duplicate_board_cb },
  { .name = "delete-board", .activate = delete_board_cb },
  { .name = "move-board", .activate = move_board_cb, .parameter_type = "i" },
};

void
ks_edit_actions_add (GtkWidget *parent, KsToolbox *toolbox)
{
  g_object_set_data (G_OBJECT (toolbox), PARENT_KEY, parent);
  g_action_map_add_action_entries (ks_widget_get_actions (parent), entries, G_N_ELEMENTS (entries),
                                   toolbox);
}

void
ks_edit_actions_update (GActionMap *actions, KsToolbox *toolbox, gboolean is_editing)
{
  const KsToolState *state = ks_toolbox_get_state (toolbox);
  gboolean has_locks = ks_document_get_entry (ks_toolbox_get_document (toolbox))->locks != NULL;
  gboolean is_pack = ks_pack_count (ks_document_get_pack (ks_toolbox_get_document (toolbox))) > 1;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      gboolean needs_pack =
          entries[i].activate == delete_board_cb || entries[i].activate == move_board_cb;

      ks_action_set_enabled (actions, entries[i].name, is_editing && (is_pack || !needs_pack));
    }

  ks_action_set_enabled (actions, "unlock-all", is_editing && has_locks);
  ks_action_set_state (
      actions, "tile",
      g_variant_new_int32 (ks_rules_find_listed_tile (get_rules (toolbox), state->brush.tile) + 1));
  ks_action_set_state (actions, "tool", g_variant_new_string (tool_names[state->tool]));
  ks_action_set_state (actions, "mirror", g_variant_new_string (mirror_names[state->brush.mirror]));
}
