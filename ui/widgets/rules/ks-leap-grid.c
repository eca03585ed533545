#include "ui/widgets/rules/ks-leap-grid.h"

#include "ui/widgets/compat/ks-accessible.h"

#include <glib/gi18n-lib.h>

#define SIZE 231
#define LOW_SIZE 196
#define MIN_REACH 3
#define N_SQUARES (KS_LEAP_SET_SIDE * KS_LEAP_SET_SIDE)

struct _KsLeapGrid
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (KsLeapGrid, ks_leap_grid, GTK_TYPE_GRID)

static gboolean
ks_leap_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

  return !(is_tab && gtk_widget_get_focus_child (widget) != NULL) &&
         GTK_WIDGET_CLASS (ks_leap_grid_parent_class)->focus (widget, direction);
}

static void
ks_leap_grid_class_init (KsLeapGridClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ks_leap_grid_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "leapgrid");
}

static void
ks_leap_grid_init (KsLeapGrid *self)
{
}

static int
get_least_reach (const KsMoveGroup *group)
{
  KsLeapSet leaps = ks_leap_set_parse (group->moves);

  return MAX (ks_leap_set_get_reach (&leaps), MIN_REACH);
}

static int
get_reach (KsRulesEditor *editor, const KsMoveGroup *group)
{
  return MAX (get_least_reach (group), ks_rules_editor_get_grid_reach (editor));
}

/* A control's part is the group and the square in one number. */
static void
toggle_leap (KsRulesInput *input)
{
  KsPieceDefinition *piece = &input->edit.definition->pieces[input->index];
  KsMoveGroup *group = &piece->groups[input->part / N_SQUARES];

  /* The grid must not shrink under the pointer. */
  ks_rules_editor_set_grid_reach (input->editor, get_reach (input->editor, group));
  ks_move_group_toggle_leap (group, ks_leap_set_get_offset (input->part % N_SQUARES),
                             ks_rules_editor_get_all_ways (input->editor), &input->edit.error);
}

static void
set_size (KsRulesInput *input)
{
  const KsMoveGroup *group = &input->edit.definition->pieces[input->index].groups[input->part];

  ks_rules_editor_set_grid_reach (input->editor, get_least_reach (group) + input->value);
}

static char *
name_leap (KsOffset leap)
{
  g_autofree char *rows =
      g_strdup_printf (leap.rows < 0 ? _ ("%d up") : _ ("%d down"), ABS (leap.rows));
  g_autofree char *columns =
      g_strdup_printf (leap.columns < 0 ? _ ("%d left") : _ ("%d right"), ABS (leap.columns));

  if (leap.rows == 0 || leap.columns == 0)
    return g_strdup (leap.rows == 0 ? columns : rows);

  return g_strjoin (", ", rows, columns, NULL);
}

static GtkWidget *
new_button (const KsLeapSet *leaps, KsOffset leap)
{
  g_autofree char *name = name_leap (leap);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "active", ks_leap_set_get (leaps, leap) > 0, NULL);

  ks_widget_set_accessible_name (button, name);
  if (ks_leap_set_rides_to (leaps, leap))
    gtk_widget_add_css_class (button, "ride");
  if ((leap.rows + leap.columns) % 2 != 0)
    gtk_widget_add_css_class (button, "odd");

  return button;
}

GtkWidget *
ks_leap_grid_new (KsRulesPage *page, int group)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsMoveGroup *moves = &subject->definition->pieces[subject->index].groups[group];
  KsLeapSet leaps = ks_leap_set_parse (moves->moves);
  int reach = get_reach (subject->editor, moves);
  int size = subject->is_low ? LOW_SIZE : SIZE;
  GtkGrid *grid = g_object_new (KS_TYPE_LEAP_GRID, "row-homogeneous", TRUE, "column-homogeneous",
                                TRUE, "width-request", size, "height-request", size, "halign",
                                GTK_ALIGN_CENTER, NULL);
  KsSwatch *piece = ks_swatch_new (0);

  /* Left is left in any language. */
  gtk_widget_set_direction (GTK_WIDGET (grid), GTK_TEXT_DIR_LTR);
  ks_swatch_show_form (piece, subject->rules, subject->index);
  gtk_grid_attach (grid, GTK_WIDGET (piece), 0, 0, 1, 1);

  for (int square = 0; square < N_SQUARES; square++)
    {
      KsOffset leap = ks_leap_set_get_offset (square);
      GtkWidget *button;

      if (ks_offset_get_reach (leap) == 0 || ks_offset_get_reach (leap) > reach)
        continue;

      button = new_button (&leaps, leap);
      gtk_grid_attach (grid, button, leap.columns, leap.rows, 1, 1);
      ks_rules_page_connect (page, button, toggle_leap, group * N_SQUARES + square);
    }

  return GTK_WIDGET (grid);
}

void
ks_leap_grid_add_size_choice (KsRulesPage *page, int group)
{
  const KsRulesSubject *subject = ks_rules_page_get_subject (page);
  const KsMoveGroup *moves = &subject->definition->pieces[subject->index].groups[group];
  GtkStringList *sizes = gtk_string_list_new (NULL);
  int least = get_least_reach (moves);

  for (int reach = least; reach <= KS_MAX_REACH; reach++)
    gtk_string_list_take (sizes, g_strdup_printf ("%d × %d", 2 * reach + 1, 2 * reach + 1));
  ks_rules_page_add_choice (page, _ ("Grid size"), sizes,
                            get_reach (subject->editor, moves) - least, set_size, group);
}
