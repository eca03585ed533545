#include "ui/widgets/rules/ks-rules-page.h"

#include "ui/model/ks-signal.h"
#include "ui/shared/ks-phrases.h"
#include "ui/widgets/compat/ks-accessible.h"

#define SWATCH_SIZE 32
#define GROUP_SPACING 15
#define BUTTON_SPACING 6

typedef struct
{
  GtkWidget *widget;
  KsRulesFunc func; /* NULL for a link */
  int part;
  KsRulesPlace place;
  gboolean is_typed; /* in an entry, since it was last applied */
} Control;

struct _KsRulesPage
{
  GtkBox parent_instance;

  KsRulesSubject subject;
  KsRulesPlace place;
  KsRulesPlace next;
  GArray *controls;
  AdwPreferencesGroup *group;
};

G_DEFINE_FINAL_TYPE (KsRulesPage, ks_rules_page, GTK_TYPE_BOX)

static guint done_signal;

static void
ks_rules_page_finalize (GObject *object)
{
  KsRulesPage *self = KS_RULES_PAGE (object);

  g_object_unref (self->subject.editor);
  g_array_unref (self->controls);

  G_OBJECT_CLASS (ks_rules_page_parent_class)->finalize (object);
}

static void
ks_rules_page_class_init (KsRulesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_rules_page_finalize;

  done_signal = ks_signal_new (klass, "done", 0);
}

static void
ks_rules_page_init (KsRulesPage *self)
{
  self->controls = g_array_new (FALSE, FALSE, sizeof (Control));
  gtk_widget_add_css_class (GTK_WIDGET (self), "rules-page");
}

KsRulesPage *
ks_rules_page_new (KsRulesEditor *editor, KsRulesPlace place, gboolean is_low)
{
  KsRulesPage *self = g_object_new (KS_TYPE_RULES_PAGE, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", GROUP_SPACING, NULL);

  self->subject = (KsRulesSubject){ g_object_ref (editor), ks_rules_editor_get_rules (editor),
                                    ks_rules_editor_get_definition (editor), place.index, is_low };
  self->place = self->next = place;

  return self;
}

const KsRulesSubject *
ks_rules_page_get_subject (KsRulesPage *self)
{
  return &self->subject;
}

KsRulesPlace
ks_rules_page_get_next (KsRulesPage *self)
{
  return self->next;
}

static gboolean
place_equal (KsRulesPlace a, KsRulesPlace b)
{
  return a.kind == b.kind && a.index == b.index;
}

/* The innermost control that is @widget or has it inside, or NULL. */
static Control *
find_control (KsRulesPage *self, GtkWidget *widget)
{
  if (ADW_IS_ACTION_ROW (widget))
    widget = adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget)) ?: widget;

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    for (guint i = 0; i < self->controls->len; i++)
      if (g_array_index (self->controls, Control, i).widget == widget)
        return &g_array_index (self->controls, Control, i);

  return NULL;
}

gboolean
ks_rules_page_take_focus (KsRulesPage *self, KsRulesPage *previous)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  const Control *wanted = NULL;
  Control link = { 0 };

  if (previous != NULL)
    {
      link.place = previous->place;
      wanted = place_equal (self->place, previous->place) ? find_control (previous, focus) : &link;
    }

  for (guint i = 0; wanted != NULL && i < self->controls->len; i++)
    {
      const Control *control = &g_array_index (self->controls, Control, i);

      if (control->func == wanted->func && control->part == wanted->part &&
          place_equal (control->place, wanted->place))
        return gtk_widget_grab_focus (control->widget);
    }

  if (self->controls->len > 0)
    gtk_widget_grab_focus (g_array_index (self->controls, Control, 0).widget);

  return FALSE;
}

