#include "ui/widgets/library/ks-library.h"

#include "ui/widgets/common/ks-actions.h"
#include "ui/widgets/common/ks-settings.h"
#include "ui/widgets/common/ks-widget-utils.h"
#include "ui/widgets/compat/ks-accessible.h"
#include "ui/widgets/compat/ks-dialog.h"
#include "ui/widgets/compat/ks-file-chooser.h"
#include "ui/widgets/library/ks-shelf-page.h"

#include <glib/gi18n-lib.h>

#define MAX_OWN_PACKS 12

struct _KsLibrary
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkWidget *continue_group;
  GtkWidget *continue_row;
  GtkListBox *packs;
  GtkWidget *spinner;
  AdwComboRow *endless_puzzle;
  AdwComboRow *endless_difficulty;
  KsShelfPage *shelf_page;

  KsShown *shown;
  KsProgress *progress;
  KsBookcase *bookcase;
  KsCourse *course;
  gboolean wants_first; /* The first puzzle was asked for before the packs were in. */
  char *added_uri;      /* of a pack that joins the user's own if it loads */
  guint open_shelf;
};

G_DEFINE_FINAL_TYPE (KsLibrary, ks_library, ADW_TYPE_BIN)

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
  g_autofree char *unfinished = NULL;
  GtkListBoxRow *row;

  /* ks_library_enter() catches up. */
  if (!gtk_widget_get_child_visible (GTK_WIDGET (self)))
    return;

  unfinished = ks_progress_dup_unfinished (self->progress);
  gtk_widget_set_visible (self->continue_group, unfinished != NULL);
  while ((row = gtk_list_box_get_row_at_index (self->packs, 0)) != NULL)
    gtk_list_box_remove (self->packs, GTK_WIDGET (row));
  for (guint i = 0; i < ks_bookcase_count (self->bookcase); i++)
    gtk_list_box_append (self->packs, new_pack_row (self, ks_bookcase_get (self->bookcase, i)));
}

static void
focus (KsLibrary *self, GtkWidget *widget)
{
  if (widget != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (widget);
}

static void
show_packs (KsLibrary *self)
{
  gtk_stack_set_visible_child_name (self->pages, "packs");
  ks_shelf_page_show (self->shelf_page, NULL, NULL);
  ks_shown_browse (self->shown, NULL);
  focus (self, GTK_WIDGET (gtk_list_box_get_row_at_index (self->packs, (int) self->open_shelf)));
}

static gboolean
shows_shelf (KsLibrary *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->shelf_page);
}

static void
open_shelf (KsLibrary *self, guint index)
{
  const KsShelf *shelf = ks_bookcase_get (self->bookcase, index);
  const KsPlace *played = ks_course_get_place (self->course);

  self->open_shelf = index;
  ks_shelf_page_show (self->shelf_page, shelf, self->progress);
  ks_shown_browse (self->shown, shelf);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->shelf_page));
  ks_shelf_page_focus (self->shelf_page, played != NULL && played->shelf == index
                                             ? played->position
                                             : ks_shelf_find_unsolved (shelf, self->progress));
}

static void
loaded_cb (KsLibrary *self, const GError *error)
{
  g_autofree char *added_uri = g_steal_pointer (&self->added_uri);

  if (added_uri != NULL && error == NULL)
    ks_settings_put_first ("own-packs", added_uri, MAX_OWN_PACKS);
  update_packs (self);
  show_packs (self);

  if (added_uri != NULL && error != NULL)
    ks_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Open the Pack"), error);
  else if (added_uri != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    open_shelf (self, ks_bookcase_count_built_in (self->bookcase));
  else if (self->wants_first)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.first-puzzle", NULL);
}

static void
load (KsLibrary *self)
{
  g_auto (GStrv) own_uris = ks_settings_dup_with_first ("own-packs", self->added_uri, G_MAXUINT);

  ks_bookcase_load (self->bookcase, "resource://" KS_RESOURCE ("packs"), own_uris);
}

static void
pack_chosen_cb (GObject *owner, GFile *file)
{
  KsLibrary *self = KS_LIBRARY (owner);

  if (file == NULL)
    return;

  g_free (self->added_uri);
  self->added_uri = g_file_get_uri (file);
  load (self);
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
  open_shelf (self, gtk_list_box_row_get_index (row));
}

static void
picked_cb (KsLibrary *self, guint position)
{
  ks_course_go_to (self->course, (KsPlace){ self->open_shelf, position });
}

static void
completed_cb (KsLibrary *self, const KsShelf *shelf)
{
  g_autofree char *praise =
      g_strdup_printf (_ ("Well done! You have solved all of “%s”."), shelf->title);

  ks_widget_invite (GTK_WIDGET (self), praise, _ ("All Packs"), "win.show-packs");
}

static gboolean
go_back_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (shows_shelf (KS_LIBRARY (widget)))
    show_packs (KS_LIBRARY (widget));
  else
    gtk_widget_activate_action (widget, "win.leave-library", NULL);

  return GDK_EVENT_STOP;
}

