#include "ui/widgets/library/ks-library.h"

#include "ui/model/ks-bookcase.h"
#include "ui/model/ks-maker.h"
#include "ui/widgets/common/ks-accessible.h"
#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-dialog.h"
#include "ui/widgets/common/ks-file-chooser.h"
#include "ui/widgets/common/ks-index-list.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/library/ks-puzzle-card.h"

#include <glib/gi18n-lib.h>

#define MAX_OWN_PACKS 12

typedef enum
{
  SOURCE_NONE,
  SOURCE_SHELF,
  SOURCE_ENDLESS,
} Source;

struct _KsLibrary
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkListBox *packs;
  GtkWidget *spinner;
  AdwComboRow *endless_puzzle;
  AdwComboRow *endless_difficulty;
  GtkLabel *shelf_title;
  KsIndexList *cards;

  KsProgress *progress;
  KsMaker *maker;
  KsBookcase *bookcase;
  gboolean wants_first;  /* The first puzzle was asked for before the packs were in. */
  gboolean wants_newest; /* The user has just added a pack. */
  guint open_shelf;
  gboolean was_complete; /* Every puzzle on that shelf had been solved, when last looked at. */
  Source source;
  guint position;
};

G_DEFINE_FINAL_TYPE (KsLibrary, ks_library, ADW_TYPE_BIN)

static guint chosen_signal;

static const KsShelf *
get_open_shelf (KsLibrary *self)
{
  return ks_bookcase_get (self->bookcase, self->open_shelf);
}

static gboolean
is_complete (KsLibrary *self)
{
  const KsShelf *shelf = get_open_shelf (self);

  return ks_shelf_count_solved (shelf, self->progress) == ks_pack_count (shelf->pack);
}

static void
open_shelf (KsLibrary *self, guint index)
{
  ks_index_list_reset (self->cards, 0);
  self->open_shelf = index;
  gtk_label_set_text (self->shelf_title, get_open_shelf (self)->title);
  ks_index_list_reset (self->cards, ks_pack_count (get_open_shelf (self)->pack));
  gtk_stack_set_visible_child_name (self->pages, "shelf");
}

static void
choose (KsLibrary *self, guint position)
{
  ks_library_leave (self);
  self->source = SOURCE_SHELF;
  self->position = position;
  self->was_complete = is_complete (self);
  g_signal_emit (self, chosen_signal, 0, ks_pack_get (get_open_shelf (self)->pack, position));
}

static GtkWidget *
new_pack_row (KsLibrary *self, const KsShelf *shelf)
{
  guint count = ks_pack_count (shelf->pack);
  guint n_solved = ks_shelf_count_solved (shelf, self->progress);
  g_autofree char *title = g_markup_escape_text (shelf->title, -1);
  g_autofree char *solved = g_strdup_printf (_ ("%u of %u solved"), n_solved, count);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", solved,
                                    "title-lines", 1, "activatable", TRUE, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) n_solved / count,
                                 "valign", GTK_ALIGN_CENTER, NULL);

  ks_widget_set_accessible_name (bar, solved);
  adw_action_row_add_suffix (row, bar);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));

  return GTK_WIDGET (row);
}

static void
update_packs (KsLibrary *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->packs, 0)) != NULL)
    gtk_list_box_remove (self->packs, GTK_WIDGET (row));
  for (guint i = 0; i < ks_bookcase_count (self->bookcase); i++)
    gtk_list_box_append (self->packs, new_pack_row (self, ks_bookcase_get (self->bookcase, i)));

  ks_index_list_reset (self->cards, g_list_model_get_n_items (G_LIST_MODEL (self->cards)));
}

static void
progress_changed_cb (KsLibrary *self)
{
  g_autofree char *praise = NULL;

  update_packs (self);
  if (self->source != SOURCE_SHELF || self->was_complete || !is_complete (self))
    return;

  self->was_complete = TRUE;
  praise =
      g_strdup_printf (_ ("Well done! You have solved all of “%s”."), get_open_shelf (self)->title);
  ks_widget_invite (GTK_WIDGET (self), praise, _ ("All Packs"), "win.show-packs");
}

static void
loaded_cb (KsLibrary *self, const GError *error)
{
  gboolean wants_newest = self->wants_newest;

  self->wants_newest = FALSE;
  self->source = self->source == SOURCE_SHELF ? SOURCE_NONE : self->source;
  ks_index_list_reset (self->cards, 0);
  gtk_stack_set_visible_child_name (self->pages, "packs");
  update_packs (self);

  if (wants_newest && error != NULL)
    ks_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pack"), error);
  else if (wants_newest)
    open_shelf (self, ks_bookcase_count_built_in (self->bookcase));
  else if (self->wants_first)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.first-puzzle", NULL);
}

static void
load (KsLibrary *self)
{
  g_auto (GStrv) own_uris = g_settings_get_strv (ks_get_settings (), "own-packs");

  ks_bookcase_load (self->bookcase, "resource://" KS_RESOURCE ("packs"), own_uris);
}

static void
pack_chosen_cb (GObject *owner, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri == NULL)
    return;

  ks_settings_put_first ("own-packs", uri, MAX_OWN_PACKS);
  KS_LIBRARY (owner)->wants_newest = TRUE;
  load (KS_LIBRARY (owner));
}

static void
add_pack_cb (KsLibrary *self)
{
  ks_choose_file (GTK_WIDGET (self),
                  &(KsChoice){ .kind = KS_CHOOSE_TO_OPEN, .title = _ ("Play a Pack") },
                  pack_chosen_cb, G_OBJECT (self));
}

