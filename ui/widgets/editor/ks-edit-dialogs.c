#include "ui/widgets/editor/ks-edit-dialogs.h"

#include "ui/model/document/ks-tile-choice.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/dialogs/ks-board-form.h"

#include <glib/gi18n-lib.h>

#define ANCHORS_A_SIDE 3
#define MAX_ENTRY_CHARS 1000
#define MAX_NOTES_CHARS 20000

/* A form is a GtkBuilder, which its dialog owns and which knows the toolbox that it is for. */
static GtkBuilder *
new_form (GtkWidget *parent, const char *id)
{
  GtkBuilder *form = gtk_builder_new ();

  g_type_ensure (KS_TYPE_BOARD_FORM);
  gtk_builder_add_objects_from_resource (form, KS_RESOURCE ("editor/ks-edit-dialogs.ui"),
                                         (const char *[]){ id, NULL }, NULL);
  g_object_set_data (G_OBJECT (form), "ks-toolbox",
                     g_object_get_data (G_OBJECT (parent), "ks-toolbox"));

  return form;
}

static KsToolbox *
get_toolbox (GtkBuilder *form)
{
  return g_object_get_data (G_OBJECT (form), "ks-toolbox");
}

static KsDocument *
get_document (GtkBuilder *form)
{
  return ks_toolbox_get_document (get_toolbox (form));
}

static const KsBoard *
get_board (GtkBuilder *form)
{
  return ks_document_get_entry (get_document (form))->board;
}

static void
present (GtkWidget *parent, GtkBuilder *form, const char *id, KsQuestion question,
         KsResponseCallback callback)
{
  question.form = GTK_WIDGET (gtk_builder_get_object (form, id));
  ks_dialog_ask (parent, &question, callback, G_OBJECT (form));
  g_object_set_data_full (G_OBJECT (gtk_widget_get_root (question.form)), "ks-form", form,
                          g_object_unref);
}

static void
add_response_cb (GObject *owner, KsResponse response)
{
  GtkBuilder *form = GTK_BUILDER (owner);
  g_autoptr (KsPack) pack = NULL;

  if (response != KS_RESPONSE_ACCEPT)
    return;

  pack = ks_board_form_make_pack (KS_BOARD_FORM (gtk_builder_get_object (form, "add")));
  ks_document_insert (get_document (form), pack);
}

static void
add_board_cb (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  GtkBuilder *form = new_form (parent, "add");

  ks_board_form_fill (KS_BOARD_FORM (gtk_builder_get_object (form, "add")), get_board (form));
  present (parent, form, "add",
           (KsQuestion){ .heading = _ ("Add a Board to the Pack"), .accept = _ ("_Add") },
           add_response_cb);
}

static void
resize_response_cb (GObject *owner, KsResponse response)
{
  GtkBuilder *form = GTK_BUILDER (owner);
  KsBoardForm *size = KS_BOARD_FORM (gtk_builder_get_object (form, "size"));
  GtkGrid *anchors = GTK_GRID (gtk_builder_get_object (form, "anchors"));

  for (int i = 0; response == KS_RESPONSE_ACCEPT && i < ANCHORS_A_SIDE * ANCHORS_A_SIDE; i++)
    {
      KsSquare anchor = { i / ANCHORS_A_SIDE, i % ANCHORS_A_SIDE };

      if (gtk_check_button_get_active (
              GTK_CHECK_BUTTON (gtk_grid_get_child_at (anchors, anchor.column, anchor.row))))
        ks_document_resize (get_document (form), ks_board_form_get_rows (size),
                            ks_board_form_get_columns (size), anchor);
    }
}

static void
resize_cb (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  static const char *const names[] = { N_ ("Top Left"),    N_ ("Top"),    N_ ("Top Right"),
                                       N_ ("Left"),        N_ ("Centre"), N_ ("Right"),
                                       N_ ("Bottom Left"), N_ ("Bottom"), N_ ("Bottom Right") };
  GtkBuilder *form = new_form (parent, "resize");
  KsBoardForm *size = KS_BOARD_FORM (gtk_builder_get_object (form, "size"));
  GtkGrid *anchors = GTK_GRID (gtk_builder_get_object (form, "anchors"));

  ks_board_form_fill (size, get_board (form));
  ks_board_form_hide_puzzle (size);
  for (int i = 0; i < ANCHORS_A_SIDE * ANCHORS_A_SIDE; i++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", gtk_grid_get_child_at (anchors, 0, 0),
                        "active", i == 0, "tooltip-text", _ (names[i]), NULL);

      ks_widget_set_accessible_name (button, _ (names[i]));
      gtk_grid_attach (anchors, button, i % ANCHORS_A_SIDE, i / ANCHORS_A_SIDE, 1, 1);
    }

  present (parent, form, "resize",
           (KsQuestion){ .heading = _ ("Resize Board"), .accept = _ ("_Resize") },
           resize_response_cb);
}

static void
scatter_response_cb (GObject *owner, KsResponse response)
{
  GtkBuilder *form = GTK_BUILDER (owner);
  GtkSpinButton *percent = GTK_SPIN_BUTTON (gtk_builder_get_object (form, "percent"));
  KsBrush brush = ks_toolbox_get_state (get_toolbox (form))->brush;
  const KsRules *rules = get_board (form)->rules;
  g_autoptr (KsBoard) board = NULL;
  KsTile tiles[KS_MAX_TILES];

  /* The file may have been reloaded, with other rules, while the dialog was open. */
  if (response != KS_RESPONSE_ACCEPT || rules != g_object_get_data (owner, "ks-rules"))
    return;

  ks_list_scatter_tiles (rules, tiles);
  brush.tile =
      tiles[adw_combo_row_get_selected (ADW_COMBO_ROW (gtk_builder_get_object (form, "tile")))];
  gtk_spin_button_update (percent);
  board = ks_paint_scatter (get_board (form), brush, gtk_spin_button_get_value_as_int (percent),
                            g_random_int ());
  ks_document_set_board (get_document (form), board);
}