static void
show_packs_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_widget_activate_action (user_data, "win.show-library", NULL);
  show_packs (user_data);
}

static void
first_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsLibrary *self = user_data;

  self->wants_first = ks_bookcase_count (self->bookcase) == 0;
  if (!self->wants_first)
    ks_course_go_to (self->course, (KsPlace){ 0, 0 });
}

static void
continue_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_course_resume (KS_LIBRARY (user_data)->course);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ks_course_make_daily (KS_LIBRARY (user_data)->course);
}

static void
endless_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  KsLibrary *self = user_data;

  ks_course_make_endless (
      self->course, ks_rules_get ((int) adw_combo_row_get_selected (self->endless_puzzle)),
      KS_DIFFICULTY_EASY + adw_combo_row_get_selected (self->endless_difficulty));
}

static void
ks_library_dispose (GObject *object)
{
  KsLibrary *self = KS_LIBRARY (object);

  g_clear_pointer (&self->added_uri, g_free);
  g_clear_object (&self->course);

  G_OBJECT_CLASS (ks_library_parent_class)->dispose (object);

  g_clear_object (&self->progress);
  g_clear_object (&self->shown);
  g_clear_object (&self->bookcase);
}

static void
ks_library_class_init (KsLibraryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ks_library_dispose;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, go_back_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, GDK_ALT_MASK, go_back_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Left, GDK_ALT_MASK, go_back_cb, NULL);

  g_type_ensure (KS_TYPE_SHELF_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, KS_RESOURCE ("library/ks-library.ui"));
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, pages);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, continue_group);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, continue_row);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, packs);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, spinner);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, endless_puzzle);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, endless_difficulty);
  gtk_widget_class_bind_template_child (widget_class, KsLibrary, shelf_page);
  gtk_widget_class_bind_template_callback (widget_class, add_pack_cb);
  gtk_widget_class_bind_template_callback (widget_class, pack_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, picked_cb);
}

static void
ks_library_init (KsLibrary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < ks_rules_count (); i++)
    ks_combo_row_append (self->endless_puzzle, _ (ks_rules_get (i)->name));
  for (KsDifficulty difficulty = KS_DIFFICULTY_EASY; difficulty <= KS_DIFFICULTY_EXPERT;
       difficulty++)
    ks_combo_row_append (self->endless_difficulty, ks_difficulty_get_name (difficulty));
}

void
ks_library_set_up (KsLibrary *self, KsShown *shown, KsProgress *progress, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "show-packs", .activate = show_packs_cb },
    { .name = "first-puzzle", .activate = first_puzzle_cb },
    { .name = "continue-game", .activate = continue_cb },
    { .name = "daily-puzzle", .activate = daily_cb },
    { .name = "endless-puzzle", .activate = endless_cb },
  };

  self->shown = g_object_ref (shown);
  self->progress = g_object_ref (progress);
  self->bookcase = g_object_new (KS_TYPE_BOOKCASE, NULL);
  self->course = ks_course_new (self->bookcase, progress);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);

  g_signal_connect_swapped (self->bookcase, "loaded", G_CALLBACK (loaded_cb), self);
  g_signal_connect_swapped (self->course, "completed", G_CALLBACK (completed_cb), self);
  g_signal_connect_swapped (self->course, "failed", G_CALLBACK (ks_widget_toast), self);
  g_signal_connect_swapped (self->course, "busy", G_CALLBACK (gtk_widget_set_visible),
                            self->spinner);
  g_signal_connect_object (progress, "changed", G_CALLBACK (update_packs), self, G_CONNECT_SWAPPED);
  load (self);
}

KsCourse *
ks_library_get_course (KsLibrary *self)
{
  return self->course;
}

void
ks_library_enter (KsLibrary *self)
{
  const KsPlace *played = ks_course_get_place (self->course);

  update_packs (self);
  if (played != NULL)
    {
      open_shelf (self, played->shelf);
      return;
    }

  show_packs (self);
  if (gtk_widget_get_visible (self->continue_group))
    focus (self, self->continue_row);
}