static void
pack_activated_cb (KsLibrary *self, GtkListBoxRow *row)
{
  self->source = SOURCE_NONE;
  open_shelf (self, gtk_list_box_row_get_index (row));
}

static void
back_cb (KsLibrary *self)
{
  gtk_stack_set_visible_child_name (self->pages, "packs");
}

static void
show_packs_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  back_cb (user_data);
  gtk_widget_activate_action (user_data, "win.show-library", NULL);
}

static void
setup_cb (KsLibrary *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (KS_TYPE_PUZZLE_CARD, NULL));
}

static void
bind_cb (KsLibrary *self, GtkListItem *item)
{
  const KsShelf *shelf = get_open_shelf (self);
  guint position = gtk_list_item_get_position (item);

  ks_puzzle_card_show (KS_PUZZLE_CARD (gtk_list_item_get_child (item)),
                       ks_pack_get (shelf->pack, position), position,
                       ks_progress_get_best (self->progress, shelf->names[position]));
}

static void
make (KsLibrary *self, Source source, KsGenerateRequest request, const char *title)
{
  self->source = source;
  ks_maker_start (self->maker, request, title);
  gtk_widget_set_visible (self->spinner, TRUE);
}

static void
made_cb (KsLibrary *self)
{
  gtk_widget_set_visible (self->spinner, FALSE);
  if (ks_maker_get_entry (self->maker) != NULL)
    g_signal_emit (self, chosen_signal, 0, ks_maker_get_entry (self->maker));
  else
    ks_widget_toast (GTK_WIDGET (self), ks_maker_get_message (self->maker));
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  make (user_data, SOURCE_NONE, ks_request_daily_puzzle (today), _ ("Daily Puzzle"));
}

static void
make_endless (KsLibrary *self)
{
  make (
      self, SOURCE_ENDLESS,
      ks_request_puzzle (ks_rules_get ((int) adw_combo_row_get_selected (self->endless_puzzle)),
                         KS_DIFFICULTY_EASY + adw_combo_row_get_selected (self->endless_difficulty),
                         g_random_int ()),
      _ ("Endless"));
}

static void
endless_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  make_endless (user_data);
}

static void
first_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsLibrary *self = user_data;

  self->wants_first = ks_bookcase_count (self->bookcase) == 0;
  if (self->wants_first)
    return;

  open_shelf (self, 0);
  choose (self, 0);
}

static void
ks_library_dispose (GObject *object)
{
  KsLibrary *self = KS_LIBRARY (object);

  g_clear_object (&self->maker);

  G_OBJECT_CLASS (ks_library_parent_class)->dispose (object);

  g_clear_object (&self->progress);
  g_clear_object (&self->bookcase);
}

static void
ks_library_class_init (KsLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_library_dispose;

  chosen_signal = g_signal_new ("chosen", KS_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (KS_TYPE_INDEX_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("library/ks-library.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, pages);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, packs);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, spinner);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, endless_puzzle);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, endless_difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, shelf_title);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, cards);
  gtk_widget_class_bind_template_callback (widget_class, add_pack_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, pack_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
}

static void
ks_library_init (KsLibrary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->bookcase = g_object_new (KS_TYPE_BOOKCASE, NULL);
  g_signal_connect_swapped (self->bookcase, "loaded", G_CALLBACK (loaded_cb), self);
  self->maker = g_object_new (KS_TYPE_MAKER, NULL);
  g_signal_connect_swapped (self->maker, "made", G_CALLBACK (made_cb), self);

  for (int i = 0; i < ks_rules_count (); i++)
    ks_combo_row_append (self->endless_puzzle, _ (ks_rules_get (i)->name));
  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    ks_combo_row_append (self->endless_difficulty, ks_difficulty_get_name (difficulty));
}

void
ks_library_set_up (KsLibrary *self, KsProgress *progress, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "show-packs", .activate = show_packs_cb },
    { .name = "first-puzzle", .activate = first_puzzle_cb },
    { .name = "daily-puzzle", .activate = daily_cb },
    { .name = "endless-puzzle", .activate = endless_cb },
  };

  self->progress = g_object_ref (progress);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (progress, "changed", G_CALLBACK (progress_changed_cb), self,
                           G_CONNECT_SWAPPED);
  load (self);
}

static gboolean
has_next_in_shelf (KsLibrary *self)
{
  return self->position + 1 < ks_pack_count (get_open_shelf (self)->pack);
}

gboolean
ks_library_has_next (KsLibrary *self)
{
  return self->source == SOURCE_ENDLESS ||
         (self->source == SOURCE_SHELF &&
          (has_next_in_shelf (self) || self->open_shelf + 1 < ks_bookcase_count (self->bookcase)));
}

void
ks_library_choose_next (KsLibrary *self)
{
  if (!ks_library_has_next (self))
    return;

  if (self->source == SOURCE_ENDLESS)
    {
      make_endless (self);
    }
  else if (has_next_in_shelf (self))
    {
      choose (self, self->position + 1);
    }
  else
    {
      open_shelf (self, self->open_shelf + 1);
      choose (self, 0);
    }
}

char *
ks_library_dup_place (KsLibrary *self)
{
  if (self->source != SOURCE_SHELF)
    return NULL;

  /* Translators: where a puzzle is in its pack, as in "First Steps · 3 of 12". */
  return g_strdup_printf (_ ("%s · %u of %u"), get_open_shelf (self)->title, self->position + 1,
                          ks_pack_count (get_open_shelf (self)->pack));
}

void
ks_library_leave (KsLibrary *self)
{
  self->source = SOURCE_NONE;
  ks_maker_cancel (self->maker);
  gtk_widget_set_visible (self->spinner, FALSE);
}
