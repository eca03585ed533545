#include "tests/support/ks-random-definition.h"

#include "solver/rules/ks-definition.h"

#define MAX_INVENTORIES 48 /* the ways to hold the items */

#define PICK(rand, array) ((array)[ks_below (rand, G_N_ELEMENTS (array))])

static const char *const piece_names[KS_MAX_FORMS] = { "hero",  "mini-bishop", "飛車", "a<b&c",
                                                       "100%s", "Élan",        "wall", "x2" };
static const char *const item_names[KS_MAX_ITEMS] = { "key", "鍵", "<i>", "lever", "%n", "star" };

typedef struct
{
  GRand *rand;
  gboolean is_simple;
  gboolean is_crowded; /* Its pieces have many groups, most of which ride along the same lines. */
  int n_forms;
  int n_items;
} Plan;

static const char *
any_piece (const Plan *plan)
{
  return piece_names[ks_below (plan->rand, plan->n_forms)];
}

static const char *
any_item (const Plan *plan)
{
  return item_names[ks_below (plan->rand, plan->n_items)];
}

/* At most eight leaps. */
static void
append_move (GRand *rand, GString *text)
{
  static const char letters[] = "WWWWWFFFDDNNNAHCZGKKRRBBQ";
  char letter = letters[ks_below (rand, sizeof letters - 1)];
  gboolean is_atom = strchr ("KRBQ", letter) == NULL;

  if (ks_chance (rand, 15))
    {
      int reach = ks_chance (rand, 85) ? 2 : KS_MAX_REACH;
      int rows = ks_below (rand, 2 * reach + 1) - reach;
      int columns = ks_below (rand, 2 * reach + 1) - reach;

      g_string_append_printf (text, "(%d,%d)", rows, rows == 0 && columns == 0 ? 1 : columns);
      is_atom = FALSE;
    }
  else
    {
      if (letter != 'K' && letter != 'Q' && ks_chance (rand, 30))
        g_string_append_c (text, "fblrvs"[ks_below (rand, 6)]);
      else if (text->str[text->len - 1] == letter)
        return; /* It would double the one before. */
      g_string_append_c (text, letter);
    }

  if (ks_chance (rand, 22))
    g_string_append_c (text, "0001222233459"[ks_below (rand, 13)]);
  else if (is_atom && ks_chance (rand, 6))
    g_string_append_c (text, letter);
}

static void
append_group (const Plan *plan, int number, GString *text)
{
  static const char *const crowded[] = { "W",
                                         "W2",
                                         "W3",
                                         "R",
                                         "R",
                                         "D",
                                         "DD",
                                         "D2",
                                         "HH",
                                         "H2",
                                         "RDD",
                                         "WDD",
                                         "W2HH",
                                         "Q",
                                         "Q2",
                                         "BAA",
                                         "F3",
                                         "GG",
                                         "NN",
                                         "sR",
                                         "vDD",
                                         "rRlD",
                                         "(0,4)0(0,6)0(0,-2)3" };
  GRand *rand = plan->rand;
  int percent = number == 0 && !plan->is_crowded ? 12 : 45;
  gboolean spends = plan->n_items > 0 && ks_chance (rand, percent);
  gboolean spends_first = ks_chance (rand, 50);
  int count = 1 + ks_chance (rand, 45) + (number == 0 && ks_chance (rand, 20));

  if (plan->is_crowded)
    g_string_append (text, PICK (rand, crowded));
  else
    for (; count > 0; count--)
      append_move (rand, text);

  if (spends && spends_first)
    g_string_append_printf (text, " spends %s", any_item (plan));
  if (ks_chance (rand, plan->n_forms > 1 ? percent : 3))
    g_string_append_printf (text, " becomes %s", any_piece (plan));
  if (spends && !spends_first)
    g_string_append_printf (text, " spends %s", any_item (plan));
}

static void
append_pieces (const Plan *plan, GString *text)
{
  /* The last few are just too much for the kernel. */
  static const char *const mirrored[] = { "W",    "W",  "W",  "F",   "F",   "N",    "N",
                                          "N",    "K",  "D",  "A",   "WD",  "WA",   "FD",
                                          "DA",   "vN", "sW", "vWF", "sNW", "W, F", "W, W",
                                          "vWsD", "WN", "C",  "WH" };

  for (int form = 0; form < plan->n_forms; form++)
    {
      int n_groups =
          plan->is_simple ? 0 : 1 + ks_chance (plan->rand, 45) + ks_chance (plan->rand, 15);

      if (plan->is_crowded)
        n_groups = 2 + ks_below (plan->rand, 7);
      g_string_append_printf (text, "piece %s: %s", piece_names[form],
                              plan->is_simple ? PICK (plan->rand, mirrored) : "");
      for (int group = 0; group < n_groups; group++)
        {
          g_string_append (text, group > 0 ? ", " : "");
          append_group (plan, group, text);
        }
      g_string_append_c (text, '\n');
    }
}