static void
read_control (GtkWidget *widget, KsRulesInput *input)
{
  if (ADW_IS_COMBO_ROW (widget))
    input->value = (int) adw_combo_row_get_selected (ADW_COMBO_ROW (widget));
  else if (GTK_IS_SWITCH (widget))
    input->value = gtk_switch_get_active (GTK_SWITCH (widget));
  else if (ADW_IS_ENTRY_ROW (widget))
    input->text = gtk_editable_get_text (GTK_EDITABLE (widget));
}

static gboolean
is_current (KsRulesPage *self)
{
  return ks_rules_editor_get_rules (self->subject.editor) == self->subject.rules;
}

static gboolean
call (KsRulesPage *self, Control *control)
{
  KsRulesInput input = { self->subject.editor, ks_rules_editor_begin (self->subject.editor),
                         self->place.index, control->part, .next = self->place };
  gboolean succeeds = TRUE;

  control->is_typed = FALSE;
  read_control (control->widget, &input);
  control->func (&input);

  /* The function may have given the boards other rules altogether. */
  if (is_current (self))
    succeeds = ks_rules_editor_commit (input.editor, &input.edit);
  else
    ks_definition_free (input.edit.definition);

  self->next = succeeds ? input.next : self->place;

  return succeeds;
}

void
ks_rules_page_apply_typed (KsRulesPage *self)
{
  for (guint i = 0; i < self->controls->len && is_current (self); i++)
    if (g_array_index (self->controls, Control, i).is_typed)
      {
        call (self, &g_array_index (self->controls, Control, i));
        /* A name changes no index, so the other controls still hold. */
        self->subject.rules = ks_rules_editor_get_rules (self->subject.editor);
      }
}

static void
typed_cb (KsRulesPage *self, GtkWidget *entry)
{
  find_control (self, entry)->is_typed = TRUE;
}

static void
control_used_cb (GtkWidget *widget)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, KS_TYPE_RULES_PAGE);
  KsRulesPage *self = KS_RULES_PAGE (page);
  Control *control;

  /* Until an outdated page is replaced, its indexes mean nothing. */
  if (self == NULL || !is_current (self))
    return;

  ks_rules_editor_withdraw_remark (self->subject.editor);
  control = find_control (self, widget);
  control->is_typed = FALSE;
  ks_rules_page_apply_typed (self);
  if (control->func == NULL)
    {
      self->next = control->place;
    }
  else if (!call (self, control) && ADW_IS_ENTRY_ROW (widget))
    {
      /* The page stays, with what was typed. */
      gtk_widget_add_css_class (widget, "error");
      return;
    }

  g_signal_emit (self, done_signal, 0);
}

static void
add_control (KsRulesPage *self, Control control)
{
  GtkWidget *widget = control.widget;
  const char *signal = GTK_IS_BUTTON (widget)      ? "clicked"
                       : GTK_IS_SWITCH (widget)    ? "notify::active"
                       : ADW_IS_COMBO_ROW (widget) ? "notify::selected"
                       : ADW_IS_ENTRY_ROW (widget) ? "apply"
                                                   : "activated";

  if (G_OBJECT_TYPE (widget) == ADW_TYPE_ACTION_ROW)
    gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (widget), TRUE);
  g_array_append_val (self->controls, control);
  g_signal_connect (widget, signal, G_CALLBACK (control_used_cb), NULL);
}

void
ks_rules_page_connect (KsRulesPage *self, GtkWidget *control, KsRulesFunc func, int part)
{
  add_control (self, (Control){ .widget = control, .func = func, .part = part });
}

void
ks_rules_page_link (KsRulesPage *self, GtkWidget *control, KsRulesPlace place)
{
  add_control (self, (Control){ .widget = control, .place = place });
}

void
ks_rules_page_add_group (KsRulesPage *self, const char *title, const char *description)
{
  g_autofree char *title_markup = g_markup_escape_text (title ?: "", -1);
  g_autofree char *description_markup = g_markup_escape_text (description ?: "", -1);

  self->group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title_markup, "description",
                              description_markup, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->group));
}

void
ks_rules_page_add (KsRulesPage *self, GtkWidget *widget)
{
  adw_preferences_group_add (self->group, widget);
}

