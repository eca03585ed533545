#include "ui/widgets/library/ks-library.h"

#include "ui/model/ks-job.h"
#include "ui/model/ks-maker.h"
#include "ui/model/ks-shelf.h"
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
  GPtrArray *shelves;
  GCancellable *loading;
  gboolean wants_first; /* The first puzzle was asked for before the packs were in. */
  guint open_shelf;
  Source source;
  guint position;
};

G_DEFINE_FINAL_TYPE (KsLibrary, ks_library, ADW_TYPE_BIN)

static guint chosen_signal;

static const KsShelf *
get_open_shelf (KsLibrary *self)
{
  return self->shelves->pdata[self->open_shelf];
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
  for (guint i = 0; i < self->shelves->len; i++)
    gtk_list_box_append (self->packs, new_pack_row (self, self->shelves->pdata[i]));

  ks_index_list_reset (self->cards, g_list_model_get_n_items (G_LIST_MODEL (self->cards)));
}

typedef struct
{
  KsJob job;
  GStrv own_uris;
  gboolean opens_newest;
  GPtrArray *shelves;
  guint n_built_in;
  GError *error; /* of the newest of the user's own */
} LoadJob;

static void
add_shelf (LoadJob *job, const char *uri, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  KsShelf *shelf = ks_shelf_load (file, cancellable, error);

  if (shelf != NULL)
    g_ptr_array_add (job->shelves, shelf);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
load_run (KsJob *base, GCancellable *cancellable)
{
  LoadJob *job = (LoadJob *) base;
  g_auto (GStrv) names = g_resources_enumerate_children (KS_RESOURCE ("packs"), 0, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *uri = g_strconcat ("resource://" KS_RESOURCE ("packs/"), names[i], NULL);

      add_shelf (job, uri, cancellable, NULL);
    }

  job->n_built_in = job->shelves->len;
  for (int i = 0; job->own_uris[i] != NULL; i++)
    add_shelf (job, job->own_uris[i], cancellable, i == 0 ? &job->error : NULL);
}

static void
load_done (KsJob *base, GObject *owner)
{
  LoadJob *job = (LoadJob *) base;
  KsLibrary *self = KS_LIBRARY (owner);

  ks_index_list_reset (self->cards, 0);
  gtk_stack_set_visible_child_name (self->pages, "packs");
  g_ptr_array_unref (self->shelves);
  self->shelves = g_ptr_array_ref (job->shelves);
  self->source = self->source == SOURCE_SHELF ? SOURCE_NONE : self->source;
  update_packs (self);

  if (job->opens_newest && job->error != NULL)
    ks_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pack"), job->error);
  else if (job->opens_newest)
    open_shelf (self, job->n_built_in);
  else if (self->wants_first)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.first-puzzle", NULL);
}

static void
load_clear (KsJob *base)
{
  LoadJob *job = (LoadJob *) base;

  g_strfreev (job->own_uris);
  g_ptr_array_unref (job->shelves);
  g_clear_error (&job->error);
}

static void
load (KsLibrary *self, gboolean opens_newest)
{
  static const KsJobClass klass = { sizeof (LoadJob), load_run, load_done, load_clear };
  LoadJob job = { .own_uris = g_settings_get_strv (ks_get_settings (), "own-packs"),
                  .opens_newest = opens_newest,
                  .shelves = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_shelf_unref) };

  ks_job_start (&klass, &job.job, G_OBJECT (self), &self->loading);
}

static void
pack_chosen_cb (GObject *owner, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri == NULL)
    return;

  ks_settings_put_first ("own-packs", uri, MAX_OWN_PACKS);
  load (KS_LIBRARY (owner), TRUE);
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

  self->wants_first = self->shelves->len == 0;
  if (self->wants_first)
    return;

  open_shelf (self, 0);
  choose (self, 0);
}

static void
ks_library_dispose (GObject *object)
{
  KsLibrary *self = KS_LIBRARY (object);

  ks_job_cancel (&self->loading);
  g_clear_object (&self->maker);

  G_OBJECT_CLASS (ks_library_parent_class)->dispose (object);

  g_clear_object (&self->progress);
  g_clear_pointer (&self->shelves, g_ptr_array_unref);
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

  self->shelves = g_ptr_array_new ();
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
    { .name = "first-puzzle", .activate = first_puzzle_cb },
    { .name = "daily-puzzle", .activate = daily_cb },
    { .name = "endless-puzzle", .activate = endless_cb },
  };

  self->progress = g_object_ref (progress);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (progress, "changed", G_CALLBACK (update_packs), self, G_CONNECT_SWAPPED);
  load (self, FALSE);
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
          (has_next_in_shelf (self) || self->open_shelf + 1 < self->shelves->len));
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
      ks_widget_toast (GTK_WIDGET (self), get_open_shelf (self)->title);
    }
}

void
ks_library_leave (KsLibrary *self)
{
  self->source = SOURCE_NONE;
  ks_maker_cancel (self->maker);
  gtk_widget_set_visible (self->spinner, FALSE);
}