static void
append_items (const Plan *plan, GString *text)
{
  int inventories = 1 << plan->n_items;

  for (int item = 0; item < plan->n_items; item++)
    {
      int most = 1 + ks_below (plan->rand, ks_chance (plan->rand, 90) ? 3 : 20);

      if (inventories / 2 * (most + 1) > MAX_INVENTORIES)
        most = 1;
      inventories = inventories / 2 * (most + 1);

      g_string_append_printf (text, "item %s", item_names[item]);
      if (most > 1 || ks_chance (plan->rand, 40))
        g_string_append_printf (text, ": %d of %d", ks_below (plan->rand, most + 1), most);
      g_string_append_c (text, '\n');
    }
}

/* @word with what must follow it, or NULL if the rules have no use for it. */
static char *
make_word (const Plan *plan, const char *word)
{
  static const char *const of_items[] = { "needs", "needs no", "spends", "gives", "toggles", NULL };
  static const char *const of_forms[] = { "only", "becomes", "swaps", NULL };

  if (g_strv_contains (of_items, word))
    return plan->n_items > 0 ? g_strdup_printf ("%s %s", word, any_item (plan)) : NULL;
  if (g_strv_contains (of_forms, word) && plan->n_forms == 1 && ks_chance (plan->rand, 90))
    return NULL;
  if (g_str_equal (word, "costs"))
    return g_strdup_printf ("costs %d",
                            2 + ks_below (plan->rand, ks_chance (plan->rand, 70) ? 2 : 8));
  if (g_str_equal (word, "only") && plan->n_forms > 2 && ks_chance (plan->rand, 50))
    return g_strdup_printf ("only %s %s", piece_names[ks_below (plan->rand, 2)],
                            piece_names[2 + ks_below (plan->rand, plan->n_forms - 2)]);
  if (g_str_equal (word, "only") || g_str_equal (word, "becomes"))
    return g_strdup_printf ("%s %s", word, any_piece (plan));

  return g_strdup (word);
}

/* Special words that go together, and with @marker, which is "start", "goal" or NULL. */
static char *
make_special_words (const Plan *plan, const char *marker)
{
  /* A goal may have the first four, and a start all but the last three. */
  static const char *const words[] = { "only",  "needs",   "needs no", "costs", "spends",
                                       "gives", "toggles", "becomes",  "swaps", "ice",
                                       "ice",   "star",    "star",     "portal" };
  int n_allowed = G_N_ELEMENTS (words);
  guint count =
      1 + ks_chance (plan->rand, 40) + ks_chance (plan->rand, 15) + ks_chance (plan->rand, 5);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new_null_terminated (4, g_free, TRUE);
  gboolean has_cost = FALSE;
  gboolean moves_on = FALSE;

  if (marker != NULL)
    n_allowed = g_str_equal (marker, "goal") ? 4 : n_allowed - 3;

  for (int tries = 0; chosen->len == 0 || (chosen->len < count && tries < 8); tries++)
    {
      const char *word = words[ks_below (plan->rand, n_allowed)];
      gboolean is_cost = g_str_equal (word, "costs");
      gboolean is_motion = g_str_equal (word, "ice") || g_str_equal (word, "portal");
      char *text = (is_cost && has_cost) || (is_motion && moves_on) ? NULL : make_word (plan, word);

      if (text != NULL)
        g_ptr_array_add (chosen, text);
      has_cost |= is_cost;
      moves_on |= is_motion;
    }

  if (marker != NULL)
    g_ptr_array_insert (chosen, ks_below (plan->rand, (int) chosen->len + 1), g_strdup (marker));

  return g_strjoinv (", ", (char **) chosen->pdata);
}

static char *
make_marker_words (const Plan *plan, const char *marker)
{
  if (plan->is_simple && ks_chance (plan->rand, 15))
    return g_strconcat (marker,
                        g_str_equal (marker, "start") && ks_chance (plan->rand, 80) ? ", swaps"
                        : ks_chance (plan->rand, 40)                                ? ", costs 2"
                                                                                    : "",
                        NULL);

  return !plan->is_simple && ks_chance (plan->rand, 20) ? make_special_words (plan, marker)
                                                        : g_strdup (marker);
}