GtkWidget *
ks_rules_page_add_group_button (KsRulesPage *self, const char *label, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "child",
                                    gtk_label_new (label), NULL);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "beside-heading");
  ks_widget_set_accessible_name (button, name);
  adw_preferences_group_set_header_suffix (self->group, button);

  return button;
}

static GtkWidget *
add_row (KsRulesPage *self, GType type, const char *title)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  ks_rules_page_add (self, row);

  return row;
}

GtkWidget *
ks_rules_page_add_row (KsRulesPage *self, const char *title, const char *subtitle)
{
  GtkWidget *row = add_row (self, ADW_TYPE_ACTION_ROW, title);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle ?: "");

  return row;
}

GtkWidget *
ks_rules_page_add_link (KsRulesPage *self, const char *title, const char *subtitle,
                        KsRulesPlace place)
{
  GtkWidget *row = ks_rules_page_add_row (self, title, subtitle);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                           NULL));
  ks_rules_page_link (self, row, place);

  return row;
}

void
ks_rules_page_add_entry (KsRulesPage *self, const char *title, const char *text, KsRulesFunc func)
{
  GtkWidget *row = add_row (self, ADW_TYPE_ENTRY_ROW, title);

  gtk_editable_set_text (GTK_EDITABLE (row), text ?: "");
  adw_entry_row_set_show_apply_button (ADW_ENTRY_ROW (row), TRUE);
  ks_rules_page_connect (self, row, func, 0);
  ks_connect (row, "changed", typed_cb, self);
}

void
ks_rules_page_add_switch (KsRulesPage *self, const char *title, gboolean active, KsRulesFunc func,
                          int part)
{
  AdwActionRow *row = ADW_ACTION_ROW (ks_rules_page_add_row (self, title, NULL));
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active", active, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  ks_rules_page_connect (self, toggle, func, part);
}

GtkWidget *
ks_rules_page_add_choice (KsRulesPage *self, const char *title, GtkStringList *choices, int chosen,
                          KsRulesFunc func, int part)
{
  GtkWidget *row = add_row (self, ADW_TYPE_COMBO_ROW, title);

  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (choices));
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), chosen);
  g_object_unref (choices);
  ks_rules_page_connect (self, row, func, part);

  return row;
}

void
ks_rules_page_add_button (KsRulesPage *self, const char *label, const char *style_class,
                          KsRulesFunc func, int part)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "margin-top", BUTTON_SPACING, NULL);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  if (style_class != NULL)
    gtk_widget_add_css_class (button, style_class);
  ks_rules_page_add (self, button);
  ks_rules_page_connect (self, button, func, part);
}

KsSwatch *
ks_rules_row_add_swatch (GtkWidget *row)
{
  KsSwatch *swatch = ks_swatch_new (SWATCH_SIZE);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), GTK_WIDGET (swatch));

  return swatch;
}

static GtkStringList *
list_names (const KsRules *rules, const char *none, int count,
            char *(*phrase) (const KsRules *rules, int index))
{
  GtkStringList *list = gtk_string_list_new ((const char *[]){ none, NULL });

  for (int i = 0; i < count; i++)
    gtk_string_list_take (list, phrase (rules, i));

  return list;
}

GtkStringList *
ks_list_piece_names (const KsRules *rules, const char *none)
{
  return list_names (rules, none, rules->n_forms, ks_phrase_piece);
}

GtkStringList *
ks_list_item_names (const KsRules *rules, const char *none)
{
  return list_names (rules, none, rules->n_items, ks_phrase_item);
}

GtkStringList *
ks_list_numbers (int first, int last)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (int number = first; number <= last; number++)
    gtk_string_list_take (list, g_strdup_printf ("%d", number));

  return list;
}

GtkStringList *
ks_list_looks (KsLookList looks)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (int i = 0; i < ks_look_list_count (looks); i++)
    gtk_string_list_append (list, ks_look_list_get_label (looks, i));

  return list;
}