static void
scatter_cb (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  GtkBuilder *form = new_form (parent, "scatter");
  const KsRules *rules = get_board (form)->rules;
  AdwComboRow *row = ADW_COMBO_ROW (gtk_builder_get_object (form, "tile"));
  KsTile tiles[KS_MAX_TILES];
  int n_tiles = ks_list_scatter_tiles (rules, tiles);

  g_object_set_data (G_OBJECT (form), "ks-rules", (gpointer) rules);
  for (int i = 0; i < n_tiles; i++)
    {
      g_autofree char *name = ks_phrase_tile (rules, tiles[i]);

      ks_combo_row_append (row, name);
      if (tiles[i] == ks_toolbox_get_state (get_toolbox (form))->brush.tile)
        adw_combo_row_set_selected (row, i);
    }

  ks_dialog_accept_on_enter (GTK_EDITABLE (gtk_builder_get_object (form, "percent")));
  present (parent, form, "scatter",
           (KsQuestion){ .heading = _ ("Scatter"),
                         .body = _ ("Paints a share of the free squares at random."),
                         .accept = _ ("_Scatter") },
           scatter_response_cb);
}

/* A very long text is shown shortened, and stays whole unless the user changes what is shown. */
static char *
choose_text (const char *typed, const char *original, int max_chars)
{
  g_autofree char *shown = ks_phrase_shorten (original, max_chars);

  return (char *) (g_strcmp0 (typed, shown) == 0 ? original : typed);
}

static char *
read_entry_row (GtkBuilder *form, const char *id, const char *original)
{
  return choose_text (gtk_editable_get_text (GTK_EDITABLE (gtk_builder_get_object (form, id))),
                      original, MAX_ENTRY_CHARS);
}

static void
fill_entry_row (GtkBuilder *form, const char *id, const char *text)
{
  GtkEditable *row = GTK_EDITABLE (gtk_builder_get_object (form, id));
  g_autofree char *shown = ks_phrase_shorten (text, MAX_ENTRY_CHARS);

  gtk_editable_set_text (row, shown ?: "");
  g_object_set (row, "activates-default", TRUE, NULL);
}

static GtkTextBuffer *
get_notes (GtkBuilder *form)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_builder_get_object (form, "notes")));
}

static GtkSwitch *
get_switch (GtkBuilder *form, const char *id)
{
  return GTK_SWITCH (gtk_builder_get_object (form, id));
}

static void
details_response_cb (GObject *owner, KsResponse response)
{
  GtkBuilder *form = GTK_BUILDER (owner);
  const KsEntry *entry = ks_document_get_entry (get_document (form));
  g_autofree char *notes = NULL;

  if (response != KS_RESPONSE_ACCEPT)
    return;

  g_object_get (get_notes (form), "text", &notes, NULL);
  ks_document_set_details (
      get_document (form),
      &(KsEntry){ .title = read_entry_row (form, "title", entry->title),
                  .author = read_entry_row (form, "author", entry->author),
                  .notes = choose_text (notes, entry->notes, MAX_NOTES_CHARS) },
      &(KsPackDetails){ .title = read_entry_row (form, "pack_title",
                                                 ks_document_get_pack (get_document (form))->title),
                        .opens_in_play = gtk_switch_get_active (get_switch (form, "opens_in_play")),
                        .has_one_author =
                            gtk_switch_get_active (get_switch (form, "one_author")) });
}

static void
details_cb (GSimpleAction *action, GVariant *parameter, gpointer parent)
{
  GtkBuilder *form = new_form (parent, "details");
  const KsEntry *entry = ks_document_get_entry (get_document (form));
  const KsPack *pack = ks_document_get_pack (get_document (form));
  g_autofree char *notes = ks_phrase_shorten (entry->notes, MAX_NOTES_CHARS);

  fill_entry_row (form, "title", entry->title);
  fill_entry_row (form, "author", entry->author);
  fill_entry_row (form, "pack_title", pack->title);
  gtk_switch_set_active (get_switch (form, "opens_in_play"), pack->opens_in_play);
  gtk_switch_set_active (get_switch (form, "one_author"), ks_pack_has_one_author (pack));
  g_object_set (gtk_builder_get_object (form, "one_author_row"), "visible",
                ks_pack_count (pack) > 1, NULL);
  gtk_text_buffer_set_text (get_notes (form), notes ?: "", -1);
  present (parent, form, "details",
           (KsQuestion){ .heading = _ ("Details"), .accept = _ ("_Apply") }, details_response_cb);
}

static const GActionEntry entries[] = {
  { .name = "add-board", .activate = add_board_cb },
  { .name = "resize", .activate = resize_cb },
  { .name = "scatter", .activate = scatter_cb },
  { .name = "details", .activate = details_cb },
};

void
ks_edit_dialogs_add (GActionMap *actions, GtkWidget *parent, KsToolbox *toolbox)
{
  g_object_set_data (G_OBJECT (parent), "ks-toolbox", toolbox);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), parent);
}

void
ks_edit_dialogs_update (GActionMap *actions, KsToolbox *toolbox, gboolean is_editing)
{
  const KsBoard *board = ks_document_get_board (ks_toolbox_get_document (toolbox));
  KsTile tiles[KS_MAX_TILES];
  gboolean can_scatter = ks_list_scatter_tiles (board->rules, tiles) > 0;

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    ks_action_set_enabled (actions, entries[i].name,
                           is_editing && (can_scatter || entries[i].activate != scatter_cb));
}