static char *
make_tile_words (const Plan *plan, gboolean is_first)
{
  static const char *const ordinary[] = { "wall", "wall", "wall", "hole", "hole", "plain" };

  if (is_first && ks_chance (plan->rand, 75))
    return g_strdup ("plain");
  if (ks_chance (plan->rand, plan->is_simple ? 55 : 28))
    return g_strdup (PICK (plan->rand, ordinary));
  if (plan->is_simple)
    return g_strdup (ks_chance (plan->rand, 95) ? "swaps" : "costs 2");

  return make_special_words (plan, NULL);
}

static void
append_tiles (const Plan *plan, GString *text)
{
  GRand *rand = plan->rand;
  g_autoptr (GString) letters = g_string_new (".#SGXRabkgs019*@~?+-<>&%'\\|_=$`[");
  g_autoptr (GPtrArray) tiles = g_ptr_array_new_with_free_func (g_free);
  int count = ks_chance (rand, 2) ? KS_MAX_TILES - 2 : 1 + ks_below (rand, 4) + ks_below (rand, 4);
  gboolean can_fill = FALSE; /* A board takes only so many stars and portals. */

  for (int i = 0; i < count; i++)
    {
      char *words = make_tile_words (plan, i == 0);

      can_fill |= strstr (words, "star") == NULL && strstr (words, "portal") == NULL;
      if (i == count - 1 && !can_fill)
        {
          g_free (words);
          words = g_strdup ("plain");
        }
      g_ptr_array_add (tiles, words);
    }
  g_ptr_array_insert (tiles, ks_below (rand, count + 1), make_marker_words (plan, "start"));
  g_ptr_array_insert (tiles, ks_below (rand, count + 2), make_marker_words (plan, "goal"));

  for (guint i = 0; i < tiles->len; i++)
    {
      int letter = ks_below (rand, (int) letters->len);

      g_string_append_printf (text, "tile %c%s: %s\n", letters->str[letter],
                              ks_chance (rand, 15) ? " <Odd> & 100%d" : "",
                              (char *) tiles->pdata[i]);
      g_string_erase (letters, letter, 1);
    }
}

static void
append_look (GRand *rand, const char *keyword, KsLookList list, GString *text)
{
  if (ks_chance (rand, 20))
    g_string_append_printf (
        text, ", %s %s", keyword,
        ks_look_list_get_word (list, 1 + ks_below (rand, ks_look_list_count (list) - 1)));
}

/* Gives some of the lines of @plain a look, which must not change anything else. */
static char *
add_looks (const char *plain)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (plain));
  g_auto (GStrv) lines = g_strsplit (plain, "\n", -1);
  GString *text = g_string_new (NULL);

  for (int i = 0; lines[i] != NULL; i++)
    {
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", lines[i]);
      if (g_str_has_prefix (lines[i], "piece"))
        append_look (rand, "looks", KS_LOOK_LIST_PIECE_PICTURES, text);
      else if (g_str_has_prefix (lines[i], "tile"))
        {
          append_look (rand, ks_chance (rand, 50) ? "colour" : "color", KS_LOOK_LIST_HUES, text);
          append_look (rand, "looks", KS_LOOK_LIST_TILE_PICTURES, text);
        }
    }

  return g_string_free (text, FALSE);
}

char *
ks_random_definition (GRand *rand)
{
  static const int form_counts[] = { 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 5, 8 };
  static const int item_counts[] = { 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 6 };
  void (*const parts[]) (const Plan *, GString *) = { append_pieces, append_items, append_tiles };
  Plan plan = { .rand = rand, .is_simple = ks_chance (rand, 32) };
  int first = ks_chance (rand, 70) ? 0 : ks_below (rand, 3);
  g_autoptr (GString) text = g_string_new (NULL);

  plan.is_crowded = !plan.is_simple && ks_chance (rand, 15);
  plan.n_forms = plan.is_simple ? 1 + ks_chance (rand, 65) : PICK (rand, form_counts);
  plan.n_items = plan.is_simple ? 0 : PICK (rand, item_counts);
  for (int i = 0; i < 3; i++)
    parts[(first + i) % 3](&plan, text);

  return add_looks (g_strchomp (text->str));
}
